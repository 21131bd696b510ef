#pragma once

#include <array>

#include "base/choices.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::puzzles {

/// Weighted sums of literals, or of products of literals, that are bounded or made as small as can be. A
/// solution has 0 or 1 for each variable.
class PseudoBooleanProblem final : public Puzzle, public HasObjective, public HasPremises {
public:
    struct Monomial {
        Value weight;
        std::vector<int> literals;  ///< Numbered as in DIMACS.
    };
    using Polynomial = std::vector<Monomial>;

    enum class Sense : std::uint8_t { at_least, equal, at_most };
    static constexpr std::array<Choice<Sense>, 3> senses{
        {{Sense::at_least, ">="}, {Sense::equal, "="}, {Sense::at_most, "<="}}};

    struct Requirement {
        Polynomial sum;
        Sense sense;
        Value bound;
    };
    struct Statement {
        int variables = 0;
        std::vector<Requirement> requirements;
        std::optional<Polynomial> objective;
        bool maximises = false;
    };

    /// With a bound, the objective must be at least that good, and is not improved.
    PseudoBooleanProblem(Statement statement, std::optional<Value> bound)
        : stated_(std::move(statement)), bound_(bound) {}

    [[nodiscard]] const Statement& statement() const { return stated_; }

    [[nodiscard]] int variable_count() const override { return stated_.variables; }
    [[nodiscard]] std::string variable_name(Var x) const override {
        return 'x' + std::to_string(x.index + 1);
    }
    [[nodiscard]] Model model(const ModelRequest& request) const override;
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;

    [[nodiscard]] Value cost(const Assignment& solution) const override;
    [[nodiscard]] bool maximises() const override { return stated_.maximises; }
    [[nodiscard]] Premises premises() const override;

private:
    [[nodiscard]] int sign() const { return stated_.maximises ? -1 : 1; }

    Statement stated_;
    std::optional<Value> bound_;
};

Value value_of(const PseudoBooleanProblem::Polynomial& sum, const Assignment& solution);

// As OPB has them, without the semicolon.
std::string to_text(const PseudoBooleanProblem::Polynomial& sum);
std::string to_text(const PseudoBooleanProblem::Requirement& requirement);

}  // namespace puzzlesat::puzzles
