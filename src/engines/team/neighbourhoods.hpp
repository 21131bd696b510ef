#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/flat_lists.hpp"
#include "base/random.hpp"
#include "engines/team/objective_sum.hpp"

namespace puzzlesat::engines {

/// The parts of a solution that a large neighbourhood search wishes to keep.
class Neighbourhoods {
public:
    /// Which variables are set free.
    enum class Freed : std::uint8_t { scattered, adjacent, connected, close_values, same_values };

    /// What is kept of the others.
    enum class Kept : std::uint8_t {
        values,
        values_earlier,  ///< Those above the free ones are one less, as when a schedule gets shorter.
        order,           ///< Only which goes before which.
    };

    struct Shape {
        Freed freed;
        Kept kept;
        bool is_for_first_phase = false;  ///< Of the guidance. The later ones often just follow from it.
    };

    /// The first two must outlive it.
    Neighbourhoods(const Model& model, const ObjectiveSum& objective, std::uint64_t seed);

    /// Those that suit the model.
    [[nodiscard]] std::vector<Shape> shapes() const;

    /// With about that share of the variables free.
    std::vector<Condition> wishes(Shape shape, double share, const Assignment& solution);

    /// That a variable which the last call set free has another value. Nothing if there was none.
    std::optional<Condition> change(const Assignment& solution);

private:
    /// Where the guard holds, one variable is at most the other less a constant.
    struct Precedence {
        Condition guard;
        Var earlier;
        Var later;
    };

    void note_precedence(const Constraint& constraint);
    [[nodiscard]] std::optional<Var> costly_term(const Assignment& solution);
    void free_connected(std::span<const Var> vars, std::size_t count, const Assignment& solution);
    void choose_free(Freed freed, std::vector<Var> vars, std::size_t count, const Assignment& solution);
    [[nodiscard]] std::vector<Condition> kept_order(const Assignment& solution);

    const Model& model_;
    const ObjectiveSum& objective_;
    Random random_;
    std::vector<bool> is_passed_over_;  ///< The fixed variables, and the totals of the objective.
    std::vector<Var> decisions_;
    std::size_t first_phase_ = 0;  ///< How many of them it has.
    std::vector<Precedence> precedences_;
    std::vector<Var> times_;  ///< The variables of those.
    std::vector<std::vector<Var>> scopes_;
    FlatLists<int> scopes_of_;
    std::vector<Var> free_;
    std::vector<bool> is_free_;
};

}  // namespace puzzlesat::engines
