#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "encoders/dimacs/dimacs_reader.hpp"
#include "encoders/dimacs/solver_answer.hpp"
#include "workflows/answers.hpp"
#include "workflows/batch.hpp"
#include "workflows/cnf_comments.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

namespace {

/// Reads the rest of the CNF, and refuses a model that does not satisfy it.
SolverAnswer read_matching_answer(LineReader& cnf, const CnfComments& comments, LineReader& answer_lines) {
    const std::optional<FormulaSize> with_cubes = read_icnf_header(cnf);
    const FormulaSize size = with_cubes ? *with_cubes : read_dimacs_header(cnf);
    const bool is_empty_clause = size == FormulaSize{0, 1};
    if (comments.variables.empty() && comments.entry.puzzle->variable_count() > 0 && !is_empty_clause) {
        throw InputError(cnf.here(), "the variable map is missing");
    }
    for (const MappedVariable& variable : comments.variables) {
        if (std::ranges::any_of(variable.booleans, [&](int number) { return number > size.variables; })) {
            throw InputError(cnf.here(), "the variable map names more variables than the formula has");
        }
    }
    SolverAnswer answer = read_solver_answer(answer_lines, size.variables);
    const auto check = [&](std::span<const Lit> clause) {
        if (answer.verdict != Verdict::solved ||
            std::ranges::any_of(clause, [&](Lit lit) { return answer.is_true(lit); })) {
            return;
        }
        throw InputError(answer_lines.at(0),
                         fmt::format("this is no model of the formula: it falsifies the clause at {}",
                                     cnf.here().to_string()));
    };
    read_dimacs_clauses(cnf, size, check, {}, with_cubes ? "a" : "%");
    return answer;
}

Assignment read_assignment(const std::vector<MappedVariable>& variables, const SolverAnswer& answer) {
    Assignment values;
    for (const MappedVariable& variable : variables) {
        const auto is_true = [&](int i) { return answer.is_true(Lit(variable.booleans[i])); };
        const auto rank = read_rank(variable.view, static_cast<int>(variable.values.size()), is_true);
        if (!rank) {
            throw InternalError(
                "the model satisfies the formula, yet gives a variable no value; was the CNF edited?");
        }
        values.push_back(variable.values[*rank]);
    }
    return values;
}

Record judge(const Puzzle& puzzle, const std::vector<MappedVariable>& variables, const SolverAnswer& answer) {
    Record record = Record::with_status(status_of(answer.verdict));
    if (answer.verdict == Verdict::solved) {
        record.solution = checked_solution(puzzle, read_assignment(variables, answer));
    } else if (answer.verdict == Verdict::unsatisfiable) {
        record.message =
            puzzle.contradiction().value_or("the solver says so, and its answer holds no proof to check");
    } else {
        record.message = "the solver gave up";
    }
    return record;
}

}  // namespace

ExitCode decode_answer(Job job, const std::string& cnf_path, const std::string& answer_path) {
    if (cnf_path == "-" && answer_path == "-") {
        throw UserError("the CNF and the answer cannot both come from standard input");
    }
    CnfComments comments;
    SolverAnswer answer;
    try {
        const auto cnf = LineReader::open(cnf_path, job.cancel);
        comments = read_cnf_comments(*cnf);
        job.kind = comments.kind;
        answer = read_matching_answer(*cnf, comments, *LineReader::open(answer_path, job.cancel));
    } catch (const UserError& error) {
        comments.entry = Entry::faulty({cnf_path, 0}, error.what());
    }

    static constexpr std::array<std::string_view, 4> columns{"name", "status", "solution", "message"};
    const auto decode = [&](const Entry& entry, Reporter& reporter) {
        const Record record = judge(*entry.puzzle, comments.variables, answer);
        reporter.report(record);
        return exit_code_of(record.status);
    };
    job.threads = 1;
    std::optional<Item> only = Item{std::move(comments.entry), 0, std::nullopt};
    return run_batch(job, {[&] { return std::exchange(only, std::nullopt); }, [] { return false; }},
                     {decode, columns, {}});
}

}  // namespace puzzlesat
