#pragma once

#include <functional>
#include <string>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/choices.hpp"
#include "base/text.hpp"

namespace puzzlesat::app {

/// CLI11 takes an argument in square brackets for a list, unless it ends in this mark, which no real one can.
inline constexpr char not_a_list = '\0';

inline std::string unmarked(std::string argument) {
    if (argument.ends_with(not_a_list)) argument.pop_back();
    return argument;
}

/// An option whose text is converted by `take`, which returns false for a bad one. CLI11's own conversions
/// differ between its versions, and read "-1" or "010" in ways that users do not mean.
inline CLI::Option* add_value(CLI::App& app, const std::string& name, const std::string& help,
                              const std::string& expected,
                              const std::function<bool(const std::string&)>& take) {
    CLI::callback_t convert = [=](const CLI::results_t& texts) {
        if (take(unmarked(texts.back()))) return true;
        throw UserError(fmt::format("{}: expected {}; got {}", name, expected, in_quotes(texts.back())));
    };
    return app.add_option(name, std::move(convert), help)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

template <class Table, class Enum>
CLI::Option* add_choice(CLI::App& app, const std::string& name, const Table& table, Enum& target,
                        const std::string& help) {
    const std::string names = fmt::format("{}", fmt::join(names_in(table), ", "));
    const auto take = [table, &target](const std::string& text) {
        const auto value = value_named(table, text);
        target = value.value_or(target);
        return value.has_value();
    };
    const std::string full_help = fmt::format("{}: {} (default: {})", help, names, name_of(table, target));
    return add_value(app, name, full_help, "one of " + names, take)->type_name("NAME");
}

}  // namespace puzzlesat::app
