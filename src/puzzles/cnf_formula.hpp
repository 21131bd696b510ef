#pragma once

#include <algorithm>
#include <cstdlib>
#include <map>
#include <span>
#include <vector>

#include "encoders/literal.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::puzzles {

inline constexpr int most_cnf_variables = 20'000'000;

/// That a literal, numbered as in DIMACS, is true.
inline Condition truth_of(int literal) {
    return {Var{std::abs(literal) - 1}, Relation::equal, literal > 0 ? 1 : 0};
}

inline bool is_true_in(const Assignment& solution, int literal) {
    return solution[std::abs(literal) - 1] == (literal > 0 ? 1 : 0);
}

/// A formula in conjunctive normal form, which may have XOR constraints too. A solution has 0 or 1 for each
/// variable.
class CnfFormula final : public Puzzle, public HasProjection, public HasPremises, public HasWeights {
public:
    explicit CnfFormula(int variables) : variables_(variables) {}

    void add_clause(std::span<const Lit> clause);
    void make_room_for(int variable) { variables_ = std::max(variables_, variable); }

    /// An odd number of the literals is true.
    void add_xor(std::span<const Lit> literals);

    /// Counts only the ways to assign these variables, numbered from 1.
    void project(std::vector<int> variables);

    /// Both literals of a variable have one, or neither.
    void set_weights(std::map<int, Fraction> by_literal) { weights_ = std::move(by_literal); }
    /// It says that it is a task of the model counting competition.
    void mark_for_counting() { is_for_counting_ = true; }

    [[nodiscard]] const std::map<int, Fraction>& literal_weights() const { return weights_; }
    /// The competition's name for it, or empty if it is no such task.
    [[nodiscard]] std::string counting_type() const;
    [[nodiscard]] std::optional<Weights> weights() const override;

    [[nodiscard]] std::size_t clause_count() const { return ends_.size(); }
    [[nodiscard]] std::span<const int> clause(std::size_t index) const {
        return {literals_.data() + (index == 0 ? 0 : ends_[index - 1]), literals_.data() + ends_[index]};
    }
    [[nodiscard]] const std::vector<std::vector<int>>& xors() const { return xors_; }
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
    std::vector<std::vector<int>> xors_;
    std::optional<std::vector<int>> projection_;
    std::map<int, Fraction> weights_;
    bool is_for_counting_ = false;
};

}  // namespace puzzlesat::puzzles
