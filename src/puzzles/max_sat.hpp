#pragma once

#include <memory>

#include "puzzles/cnf_formula.hpp"

namespace puzzlesat::puzzles {

/// Hard clauses, which must hold, and soft ones, which cost their weight where they do not. A solution has 0
/// or 1 for each variable.
class MaxSat final : public Puzzle, public HasObjective, public HasPremises {
public:
    struct SoftClause {
        Value weight;
        std::vector<int> literals;
    };

    /// With a bound, the cost must be at most that, and is not improved.
    MaxSat(std::unique_ptr<const CnfFormula> hard, std::vector<SoftClause> soft, std::optional<Value> bound)
        : hard_(std::move(hard)), soft_(std::move(soft)), bound_(bound) {}

    [[nodiscard]] const CnfFormula& hard() const { return *hard_; }
    [[nodiscard]] const std::vector<SoftClause>& soft() const { return soft_; }

    [[nodiscard]] int variable_count() const override { return hard_->variable_count(); }
    [[nodiscard]] std::string variable_name(Var x) const override { return hard_->variable_name(x); }
    [[nodiscard]] Model model(const ModelRequest& request) const override;
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;

    [[nodiscard]] Value cost(const Assignment& solution) const override;
    [[nodiscard]] bool maximises() const override { return false; }
    [[nodiscard]] Premises premises() const override;

private:
    std::unique_ptr<const CnfFormula> hard_;
    std::vector<SoftClause> soft_;
    std::optional<Value> bound_;
};

}  // namespace puzzlesat::puzzles
