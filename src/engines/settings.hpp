#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engines/config.hpp"

namespace puzzlesat {

/// One option of a Config, as data. The command line, its help, `compare --with` and the JSON output are all
/// built from these.
struct EngineOption {
    /// A choice by name, a switch, a count (which may be unlimited) or a chance.
    using Value = std::variant<std::string_view, bool, std::optional<std::uint64_t>, double>;

    std::string_view name;  ///< Without the dashes.
    EngineChoice owner;     ///< `automatic` if every engine has it.
    std::string_view help;
    std::string_view default_note;  ///< When the default is not that of a plain Config.
    std::string_view value_name;    ///< Empty for a switch, which `--no-NAME` turns off.
    std::string expected;

    std::function<bool(Config&, std::string_view)> parse;  ///< False for a bad value.
    std::function<Value(const Config&)> value;
    std::vector<std::string> choices;  ///< Empty unless it is a choice.

    [[nodiscard]] bool is_switch() const { return value_name.empty(); }
    [[nodiscard]] bool applies_to(const Config& config) const {
        if (needs_amo_groups(config.local.walk) && (name == "noise" || name == "tabu")) return false;
        return owner == EngineChoice::automatic || owner == config.effective_engine() ||
               (config.is_portfolio && name == "walk");
    }
    [[nodiscard]] std::string value_text(const Config& config) const;
};

std::span<const EngineOption> engine_options();

/// Throws UserError if there is none of that name.
const EngineOption& engine_option(std::string_view name);

/// The options that a user gave, by name, and the Config that they mean.
class Settings {
public:
    /// A switch takes "on" or "off". Throws UserError for an unknown name or a bad value.
    void set(std::string_view name, std::string_view text);

    /// Sets each option of a text such as `--inference fc --no-restarts`.
    void set_all(std::string_view options);

    [[nodiscard]] bool has(std::string_view name) const { return texts_.contains(name); }

    [[nodiscard]] const std::map<std::string_view, std::string>& texts() const { return texts_; }

    /// Applies the defaults that depend on what was given. `defaults` are options that replace those of a
    /// plain Config, and select nothing; `--engine auto` among them asks for the portfolio. Throws UserError
    /// if two engines are mixed.
    [[nodiscard]] Config resolve(bool has_time_limit, std::string_view defaults = {}) const;

private:
    [[nodiscard]] EngineChoice chosen_engine(EngineChoice named) const;

    std::map<std::string_view, std::string> texts_;
};

}  // namespace puzzlesat
