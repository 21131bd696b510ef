#pragma once

#include <set>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "harness/json_output.hpp"

namespace puzzlesat::test {

/// `puzzlesat` with the words of a text, and then further arguments as they are.
inline Outcome puzzlesat_with(std::string_view words, const Arguments& more = {},
                              const std::string& input = "") {
    Arguments arguments;
    for (const std::string_view word : split_words(words)) arguments.emplace_back(word);
    arguments.insert(arguments.end(), more.begin(), more.end());
    return puzzlesat(arguments, input);
}

/// The lines of a study, without what differs from run to run.
inline std::multiset<std::string> timeless(const std::string& lines) {
    std::multiset<std::string> kept;
    for (Object& trial : objects_in(lines)) {
        for (const char* name : {"seconds", "study"}) trial.erase(name);
        for (const char* name :
             {"presolve_seconds", "encode_seconds", "solve_seconds", "cpu_seconds", "peak_memory_bytes"})
            trial["stats"].erase(name);
        kept.insert(trial.dump());
    }
    return kept;
}

}  // namespace puzzlesat::test
