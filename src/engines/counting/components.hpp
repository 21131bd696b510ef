#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "propagation/propagator.hpp"

namespace puzzlesat::engines {

/// 128 bits that stand for a subproblem. Two of a billion share theirs with a chance of about 1e-21.
struct Signature {
    std::array<std::uint64_t, 2> words{};

    /// What a fact adds to the signature of a set of facts.
    static Signature of(std::uint64_t first, std::uint64_t second, std::uint64_t third);

    Signature& operator+=(Signature other) {
        words[0] += other.words[0];
        words[1] += other.words[1];
        return *this;
    }
    friend auto operator<=>(const Signature&, const Signature&) = default;
};

/// Open variables that no undecided constraint ties to any other.
struct Component {
    std::span<Var> vars;
    /// Equal for components that have the same solutions, or if it is symmetric, the same but for renamed
    /// values.
    Signature signature;
    /// Its constraints only say that variables differ. Two values that the same variables have can be
    /// swapped.
    bool is_symmetric;
};

/// Cuts the open variables of a propagator into components, at a fixpoint of arc consistency.
class ComponentFinder {
public:
    /// Without `uses_symmetry`, no component is symmetric.
    ComponentFinder(const Propagator& propagator, bool uses_symmetry);

    /// Reorders the variables so that each component is a part of them, and returns those that are fixed.
    std::span<Var> split(std::span<Var> vars, std::vector<Component>& components);

    /// The undecided general constraints that it was in when it was last split off.
    [[nodiscard]] int ties_of(Var x) const { return ties_[x.index]; }

    /// For each value of a variable in a symmetric component, something that is equal just for those that can
    /// be swapped.
    [[nodiscard]] std::vector<std::pair<Signature, Value>> value_classes(
        Var x, std::span<const Var> component) const;

private:
    void reach(Var x);
    void spread_from(Var x, Component& component);
    void follow_group(int group, Component& component);
    void follow_general(int index, Component& component);
    [[nodiscard]] bool may_meet(Term one, Term other) const;
    [[nodiscard]] bool is_entailed(int index) const;
    [[nodiscard]] Signature residue_of(int index) const;
    void sign_domains(Component& component);

    const ConstraintGraph& graph_;
    const DomainStore& store_;
    const Domains& domains_;
    bool uses_symmetry_;

    // Each has the number of the split that last met it.
    std::uint64_t round_ = 0;
    std::vector<std::uint64_t> variable_met_;
    std::vector<std::uint64_t> group_met_;
    std::vector<std::uint64_t> general_met_;

    std::vector<int> ties_;
    std::vector<Var> reached_;
    std::vector<Signature> names_;    ///< Of each variable.
    std::vector<Signature> holders_;  ///< By value, while a symmetric component is signed.
};

}  // namespace puzzlesat::engines
