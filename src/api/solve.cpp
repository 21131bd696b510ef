#include "puzzlesat/solve.hpp"

#include "api/bridge.hpp"
#include "platform/limits.hpp"

namespace puzzlesat::api {

unsigned usable_cpus() {
    return platform::usable_cpus();
}

int Solution::operator[](Variable x) const {
    const auto index = static_cast<std::size_t>(x.index);
    if (!values.empty()) return values.at(index);
    if (!std::in_range<int>(wide_values.at(index)))
        throw Error("the value is too large for an int; see wide_values");
    return static_cast<int>(wide_values[index]);
}

Result solve(const Puzzle& puzzle, const Options& options) {
    const PuzzleData& data = PuzzleData::of(puzzle);
    return with_public_errors([&] {
        const PlannedRequest request(data, options);
        std::uint64_t found = 0;
        const auto note = [&](const Assignment& /*solution*/) { return ++found > 0; };
        Result result = public_result(request.run(data.puzzle(), request.fresh_resources(), {note}));
        result.solution_count = std::max(result.solution_count, found);
        return result;
    });
}

Result enumerate(const Puzzle& puzzle, const std::function<bool(const Solution&)>& visit,
                 const Options& options) {
    const PuzzleData& data = PuzzleData::of(puzzle);
    return with_public_errors([&] {
        PlannedRequest request(data, options);
        request.options.use = Use::count;
        request.options.lists_solutions = true;
        Solution last;
        const auto keep = [&](const Assignment& values) { return visit(last = public_solution(values)); };
        Result result = public_result(request.run(data.puzzle(), request.fresh_resources(), {keep}));
        result.solution = std::move(last);
        if (result.solution_count > 0) result.status = Status::solved;
        return result;
    });
}

Count count(const Puzzle& puzzle, std::optional<std::uint64_t> limit, const Options& options) {
    if (limit == 0U) throw Error("a limit must be 1 or more");
    const PuzzleData& data = PuzzleData::of(puzzle);
    return with_public_errors([&] {
        PlannedRequest request(data, options);
        request.options.use = Use::count;
        request.options.limit = limit;
        const solve::Result found = request.run(data.puzzle(), request.fresh_resources());
        const solve::Result::Count& total = found.count.value();
        return Count{public_result(found), total.solutions,
                     total.weighted ? total.weighted->decimal_text() : ""};
    });
}

Result solve(const Model& model, const Options& options) {
    return solve(Puzzle(model), options);
}

Result enumerate(const Model& model, const std::function<bool(const Solution&)>& visit,
                 const Options& options, const std::vector<Variable>& distinct) {
    return enumerate(Puzzle(model, distinct), visit, options);
}

}  // namespace puzzlesat::api
