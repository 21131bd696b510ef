#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.hpp"

namespace puzzlesat::base {

/// A row in a table that names the values of an enumeration. The functions below take any table whose
/// rows have these two members.
template <class Enum>
struct Choice {
    Enum value;
    std::string_view name;
};

template <class Table, class Enum>
const auto& row_of(const Table& table, Enum value) {
    for (const auto& row : table) {
        if (row.value == value) return row;
    }
    throw InternalError("a value is missing from its table of choices");
}

template <class Table, class Enum>
std::string_view name_of(const Table& table, Enum value) {
    return row_of(table, value).name;
}

template <class Table>
auto value_named(const Table& table, std::string_view name) -> std::optional<decltype(table[0].value)> {
    for (const auto& row : table) {
        if (row.name == name) return row.value;
    }
    return std::nullopt;
}

template <class Table>
std::vector<std::string> names_in(const Table& table) {
    std::vector<std::string> names;
    names.reserve(table.size());
    for (const auto& row : table) names.emplace_back(row.name);
    return names;
}

}  // namespace puzzlesat::base
