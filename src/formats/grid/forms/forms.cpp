#include "formats/grid/forms/forms.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/grid/layouts.hpp"
#include "formats/variant/readers.hpp"

namespace puzzlesat::formats {

namespace {

constexpr auto puzzle_keys = std::to_array<std::string_view>(
    {"puzzle", "puzzles", "quiz", "quizzes", "question", "problem", "mission", "givens", "clues", "initial",
     "start", "unsolved", "sudoku", "sudokus", "board", "boards", "grid", "grids", "cells"});
constexpr auto solution_keys = std::to_array<std::string_view>(
    {"solution", "solutions", "answer", "answers", "solved", "solvedboard", "solvedgrid", "solvedsudoku"});

class PartReader final : public GridReader {
public:
    PartReader(GridFormat format, GridSupply read_more) : format_(format), read_more_(std::move(read_more)) {}

    std::optional<RawGrid> next(std::optional<int> expected_side) override {
        while (taken_ == part_.size()) {
            std::optional<RawGrids> part = read_more_(expected_side);
            if (!part) return std::nullopt;
            part_ = std::move(*part);
            taken_ = 0;
        }
        if (part_[taken_].format < GridFormat::variant) part_[taken_].format = format_;
        return std::move(part_[taken_++]);
    }

private:
    GridFormat format_;
    GridSupply read_more_;
    RawGrids part_;
    std::size_t taken_ = 0;
};

}  // namespace

void append(RawGrids& grids, RawGrids more) {
    grids.insert(grids.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

std::unique_ptr<GridReader> read_in_parts(GridFormat format, GridSupply read_more) {
    return std::make_unique<PartReader>(format, std::move(read_more));
}

std::unique_ptr<GridReader> refuse_file(std::size_t line, std::string cause) {
    return read_in_parts(GridFormat::rows,
                         [left = std::optional(RawGrids{RawGrid::faulty(line, std::move(cause))})](
                             std::optional<int>) mutable { return std::exchange(left, std::nullopt); });
}

std::optional<std::size_t> find_below_titles(LineWindow& window,
                                             const std::function<bool(std::size_t)>& test) {
    constexpr int most_titles = 12;
    std::size_t at = window.next_content(0);
    for (int titles = 0; titles <= most_titles && window.peek(at) != nullptr; ++titles) {
        if (test(at)) return at;
        const Line& line = *window.peek(at);
        const bool is_padding = line.kind == Line::Kind::filler && trim(line.text, ",;\t\"-").empty();
        if (line.kind != Line::Kind::text && !is_padding) break;
        at = window.next_content(at + 1);
    }
    return std::nullopt;
}

std::unique_ptr<GridReader> drop_titles(LineWindow& window, std::size_t count, const GridRequest& request) {
    for (; count > 0; --count, window.drop()) {
        if (const auto objection = objection_to_text(*window.peek(), request))
            return refuse_file(window.peek()->number, *objection);
    }
    return nullptr;
}

Passage take_rest(LineWindow& window) {
    Passage passage;
    std::size_t last_line = 0;
    window.take_rest([&](std::string_view text, std::size_t number) {
        if (passage.first_line == 0) {
            passage.first_line = number;
        } else {
            passage.text += number == last_line ? " / " : "\n";
        }
        passage.text += text;
        last_line = number;
    });
    return passage;
}

RawGrids grids_in_text(const Passage& passage, const GridRequest& request, std::optional<int> expected_side) {
    const std::unique_ptr<LineReader> lines = LineReader::from_text(passage.text, {"", passage.first_line});
    LineWindow window(*lines);
    const std::unique_ptr<GridReader> reader = open_plain_text(
        window,
        {request.wanted, request.boxes, std::nullopt, request.metadata, {}, {}, request.ignores_drawings});
    RawGrids grids;
    while (std::optional<RawGrid> grid = reader->next(expected_side)) grids.push_back(std::move(*grid));
    return grids;
}

Line line_of_cells(std::string_view cells, std::size_t number) {
    Line line;
    line.number = number;
    line.kind = Line::Kind::cells;
    for (const std::string_view cell : split_words(cells, " ")) line.tokens.emplace_back(plain_cell(cell));
    return line;
}

RawGrids grids_in_list(std::vector<Line> items, const GridRequest& request,
                       std::optional<int> expected_side) {
    const int count = static_cast<int>(items.size());
    LineWindow window({items.begin(), items.begin() + std::min(count, 2 * largest_side)});
    std::vector<std::string> warnings;
    RawGrids grids;
    if (count == 1 || starts_with_one_liner(window, expected_side, request.boxes, warnings) ||
        std::ranges::any_of(items, is_too_long_for_a_row) || variant_format_of(items.front().text)) {
        for (const Line& item : items) grids.push_back(read_one_liner(item, request));
        return grids;
    }
    const bool is_square =
        std::ranges::any_of(items, [&](const Line& item) { return item.width() == count; });
    const int width = is_square ? count : items.front().width();
    if (count > largest_side || count != width) {
        return {RawGrid::faulty(
            items.front().number,
            fmt::format("{} of {} make no square grid", counted(count, "row"), counted(width, "cell")))};
    }
    grids = read_block(window, top_square(count));
    grids.front().warnings.insert(grids.front().warnings.end(), warnings.begin(), warnings.end());
    return grids;
}

std::span<const std::string_view> keys_of(Wanted wanted) {
    if (wanted == Wanted::puzzles) return puzzle_keys;
    return solution_keys;
}

bool is_key_of(Wanted wanted, std::string_view key) {
    return std::ranges::count(keys_of(wanted), key) > 0;
}

}  // namespace puzzlesat::formats
