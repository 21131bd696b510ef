#include "formats/word_search/writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "formats/folding.hpp"
#include "formats/reading.hpp"
#include "puzzles/word_search.hpp"

namespace puzzlesat::formats {

namespace {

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

/// The words of a puzzle, which has one or a list of them, and the path of each if there is a solution.
struct FoundWords {
    const LetterGrid* grid = nullptr;
    std::vector<std::string> words;
    std::vector<std::vector<int>> paths;

    FoundWords(const Puzzle& puzzle, const Assignment* solution) {
        const auto* list = puzzle.as<WordList>();
        if (list == nullptr) {
            add(dynamic_cast<const WordSearch&>(puzzle), solution);
            return;
        }
        const std::vector<Assignment> parts =
            solution != nullptr ? list->parts_of(*solution) : std::vector<Assignment>();
        for (const WordSearch& search : list->searches())
            add(search, parts.empty() ? nullptr : &parts[words.size()]);
    }

    void add(const WordSearch& search, const Assignment* solution) {
        grid = &search.grid();
        words.push_back(fmt::to_string(fmt::join(search.word().written, "")));
        if (solution != nullptr) paths.push_back(search.cells_of(*solution));
    }
};

std::string letter_rows(const FoundWords& found, bool colour) {
    const std::vector<std::string>& letters = found.grid->cells.written;
    const bool is_solved = !found.paths.empty();
    std::vector<bool> on_path(letters.size());
    for (const std::vector<int>& path : found.paths) {
        for (const int cell : path) on_path[cell] = true;
    }
    int width = 1;
    for (const std::string& letter : letters) width = std::max(width, letter_width(letter));
    const bool has_bar = needs_bar(*found.grid);
    std::string text;
    for (int cell = 0; cell < std::ssize(letters); ++cell) {
        if (has_bar && cell % found.grid->columns == 0) text += "| ";
        text += is_solved ? beside_path(letters[cell], on_path[cell], colour) : letters[cell];
        if ((cell + 1) % found.grid->columns == 0) {
            text.erase(text.find_last_not_of(' ') + 1) += '\n';
        } else {
            text.append(width - letter_width(letters[cell]) + (is_solved ? 0 : 1), ' ');
        }
    }
    return text;
}

Spot middle_of_letter(const LetterGrid& grid, int cell) {
    return middle_of_square(grid.square(cell).row, grid.square(cell).column);
}

/// Where several cross, each shows through the others.
Drawing::Items word_trace(const LetterGrid& grid, const std::vector<int>& path, bool is_among_others) {
    std::vector<Spot> middles;
    middles.reserve(path.size());
    for (const int cell : path) middles.push_back(middle_of_letter(grid, cell));
    const Drawing::Paint pen{.stroke = is_among_others ? "#ffc933" : "#ffe08a",
                             .width = 28,
                             .opacity = is_among_others ? 0.45 : 1};
    return {Drawing::Shape{Drawing::Path().through(middles), pen},
            Drawing::Shape{Drawing::Circle{middles.front(), 17}, {"#ffb84d"}}};
}

}  // namespace

/// The words stand below the grid, in as many columns as fit.
Drawing paint_word_search(const Puzzle& puzzle, const Picture& picture) {
    const FoundWords found(puzzle, picture.solution);
    const LetterGrid& grid = *found.grid;
    const int width = grid.columns * square_side;
    const int height = grid.rows() * square_side;
    const int count = static_cast<int>(found.words.size());
    Drawing drawing{{}, Spot(width, height)};
    drawing.add(Drawing::Shape{Drawing::Rectangle{{}, drawing.size}, {"", "#000000"}});
    for (const std::vector<int>& path : found.paths) drawing.add_all(word_trace(grid, path, count > 1));
    Drawing::Lettering letters{{}, 24};
    for (int cell = 0; cell < grid.cells.size(); ++cell)
        letters.words.push_back({grid.cells.written[cell], middle_of_letter(grid, cell)});
    drawing.add(std::move(letters));

    const int list_size = count == 1 ? 24 : 16;
    int longest = 1;
    for (const std::string& word : found.words)
        longest = std::max(longest, static_cast<int>(split_letters(word, {}).size()));
    const int across = std::clamp(width / (list_size * 3 * (longest + 1) / 4), 1, count);
    Drawing::Lettering list{{}, static_cast<double>(list_size)};
    for (int i = 0; i < count; ++i) {
        const int row = i / across;
        list.words.push_back(
            {found.words[i], Spot((i % across + 0.5) * width / across, height + 22 * (row + 1))});
    }
    drawing.add(std::move(list));
    const int rows = (count + across - 1) / across;
    drawing.size += Spot(0, 22 * rows + 14);
    return drawing;
}

std::string draw_word_search(const Puzzle& puzzle, const Picture& picture) {
    const FoundWords found(puzzle, picture.solution);
    std::string text;
    for (std::size_t word = 0; word < found.paths.size(); ++word) {
        std::vector<std::string> names;
        for (const int cell : found.paths[word]) names.push_back(found.grid->square(cell).name());
        text += fmt::format(
            "{}{}\n", fmt::join(names, " "),
            found.words.size() > 1 && picture.form != Form::line ? " # " + found.words[word] : "");
    }
    if (picture.solution == nullptr || picture.form != Form::line) text += letter_rows(found, picture.colour);
    if (picture.solution == nullptr) text += fmt::format("words: {}\n", fmt::join(found.words, " "));
    return picture.form == Form::line && found.paths.size() != 1 ? fold_lines(text) : text;
}

void describe_word_search(const Puzzle& puzzle, Json& object) {
    const FoundWords found(puzzle, nullptr);
    object["rows"] = found.grid->rows();
    object["columns"] = found.grid->columns;
    object["letters"] = found.grid->cells.written;
    object["word"] = fmt::to_string(fmt::join(found.words, " "));
}

void describe_word_search_solution(const Puzzle& puzzle, const Assignment& solution, Json& object) {
    const FoundWords found(puzzle, &solution);
    Json& squares = object["solution"];
    for (const std::vector<int>& path : found.paths) {
        for (const int cell : path)
            squares.push_back({found.grid->square(cell).row + 1, found.grid->square(cell).column + 1});
    }
    object["word"] = fmt::to_string(fmt::join(found.words, " "));
}

}  // namespace puzzlesat::formats
