#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/catalog.hpp"
#include "formats/folding.hpp"
#include "formats/plain_solutions.hpp"
#include "formats/reading.hpp"
#include "formats/word_search/letter_grid_reader.hpp"
#include "formats/word_search/writer.hpp"
#include "puzzles/word_search.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::array wordsearch_options{
    OptionSpec{"words", "LIST",
               "Words or files of words, between commas; they may also follow the grid's name",
               "those below the grid in its file", true},
    OptionSpec{"diagonal", "", "Allow diagonal steps too", "off"},
    OptionSpec{"straight", "", "Allow only straight lines, in eight directions", "off"},
};

constexpr int longest_word = 1000;

/// Calls `add(word, where)` for each word in the rest of the sheet.
template <class Add>
void read_word_list(Sheet& sheet, Add add) {
    for (; sheet.peek() != nullptr; sheet.drop()) {
        const auto& [text, where] = *sheet.peek();
        const std::string list = with_plain_spaces(is_remark(text)          ? ""
                                                   : starts_word_list(text) ? text.substr(text.find(':') + 1)
                                                                            : text);
        for (const std::string_view word : split_words(list, " \t,;")) add(trim(word, "\""), where);
    }
}

/// An entry for each word: those that the user named, or else those in the file.
std::vector<Entry> read_word_searches(LineReader& input, const std::optional<std::string>& named,
                                      Steps steps) {
    Sheet sheet(input, Sheet::Remarks::kept);
    const auto grid =
        std::make_shared<const LetterGrid>(read_letter_grid(sheet, named.has_value(), input.at(0)));
    std::vector<Entry> entries;
    const auto add = [&](std::string_view word, const Location& source) {
        Letters letters = letters_in(word, source);
        if (letters.size() > longest_word) {
            throw InputError(source, fmt::format("a word has {} letters at most", longest_word));
        }
        if (letters.size() == 0) return;
        const Location name{fmt::format("{} in {}", trim(word), input.at(0).file), 0};
        entries.push_back({name, std::make_unique<WordSearch>(grid, std::move(letters), steps), {}, {}});
    };
    if (!named) read_word_list(sheet, add);
    const std::string list = named.value_or("");
    for (const std::string_view word : split_words(list, ",")) {
        if (word.find_first_of("./") == std::string_view::npos) {
            add(word, {"--words", 0});
            continue;
        }
        const std::unique_ptr<LineReader> file = LineReader::open(std::string(word));
        Sheet words(*file, Sheet::Remarks::dropped);
        read_word_list(words, add);
    }
    if (entries.empty())
        throw InputError(input.at(0), "no words: name them after the grid, or list them below it");
    return entries;
}

std::unique_ptr<PuzzleReader> read_grid_and_words(std::unique_ptr<LineReader> input,
                                                  const Settings& settings) {
    Steps steps = settings.contains("diagonal") ? Steps::diagonal : Steps::sides;
    if (settings.contains("straight")) steps = Steps::straight;
    const auto named = settings.contains("words") ? std::optional(settings.at("words")) : std::nullopt;
    return make_queued_reader(unfold_lines(std::move(input)), [=, done = false](LineReader& lines) mutable {
        return std::exchange(done, true) ? std::vector<Entry>() : read_word_searches(lines, named, steps);
    });
}

/// Squares such as r1c2, or a row and a column for each letter.
Claim read_path_claim(const Puzzle& puzzle, LineReader& input) {
    const auto& search = dynamic_cast<const WordSearch&>(puzzle);
    const LetterGrid& grid = search.grid();
    const std::string_view line = next_content(input).value_or("");
    const std::vector<std::string_view> words = split_words(line.substr(0, line.find('#')), " \t,;[]rcRC");
    if (words.size() % 2 != 0) throw InputError(input.here(), "expected a path such as r1c2 r1c3");
    std::vector<int> path;
    for (std::size_t i = 0; i < words.size(); i += 2) {
        const int row = read_number(words[i], input);
        const int column = read_number(words[i + 1], input);
        const bool is_inside = row >= 1 && row <= grid.rows() && column >= 1 && column <= grid.columns;
        path.push_back(is_inside ? (row - 1) * grid.columns + column - 1 : -1);
    }
    // In `text` a picture follows, and each of its rows starts with a space or a bracket.
    for (auto below = input.next(); below; below = input.next()) {
        if (below->starts_with(' ') || (below->starts_with('[') && !below->starts_with("[["))) continue;
        input.put_back();
        break;
    }
    if (std::optional<std::string> fault = search.fault_of(path)) return {{}, std::move(*fault), {}};
    return {search.solution_of(path), {}, {}};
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

Format word_search_format() {
    const Format::Reader reader{
        .puzzles = read_grid_and_words,
        .solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(std::move(input), {read_path_claim});
            },
        .is_inline =
            [](std::string_view argument) {
                const bool like_a_path = argument.find_first_of("./") != std::string_view::npos ||
                                         std::ranges::any_of(argument, is_lower);
                return has_several_lines(argument) || !like_a_path ||
                       Place::named(argument.substr(0, argument.find(' ')));
            },
        .options = wordsearch_options,
        .trailing = {"words", [](std::string_view /*argument*/) { return true; }},
    };
    return {"wordsearch",
            reader,
            {.draw = draw_word_search,
             .describe = describe_word_search,
             .describe_solution = describe_word_search_solution,
             .paint = paint_word_search},
            {.text_of_json = word_search_of_json,
             .json_fields = "rows columns letters word",
             .folding = Comments::whole_lines}};
}

}  // namespace puzzlesat::formats
