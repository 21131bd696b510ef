#pragma once

#include <map>
#include <utility>

#include "solve/run.hpp"

namespace puzzlesat::experiments {

/// What all trials of an experiment share.
struct TrialSetup {
    const Kind* kind;
    Options options;
    const CancelFlag* cancel = nullptr;
    Executor executor = {};
    EngineLoader load = load_engine;
};

/// One way to solve, among those of an experiment.
struct Configuration {
    /// Throws UserError if the engine options are bad, or do not go with the shared ones.
    Configuration(const TrialSetup& setup, std::string engine_options, std::string own_name = {});

    std::string text;  ///< As `--with` takes it.
    std::string name;  ///< Empty if it has none.
    Options options;   ///< The shared ones, with those added.
    Plan plan;         ///< For the kind as a whole.

    [[nodiscard]] std::string label() const {
        return !name.empty() ? name : text.empty() ? "(defaults)" : text;
    }
    /// Presolve and the native engines share their propagators. Only this kind of run owes nothing to them.
    [[nodiscard]] bool is_independent() const {
        return plan.config.engine == EngineType::sat && plan.config.presolve == PresolveLevel::none &&
               plan.config.outside_solver.empty();
    }
};

/// What one configuration made of one puzzle.
struct Trial {
    const Configuration* configuration = nullptr;
    Result result;   ///< Its status is `invalid` if the method was refused.
    int repeat = 0;  ///< From 1, if the run is repeated.
    bool failed_check = false;

    std::uint64_t solutions = 0;
    std::uint64_t fingerprint = 0;  ///< Of the set of solutions, whatever their order.
    bool found_all = false;

    [[nodiscard]] bool is_decided() const {
        if (result.optimum) return result.optimum->is_proved();
        return result.status == Status::solved || result.status == Status::unsatisfiable;
    }
};

/// Runs configurations on one puzzle, for `compare` and for `study`. They share its model, so a trial's time
/// and its time limit leave out building that.
class TrialRunner {
public:
    /// Both must outlive it.
    TrialRunner(const TrialSetup& setup, const Puzzle& puzzle) : setup_(setup), puzzle_(puzzle) {}

    /// Built when it is first asked for. Throws Refusal and Stopped.
    const Model& model_for(const Plan& plan);
    /// A refusal, a lack of memory and a failed check are results like any other. A seed replaces the
    /// configuration's. A repeat, from 1, is shuffled, and each takes the next seed.
    Trial run(const Configuration& configuration, std::optional<std::uint64_t> seed = std::nullopt,
              int repeat = 0);

private:
    Result result_of(Plan plan, const SolutionVisitor& on_solution);

    const TrialSetup& setup_;
    const Puzzle& puzzle_;
    std::map<std::pair<bool, bool>, Model> models_;  ///< By whether it has shortcuts, and keeps its globals.
};

}  // namespace puzzlesat::experiments
