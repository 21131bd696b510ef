#pragma once

#include "puzzles/flatzinc/minizinc.hpp"
#include "puzzles/flatzinc/translation.hpp"
#include "puzzles/kind.hpp"

namespace puzzlesat {

/// The engine options for a model of which nothing more is known.
inline constexpr std::string_view flatzinc_defaults = "--alldiff mixed --presolve singles --tuning stock";

/// A FlatZinc model. Its own variables are those of the translation that the program's variables share.
class FlatModel final : public Puzzle {
public:
    /// With a bound, the objective must be at least that good, and is not improved. `output_model` is
    /// MiniZinc's `.ozn`, if it flattened the model for us. Throws InputError and Stopped.
    FlatModel(flatzinc::Program program, std::optional<int> bound, const Deadline& deadline = {},
              std::string output_model = {});

    [[nodiscard]] Model build_model(Use use, const Deadline& deadline) const override;
    [[nodiscard]] int variable_count() const override { return static_cast<int>(translation_.owners.size()); }
    [[nodiscard]] std::string variable_name(Var x) const override {
        return program_.variables[translation_.owners[x.index]].name;
    }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;
    [[nodiscard]] std::string draw(const Picture& picture) const override;
    void describe(Json& object) const override;
    void describe_solution(Json& object, const Assignment& solution) const override;

    /// Those that are printed.
    [[nodiscard]] std::vector<Var> counted_variables() const override;
    [[nodiscard]] int cost(const Assignment& solution) const override;
    [[nodiscard]] bool maximises() const override { return program_.goal == flatzinc::Goal::maximize; }

    /// Reads the values of the outputs, and searches for those of the other variables. Throws InputError.
    [[nodiscard]] Claim read_claim(LineReader& input) const;

private:
    [[nodiscard]] flatzinc::Integer value_of(const flatzinc::Operand& operand,
                                             const Assignment& solution) const;
    [[nodiscard]] std::string as_assignments(const Assignment& solution, char separator) const;

    flatzinc::Program program_;
    flatzinc::Translation translation_;
    std::optional<int> bound_;
    std::unique_ptr<flatzinc::OutputStep> output_step_;
};

Kind flatzinc_kind();

}  // namespace puzzlesat
