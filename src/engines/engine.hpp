#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engines/config.hpp"
#include "model/model.hpp"
#include "model/verdict.hpp"
#include "support/deadline.hpp"

namespace puzzlesat {

struct Budget {
    Deadline deadline;
    std::optional<int> effort;  ///< For one search, in the engine's own unit: conflicts for SAT.
};

/// The work done so far. A counter that does not apply, or could not be had, is empty.
struct Counters {
    std::optional<std::uint64_t> variables;
    std::optional<std::uint64_t> clauses;
    std::optional<std::uint64_t> conflicts;
};

/// Receives a solution and returns whether to look for another.
using SolutionVisitor = std::function<bool(const Assignment&)>;

/// How a walk through the solutions ended.
enum class Enumeration : std::uint8_t { exhausted, stopped_by_visitor, out_of_budget };

/// A solver loaded with one model. It keeps what it learns, so a search that ran out of budget resumes
/// when called again.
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
    virtual void hint(Var x, int value) = 0;

    /// Visits one solution for each way that `vars` can be assigned. Visited ways stay excluded, so another
    /// call goes on where this one stopped.
    virtual Enumeration enumerate(std::span<const Var> vars, const Budget& budget,
                                  const SolutionVisitor& visit) = 0;

    [[nodiscard]] virtual Counters counters() const = 0;
};

/// The configured engine, loaded with the model over `domains`: the model's own, or what presolve left.
/// Throws Stopped if the deadline expires first or the model is too large for this machine.
std::unique_ptr<Engine> load_engine(const Model& model, Domains domains, const Config& config,
                                    const Deadline& deadline);

}  // namespace puzzlesat
