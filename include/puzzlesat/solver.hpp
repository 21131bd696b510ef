#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "puzzlesat/puzzle.hpp"

namespace puzzlesat::api {

struct Question {
    std::vector<Condition> assumptions = {};          ///< They hold for this question alone.
    bool minimal_core = false;                        ///< That takes a further search for each member.
    std::optional<double> time_limit = std::nullopt;  ///< In place of that of the solver's options.
};

struct Reply : Result {
    /// With no solution: assumptions that are enough to rule one out, in their order. If `reason` is set, it
    /// may not be minimal though that was asked.
    std::vector<Condition> core = {};
};

/// Solves one puzzle or model again and again under assumptions, and keeps what it has learnt. It ignores an
/// objective. Its counters add up over all questions. One thread at a time may use it.
class Solver {
public:
    /// The flag `cancel` must outlive it.
    explicit Solver(const Puzzle& puzzle, const Options& options = {});
    explicit Solver(const Model& model, const Options& options = {}) : Solver(Puzzle(model), options) {}
    Solver(Solver&& other) noexcept;
    Solver& operator=(Solver&& other) noexcept;
    ~Solver();

    /// From now on, at least one of the conditions holds.
    void add_clause(const std::vector<Condition>& conditions);

    Reply solve(const Question& question = {});

private:
    std::unique_ptr<struct SolverData> data_;
};

}  // namespace puzzlesat::api
