#include <array>
#include <utility>

#include "app/batch/batch.hpp"
#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"
#include "operations/dimacs/decoding.hpp"

namespace puzzlesat::app {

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
        const Record record = decoded(entry, comments.variables, answer);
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
