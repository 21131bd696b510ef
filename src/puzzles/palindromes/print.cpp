#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "puzzles/palindromes/palindromes.hpp"

namespace puzzlesat {

std::string join_pieces(const std::vector<std::string>& pieces) {
    constexpr std::string_view special_at_start = " #%{'+-=@";
    std::string line;
    for (const std::string& piece : pieces) {
        if (&piece != pieces.data()) line += '|';
        for (const char c : piece) {
            if (c == '|' || c == '\\' || (line.empty() && special_at_start.find(c) != std::string_view::npos))
                line += '\\';
            line += c;
        }
    }
    return line.ends_with(' ') ? line + '|' : line;
}

std::string Palindromes::draw(const Picture& picture) const {
    if (picture.solution != nullptr) return join_pieces(pieces(*picture.solution)) + '\n';
    return fmt::format("{}\n", fmt::join(letters_, ""));
}

void Palindromes::describe(Json& object) const {
    object["n"] = variable_count();
    object["text"] = fmt::format("{}", fmt::join(letters_, ""));
}

void Palindromes::describe_solution(Json& object, const Assignment& solution) const {
    object["solution"] = pieces(solution);
    object["cuts"] = cost(solution);
}

}  // namespace puzzlesat
