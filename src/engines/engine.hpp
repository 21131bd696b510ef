#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/deadline.hpp"
#include "engines/backtrack/search_tree.hpp"
#include "engines/config.hpp"
#include "engines/counters.hpp"
#include "model/model.hpp"
#include "platform/executor.hpp"

namespace puzzlesat::engines {

/// Gets the effort spent so far, and returns whether to stop.
using ProgressCallback = std::function<bool(std::uint64_t)>;

struct Budget {
    Deadline deadline;
    std::optional<int> effort;  ///< For one search, in the engine's own unit: conflicts, dead ends or steps.
    ProgressCallback on_progress = {};  ///< SAT calls it every few conflicts.
};

/// Receives a solution and returns whether to look for another.
using SolutionVisitor = std::function<bool(const Assignment&)>;

/// How a walk through the solutions ended.
enum class Enumeration : std::uint8_t { exhausted, stopped_by_visitor, out_of_budget };

/// A solver loaded with one model. A search that ran out of budget resumes when called again.
class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    /// Looks for a solution in which the assumptions hold. They last for this call only.
    virtual Verdict solve(std::span<const Condition> assumptions, const Budget& budget) = 0;

    /// After `solved`.
    [[nodiscard]] virtual const Assignment& solution() const = 0;

    /// After `unsatisfiable`: those of the assumptions that are enough to rule out every solution.
    [[nodiscard]] virtual const std::vector<Condition>& failed_assumptions() const = 0;

    virtual void add_clause(const Clause& clause) = 0;

    /// Suggests a value to try first. No verdict depends on it.
    virtual void hint(Var x, Value value) = 0;

    /// Visits one solution for each way that `vars` can be assigned. Visited ways stay excluded, so another
    /// call goes on where this one stopped.
    virtual Enumeration enumerate(std::span<const Var> vars, const Budget& budget,
                                  const SolutionVisitor& visit) = 0;

    [[nodiscard]] virtual Counters counters() const = 0;

    /// After `unknown`: why, if the engine knows of more reasons than the deadline.
    [[nodiscard]] virtual std::string stop_reason() const { return {}; }

    /// What a portfolio has to add to a report.
    struct PortfolioReport {
        std::optional<EngineType> winner;
        double encode_seconds = 0;  ///< Spent on encoding after it was loaded.
    };
    [[nodiscard]] virtual PortfolioReport portfolio_report() const { return {}; }

    /// The tree of the enumeration under way, if the engine was configured to record one.
    [[nodiscard]] virtual const SearchTree* tree() const { return nullptr; }
};

/// Some of these variables differ from the assignment.
Clause differing_from(const Assignment& values, std::span<const Var> vars);

/// `Engine::enumerate` by `solve`, and a clause against each solution.
Enumeration enumerate_by_clauses(Engine& engine, std::span<const Var> vars, const Budget& budget,
                                 const SolutionVisitor& visit);

/// Whether `load_engine` searches with bit sets. That needs no presolve.
bool takes_bit_sets(const Model& model, const Config& config);

/// The configured engine, loaded with the model over `domains`: the model's own, or what presolve left.
/// The model must outlive it. Throws Stopped if the deadline expires first or memory runs out, and Refusal
/// if the method is refused for this model.
std::unique_ptr<Engine> load_engine(const Model& model, Domains domains, const Config& config,
                                    const Resources& resources);

using EngineLoader = std::function<decltype(load_engine)>;

}  // namespace puzzlesat::engines
