#include "formats/grid/remarks.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace puzzlesat::formats {

bool is_qqwing_remark(std::string_view line) {
    constexpr auto openings =
        std::to_array<std::string_view>({"Number of ", "Difficulty: ", "Time: ", "The solution to the puzzle",
                                         "There are ", "Puzzle has no solution", "Puzzle is not possible",
                                         "No solve instructions", "History was not recorded"});
    constexpr auto after_number =
        std::to_array<std::string_view>({". Round: ", " puzzle generated in ", " puzzles generated in ",
                                         " puzzle solved in ", " puzzles solved in "});
    const auto starts = [&](std::string_view opening) { return line.starts_with(opening); };
    if (line.find(' ') == std::string_view::npos) return false;
    if (std::ranges::any_of(openings, starts)) return true;
    constexpr std::size_t longest_number = 9;
    line.remove_prefix(std::min({line.find_first_not_of("0123456789"), longest_number, line.size()}));
    return std::ranges::any_of(after_number, starts);
}

bool is_saved_move(std::string_view line) {
    return line.size() >= 4 && line.size() <= 6 && (line[0] == 'I' || line[0] == 'E') &&
           std::ranges::all_of(line.substr(1), is_digit);
}

bool announces_solution(std::string_view title) {
    const std::string text = lower_case(trim(title, " \t#%"));
    return text.starts_with("solution") || text.starts_with("solved") || text.starts_with("answer");
}

}  // namespace puzzlesat::formats
