#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/model.hpp"

namespace puzzlesat {

// What a puzzle offers to `explain`.

/// What a puzzle states beyond the rules of its kind, in pieces that could each be left out. They are the
/// first constraints of its models, in this order, and have no guards.
struct Premises {
    std::string_view noun = "given";
    std::vector<std::string> names = {};

    /// A set of them that has no solution and is minimal, if one shows without search.
    std::vector<int> evident_conflict = {};
};

/// One step as a person would take it.
struct SolvingStep {
    std::string_view technique;
    std::string text;
    std::optional<Condition> placed = std::nullopt;
    std::vector<Condition> removed = {};  ///< Not those that a placed value rules out.
};

/// Gets a step and the candidates after it.
using StepVisitor = std::function<void(const SolvingStep&, const Domains&)>;

/// The name of the hardest step that a puzzle needs.
using Grade = std::string_view;

}  // namespace puzzlesat
