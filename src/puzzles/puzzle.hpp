#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/deadline.hpp"
#include "model/model.hpp"
#include "model/weights.hpp"

namespace puzzlesat::puzzles {

/// What a model is for. Only for `solve` may it have an objective. For `solve` it may leave out solutions,
/// and so it may for `refute`, as long as that leaves one for any subset of its premises that has one.
enum class Use : std::uint8_t { solve, count, encode, refute };

struct ModelRequest {
    Use use = Use::solve;
    Deadline deadline = {};
    bool takes_shortcuts = true;  ///< See HasShortcuts.
    bool keeps_globals = false;   ///< See Model::add_global.
};

/// One instance of any kind. A solution is a value for each of the puzzle's own variables, which are the
/// first `variable_count()` of its model. A puzzle may also derive from any of the capabilities below.
class Puzzle {
public:
    Puzzle() = default;
    Puzzle(const Puzzle&) = delete;
    Puzzle& operator=(const Puzzle&) = delete;
    virtual ~Puzzle() = default;

    [[nodiscard]] virtual int variable_count() const = 0;
    /// One word, such as `r4c7`.
    [[nodiscard]] virtual std::string variable_name(Var x) const = 0;
    /// Throws Refusal if the puzzle has no model for that use, and Stopped.
    [[nodiscard]] virtual Model model(const ModelRequest& request) const = 0;
    /// A rule that `solution` breaks; nothing if it is valid. This must share no code with `model`.
    [[nodiscard]] virtual std::optional<std::string> broken_rule(const Assignment& solution) const = 0;
    /// A rule that what is given breaks already.
    [[nodiscard]] virtual std::optional<std::string> clash() const { return std::nullopt; }

    /// Null unless it has that capability.
    template <class Capability>
    [[nodiscard]] const Capability* as() const {
        return dynamic_cast<const Capability*>(this);
    }
};

/// Its model may have an objective.
struct HasObjective {
    virtual ~HasObjective() = default;
    [[nodiscard]] virtual Value cost(const Assignment& solution) const = 0;
    /// Whether users know the cost as its opposite, which they want as high as can be.
    [[nodiscard]] virtual bool maximises() const = 0;
};

/// It can do some of a search's work in advance, here and in its model. A heuristic that the user names gets
/// no such help, so that the heuristic is what is measured.
struct HasShortcuts {
    virtual ~HasShortcuts() = default;
    /// Why there is no solution, if a bound shows that before the deadline.
    [[nodiscard]] virtual std::optional<std::string> refutation(const Deadline& deadline) const = 0;
    /// A solution that is cheap to find. The model for `solve` then holds only better ones.
    [[nodiscard]] virtual std::optional<Assignment> initial_solution() const = 0;
};

/// A variable of it may have no bounds. Then `model` refuses, and the search goes through ever larger parts.
struct HasUnboundedVariables {
    static constexpr int most_bits = 62;

    struct Part {
        Model model;
        bool is_whole;  ///< Bounds followed for all variables, so no range was chosen.
    };

    virtual ~HasUnboundedVariables() = default;
    /// The name of one, if it has any.
    [[nodiscard]] virtual std::optional<std::string> unbounded_variable() const = 0;
    /// The solutions that are cheaper than `cost`, and in which no unbounded variable goes 2^bits or further
    /// from 0, or from the one bound that it has.
    [[nodiscard]] virtual Part part(const ModelRequest& request, int bits,
                                    std::optional<Value> cost) const = 0;
    /// What no solution is cheaper than.
    [[nodiscard]] virtual std::optional<Value> least_cost() const = 0;
};

/// Two solutions count as one if they agree on some of its variables.
struct HasProjection {
    virtual ~HasProjection() = default;
    [[nodiscard]] virtual std::vector<Var> projection() const = 0;
};

/// Its solutions may have weights, which a count adds up.
struct HasWeights {
    virtual ~HasWeights() = default;
    [[nodiscard]] virtual std::optional<Weights> weights() const = 0;
};

/// An exported formula may leave out solutions that are symmetric images of others.
struct HasSymmetries {
    virtual ~HasSymmetries() = default;
    /// Adds constraints to its model, which leave a solution if it has one. Throws Stopped.
    virtual void break_symmetry(Model& model, const Deadline& deadline) const = 0;
};

/// Its solutions fall into classes of one size, so a count need find only one of each.
struct HasOrbits {
    virtual ~HasOrbits() = default;
    /// Adds constraints to its model, and returns that size.
    virtual int keep_one_of_each_orbit(Model& model) const = 0;
};

/// One solution stands for its symmetric images in a count.
struct HasRepresentatives {
    virtual ~HasRepresentatives() = default;
    [[nodiscard]] virtual bool is_representative(const Assignment& solution) const = 0;
};

/// Of equivalent solutions, `solve` should print a certain one.
struct HasCanonicalForm {
    virtual ~HasCanonicalForm() = default;
    [[nodiscard]] virtual Assignment canonical(Assignment solution) const = 0;
};

/// `show --candidates` can draw it.
struct HasCandidates {
    virtual ~HasCandidates() = default;
    /// The values of each variable that nothing given rules out directly. Throws Stopped.
    [[nodiscard]] virtual Domains candidates(const Deadline& deadline) const = 0;
};

/// What a puzzle states beyond the rules of its kind, in pieces that could each be left out. They are the
/// first constraints of its models, in this order.
struct Premises {
    std::string_view noun = "given";
    std::vector<std::string> names = {};

    /// A set of them that has no solution and is minimal, if one shows without search.
    std::vector<int> evident_conflict = {};
    /// For each, the number of constraints up to its last. Empty if each is one constraint.
    std::vector<int> ends = {};
    /// Those that are never redundant, because other premises would say more without them.
    std::vector<int> indispensable = {};
    bool has_long_names = false;  ///< Of several words.
};

/// `explain` can say which parts of it conflict, or are redundant.
struct HasPremises {
    virtual ~HasPremises() = default;
    [[nodiscard]] virtual Premises premises() const = 0;
};

/// The same, for a puzzle whose parts are known only in its source, and which is built anew to leave some
/// out.
struct HasSourcePremises {
    virtual ~HasSourcePremises() = default;

    /// Only the names and the noun are set.
    [[nodiscard]] virtual Premises premises() const = 0;

    /// `kept` rises. Throws UserError if the rest is no puzzle, and Stopped.
    [[nodiscard]] virtual std::unique_ptr<Puzzle> with_only(std::span<const int> kept,
                                                            const Deadline& deadline) const = 0;
};

/// Null unless it has one.
const HasUnboundedVariables* with_unbounded_variable(const Puzzle& puzzle);

std::vector<Var> own_variables(const Puzzle& puzzle);
/// Its projection, or else all of its own.
std::vector<Var> counted_variables(const Puzzle& puzzle);
/// Why there is no solution, where that shows without search: a clash, or else a refutation.
std::optional<std::string> contradiction(const Puzzle& puzzle, const Deadline& deadline);

template <auto Function>
struct Downcast;
template <class Result, class Derived, class... Rest, Result (*Function)(const Derived&, Rest...)>
struct Downcast<Function> {
    static Result call(const Puzzle& puzzle, Rest... rest) {
        return Function(dynamic_cast<const Derived&>(puzzle), rest...);
    }
};
/// A function whose first parameter is one class of puzzle, as a function of any Puzzle, for a kind's tables.
template <auto Function>
inline constexpr auto downcast = &Downcast<Function>::call;

}  // namespace puzzlesat::puzzles
