#include <algorithm>
#include <array>
#include <deque>

#include <fmt/format.h>

#include "puzzles/common/plain_solutions.hpp"
#include "puzzles/wordsearch/word_search.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace puzzlesat {

void Letters::append(std::string letter) {
    keys.push_back(letter_key(letter, LetterCase::ignored));
    written.push_back(std::move(letter));
}

namespace {

constexpr std::array wordsearch_options{
    KindOption{"words", "LIST", "The words, between commas; they may also follow the grid's name",
               "those below the grid in its file", true},
    KindOption{"diagonal", "", "Allow diagonal steps too", "off"},
    KindOption{"straight", "", "Allow only straight lines, in eight directions", "off"},
};
constexpr std::array wordsearch_forms{Form::svg};

constexpr int most_cells = 1'000'000;
constexpr int longest_word = 1000;
constexpr std::string_view words_label = "words:";

/// Without spaces and the marks that may stand between cells.
Letters letters_in(std::string_view text, const Location& where) {
    Letters letters;
    for (const std::string_view run : split_words(text, " \t,;|")) {
        for (std::string& letter : split_letters(run, where)) letters.append(std::move(letter));
    }
    return letters;
}

bool starts_word_list(std::string_view line) {
    return lower_case(line).starts_with(words_label);
}

/// Up to a blank line or the list of words.
LetterGrid read_letter_grid(LineReader& input) {
    LetterGrid grid;
    for (auto line = next_content(input); line; line = next_in_paragraph(input)) {
        if (starts_word_list(*line)) {
            input.put_back();
            break;
        }
        const Letters row = letters_in(*line, input.here());
        if (grid.columns == 0) grid.columns = row.size();
        if (row.size() != grid.columns) {
            throw InputError(input.here(), fmt::format("the row has {}, expected {}",
                                                       counted(row.size(), "letter"), grid.columns));
        }
        if (grid.cells.size() + row.size() > most_cells)
            throw InputError(input.here(), fmt::format("the limit is {} cells", most_cells));
        for (const std::string& letter : row.written) grid.cells.append(letter);
    }
    if (grid.columns == 0) throw InputError(input.at(0), "no grid of letters was found");
    return grid;
}

/// An entry for each word: those that the user named, or else those in the file.
std::deque<Entry> read_word_searches(LineReader& input, const std::optional<std::string>& named,
                                     Steps steps) {
    const auto grid = std::make_shared<const LetterGrid>(read_letter_grid(input));
    std::deque<Entry> entries;
    const auto add = [&](std::string_view word, const Location& source) {
        Letters letters = letters_in(word, source);
        if (letters.size() > longest_word)
            throw InputError(source, fmt::format("a word has {} letters at most", longest_word));
        if (letters.size() == 0) return;
        const Location name{fmt::format("{} in {}", trim(word), input.at(0).file), 0};
        entries.push_back({name, std::make_unique<WordSearch>(grid, std::move(letters), steps), {}, {}});
    };
    if (named) {
        for (const std::string_view word : split_words(*named, ",")) add(word, {"--words", 0});
    }
    for (auto line = next_content(input); line; line = next_content(input)) {
        if (named && !entries.empty()) {
            const bool looks_like_a_row =
                !starts_word_list(*line) && letters_in(*line, input.here()).size() == grid->columns;
            if (looks_like_a_row)
                entries.front().warnings.emplace_back("the grid ends at the first blank line");
            break;
        }
        const std::string_view list = line->substr(starts_word_list(*line) ? words_label.size() : 0);
        for (const std::string_view word : split_words(list, " \t,;")) add(word, input.here());
    }
    if (entries.empty())
        throw InputError(input.at(0), "no words: name them after the grid, or list them below it");
    return entries;
}

std::unique_ptr<PuzzleReader> read_grid_and_words(std::unique_ptr<LineReader> input,
                                                  const KindSettings& settings) {
    Steps steps = settings.contains("diagonal") ? Steps::diagonal : Steps::sides;
    if (settings.contains("straight")) steps = Steps::straight;
    const auto named = settings.contains("words") ? std::optional(settings.at("words")) : std::nullopt;
    const auto waiting = std::make_shared<std::optional<std::deque<Entry>>>();
    return make_reader(unfold_lines(std::move(input)), [=](LineReader& lines) -> std::optional<Entry> {
        if (!*waiting) *waiting = read_word_searches(lines, named, steps);
        std::deque<Entry>& entries = **waiting;
        if (entries.empty()) return std::nullopt;
        Entry entry = std::move(entries.front());
        entries.pop_front();
        return entry;
    });
}

/// Squares such as r1c2, or a row and a column for each letter.
Claim read_path_claim(const Puzzle& puzzle, LineReader& input) {
    const LetterGrid& grid = dynamic_cast<const WordSearch&>(puzzle).grid();
    const std::vector<std::string_view> words = split_words(next_content(input).value_or(""), " \t,;[]rcRC");
    if (words.size() % 2 != 0) throw InputError(input.here(), "expected a path such as r1c2 r1c3");
    Claim claim;
    for (std::size_t i = 0; i < words.size(); i += 2) {
        const int row = read_number(words[i], input);
        const int column = read_number(words[i + 1], input);
        const bool is_inside = row >= 1 && row <= grid.rows() && column >= 1 && column <= grid.columns;
        claim.solution.push_back(is_inside ? (row - 1) * grid.columns + column - 1 : -1);
    }
    // In `text` a picture follows, and each of its rows starts with a space or a bracket.
    for (auto line = input.next(); line; line = input.next()) {
        if (line->starts_with(' ') || (line->starts_with('[') && !line->starts_with("[["))) continue;
        input.put_back();
        break;
    }
    return claim;
}

}  // namespace

Kind wordsearch_kind() {
    return {
        .name = "wordsearch",
        .options = wordsearch_options,
        .forms = wordsearch_forms,
        .is_inline =
            [](std::string_view argument) {
                const bool like_a_path = argument.find_first_of("./") != std::string_view::npos ||
                                         std::ranges::any_of(argument, is_lower);
                return has_several_lines(argument) || !like_a_path ||
                       Square::named(argument.substr(0, argument.find(' ')));
            },
        .trailing_option = "words",
        .is_trailing = [](std::string_view /*argument*/) { return true; },
        .count_defaults = "--engine backtrack",
        .read_puzzles = read_grid_and_words,
        .read_solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(std::move(input), {read_path_claim});
            },
    };
}

}  // namespace puzzlesat
