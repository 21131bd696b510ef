#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/catalog.hpp"
#include "formats/plain_solutions.hpp"
#include "formats/reading.hpp"
#include "formats/svg.hpp"
#include "formats/word_search/letter_grid_reader.hpp"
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
constexpr std::array wordsearch_forms{Form::svg};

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
    const std::vector<std::string_view> words = split_words(next_content(input).value_or(""), " \t,;[]rcRC");
    if (words.size() % 2 != 0) throw InputError(input.here(), "expected a path such as r1c2 r1c3");
    std::vector<int> path;
    for (std::size_t i = 0; i < words.size(); i += 2) {
        const int row = read_number(words[i], input);
        const int column = read_number(words[i + 1], input);
        const bool is_inside = row >= 1 && row <= grid.rows() && column >= 1 && column <= grid.columns;
        path.push_back(is_inside ? (row - 1) * grid.columns + column - 1 : -1);
    }
    // In `text` a picture follows, and each of its rows starts with a space or a bracket.
    for (auto line = input.next(); line; line = input.next()) {
        if (line->starts_with(' ') || (line->starts_with('[') && !line->starts_with("[["))) continue;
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

/// A bar in front keeps a row that starts with a blocked cell from being read as a comment.
bool needs_bar(const LetterGrid& grid) {
    for (int row = 0; row < grid.rows(); ++row) {
        if (is_remark(grid.cells.written[row * grid.columns])) return true;
    }
    return false;
}

/// The cells of a solution are in brackets, and on a terminal the others are dim.
std::string beside_path(const std::string& letter, bool is_on_path, bool colour) {
    if (is_on_path) return fmt::format("[{}]", letter);
    return colour ? fmt::format(" \x1b[2m{}\x1b[0m ", letter) : fmt::format(" {} ", letter);
}

std::string word_of(const WordSearch& search) {
    return fmt::format("{}", fmt::join(search.word().written, ""));
}

std::string path_of(const WordSearch& search, const Assignment& solution) {
    std::vector<std::string> names;
    for (const int cell : search.cells_of(solution)) names.push_back(search.grid().square(cell).name());
    return fmt::format("{}\n", fmt::join(names, " "));
}

std::string letter_rows(const WordSearch& search, const Picture& picture) {
    const std::vector<std::string>& letters = search.grid().cells.written;
    std::vector<bool> on_path(letters.size());
    for (const int cell :
         picture.solution != nullptr ? search.cells_of(*picture.solution) : std::vector<int>())
        on_path[cell] = true;
    int width = 1;
    for (const std::string& letter : letters) width = std::max(width, letter_width(letter));

    const bool has_bar = needs_bar(search.grid());
    std::string text;
    for (int cell = 0; cell < std::ssize(letters); ++cell) {
        if (has_bar && cell % search.grid().columns == 0) text += "| ";
        text += picture.solution != nullptr ? beside_path(letters[cell], on_path[cell], picture.colour)
                                            : letters[cell];
        if ((cell + 1) % search.grid().columns == 0) {
            text.erase(text.find_last_not_of(' ') + 1) += '\n';
        } else {
            text.append(width - letter_width(letters[cell]) + (picture.solution == nullptr ? 1 : 0), ' ');
        }
    }
    return text;
}

std::string letter_svg(const WordSearch& search, const Picture& picture) {
    constexpr double font_size = 24;
    const int width = search.grid().columns * svg_cell;
    const int height = search.grid().rows() * svg_cell;
    std::string drawing =
        fmt::format("<rect width=\"{}\" height=\"{}\" fill=\"none\" stroke=\"black\"/>\n", width, height);
    if (picture.solution != nullptr) {
        std::string points;
        for (const int cell : search.cells_of(*picture.solution)) {
            points += fmt::format("{},{} ", svg_middle(search.grid().square(cell).column),
                                  svg_middle(search.grid().square(cell).row));
        }
        const Square start = search.grid().square(search.cells_of(*picture.solution).front());
        drawing += fmt::format(
            R"(<polyline points="{}" fill="none" stroke="#ffe08a" stroke-width="28" stroke-linecap="round" stroke-linejoin="round"/>
<circle cx="{}" cy="{}" r="17" fill="#ffb84d"/>
)",
            points, svg_middle(start.column), svg_middle(start.row));
    }
    drawing += fmt::format("<g font-size=\"{}\">\n", font_size);
    for (int cell = 0; cell < search.grid().cells.size(); ++cell) {
        const Square square = search.grid().square(cell);
        drawing += svg_text(search.grid().cells.written[cell], svg_middle(square.column),
                            svg_middle(square.row), font_size);
    }
    drawing += svg_text(word_of(search), width / 2.0, height + svg_middle(0), font_size) + "</g>\n";
    return svg_page(width, height + svg_cell, picture.title, drawing);
}

std::string draw_word_search(const WordSearch& search, const Picture& picture) {
    if (picture.form == Form::svg) return letter_svg(search, picture);
    if (picture.solution != nullptr)
        return path_of(search, *picture.solution) +
               (picture.form == Form::line ? "" : letter_rows(search, picture));
    const std::string text = fmt::format("{}words: {}\n", letter_rows(search, picture), word_of(search));
    return picture.form == Form::line ? fold_lines(text) : text;
}

void describe_word_search(const WordSearch& search, Json& object) {
    object["rows"] = search.grid().rows();
    object["columns"] = search.grid().columns;
    object["letters"] = search.grid().cells.written;
    object["word"] = word_of(search);
}

void describe_word_search_solution(const WordSearch& search, const Assignment& solution, Json& object) {
    Json& path = object["solution"];
    for (const int cell : search.cells_of(solution))
        path.push_back({search.grid().square(cell).row + 1, search.grid().square(cell).column + 1});
    object["word"] = word_of(search);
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
                       Square::named(argument.substr(0, argument.find(' ')));
            },
        .options = wordsearch_options,
        .trailing = {"words", [](std::string_view /*argument*/) { return true; }},
    };
    return {"wordsearch",
            reader,
            {.draw = downcast<draw_word_search>,
             .describe = downcast<describe_word_search>,
             .describe_solution = downcast<describe_word_search_solution>,
             .forms = wordsearch_forms},
            {.text_of_json = word_search_of_json,
             .json_fields = "rows columns letters word",
             .folds_lines = true}};
}

}  // namespace puzzlesat::formats
