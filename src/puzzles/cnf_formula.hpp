#pragma once

#include <span>
#include <vector>

#include "encoders/literal.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::puzzles {

inline constexpr int most_cnf_variables = 20'000'000;

/// A formula in conjunctive normal form. A solution has 0 or 1 for each variable.
class CnfFormula final : public Puzzle, public HasProjection, public HasPremises {
public:
    explicit CnfFormula(int variables) : variables_(variables) {}

    void add_clause(std::span<const Lit> clause);

    /// Counts only the ways to assign these variables, numbered from 1.
    void project(std::vector<int> variables);

    [[nodiscard]] std::size_t clause_count() const { return ends_.size(); }
    [[nodiscard]] std::span<const int> clause(std::size_t index) const {
        return {literals_.data() + (index == 0 ? 0 : ends_[index - 1]), literals_.data() + ends_[index]};
    }
    [[nodiscard]] const std::optional<std::vector<int>>& shown() const { return projection_; }

    [[nodiscard]] Model model(const ModelRequest& request) const override;
    [[nodiscard]] int variable_count() const override { return variables_; }
    [[nodiscard]] std::string variable_name(Var x) const override {
        return 'x' + std::to_string(x.index + 1);
    }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;

    [[nodiscard]] std::vector<Var> projection() const override;
    [[nodiscard]] Premises premises() const override;

private:
    int variables_;
    std::vector<int> literals_;
    std::vector<std::size_t> ends_;
    std::optional<std::vector<int>> projection_;
};

}  // namespace puzzlesat::puzzles
