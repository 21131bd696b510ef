#include <algorithm>
#include <array>
#include <deque>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "puzzles/common/plain_solutions.hpp"
#include "puzzles/wordsearch/word_search.hpp"
#include "support/plain_characters.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace puzzlesat {

void Letters::append(std::string letter) {
    keys.push_back(case_folded(letter));
    written.push_back(std::move(letter));
}

namespace {

constexpr std::array wordsearch_options{
    KindOption{"words", "LIST",
               "Words or files of words, between commas; they may also follow the grid's name",
               "those below the grid in its file", true},
    KindOption{"diagonal", "", "Allow diagonal steps too", "off"},
    KindOption{"straight", "", "Allow only straight lines, in eight directions", "off"},
};
constexpr std::array wordsearch_forms{Form::svg};

constexpr int most_cells = 40'000;
constexpr int longest_word = 1000;
constexpr std::string_view words_label = "words:";

/// The form with all rows on one line could not tell these from its own marks.
bool has_reserved_mark(std::string_view text) {
    return text.find_first_of("/\"") != std::string_view::npos;
}

/// Without spaces and the marks that may stand between cells.
Letters letters_in(std::string_view text, const Location& where) {
    if (has_reserved_mark(text)) throw InputError(where, "a slash or a quotation mark cannot be a letter");
    Letters letters;
    const std::string plain = with_plain_spaces(text);
    for (const std::string_view run : split_words(plain, " \t,;|")) {
        for (std::string& letter : split_letters(run, where)) letters.append(std::move(letter));
    }
    return letters;
}

bool starts_word_list(std::string_view line) {
    return lower_case(trim(line)).starts_with(words_label);
}

struct LetterRow {
    Letters letters;
    Location where;
    bool may_be_comment;
};

/// Up to the first blank line below a row, or to the list of words.
std::vector<LetterRow> read_letter_rows(LineReader& input) {
    std::vector<LetterRow> rows;
    int cells = 0;
    while (const auto line = input.next()) {
        if (starts_word_list(*line)) input.put_back();
        if (starts_word_list(*line) || (trim(*line).empty() && cells > 0)) break;
        if (trim(*line).empty()) rows.clear();
        if (trim(*line).empty() || is_frame(*line)) continue;
        if (is_remark(*line) && has_reserved_mark(*line)) continue;
        rows.push_back({letters_in(*line, input.here()), input.here(), is_remark(*line)});
        cells += is_remark(*line) ? 0 : rows.back().letters.size();
        if (cells > most_cells)
            throw InputError(input.here(), fmt::format("the limit is {} cells", most_cells));
    }
    if (cells == 0) throw InputError(input.at(0), "no grid of letters was found");
    return rows;
}

/// `#` also marks a blocked cell, so a line that starts with it is a row if it has the width of one.
LetterGrid read_letter_grid(LineReader& input, std::vector<std::string>& warnings) {
    const std::vector<LetterRow> rows = read_letter_rows(input);
    LetterGrid grid;
    grid.columns = std::ranges::find_if(rows, [](const LetterRow& row) {
                       return !row.may_be_comment && row.letters.size() > 0;
                   })->letters.size();
    for (const auto& [letters, where, may_be_comment] : rows) {
        if (letters.size() != grid.columns && may_be_comment) continue;
        if (letters.size() != grid.columns) {
            throw InputError(where, fmt::format("the row has {}, expected {}",
                                                counted(letters.size(), "letter"), grid.columns));
        }
        if (may_be_comment && grid.cells.size() == 0)
            warnings.emplace_back("the first row looks like a comment; leave a blank line below one");
        for (const std::string& letter : letters.written) grid.cells.append(letter);
    }
    return grid;
}

/// Calls `add(word, where)` for each word in the rest of the input.
template <class Add>
void read_word_list(LineReader& input, Add add) {
    while (const auto line = next_content(input)) {
        const std::string list =
            with_plain_spaces(line->substr(starts_word_list(*line) ? words_label.size() : 0));
        for (const std::string_view word : split_words(list, " \t,;")) add(word, input.here());
    }
}

/// An entry for each word: those that the user named, or else those in the file.
std::deque<Entry> read_word_searches(LineReader& input, const std::optional<std::string>& named,
                                     Steps steps) {
    std::vector<std::string> warnings;
    const auto grid = std::make_shared<const LetterGrid>(read_letter_grid(input, warnings));
    std::deque<Entry> entries;
    const auto add = [&](std::string_view word, const Location& source) {
        Letters letters = letters_in(word, source);
        if (letters.size() > longest_word) {
            throw InputError(source, fmt::format("a word has {} letters at most", longest_word));
        }
        if (letters.size() == 0) return;
        const Location name{fmt::format("{} in {}", trim(word), input.at(0).file), 0};
        entries.push_back({name, std::make_unique<WordSearch>(grid, std::move(letters), steps), {}, {}});
    };
    if (!named) read_word_list(input, add);
    const std::string list = named.value_or("");
    for (const std::string_view word : split_words(list, ",")) {
        if (word.find_first_of("./") == std::string_view::npos) {
            add(word, {"--words", 0});
        } else {
            read_word_list(*LineReader::open(std::string(word)), add);
        }
    }
    if (const auto below = next_content(input);
        below && !starts_word_list(*below) && letters_in(*below, input.here()).size() == grid->columns) {
        warnings.emplace_back("the grid ends at the first blank line");
    }
    if (entries.empty())
        throw InputError(input.at(0), "no words: name them after the grid, or list them below it");
    entries.front().warnings = std::move(warnings);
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

std::string word_search_of_json(const Json& object) {
    const auto columns = object.at("columns").get<std::size_t>();
    std::string text;
    std::size_t in_row = 0;
    for (const Json& letter : object.at("letters")) {
        in_row = in_row == columns ? 1 : in_row + 1;
        text += letter.get<std::string>() + (in_row == columns ? '\n' : ' ');
    }
    return fmt::format("{}\n{} {}", text, words_label, object.at("word").get<std::string>());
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
        .folds_lines = true,
        .read_puzzles = read_grid_and_words,
        .read_solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(std::move(input), {read_path_claim});
            },
        .text_of_json = word_search_of_json,
        .json_fields = "rows columns letters word",
    };
}

}  // namespace puzzlesat
