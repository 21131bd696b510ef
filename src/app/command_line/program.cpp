#include "app/command_line/program.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <deque>
#include <exception>
#include <new>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/command_line/command.hpp"
#include "app/command_line/option_values.hpp"
#include "app/commands/commands.hpp"
#include "base/text.hpp"
#include "engines/sat/cadical_solver.hpp"
#include "platform/output_file.hpp"
#include "platform/signals.hpp"
#include "platform/terminal.hpp"

namespace puzzlesat::app {
namespace {

struct CommandRow {
    const char* name;
    const char* summary;
    void (*declare)(Command&);
};

constexpr std::array command_rows{
    CommandRow{"solve", "Find one solution for each puzzle", declare_solve},
    CommandRow{"count", "Count or list the solutions", declare_count},
    CommandRow{"compare", "Run several engines on the same puzzles, and check them against each other",
               declare_compare},
    CommandRow{"show", "Print puzzles as they were read, in any format", declare_show},
    CommandRow{"verify", "Check a solution, and name the rule it breaks", declare_verify},
    CommandRow{"encode", "Write a puzzle as DIMACS CNF", declare_encode},
    CommandRow{"decode", "Turn a SAT solver's answer into a checked solution", declare_decode},
    CommandRow{"generate", "Make puzzles, graphs and formulas", declare_generate},
    CommandRow{"explain", "Give the steps to a solution, or why there is none or several", declare_explain},
    CommandRow{"rate", "Say how hard a person finds a puzzle, on Sudoku Explainer's scale", declare_rate},
    CommandRow{"study", "Measure how hard random instances are, by size, density and configuration",
               declare_study},
    CommandRow{"report", "Draw and tabulate the results of study or compare", declare_report},
};

/// As CLI11 wants them.
std::vector<std::string> reversed_arguments(int argc, char** argv) {
    std::vector<std::string> arguments;
    for (int i = argc - 1; i > 0; --i) {
        std::string& argument = arguments.emplace_back(argv[i]);
        if (argument.starts_with('[') && argument.ends_with(']')) argument += not_a_list;
    }
    return arguments;
}

/// Newer versions of CLI11 wrap a footer anew, which breaks the commands in it.
template <class Formatter>
void keep_footers_as_written(Formatter& formatter) {
    if constexpr (requires { formatter.enable_footer_formatting(false); })
        formatter.enable_footer_formatting(false);
}

ExitCode run_program(int argc, char** argv) {
    CLI::App program("Solves puzzles by compiling them to CNF, by backtracking or by local search.",
                     "puzzlesat");
    program.set_version_flag("--version",
                             "puzzlesat " PUZZLESAT_VERSION " (CaDiCaL " + CadicalSolver::version() + ")");
    program.require_subcommand(0, 1);
    keep_footers_as_written(*program.get_formatter());

    survive_failed_writes();
    CancelFlag& cancel = cancel_on_interrupt(static_cast<int>(ExitCode::unknown));
    std::deque<Command> commands;
    std::vector<std::string> arguments = reversed_arguments(argc, argv);
    for (const CommandRow& row : command_rows) {
        // Declaring the options of all commands would take longer than solving a puzzle.
        if (std::ranges::count(arguments, row.name) == 0) {
            program.add_subcommand(row.name, row.summary);
        } else {
            row.declare(commands.emplace_back(program, row.name, row.summary,
                                              fmt::format("{}", fmt::join(arguments, " ")), cancel));
        }
    }
    program.footer(
        "Exit codes: 0 done, 1 no solution or not valid, 2 bad usage or input, 3 unknown, 4 internal error\n"
        "or engines disagree.\n"
        "'puzzlesat COMMAND --help' lists a command's options.");

    try {
        program.parse(std::move(arguments));
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        program.exit(request, text);
        write_whole_file("-", text.str());
        return ExitCode::success;
    } catch (const CLI::ParseError& error) {
        if (program.get_subcommands().empty() && argc > 1) {
            throw UserError(in_quotes(argv[1]) + " is not a command (see --help)");
        }
        throw UserError(std::string(error.what()) + " (see --help)");
    }
    for (Command& command : commands) {
        if (command.was_chosen()) return command.run();
    }
    write_to_standard_error(program.help());
    return ExitCode::bad_input;
}

/// Says what went wrong, while that exception is being handled.
ExitCode report_failure() {
    const auto fail = [](ExitCode code, std::string_view label, std::string_view text) {
        write_to_standard_error(diagnostic(label, text));
        return code;
    };
    try {
        throw;
    } catch (const UserError& error) {
        return fail(ExitCode::bad_input, "error", error.what());
    } catch (const Stopped& stop) {
        return fail(ExitCode::unknown, "unknown", stop.what());
    } catch (const std::bad_alloc&) {
        write_to_standard_error("puzzlesat: unknown: out of memory\n");  // This allocates nothing.
        return ExitCode::unknown;
    } catch (const std::exception& error) {
        return fail(ExitCode::internal_error, "internal error", error.what());
    }
}

/// Memory can also run out where nothing may be thrown: freeing a JSON value allocates.
[[noreturn]] void report_and_end() {
    if (!std::current_exception()) std::abort();
    std::_Exit(static_cast<int>(report_failure()));
}

}  // namespace
int run_command_line(int argc, char** argv) {
    std::set_terminate(report_and_end);
    try {
        return static_cast<int>(run_program(argc, argv));
    } catch (const std::exception&) {
        return static_cast<int>(report_failure());
    }
}

}  // namespace puzzlesat::app
