#include <memory>

#include "cli/command.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

void declare_decode(Command& command) {
    using enum OutputFormat;
    struct Paths {
        std::string cnf;
        std::string answer;
    };
    const auto paths = std::make_shared<Paths>();
    command.add_path("CNF", paths->cnf, "A formula that 'puzzlesat encode' wrote");
    command.add_path("SOLVER_OUTPUT", paths->answer,
                     "What a SAT solver printed for it, or MiniSat's result file; '-' for standard input");
    command.add_formats({text, line, grid, json, csv, svg, dot});
    command.add_examples({"cadical puzzle.cnf | puzzlesat decode puzzle.cnf -"});
    command.on_run([paths](const Job& job) { return decode_answer(job, paths->cnf, paths->answer); });
}

}  // namespace puzzlesat
