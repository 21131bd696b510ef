#pragma once

#include <utility>
#include <vector>

#include "puzzles/puzzle.hpp"

namespace puzzlesat::puzzles {

/// Variables that share the values from 1 up, and for some pairs of them the pairs of values that are
/// forbidden.
class BinaryCsp final : public Puzzle, public HasPremises {
public:
    static constexpr int most_variables = 1'000'000;
    static constexpr int most_values = 1000;

    struct Restriction {
        Var first;
        Var second;
        std::vector<std::pair<int, int>> forbidden;
    };

    BinaryCsp(int variables, int values, std::vector<Restriction> restrictions)
        : variables_(variables), values_(values), restrictions_(std::move(restrictions)) {}

    [[nodiscard]] int values() const { return values_; }
    [[nodiscard]] const std::vector<Restriction>& restrictions() const { return restrictions_; }

    [[nodiscard]] Model model(const ModelRequest& request) const override;
    [[nodiscard]] int variable_count() const override { return variables_; }
    [[nodiscard]] std::string variable_name(Var x) const override {
        return 'x' + std::to_string(x.index + 1);
    }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;
    [[nodiscard]] Premises premises() const override;

private:
    int variables_;
    int values_;
    std::vector<Restriction> restrictions_;
};

}  // namespace puzzlesat::puzzles
