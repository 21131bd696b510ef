// The global constraints that arrive whole.
#include <algorithm>

#include "frontends/flatzinc/poster.hpp"

namespace puzzlesat::frontends::flatzinc {

/// A wide term is compared with each other one.
void post_all_different(Poster& poster, std::span<const Term> terms) {
    std::vector<Term> narrow_first(terms.begin(), terms.end());
    const auto wide = std::ranges::stable_partition(narrow_first, [&](Term x) { return !poster.is_wide(x); });
    constexpr Value work_of_a_pair = 100;
    poster.spend(work_of_a_pair * std::ssize(wide) * std::ssize(terms) / 2);
    poster.add({AllDifferent{{narrow_first.begin(), wide.begin()}}});
    for (auto x = wide.begin(); x != wide.end(); ++x) {
        for (auto y = narrow_first.begin(); y != x; ++y)
            poster.linear({{1, *x}, {-1, *y}}, Comparison::not_equal, 0, poster.always());
    }
}

/// With a wide term, a new variable picks the tuple.
void post_table(Poster& poster, std::span<const Term> scope, std::span<const Operand> cells) {
    poster.spend(std::ssize(cells));
    const std::size_t width = scope.size();
    if (!cells.empty() && std::ranges::any_of(scope, [&](Term x) { return poster.is_wide(x); })) {
        const Term row = poster.new_variable(1, static_cast<Value>(cells.size() / width));
        for (std::size_t i = 0; i < width; ++i) {
            std::vector<Term> column;
            for (std::size_t at = i; at < cells.size(); at += width) column.push_back(poster.term(cells[at]));
            post_element(poster, row, column, scope[i]);
        }
        return;
    }
    if (cells.empty()) return poster.clause({});
    Table table;
    for (const Term x : scope) table.vars.push_back(x.var);
    for (std::size_t at = 0; at < cells.size(); ++at) {
        if (at % width == 0) table.tuples.emplace_back();
        const Value beyond = Domains::largest_narrow;
        table.tuples.back().push_back(
            static_cast<int>(std::clamp(cells[at].value - scope[at % width].offset, -beyond, beyond)));
    }
    poster.add({std::move(table)});
}

}  // namespace puzzlesat::frontends::flatzinc
