#include "encoders/table.hpp"

#include <vector>

#include "base/distinct.hpp"

namespace puzzlesat::encoders {

namespace {

using Tuples = std::vector<std::vector<int>>;

/// The distinct tuples whose values are all in their domains.
Tuples possible_tuples(const Table& table, const Domains& domains) {
    Tuples tuples;
    for (const std::vector<int>& tuple : table.tuples) {
        if (table.is_possible(tuple, domains)) tuples.push_back(tuple);
    }
    sort_distinct(tuples);
    return tuples;
}

void forbid(const std::vector<Var>& vars, const Tuples& tuples, LiteralStore& store, ClauseWriter& out) {
    std::vector<Lit> clause;
    for (const std::vector<int>& tuple : tuples) {
        clause.clear();
        for (std::size_t i = 0; i < vars.size(); ++i) store.append_differs(vars[i], tuple[i], clause);
        out.add(clause);
    }
}

void allow(const std::vector<Var>& vars, const Tuples& tuples, LiteralStore& store, ClauseWriter& out) {
    const Domains& domains = store.domains();
    const std::vector<Lit> chosen = out.new_literals(tuples.size());
    out.add(chosen);
    for (std::size_t i = 0; i < vars.size(); ++i) {
        const Var x = vars[i];
        if (domains.is_fixed(x)) continue;
        std::vector<std::vector<Lit>> supports;
        domains.for_each(x, [&](Value value) { supports.push_back({~store.equals(x, value)}); });
        for (std::size_t t = 0; t < tuples.size(); ++t) {
            out.add({~chosen[t], store.equals(x, tuples[t][i])});
            supports[domains.rank(x, tuples[t][i])].push_back(chosen[t]);
        }
        for (const std::vector<Lit>& clause : supports) out.add(clause);
    }
}

}  // namespace

void encode_table(const Table& table, LiteralStore& store, ClauseWriter& out) {
    const Tuples tuples = possible_tuples(table, store.domains());
    if (table.mode == Table::Mode::allowed) {
        allow(table.vars, tuples, store, out);
    } else {
        forbid(table.vars, tuples, store, out);
    }
}

}  // namespace puzzlesat::encoders
