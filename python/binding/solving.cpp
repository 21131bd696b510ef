#include <memory>
#include <span>

#include "binding.hpp"
#include "solution_stream.hpp"

namespace puzzlesat::python {

namespace {

using api::Options;
using api::Puzzle;
using FlaggedSolver = WithFlag<api::Solver>;

void bind_results(py::module_& module) {
    py::enum_<api::Status>(module, "Status")
        .value("solved", api::Status::solved)
        .value("unsatisfiable", api::Status::unsatisfiable)
        .value("unknown", api::Status::unknown);
    py::class_<api::Stats>(module, "Stats")
        .def_readonly("engine", &api::Stats::engine)
        .def_readonly("seconds", &api::Stats::seconds)
        .def_readonly("presolve_seconds", &api::Stats::presolve_seconds)
        .def_readonly("encode_seconds", &api::Stats::encode_seconds)
        .def_readonly("solve_seconds", &api::Stats::solve_seconds)
        .def_readonly("counters", &api::Stats::counters);
    py::class_<api::Result>(module, "Result")
        .def_readonly("status", &api::Result::status)
        .def_readonly("solution", &api::Result::solution)
        .def_readonly("solution_count", &api::Result::solution_count)
        .def_readonly("is_complete", &api::Result::is_complete)
        .def_readonly("reason", &api::Result::reason)
        .def_readonly("refutation", &api::Result::refutation)
        .def_readonly("objective", &api::Result::objective)
        .def_readonly("bound", &api::Result::bound)
        .def_readonly("stats", &api::Result::stats);
    py::class_<api::Count, api::Result>(module, "Count")
        .def_readonly("solutions", &api::Count::solutions)
        .def_readonly("weighted", &api::Count::weighted);
    py::class_<api::Reply, api::Result>(module, "Reply").def_readonly("core", &api::Reply::core);
    py::class_<api::Explanation, api::Result>(module, "Explanation")
        .def_readonly("text", &api::Explanation::text)
        .def_readonly("json", &api::Explanation::json);
    py::class_<api::Generated>(module, "Generated")
        .def_readonly("puzzle", &api::Generated::puzzle)
        .def_readonly("solution", &api::Generated::solution)
        .def_readonly("remark", &api::Generated::remark);
    py::class_<api::Rating>(module, "Rating")
        .def_readonly("rating", &api::Rating::rating)
        .def_readonly("technique", &api::Rating::technique)
        .def_readonly("grade", &api::Rating::grade)
        .def_readonly("needs_guess", &api::Rating::needs_guess);
}

/// A KeyboardInterrupt gets the result so far.
api::Result solve_keeping_the_best(const Puzzle& puzzle, const Options& options) {
    api::Result result;
    try {
        interruptibly(options, [&](const Options& own) { result = api::solve(puzzle, own); });
    } catch (const py::error_already_set& raised) {
        if (raised.matches(PyExc_KeyboardInterrupt)) raised.value().attr("result") = result;
        throw;
    }
    return result;
}

/// A byte for each puzzle's status.
py::bytes solve_batch(const py::buffer& array, const Options& options) {
    const py::buffer_info buffer = array.request(true);
    if (buffer.ndim != 1 || buffer.itemsize != 1 || (buffer.size > 0 && buffer.strides[0] != 1))
        throw api::Error("the cells must be one row of bytes");
    const std::span cells(static_cast<std::uint8_t*>(buffer.ptr), static_cast<std::size_t>(buffer.size));
    const std::vector<api::Status> statuses =
        interruptibly(options, [&](const Options& own) { return api::solve_sudoku_batch(cells, own); });
    return {reinterpret_cast<const char*>(statuses.data()), statuses.size()};
}

void bind_operations(py::module_& module) {
    using Limit = std::optional<std::uint64_t>;
    using Texts = std::vector<std::string>;
    module.def("solve", solve_keeping_the_best);
    module.def("solve_batch", solve_batch);
    module.def("count", [](const Puzzle& puzzle, Limit limit, const Options& options) {
        return interruptibly(options, [&](const Options& own) { return api::count(puzzle, limit, own); });
    });
    module.def("compare",
               [](const Puzzle& puzzle, const Texts& configurations, const Texts& presets, Limit repeats,
                  bool count, Limit limit, bool adds_reference, const Options& options) {
                   const api::Lineup lineup{configurations, presets, repeats, count, limit, adds_reference};
                   return interruptibly(
                       options, [&](const Options& own) { return api::compare(puzzle, lineup, own).json; });
               });
    module.def("generate", [](const std::string& kind, const api::KindOptions& settings, std::uint64_t count,
                              const std::optional<std::string>& input, const Options& options) {
        const api::Recipe recipe{kind, settings, count, input};
        return interruptibly(options, [&](const Options& own) { return api::generate(recipe, own); });
    });
    module.def("rate", [](const Puzzle& puzzle, const Options& options) {
        return interruptibly(options, [&](const Options& own) { return api::rate(puzzle, own); });
    });
    py::enum_<api::Topic>(module, "Topic")
        .value("steps", api::Topic::steps)
        .value("hint", api::Topic::hint)
        .value("redundant", api::Topic::redundant)
        .value("suggest", api::Topic::suggest);
    module.def("explain", [](const Puzzle& puzzle, api::Topic topic, const Options& options) {
        return interruptibly(options, [&](const Options& own) { return api::explain(puzzle, topic, own); });
    });
}

}  // namespace

void bind_solving(py::module_& module) {
    py::class_<Options>(module, "Options")
        .def(py::init([](std::string engine_options, std::optional<double> time_limit, unsigned threads) {
            return Options{
                .engine_options = std::move(engine_options), .time_limit = time_limit, .threads = threads};
        }));
    module.def("stop_all", [] { ++stops_so_far; });
    module.def("usable_cpus", api::usable_cpus);
    bind_results(module);
    bind_operations(module);

    py::class_<SolutionStream, std::unique_ptr<SolutionStream, SolutionStream::Deleter>>(module,
                                                                                         "SolutionStream")
        .def(py::init<Puzzle, Options>())
        .def("next", &SolutionStream::next)
        .def("result", &SolutionStream::result);

    py::class_<FlaggedSolver>(module, "Solver")
        .def(py::init([](const Puzzle& puzzle, Options options) {
            auto solver = std::make_unique<FlaggedSolver>();
            options.cancel = &solver->cancel;
            solver->object.emplace(puzzle, options);
            return solver;
        }))
        .def("add_clause",
             [](FlaggedSolver& solver, const std::vector<api::Condition>& clause) {
                 solver.object->add_clause(clause);
             })
        .def("solve", [](FlaggedSolver& solver, const std::vector<api::Condition>& assumptions,
                         bool minimal_core, std::optional<double> time_limit) {
            const api::Question question{assumptions, minimal_core, time_limit};
            return interruptibly(solver.cancel, [&] { return solver.object->solve(question); });
        });
}

}  // namespace puzzlesat::python
