#pragma once

#include <optional>
#include <vector>

#include "base/deadline.hpp"
#include "frontends/flatzinc/forms.hpp"
#include "model/inequalities.hpp"
#include "model/interval.hpp"

namespace puzzlesat::frontends::flatzinc {

/// Domains for a program's variables, which its constraints narrow without losing a solution. MiniZinc leaves
/// some results without bounds, such as that of a power, and gives others far more values than they can take.
class Narrower {
public:
    /// The program must outlive it.
    Narrower(const Program& program, const Deadline& deadline);

    /// Presolve goes on to the fixpoint, so this makes a few sweeps. It works harder for a variable that has
    /// no bounds. Throws Stopped.
    void narrow();

    [[nodiscard]] const std::vector<IntegerSet>& domains() const { return domains_; }

    /// An end at `endless`, on its own side, is infinite.
    [[nodiscard]] Interval interval_of(const Operand& operand) const;

    void restrict(const Operand& operand, const IntegerSet& allowed);
    void restrict(const Operand& operand, Interval allowed);

    /// Nothing if there is none, or a domain is empty.
    [[nodiscard]] std::optional<int> unbounded_variable() const;

private:
    void sweep(bool works_backward);
    void apply(const Call& call);
    void apply_at_most(const Sum& sum, int sign);
    void apply_element(const Call& call);
    void apply_global(const Call& call);
    void apply_backward(const Call& call);
    [[nodiscard]] Interval result_of(const Call& call) const;
    void add_inequality(const Sum& sum, int sign, Inequalities& system) const;
    void eliminate();

    const Program& program_;
    DeadlinePacer pacer_;
    std::vector<IntegerSet> domains_;
    bool has_news_ = false;
};

}  // namespace puzzlesat::frontends::flatzinc
