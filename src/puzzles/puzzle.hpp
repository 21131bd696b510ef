#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "base/big_count.hpp"
#include "engines/config.hpp"
#include "model/model.hpp"
#include "platform/executor.hpp"
#include "puzzles/explaining.hpp"

namespace puzzlesat {

using Json = nlohmann::ordered_json;

/// The forms in which a puzzle draws itself. Every kind has `text`, `line` and `archive`.
enum class Form : std::uint8_t {
    text,
    line,
    grid,
    svg,
    dot,
    archive,  ///< Lines of text that leave nothing for the kind's reader to guess; stored in exported CNF.
};

/// What to draw: the bare puzzle, or with a solution or with candidates.
struct Picture {
    Form form = Form::text;
    const Assignment* solution = nullptr;
    const Domains* candidates = nullptr;  ///< For `text` and `svg`.
    bool colour = false;                  ///< Whether `text` may use terminal escapes.
    std::string_view title = {};          ///< For `svg` and `dot`.

    // What to highlight, where the form can. Both rise.
    std::span<const int> marked_premises = {};
    std::span<const Var> marked_variables = {};
};

/// What a model is for. Only for `solve` may it have an objective. For `solve` it may leave out solutions,
/// and so it may for `refute`, as long as that leaves one for any subset of its premises that has one.
enum class Use : std::uint8_t { solve, count, encode, refute };

/// What a kernel is asked.
struct KernelGoal {
    Use use = Use::solve;
    std::optional<std::uint64_t> limit = std::nullopt;  ///< A count may stop here.
    bool asks_if_unique = false;  ///< Only a bundle says so, since there it costs little.
};

/// What a kind's own algorithm found, without a model.
struct KernelAnswer {
    std::string_view name;
    std::optional<Assignment> solution = std::nullopt;  ///< Nothing if there is none; a count needs none.
    std::optional<int> lower_bound = std::nullopt;      ///< Set if the puzzle asks for the least cost.
    std::optional<BigCount> count = std::nullopt;       ///< For `count`.
    std::string stop_reason =
        {};  ///< What came before the whole count, the verdict or the proof of an optimum.
    std::optional<std::uint64_t> steps = std::nullopt;
    double seconds = 0;  ///< In a bundle, its share of the time.
    bool is_known_unique = false;
};

/// One instance of any kind. A solution is a value for each of the puzzle's own variables, which are the
/// first `variable_count()` of its model.
class Puzzle {
public:
    Puzzle() = default;
    Puzzle(const Puzzle&) = delete;
    Puzzle& operator=(const Puzzle&) = delete;
    virtual ~Puzzle() = default;

    /// Throws Refusal if the puzzle has no model for that use, and Stopped.
    [[nodiscard]] Model model(Use use, const Deadline& deadline = {}) const {
        return build_model(use, deadline);
    }

    [[nodiscard]] virtual int variable_count() const = 0;

    /// One word, such as `r4c7`.
    [[nodiscard]] virtual std::string variable_name(Var x) const = 0;

    /// A rule that `solution` breaks; nothing if it is valid. This must share no code with `model`.
    [[nodiscard]] virtual std::optional<std::string> broken_rule(const Assignment& solution) const = 0;

    /// Ends with a newline. The bare puzzle reads back exactly from `text`, `line`, `grid` and `archive`.
    [[nodiscard]] virtual std::string draw(const Picture& picture) const = 0;

    /// Adds the fields that state the puzzle to a JSON object.
    virtual void describe(Json& object) const = 0;

    // The rest are hooks, which a kind may leave as they are.

    /// What people call the variable, which may be any text.
    [[nodiscard]] virtual std::string variable_label(Var x) const { return variable_name(x); }

    /// The puzzle as that search is to meet it. A heuristic that is named gets nothing done for it in
    /// advance.
    [[nodiscard]] virtual const Puzzle& as_searched(const Config& /*config*/) const { return *this; }

    /// Another solution, if a brief look finds one. Throws Stopped.
    [[nodiscard]] virtual std::optional<Assignment> other_solution(const Assignment& /*solution*/,
                                                                   const Deadline& /*deadline*/) const {
        return std::nullopt;
    }

    /// Adds `solution` in its natural form, which by default is the list of values.
    virtual void describe_solution(Json& object, const Assignment& solution) const;

    /// Why there is no solution, where that shows without search and before the deadline.
    [[nodiscard]] virtual std::optional<std::string> contradiction(const Deadline& /*deadline*/) const {
        return std::nullopt;
    }

    /// The values of each variable that nothing given rules out directly. By default it throws Refusal.
    [[nodiscard]] virtual Domains candidates() const;

    /// Two solutions count as one if they agree on these: by default, all of the puzzle's own.
    [[nodiscard]] virtual std::vector<Var> counted_variables() const { return own_variables(); }

    /// False for a solution that another stands for in a count.
    [[nodiscard]] virtual bool is_counted(const Assignment& /*solution*/) const { return true; }

    /// The equivalent of a solution that `solve` should print.
    [[nodiscard]] virtual Assignment polished(Assignment solution) const { return solution; }

    /// Nothing if no kernel applies to the engine that was named, or if it gives up. The puzzle must have no
    /// `contradiction`. Throws Stopped.
    [[nodiscard]] virtual std::optional<KernelAnswer> run_kernel(KernelGoal /*goal*/,
                                                                 const Config& /*config*/,
                                                                 const Resources& /*resources*/) const {
        return std::nullopt;
    }

    /// For a model with an objective: what a solution costs, and a first solution if one is cheap to find.
    /// Other puzzles have no head start.
    [[nodiscard]] virtual int cost(const Assignment& /*solution*/) const { return 0; }
    [[nodiscard]] virtual std::optional<Assignment> head_start() const { return std::nullopt; }

    /// Whether users know the cost as its opposite, which they want as high as can be.
    [[nodiscard]] virtual bool maximises() const { return false; }

    [[nodiscard]] virtual Premises premises() const { return {}; }

    /// The steps to this solution; nothing if the kind has none. Throws Stopped.
    [[nodiscard]] virtual std::optional<Grade> walk_through(const Assignment& /*solution*/,
                                                            const StepVisitor& /*visit*/,
                                                            const Deadline& /*deadline*/) const {
        return std::nullopt;
    }

    [[nodiscard]] std::vector<Var> own_variables() const;

private:
    [[nodiscard]] virtual Model build_model(Use use, const Deadline& deadline) const = 0;
};

}  // namespace puzzlesat
