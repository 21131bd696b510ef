#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "experiments/study/results.hpp"

namespace puzzlesat::experiments {

// A trial as JSON. docs/study.md specifies the fields, and stored files must stay readable.

/// The options of generators that a study can sweep. All but the last say how many constraints there are.
inline constexpr std::array<std::string_view, 5> density_names{"givens", "ratio", "density", "clauses",
                                                               "tightness"};

/// The axes of the user's own instances, with a swept parameter and without.
inline constexpr std::string_view parameter_axis = "parameter";
inline constexpr std::string_view files_axis = "files";

/// The member `study`, with what `report` needs besides the trial itself. Its `total` is added later.
Json bookkeeping_of(const TrialLine& line);

// These throw InputError.

/// An object of a version that can be read; null if the line is torn.
Json parse_result_line(std::string_view text, const Location& where);

TrialLine read_trial_line(const Json& fields, const Location& where);

/// The runs of `compare` on one puzzle, as a trial for each repeat. `last_trial` counts those of the file.
std::vector<TrialLine> read_comparison_line(const Json& fields, const Location& where, int& last_trial);

/// Whether the text could be the start of a line whose writer was killed.
bool is_torn_line(std::string_view text);

}  // namespace puzzlesat::experiments
