#pragma once

#include "engines/counters.hpp"
#include "propagation/bit_sets/bit_propagator.hpp"

namespace puzzlesat::engines {

/// Depth-first search on a BitNetwork. It copies the masks at each decision, and branches where dead ends
/// have been. It uses no floating point to decide, so it takes the same steps on every platform.
class BitSearch {
public:
    static constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

    /// For a model that `has_bit_filters`. Throws Stopped.
    BitSearch(const Model& model, const Domains& domains, const Deadline& deadline);
    BitSearch(const BitSearch&) = delete;
    BitSearch& operator=(const BitSearch&) = delete;
    ~BitSearch() = default;

    /// Starts again, to find one solution for each way of assigning `leading`.
    void start(std::span<const Condition> assumptions, std::span<const Var> leading);

    /// The next solution. It is `unknown` once the deadline has expired, or `work` has reached the limit.
    Verdict next(const Deadline& deadline, std::uint64_t work_limit = no_limit);

    [[nodiscard]] const Assignment& solution() const { return solution_; }

    /// Clauses against the solutions that this search has given, and against no other way of assigning
    /// `leading`.
    [[nodiscard]] std::vector<Clause> searched_part() const;

    /// A search must be started after this.
    void add_clause(const Clause& clause);
    void hint(Var x, Value value) {
        hints_[x.index] = network_.literal_for({x, Relation::equal, value}).values;
    }

    /// The model's domains, less what propagation removes before any decision. Nothing if one is empty.
    [[nodiscard]] std::optional<Domains> root_domains(Domains domains) const;

    /// About proportional to the time spent, in all searches: a unit takes some 60 ns.
    [[nodiscard]] std::uint64_t work() const { return propagator_.revisions() + 16 * nodes_; }
    [[nodiscard]] bool has_sums() const;
    [[nodiscard]] Counters counters() const;

private:
    struct Decision {
        int var;
        ValueMask value;
    };

    ValueMask* masks_at(std::size_t depth) { return &stack_[depth * network_.masks.size()]; }
    void settle_root();
    [[nodiscard]] int choose_variable(const ValueMask* masks, std::span<const int> among) const;
    void decide(int x);
    bool descend(int x, ValueMask kept);
    bool backtrack();

    BitNetwork network_;
    BitPropagator propagator_;
    std::vector<ValueMask> stack_;
    std::vector<Decision> decisions_;
    std::vector<int> leading_;
    std::vector<int> trailing_;
    std::vector<bool> is_leading_;
    std::vector<std::uint32_t> scores_;
    std::vector<ValueMask> hints_;
    bool is_at_solution_ = false;
    bool is_exhausted_ = true;
    Assignment solution_;
    std::uint64_t nodes_ = 0;
    std::uint64_t dead_ends_ = 0;
};

}  // namespace puzzlesat::engines
