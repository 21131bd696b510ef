#include "puzzlesat/solver.hpp"

#include "api/bridge.hpp"
#include "solve/incremental_solver.hpp"

namespace puzzlesat::api {

struct SolverData {
    SolverData(Puzzle its_puzzle, const Options& options)
        : puzzle(std::move(its_puzzle)),
          request(PuzzleData::of(puzzle), options),
          solver(make_plan(request.options, *request.kind, &PuzzleData::of(puzzle).puzzle()),
                 PuzzleData::of(puzzle).puzzle()) {}

    /// Throws UserError.
    [[nodiscard]] std::vector<model::Condition> known(const std::vector<Condition>& conditions) const {
        std::vector<model::Condition> inner;
        inner.reserve(conditions.size());
        for (const Condition& condition : conditions) {
            std::ignore = PuzzleData::of(puzzle).known(condition.variable);
            inner.push_back(inner_condition(condition));
        }
        return inner;
    }

    Puzzle puzzle;
    PlannedRequest request;
    IncrementalSolver solver;
};

Solver::Solver(const Puzzle& puzzle, const Options& options)
    : data_(with_public_errors([&] { return std::make_unique<SolverData>(puzzle, options); })) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

void Solver::add_clause(const std::vector<Condition>& conditions) {
    with_public_errors([&] { data_->solver.add_clause({data_->known(conditions)}); });
}

Reply Solver::solve(const Question& question) {
    return with_public_errors([&] {
        check_time_limit(question.time_limit);
        const std::vector<model::Condition> assumptions = data_->known(question.assumptions);
        Resources resources = data_->request.fresh_resources();
        if (question.time_limit) resources.deadline = {question.time_limit, data_->request.cancel};
        IncrementalSolver::Outcome outcome =
            data_->solver.solve(assumptions, question.minimal_core, resources);

        std::string reason = std::exchange(outcome.result.message, {});
        Reply reply{public_result(std::move(outcome.result))};
        reply.reason = std::move(reason);
        for (std::size_t i = 0; reply.core.size() < outcome.core.size(); ++i) {
            if (assumptions.at(i) == outcome.core[reply.core.size()])
                reply.core.push_back(question.assumptions[i]);
        }
        return reply;
    });
}

}  // namespace puzzlesat::api
