#pragma once

#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "harness/program.hpp"

namespace puzzlesat::test {

using Object = nlohmann::json;

inline std::vector<Object> objects_in(const std::string& text) {
    std::vector<Object> objects;
    for (const std::string& line : lines_of(text)) objects.push_back(Object::parse(line));
    return objects;
}

/// Runs puzzlesat with `--output json`.
inline std::vector<Object> json_from(Arguments arguments, const std::string& input = "") {
    arguments.insert(arguments.end(), {"--output", "json"});
    return objects_in(puzzlesat(arguments, input).out);
}

}  // namespace puzzlesat::test
