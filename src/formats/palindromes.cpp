#include "puzzles/palindromes.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/catalog.hpp"
#include "formats/plain_solutions.hpp"
#include "formats/reading.hpp"
#include "formats/saved_puzzles.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::array palindromes_options{
    OptionSpec{"fewest", "", "Make as few cuts as possible", "off"},
    bound_option,
};

/// The line just as it stands.
Entry read_string(std::string_view line, const Location& where, CutGoal goal) {
    if (opens_saved_puzzles(palindromes_format(), line))
        throw InputError(where, "this starts as the output of 'show' does, which must be a file of its own");
    std::vector<std::string> letters = split_letters(line, where);
    if (letters.size() > Palindromes::most_letters)
        throw InputError(where, fmt::format("the limit is {} letters", Palindromes::most_letters));
    Entry entry{where, std::make_unique<Palindromes>(std::move(letters), goal)};
    if (trim(line).empty()) entry.warnings.emplace_back("the line holds only spaces, which count as letters");
    return entry;
}

Claim read_pieces_claim(const Puzzle& puzzle, LineReader& input) {
    const std::string_view line = input.next().value_or("");
    std::vector<std::string> pieces(1);
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (line[i] == '|') {
            pieces.emplace_back();
        } else {
            pieces.back() += line[line[i] == '\\' && i + 1 < line.size() ? ++i : i];
        }
    }

    const std::vector<std::string>& letters = dynamic_cast<const Palindromes&>(puzzle).letters();
    Claim claim;
    for (const std::string& piece : pieces) {
        for (const std::string& letter : split_letters(piece, input.here())) {
            const std::size_t place = claim.solution.size();
            if (place == letters.size() || composed(letter) != composed(letters[place])) {
                return {{}, "the pieces do not make up the string", {}};
            }
            claim.solution.push_back(0);
        }
        if (!piece.empty()) claim.solution.back() = 1;
    }
    return claim;
}

/// The pieces between bars. A backslash protects a character that a reader could take for something else.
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

std::string pieces_in(const Json& solution) {
    std::vector<std::string> pieces;
    for (const Json& piece : solution)
        pieces.push_back(piece.is_string() ? piece.get<std::string>() : piece.dump());
    return join_pieces(pieces);
}

std::string draw_palindromes(const Palindromes& puzzle, const Picture& picture) {
    if (picture.solution != nullptr) return join_pieces(puzzle.pieces(*picture.solution)) + '\n';
    return fmt::format("{}\n", fmt::join(puzzle.letters(), ""));
}

void describe_palindromes(const Palindromes& puzzle, Json& object) {
    object["n"] = puzzle.variable_count();
    object["text"] = fmt::format("{}", fmt::join(puzzle.letters(), ""));
}

void describe_palindromes_solution(const Palindromes& puzzle, const Assignment& solution, Json& object) {
    object["solution"] = puzzle.pieces(solution);
    object["cuts"] = puzzle.cost(solution);
}

}  // namespace

Format palindromes_format() {
    const Format::Reader reader{
        .puzzles =
            [](std::unique_ptr<LineReader> input, const Settings& settings) {
                const CutGoal goal{settings.contains("fewest"),
                                   number_setting(settings, "bound", 0, Palindromes::most_letters)};
                return make_line_reader(std::move(input),
                                        [goal](std::string_view line, const Location& where) {
                                            return read_string(line, where, goal);
                                        });
            },
        .solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(std::move(input), {read_pieces_claim, pieces_in});
            },
        .is_inline =
            [](std::string_view argument) {
                const bool like_a_path = argument.find('/') != std::string_view::npos &&
                                         argument.find(' ') == std::string_view::npos &&
                                         std::filesystem::path(argument).has_extension();
                return !like_a_path && !argument.ends_with(".txt");
            },
        .options = palindromes_options,
        .takes_any_text = true,
    };
    return {"palindromes",
            reader,
            {.draw = downcast<draw_palindromes>,
             .describe = downcast<describe_palindromes>,
             .describe_solution = downcast<describe_palindromes_solution>},
            {.text_of_json = [](const Json& object) { return object.at("text").get<std::string>(); },
             .json_fields = "n text cuts"}};
}

}  // namespace puzzlesat::formats
