#include "workflows/checked_search.hpp"

#include <vector>

namespace puzzlesat {

Assignment checked_solution(const Puzzle& puzzle, Assignment values) {
    values.resize(puzzle.variable_count());
    if (const auto broken = puzzle.broken_rule(values)) {
        throw InternalError("an answer failed its check: " + *broken);
    }
    return values;
}

Record search_puzzle(const Puzzle& puzzle, const Config& config, const Deadline& deadline,
                     const SolutionVisitor& visit) {
    const Stopwatch watch;
    const std::optional<std::string> contradiction = puzzle.contradiction();
    SearchReport report = SearchReport::without_engine();
    if (!contradiction) {
        std::vector<Var> own(puzzle.variable_count());
        for (int i = 0; i < std::ssize(own); ++i) own[i] = Var{i};
        report = search(puzzle.model(), own, config, deadline,
                        [&](const Assignment& values) { return visit(checked_solution(puzzle, values)); });
    }
    Record record = Record::with_status(status_of(report.verdict()), contradiction.value_or(report.obstacle));
    record.run = {report, watch.seconds()};
    return record;
}

ExitCode exit_code_of(Status status) {
    switch (status) {
        case Status::solved:
            return ExitCode::success;
        case Status::unsatisfiable:
            return ExitCode::no_solution;
        case Status::invalid:
            return ExitCode::bad_input;
        case Status::unknown:
            break;
    }
    return ExitCode::unknown;
}

}  // namespace puzzlesat
