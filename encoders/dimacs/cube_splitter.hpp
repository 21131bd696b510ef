#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/deadline.hpp"
#include "encoders/clause_sink.hpp"

namespace puzzlesat::encoders {

/// Splits a formula by lookahead, for cube and conquer (Heule, Kullmann, Wieringa and Biere 2011).
///
/// The cubes are the leaves of a full binary tree of decisions, refuted ones too. So every assignment lies in
/// exactly one, whatever the lookahead deduces.
class CubeSplitter final : public ClauseSink {
public:
    using Visitor = std::function<void(std::span<const Lit>)>;

    explicit CubeSplitter(int variables);

    void add_clause(std::span<const Lit> clause) override;

    /// Visits at most 2^depth cubes. Call it once. Throws Stopped.
    void split(int depth, const Deadline& deadline, const Visitor& visit);

private:
    static std::size_t slot(Lit lit) {
        return 2 * static_cast<std::size_t>(lit.variable()) + (lit.is_positive() ? 0 : 1);
    }

    [[nodiscard]] bool holds(Lit lit) const { return holds_[slot(lit)] != 0; }
    [[nodiscard]] bool is_open(Lit lit) const { return !holds(lit) && !holds(~lit); }

    /// With unit propagation. False at a conflict.
    bool assume(Lit lit);
    bool look_at(std::span<const Lit> clause);
    void undo_to(std::size_t size);

    /// How much the literal would shrink the formula; negative if it fails.
    double gain_of(Lit lit);

    /// 0 if the formula is decided. On the way, it assumes the opposite of each literal that fails.
    int best_variable(DeadlinePacer& pacer);

    void descend(int depth, DeadlinePacer& pacer, const Visitor& visit);

    std::vector<Lit> literals_;
    std::vector<std::size_t> starts_{0};                  ///< Of each clause in `literals_`, and their end.
    std::vector<std::vector<std::uint32_t>> clauses_of_;  ///< Each literal.
    std::vector<std::uint8_t> holds_;
    std::vector<Lit> trail_;
    std::vector<Lit> cube_;
    std::vector<double> merits_;  ///< Of each variable, when it was last looked at.
    double gain_ = 0;
};

}  // namespace puzzlesat::encoders
