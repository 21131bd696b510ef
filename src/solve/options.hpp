#pragma once

#include <functional>
#include <map>
#include <span>
#include <variant>

#include "engines/config.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::solve {

struct Plan;

/// The engine that a user can name, where `auto` is none.
inline constexpr std::array<Choice<std::optional<EngineType>>, 4> engine_choices{
    {{std::nullopt, "auto"},
     {EngineType::sat, "sat"},
     {EngineType::backtrack, "backtrack"},
     {EngineType::local, "local"}}};

/// One option of the engines, as data. The command line, its help, `--with` and the JSON output are all built
/// from these.
struct EngineOption {
    /// A choice by name, a switch, a count (which may be unlimited) or a chance.
    using Value = std::variant<std::string_view, bool, std::optional<std::uint64_t>, double>;

    std::string_view name;            ///< Without the dashes.
    std::optional<EngineType> owner;  ///< Nothing if every engine has it.
    std::string_view help;
    std::string_view default_note;  ///< When the default is not that of a plain Config.
    std::string_view value_name;    ///< Empty for a switch, which `--no-NAME` turns off.
    std::string expected;
    std::function<bool(Plan&, std::string_view)> parse;  ///< False for a bad value.
    std::function<Value(const Plan&)> value;
    std::vector<std::string> choices;  ///< Empty unless it is a choice.
    /// Whether a record of a run states it. If null, it does where the engine has it.
    bool (*is_shown)(const Config&);

    [[nodiscard]] bool is_switch() const { return value_name.empty(); }
    [[nodiscard]] bool applies_to(const Config& config) const {
        return is_shown != nullptr ? is_shown(config) : !owner || owner == config.engine;
    }
    [[nodiscard]] std::string value_text(const Plan& plan) const;
};

std::span<const EngineOption> engine_options();
/// Throws UserError if there is none of that name.
const EngineOption& engine_option(std::string_view name);

/// The engine options that a user gave, by name.
class EngineSettings {
public:
    /// A switch takes "on" or "off". Throws UserError for an unknown name or a bad value.
    void set(std::string_view name, std::string_view text);
    /// Sets each option of a text such as `--inference fc --no-restarts`.
    void set_all(std::string_view options);

    [[nodiscard]] bool has(std::string_view name) const { return texts_.contains(name); }
    [[nodiscard]] const std::map<std::string_view, std::string>& texts() const { return texts_; }
    /// As a command line has them, and as `set_all` reads them.
    [[nodiscard]] std::string spelled(std::string_view left_out = {}) const;

private:
    std::map<std::string_view, std::string> texts_;
};

/// What is to back up the verdict that there is no solution, or no further one.
struct ProofRequest {
    std::string path;  ///< Empty for no file.
    ProofFormat format = ProofFormat::drat;
    bool certifies = false;

    [[nodiscard]] bool is_set() const { return certifies || !path.empty(); }
};

/// What the user asked for. What they left open is left open here: `make_plan` settles it.
struct Options {
    Use use = Use::solve;  ///< `solve` or `count`.
    EngineSettings engine = {};
    bool lists_solutions = false;                       ///< Each is wanted, as it is found.
    std::optional<std::uint64_t> limit = std::nullopt;  ///< On the solutions of a count or a list.
    std::optional<double> time_limit = std::nullopt;    ///< In seconds, for each puzzle.
    /// For a command that never runs without one. It does not lift a walk's limit on steps, as the user's
    /// does.
    std::optional<double> default_time_limit = std::nullopt;
    std::optional<std::uint64_t> trace_limit = std::nullopt;  ///< Set if the search tree is wanted.
    bool traces_events = false;                               ///< With that, each step too.
    bool measures_usage = false;
    ProofRequest proof = {};
    bool is_search_free = false;  ///< Of the model's guidance.
    bool allows_specialist = true;
    bool is_experiment =
        false;  ///< Then nothing is done before the engine or after it that it could take credit for.
};

}  // namespace puzzlesat::solve
