#pragma once

#include <memory>
#include <unordered_map>

#include "engines/counting/components.hpp"
#include "model/weights.hpp"
#include "platform/limits.hpp"

namespace puzzlesat::engines {

/// Counts solutions without visiting them. After each decision it cuts what is left into independent
/// components, multiplies their counts, and keeps each count for the next time that the component turns up
/// (Bacchus, Dalmao and Pitassi 2003). It learns no clauses, so it is weak where solutions are few and hard
/// to find.
class ComponentCounter {
public:
    struct Total {
        BigCount solutions;
        BigCount weight;  ///< The sum of their numerators, if there are weights.
    };

    /// It counts the ways to assign the `counted` variables, and only those may have weights. The model and
    /// the weights must outlive it. Throws Stopped.
    ComponentCounter(const Model& model, std::span<const Var> counted, const Weights* weights,
                     const Deadline& deadline);

    /// Goes on for about so many seconds, and gives nothing if that is not enough. Throws Stopped, after
    /// which it cannot go on.
    std::optional<Total> run(double seconds, const Deadline& deadline);

private:
    /// One case of a decision, which stands for so many like it.
    struct Case {
        Condition decision;
        int copies;
    };

    /// A component whose cases are being added up.
    struct Frame {
        Component component;
        bool has_counted;  ///< If not, it only matters whether it has a solution.
        std::size_t first_case;
        std::size_t first_part;
        Propagator::Mark before;
        Total sum = {};
        Total product = {};  ///< Of the case at hand, over its parts so far.
    };

    struct SignatureHash {
        std::size_t operator()(const Signature& signature) const noexcept { return signature.words[0]; }
    };

    [[nodiscard]] Var choose(const Component& component) const;
    void open(const Component& component);
    void enter_case(Frame& frame, int copies, const Deadline& deadline);
    void take_part(Frame& frame);
    void multiply(Total& product, const Total& factor) const;
    [[nodiscard]] Total free_total(Var x) const;
    void remember(Signature signature, const Total& total);

    Propagator propagator_;
    ComponentFinder finder_;
    std::vector<bool> is_counted_;
    std::vector<const std::array<BigCount, 2>*> weights_;  ///< By variable, or empty.
    std::vector<int> ranks_;
    std::vector<Var> vars_;  ///< Each component is a part of this, within that of its frame.

    // The frames share the other two stacks.
    std::vector<Frame> frames_;
    std::vector<Case> cases_;
    std::vector<Component> parts_;

    std::unordered_map<Signature, Total, SignatureHash> cache_;
    std::unique_ptr<MemoryClaim> claim_ = std::make_unique<MemoryClaim>();
};

}  // namespace puzzlesat::engines
