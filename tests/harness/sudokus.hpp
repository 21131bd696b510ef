#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "kinds/kind.hpp"
#include "puzzles/grid/latin_grid.hpp"

namespace puzzlesat::test {

/// Every entry of `text`, read as the file "in".
std::vector<Entry> read_all(const std::string& text, const Settings& settings = {});

/// The one puzzle in `text`. Throws if there is anything else.
Grid read_grid(const std::string& text, const Settings& settings = {});

/// A valid full grid.
Assignment random_solution(Box box, Random& random);

/// About this share of the cells of a valid full grid.
Grid random_grid(Box box, int percent_given, Random& random);

/// The values of a one-line puzzle of digits and dots.
std::vector<int> values_of(const std::string& line);

}  // namespace puzzlesat::test
