#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "puzzles/common/plain_solutions.hpp"
#include "puzzles/common/reading.hpp"
#include "puzzles/common/saved_puzzles.hpp"
#include "puzzles/palindromes/palindromes.hpp"

namespace puzzlesat {

namespace {

constexpr std::array palindromes_options{
    KindOption{"fewest", "", "Make as few cuts as possible", "off"},
    bound_option,
};

/// Each line that is not empty, just as it stands.
std::optional<Entry> read_string(LineReader& input, CutGoal goal) {
    std::optional<std::string_view> line = input.next();
    while (line && line->empty()) line = input.next();
    if (!line) return std::nullopt;
    try {
        if (opens_saved_puzzles(palindromes_kind(), *line))
            throw InputError(input.here(),
                             "this starts as the output of 'show' does, which must be a file of its own");
        std::vector<std::string> letters = split_letters(*line, input.here());
        if (letters.size() > Palindromes::most_letters) {
            throw InputError(input.here(), fmt::format("the limit is {} letters", Palindromes::most_letters));
        }
        Entry entry{input.here(), std::make_unique<Palindromes>(std::move(letters), goal), {}, {}};
        if (trim(*line).empty())
            entry.warnings.emplace_back("the line holds only spaces, which count as letters");
        return entry;
    } catch (const InputError& error) {
        return Entry::faulty(input.here(), error.what());
    }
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

std::string pieces_in(const Json& solution) {
    std::vector<std::string> pieces;
    for (const Json& piece : solution)
        pieces.push_back(piece.is_string() ? piece.get<std::string>() : piece.dump());
    return join_pieces(pieces);
}

}  // namespace

Kind palindromes_kind() {
    return {
        .name = "palindromes",
        .options = palindromes_options,
        .is_inline =
            [](std::string_view argument) {
                const bool like_a_path = argument.find('/') != std::string_view::npos &&
                                         argument.find(' ') == std::string_view::npos &&
                                         std::filesystem::path(argument).has_extension();
                return !like_a_path && !argument.ends_with(".txt");
            },
        .count_defaults = "--engine backtrack",
        .cost_unit = "cut",
        .reads_any_text = true,
        .read_puzzles =
            [](std::unique_ptr<LineReader> input, const KindSettings& settings) {
                const CutGoal goal{settings.contains("fewest"),
                                   number_setting(settings, "bound", 0, Palindromes::most_letters)};
                return make_reader(std::move(input),
                                   [goal](LineReader& lines) { return read_string(lines, goal); });
            },
        .read_solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(std::move(input), {read_pieces_claim, pieces_in});
            },
        .text_of_json = [](const Json& object) { return object.at("text").get<std::string>(); },
        .json_fields = "n text cuts",
    };
}

}  // namespace puzzlesat
