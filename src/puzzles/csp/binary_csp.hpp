#pragma once

#include <utility>
#include <vector>

#include "puzzles/kind.hpp"

namespace puzzlesat {

/// Variables that share the values from 1 up, and for some pairs of them the pairs of values that are
/// forbidden.
class BinaryCsp final : public Puzzle {
public:
    static constexpr int format_version = 1;
    static constexpr int most_variables = 1'000'000;
    static constexpr int most_values = 1000;

    struct Restriction {
        Var first;
        Var second;
        std::vector<std::pair<int, int>> forbidden;
    };

    BinaryCsp(int variables, int values, std::vector<Restriction> restrictions)
        : variables_(variables), values_(values), restrictions_(std::move(restrictions)) {}

    [[nodiscard]] Model build_model(Use use, const Deadline& deadline) const override;
    [[nodiscard]] int variable_count() const override { return variables_; }
    [[nodiscard]] std::string variable_name(Var x) const override {
        return 'x' + std::to_string(x.index + 1);
    }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;
    [[nodiscard]] std::string draw(const Picture& picture) const override;
    void describe(Json& object) const override;
    [[nodiscard]] Premises premises() const override;

private:
    int variables_;
    int values_;
    std::vector<Restriction> restrictions_;
};

std::unique_ptr<Generator> make_csp_generator(const KindSettings& settings,
                                              std::unique_ptr<LineReader> input);

Kind csp_kind();

}  // namespace puzzlesat
