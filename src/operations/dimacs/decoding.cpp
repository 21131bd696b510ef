#include "operations/dimacs/decoding.hpp"

#include <fmt/format.h>

namespace puzzlesat::operations {

namespace {

[[noreturn]] void refuse_edited(const Entry& entry, std::string_view fault) {
    throw InputError(entry.where,
                     fmt::format("the answer satisfies the formula, yet {}; was the CNF edited?", fault));
}

Assignment read_solution(const Entry& entry, const std::vector<MappedVariable>& variables,
                         const SolverAnswer& answer) {
    Assignment values;
    for (const MappedVariable& variable : variables) {
        const auto is_true = [&](int i) { return answer.is_true(Lit(variable.booleans[i])); };
        if (variable.view == View::log) {
            values.push_back(IntegerSet::clamped(
                read_log(variable.values.front(), static_cast<int>(variable.booleans.size()), is_true)));
            continue;
        }
        const auto rank = read_rank(variable.view, static_cast<int>(variable.values.size()), is_true);
        if (!rank) refuse_edited(entry, "gives a variable no value");
        values.push_back(IntegerSet::clamped(variable.values[*rank]));
    }
    values.resize(entry.puzzle->variable_count());
    if (const auto broken = entry.puzzle->broken_rule(values)) refuse_edited(entry, *broken);
    return values;
}

}  // namespace

Record decoded(const Entry& entry, const std::vector<MappedVariable>& variables,
               const CheckedAnswer& checked) {
    const Verdict verdict = checked.answer.verdict;
    Record record(status_of(verdict));
    if (verdict == Verdict::solved) {
        record.solution = read_solution(entry, variables, checked.answer);
    } else if (verdict == Verdict::unsatisfiable) {
        record.message = contradiction(*entry.puzzle, {})
                             .value_or(checked.is_confirmed
                                           ? "the solver says so, and a search of our own agrees"
                                           : "the solver says so, and its answer holds no proof to check");
    } else {
        record.message = "the solver gave up";
    }
    return record;
}

}  // namespace puzzlesat::operations
