#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <type_traits>

#include "base/choices.hpp"

namespace puzzlesat::base {

/// An option of a reader or a generator, as data: the command line is built from these.
struct OptionSpec {
    std::string_view name;
    std::string_view value_name;  ///< Empty for a switch.
    std::string_view help;
    std::string_view default_text;
    bool is_in_archive = false;  ///< A puzzle's archive form reads back without it.
    bool is_repeatable = false;  ///< Its values are then joined.
    char joiner = ',';
    std::string_view short_name = {};  ///< With its dash.

    [[nodiscard]] bool is_switch() const { return value_name.empty(); }
};

/// Null if the list has none of that name.
const OptionSpec* find_option(std::span<const OptionSpec> options, std::string_view name);

/// The values given to such options, by name. A switch is present or not.
using Settings = std::map<std::string, std::string, std::less<>>;

[[noreturn]] void refuse_choice(std::string_view name, const std::vector<std::string>& choices,
                                std::string_view text);

/// The value of an option that takes a name from a table of choices. Throws UserError for any other.
template <class Table>
auto choice_setting(const Settings& settings, std::string_view name, const Table& table)
    -> decltype(value_named(table, name)) {
    const auto text = settings.find(name);
    if (text == settings.end()) return std::nullopt;
    if (const auto value = value_named(table, text->second)) return value;
    refuse_choice(name, names_in(table), text->second);
}

/// The value of an option that takes a whole number. Throws UserError if it is out of range.
template <class Integer>
std::optional<Integer> number_setting(const Settings& settings, std::string_view name, Integer least,
                                      std::type_identity_t<Integer> most);

}  // namespace puzzlesat::base
