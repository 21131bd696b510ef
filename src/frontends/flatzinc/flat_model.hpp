#pragma once

#include <variant>

#include "frontends/flatzinc/half_reification.hpp"
#include "frontends/flatzinc/minizinc.hpp"
#include "frontends/flatzinc/narrower.hpp"
#include "frontends/flatzinc/translation.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::frontends {

/// A FlatZinc model. Its own variables are those of the translation that the program's variables share.
class FlatModel final : public Puzzle,
                        public HasObjective,
                        public HasProjection,
                        public HasSourcePremises,
                        public HasUnboundedVariables {
public:
    /// With a bound, the objective must be at least that good, and is not improved. Throws InputError and
    /// Stopped.
    FlatModel(flatzinc::Program program, std::optional<Value> bound, const Deadline& deadline = {});

    /// Has MiniZinc flatten the model. Its warnings come second.
    static std::pair<std::unique_ptr<FlatModel>, std::string> from_minizinc(const flatzinc::Source& source,
                                                                            std::optional<Value> bound,
                                                                            const Deadline& deadline);

    [[nodiscard]] const flatzinc::Program& program() const { return program_; }
    [[nodiscard]] Term view_of(int variable) const { return sharing_.views[variable]; }
    /// Null unless MiniZinc flattened the model.
    [[nodiscard]] flatzinc::OutputStep* output_step() const { return output_step_.get(); }
    [[nodiscard]] Value value_of(const flatzinc::Operand& operand, const Assignment& solution) const;

    [[nodiscard]] Model model(const ModelRequest& request) const override;
    [[nodiscard]] int variable_count() const override { return static_cast<int>(sharing_.owners.size()); }
    [[nodiscard]] std::string variable_name(Var x) const override {
        return program_.variables[sharing_.owners[x.index]].name;
    }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;

    /// Those that are printed.
    [[nodiscard]] std::vector<Var> projection() const override;
    [[nodiscard]] Value cost(const Assignment& solution) const override;
    [[nodiscard]] bool maximises() const override { return program_.goal == flatzinc::Goal::maximize; }

    [[nodiscard]] std::optional<std::string> unbounded_variable() const override;
    [[nodiscard]] Part part(const ModelRequest& request, int bits, std::optional<Value> cost) const override;
    [[nodiscard]] std::optional<Value> least_cost() const override { return least_cost_; }

    /// The `constraint` items of a MiniZinc model, or else the calls.
    [[nodiscard]] Premises premises() const override;
    [[nodiscard]] std::unique_ptr<Puzzle> with_only(std::span<const int> kept,
                                                    const Deadline& deadline) const override;

private:
    [[nodiscard]] flatzinc::Narrower narrowed(std::optional<Value> highest_cost,
                                              const Deadline& deadline) const;
    [[nodiscard]] Model for_use(flatzinc::Translation translation, const ModelRequest& request) const;
    [[nodiscard]] int sign() const { return maximises() ? -1 : 1; }

    flatzinc::Program program_;
    flatzinc::Sharing sharing_;
    flatzinc::HalfReification halves_;
    std::optional<flatzinc::Source> source_;
    std::variant<flatzinc::Translation, int> translation_;  ///< Or else a variable that has no bounds.
    std::optional<Value> least_cost_;
    std::optional<Value> bound_;
    std::unique_ptr<flatzinc::OutputStep> output_step_;
};

}  // namespace puzzlesat::frontends
