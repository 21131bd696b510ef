#pragma once

#include "encoders/dimacs/dimacs.hpp"
#include "frontends/stated_model.hpp"
#include "operations/record.hpp"
#include "puzzlesat/clauses.hpp"
#include "puzzlesat/puzzle.hpp"
#include "solve/run.hpp"

namespace puzzlesat::api {

// Between the public types and ours.

struct ModelData : StatedModel {
    static const ModelData& of(const api::Model& model) { return *model.data_; }
};

struct PuzzleData {
    const Kind* kind;
    Settings settings;
    Entry entry;

    static const PuzzleData& of(const api::Puzzle& puzzle) { return *puzzle.data_; }

    static api::Puzzle wrap(const Kind& kind, Settings settings, Entry entry) {
        return api::Puzzle(
            std::make_shared<const PuzzleData>(PuzzleData{&kind, std::move(settings), std::move(entry)}));
    }

    [[nodiscard]] const puzzles::Puzzle& puzzle() const { return *entry.puzzle; }

    /// Throws UserError if it is not the puzzle's.
    [[nodiscard]] Var known(Variable x) const;
};

/// Runs the action, and throws the public errors in place of ours.
template <class Action>
auto with_public_errors(Action action) {
    try {
        return action();
    } catch (const UserError& error) {
        throw Error(error.what());
    } catch (const Stopped& stop) {
        throw Unfinished(stop.what());
    }
}

// These throw UserError.

const Kind& kind_named(const std::string& name);
Settings inner_settings(const Kind& kind, const KindOptions& options, bool generates);
void check_time_limit(std::optional<double> seconds);

/// Its plan refers to its options, so it stays where it is made.
struct PlannedRequest : Request {
    PlannedRequest(const Kind& its_kind, Settings its_settings, const api::Options& asked);
    PlannedRequest(const PuzzleData& data, const api::Options& asked)
        : PlannedRequest(*data.kind, data.settings, asked) {}
    PlannedRequest(const PlannedRequest&) = delete;
    PlannedRequest& operator=(const PlannedRequest&) = delete;
    ~PlannedRequest() = default;

    /// Plans for the puzzle by the options as they are now, and runs that.
    [[nodiscard]] solve::Result run(const puzzles::Puzzle& puzzle, const Resources& resources,
                                    const RunHooks& hooks = {}) const {
        return solve::run(make_plan(options, *kind, &puzzle), puzzle, resources, hooks);
    }
};

model::Condition inner_condition(const Condition& condition);
Linear inner_sum(const std::vector<Addend>& sum, Is relation, std::int64_t bound);

Solution public_solution(Assignment values);
Assignment inner_solution(const Solution& solution);
Result public_result(solve::Result found);

class StreamSink final : public TextSink {
public:
    explicit StreamSink(std::ostream& out) : out_(out) {}
    void write(std::string_view text) override;

private:
    std::ostream& out_;
};

struct ClauseCollector final : ClauseSink {
    void add_clause(std::span<const Lit> clause) override {
        std::ranges::transform(clause, std::back_inserter(clauses.emplace_back()), &Lit::dimacs);
    }
    Clauses clauses;
};

}  // namespace puzzlesat::api
