#include <array>
#include <utility>

#include <fmt/format.h>

#include "app/batch/batch.hpp"
#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"
#include "app/dimacs/answer_check.hpp"
#include "app/dimacs/cnf_comments.hpp"

namespace puzzlesat::app {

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

Record judge(const Entry& entry, const std::vector<MappedVariable>& variables, const CheckedAnswer& checked) {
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

}  // namespace

ExitCode decode_answer(Job job, const std::string& cnf_path, const std::string& answer_path) {
    if (cnf_path == "-" && answer_path == "-") {
        throw UserError("the CNF and the answer cannot both come from standard input");
    }
    CnfComments comments;
    CheckedAnswer answer;
    try {
        const auto cnf = LineReader::open(cnf_path, job.cancel);
        comments = read_cnf_comments(*cnf);
        job.kind = comments.kind;
        answer = read_checked_answer(*cnf, comments, *LineReader::open(answer_path, job.cancel), job);
    } catch (const UserError& error) {
        comments.entry = Entry::faulty({cnf_path, 0}, error.what());
    }

    static constexpr std::array<std::string_view, 4> columns{"name", "status", "solution", "message"};
    const auto decode = [&](const Entry& entry, Reporter& reporter) {
        const Record record = judge(entry, comments.variables, answer);
        reporter.report(record);
        return exit_code_of(record.status);
    };
    std::optional<Item> only = Item{std::move(comments.entry), 0, std::nullopt};
    return run_batch(job, {[&] { return std::exchange(only, std::nullopt); }, [] { return false; }},
                     {.run = decode, .columns = columns, .is_serial = true});
}

void declare_decode(Command& command) {
    using enum OutputFormat;
    struct Paths {
        std::string cnf;
        std::string answer;
    };
    auto& paths = command.own_options<Paths>();
    command.add_path("CNF", paths.cnf, "A formula that 'puzzlesat encode' wrote");
    command.add_path("SOLVER_OUTPUT", paths.answer,
                     "What a SAT solver printed for it, or MiniSat's result file; '-' for standard input");
    command.add_formats({text, line, grid, json, csv, svg, dot, fpuzzles, link});
    command.add_examples({"cadical puzzle.cnf | puzzlesat decode puzzle.cnf -"});
    command.on_run([&paths](const Job& job) { return decode_answer(job, paths.cnf, paths.answer); });
}

}  // namespace puzzlesat::app
