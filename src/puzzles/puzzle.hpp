#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "model/model.hpp"

namespace puzzlesat {

using Json = nlohmann::ordered_json;

/// The forms in which a puzzle draws itself.
enum class Form : std::uint8_t {
    text,
    line,
    grid,
    svg,
    archive,  ///< Lines of text that leave nothing for the kind's reader to guess; stored in exported CNF.
};

/// What to draw: the bare puzzle, or with a solution or with candidates.
struct Picture {
    Form form = Form::text;
    const Assignment* solution = nullptr;
    const Domains* candidates = nullptr;  ///< For `text` and `svg`.
    bool colour = false;                  ///< Whether `text` may use terminal escapes.
    std::string_view title;               ///< For `svg`.
};

/// One instance of any kind. A solution is a value for each of the puzzle's own variables, which are the
/// first `variable_count()` of its model.
class Puzzle {
public:
    Puzzle() = default;
    Puzzle(const Puzzle&) = delete;
    Puzzle& operator=(const Puzzle&) = delete;
    virtual ~Puzzle() = default;

    [[nodiscard]] virtual Model model() const = 0;
    [[nodiscard]] virtual int variable_count() const = 0;

    /// One word, such as `r4c7`.
    [[nodiscard]] virtual std::string variable_name(Var x) const = 0;

    /// Why there is no solution, where the puzzle as stated already breaks a rule.
    [[nodiscard]] virtual std::optional<std::string> contradiction() const = 0;

    /// A rule that `solution` breaks; nothing if it is valid. This must share no code with `model`.
    [[nodiscard]] virtual std::optional<std::string> broken_rule(const Assignment& solution) const = 0;

    /// The values of each variable that nothing given rules out directly.
    [[nodiscard]] virtual Domains candidates() const = 0;

    /// Ends with a newline. The bare puzzle reads back exactly from every form but `svg`.
    [[nodiscard]] virtual std::string draw(const Picture& picture) const = 0;

    /// Adds the fields that state the puzzle to a JSON object.
    virtual void describe(Json& object) const = 0;
};

}  // namespace puzzlesat
