#include "operations/dimacs/answer_check.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "encoders/dimacs/dimacs.hpp"
#include "engines/sat/cadical_solver.hpp"

namespace puzzlesat::operations {

namespace {

void check_variable_map(const CnfComments& comments, FormulaSize size, const Location& where) {
    const bool is_empty_clause = size == FormulaSize{0, 1};
    if (comments.variables.empty() && comments.entry.puzzle->variable_count() > 0 && !is_empty_clause)
        throw InputError(where, "the variable map is missing");
    for (const MappedVariable& variable : comments.variables) {
        if (std::ranges::any_of(variable.booleans, [&](int number) { return number > size.variables; }))
            throw InputError(where, "the variable map names more variables than the formula has");
    }
}

/// A search that is bounded in conflicts, so that its verdict is the same on every machine.
class SecondOpinion {
public:
    SecondOpinion(FormulaSize size, bool is_wanted) {
        constexpr int largest = 2'000'000;
        if (is_wanted && size.variables <= largest && size.clauses <= largest)
            solver_.emplace(SatTuning::puzzles, 0);
    }

    void add_clause(std::span<const Lit> clause) {
        if (solver_) solver_->add_clause(clause);
    }

    Verdict verdict(const Deadline& deadline) {
        constexpr int most_conflicts = 5000;
        return solver_ ? solver_->solve({}, deadline, most_conflicts) : Verdict::unknown;
    }

private:
    std::optional<CadicalSolver> solver_;
};

}  // namespace

CheckedAnswer read_checked_answer(LineReader& cnf, const CnfComments& comments, LineReader& answer_lines,
                                  const Request& request) {
    const std::optional<FormulaSize> with_cubes = read_icnf_header(cnf);
    const FormulaSize size = with_cubes ? *with_cubes : read_dimacs_header(cnf);
    check_variable_map(comments, size, cnf.here());
    SolverAnswer answer = read_solver_answer(answer_lines, size.variables);
    const bool is_refutation = answer.verdict == Verdict::unsatisfiable;
    if (is_refutation && answer.formula && answer.formula != size) {
        throw InputError(answer_lines.at(0),
                         fmt::format("this answers another formula: 'p cnf {} {}', where {} has {} and {}",
                                     answer.formula->variables, answer.formula->clauses, cnf.at(0).file,
                                     size.variables, size.clauses));
    }

    SecondOpinion second(size, is_refutation);
    const auto check = [&](std::span<const Lit> clause) {
        second.add_clause(clause);
        if (answer.verdict != Verdict::solved ||
            std::ranges::any_of(clause, [&](Lit lit) { return answer.is_true(lit); }))
            return;
        throw InputError(answer_lines.at(0),
                         fmt::format("this is no model of the formula: it falsifies the clause at {}",
                                     cnf.here().to_string()));
    };
    read_dimacs_clauses(cnf, size, check, {}, with_cubes ? "a" : "%");
    const Verdict ours = second.verdict(request.fresh_resources().deadline);
    if (ours == Verdict::solved) {
        throw InputError(
            answer_lines.at(0),
            fmt::format("this answers another formula: it says unsatisfiable, and {} has a model",
                        cnf.at(0).file));
    }
    return {std::move(answer), ours == Verdict::unsatisfiable};
}

}  // namespace puzzlesat::operations
