// The meaning of each global constraint, stated naively.

#include <algorithm>
#include <map>
#include <set>

#include "frontends/flatzinc/program.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

using Numbers = std::vector<Value>;

bool are_distinct(const Numbers& all) {
    return std::set(all.begin(), all.end()).size() == all.size();
}

bool is_tuple(const Numbers& tuple, const Numbers& table) {
    for (auto row = table.begin(); row != table.end(); row += std::ssize(tuple)) {
        if (std::equal(tuple.begin(), tuple.end(), row)) return true;
    }
    return false;
}

bool leads_back(const Numbers& there, Value first, const Numbers& back, Value first_back) {
    for (Value i = 0; i < std::ssize(there); ++i) {
        const Value j = there[i] - first_back;
        if (j < 0 || j >= std::ssize(back) || back[j] != i + first) return false;
    }
    return true;
}

bool is_circuit(const Numbers& next, Value first, bool may_skip) {
    std::set<Value> visited;
    for (Value node = 0; node < std::ssize(next); ++node) {
        if (next[node] < first || next[node] - first >= std::ssize(next)) return false;
        if (next[node] - first != node) visited.insert(node);
    }
    if (!are_distinct(next) || (!may_skip && visited.size() < next.size())) return false;
    for (Value node = visited.empty() ? 0 : *visited.begin(); visited.erase(node) > 0;)
        node = next[node] - first;
    return visited.empty();
}

bool is_packing(std::span<const Numbers> given, bool is_exact) {
    Numbers room = given[2];
    for (std::size_t item = 0; item < given[0].size(); ++item) {
        const Value bin = given[0][item] - given[3][0];
        if (bin < 0 || bin >= std::ssize(room)) return false;
        room[bin] -= given[1][item];
    }
    return std::ranges::all_of(room, [&](Value left) { return is_exact ? left == 0 : left >= 0; });
}

bool has_no_negative(const Numbers& all) {
    return std::ranges::all_of(all, [](Value each) { return each >= 0; });
}

bool is_within_capacity(const Numbers& starts, const Numbers& durations, const Numbers& demands,
                        Value capacity) {
    std::map<Value, Int128> changes;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        changes[starts[i]] += demands[i];
        changes[starts[i] + durations[i]] -= demands[i];
    }
    Int128 load = 0;
    return has_no_negative(durations) && has_no_negative(demands) &&
           std::ranges::all_of(changes,
                               [&](const auto& change) { return (load += change.second) <= capacity; });
}

/// `are_apart` gets the indices of each two.
bool are_all_apart(std::size_t count, const std::function<bool(std::size_t, std::size_t)>& are_apart) {
    for (std::size_t j = 0; j < count; ++j) {
        for (std::size_t i = 0; i < j; ++i) {
            if (!are_apart(i, j) && !are_apart(j, i)) return false;
        }
    }
    return true;
}

bool keeps_precedence(const Numbers& sequence, const Numbers& chain) {
    for (std::size_t i = 1; i < chain.size(); ++i) {
        const auto later = std::ranges::find(sequence, chain[i]);
        if (later != sequence.end() && std::find(sequence.begin(), later, chain[i - 1]) == later)
            return false;
    }
    return true;
}

bool is_accepted(std::span<const Numbers> given, const IntegerSet& accepting) {
    const Value letters = given[1][0];
    Value state = given[3][0];
    for (const Value letter : given[0]) {
        if (letter < 1 || letter > letters) return false;
        state = given[2][(state - 1) * letters + letter - 1];
        if (state == 0) return false;
    }
    return accepting.contains(state);
}

/// From node 1 to node 0.
bool has_path(const Numbers& word, const Numbers& edges) {
    std::set<Value> nodes{1};
    for (Value level = 1; level <= std::ssize(word); ++level) {
        std::set<Value> reached;
        for (std::size_t at = 0; at < edges.size(); at += 4) {
            if (edges[at] == level && edges[at + 2] == word[level - 1] && nodes.contains(edges[at + 1]))
                reached.insert(edges[at + 3]);
        }
        nodes = std::move(reached);
    }
    return nodes.contains(0);
}

}  // namespace

bool global_holds(const Call& call, std::span<const Numbers> arguments) {
    const Meaning meaning = call.builtin->meaning;
    const Numbers& a = arguments[0];
    if (meaning == Meaning::all_different) return are_distinct(a);
    const Numbers& b = arguments[1];
    switch (meaning) {
        case Meaning::all_different_except: {
            Numbers others = a;
            std::erase_if(others, [&](Value each) { return call.set(1).contains(each); });
            return are_distinct(others);
        }
        case Meaning::table:
            return is_tuple(a, b);
        case Meaning::inverse:
            return leads_back(a, arguments[2][0], b, arguments[3][0]) &&
                   leads_back(b, arguments[3][0], a, arguments[2][0]);
        case Meaning::circuit:
        case Meaning::subcircuit:
            return is_circuit(a, b[0], meaning == Meaning::subcircuit);
        case Meaning::bin_capacities:
        case Meaning::bin_loads:
            return is_packing(arguments, meaning == Meaning::bin_loads);
        case Meaning::count:
            return std::ranges::count(a, b[0]) == arguments[2][0];
        case Meaning::global_cardinality:
            return std::ranges::equal(b, arguments[2], [&](Value value, Value count) {
                return std::ranges::count(a, value) == count;
            });
        case Meaning::cumulative:
            return is_within_capacity(a, b, arguments[2], arguments[3][0]);
        case Meaning::disjunctive:
            return is_within_capacity(a, b, Numbers(a.size(), 1), 1);
        case Meaning::disjunctive_strict:
            return has_no_negative(b) &&
                   are_all_apart(a.size(), [&](auto i, auto j) { return a[i] + b[i] <= a[j]; });
        case Meaning::diffn:
            return are_all_apart(a.size(), [&](auto i, auto j) {
                return a[i] + arguments[2][i] <= a[j] || b[i] + arguments[3][i] <= b[j];
            });
        case Meaning::lex_less:
            return a < b;
        case Meaning::lex_at_most:
            return a <= b;
        case Meaning::value_precede_chain:
            return keeps_precedence(a, b);
        case Meaning::regular:
            return is_accepted(arguments, call.set(4));
        default:
            return has_path(a, b);
    }
}

}  // namespace puzzlesat::frontends::flatzinc
