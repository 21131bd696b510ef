#include "formats/grid/grid_reader.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "formats/grid/extras.hpp"
#include "formats/grid/forms/forms.hpp"
#include "formats/variant/building.hpp"
#include "formats/variant/readers.hpp"
#include "formats/variant/rule_text.hpp"

namespace puzzlesat::formats {

GridSource::GridSource(std::unique_ptr<LineReader> input, GridRequest request)
    : input_(std::move(input)), window_(*input_), request_(std::move(request)) {
    input_->use_plain_characters();
}

std::unique_ptr<GridReader> GridSource::choose_reader() {
    constexpr std::array forms{
        std::pair{GridFormat::xml, &open_xml},   std::pair{GridFormat::sdk, &open_sections},
        std::pair{GridFormat::json, &open_json}, std::pair{GridFormat::dzn, &open_dzn},
        std::pair{GridFormat::csv, &open_table},
    };
    const std::string head(input_->head(input_->is_complete() ? reach_of_loose_rules : 0));
    const bool starts_with_variant = variant_format_of(first_content(head, "#%")).has_value();
    for (const auto& [format, open] : starts_with_variant ? std::span(forms).first(0) : forms) {
        const bool is_allowed = request_.format.value_or(format) == format ||
                                (request_.format >= GridFormat::variant && format == GridFormat::json) ||
                                (request_.format == GridFormat::qqwing && format == GridFormat::csv);
        if (auto reader = is_allowed ? open(window_, request_) : nullptr) return reader;
    }
    if (has_loose_rules(head, request_)) {
        return read_in_parts(GridFormat::variant, [this](std::optional<int>) -> std::optional<RawGrids> {
            if (window_.peek() == nullptr) return std::nullopt;
            return RawGrids{or_fault([&] { return read_rule_file(take_rest(window_), request_); })};
        });
    }
    // CSV without a header and .sdk without sections are plain text.
    std::unique_ptr<GridReader> text = open_plain_text(window_, request_);
    if (request_.format.value_or(GridFormat::qqwing) != GridFormat::qqwing) return text;
    return drop_unwanted_halves(std::move(text), request_, input_->is_complete());
}

std::optional<RawGrid> GridSource::next(std::optional<int> expected_side) {
    if (!reader_) reader_ = choose_reader();
    std::optional<RawGrid> grid = reader_->next(expected_side);
    if (!grid || !grid->fault.empty()) return grid;
    if (grid->side > largest_side) {
        return RawGrid::faulty(grid->line, fmt::format("the grid is {0}x{0}, and the limit is {1}x{1}",
                                                       grid->side, largest_side));
    }
    if (const auto side = grid->stated.side; side && side != grid->side) {
        return RawGrid::faulty(
            grid->line, fmt::format("the grid is {0}x{0}, but is stated to be {1}x{1}", grid->side, *side));
    }
    grid->rules.append(request_.rules);
    const bool may_be_several = request_.wanted == Wanted::puzzles && !request_.options.side &&
                                !request_.options.alphabet && !grid->rules.has("grid");
    const Overlap overlap = may_be_several ? overlap_in(*grid) : Overlap::none;
    if (overlap == Overlap::samurai) read_rule("samurai", grid->line, grid->rules);
    if (overlap == Overlap::unknown) {
        return RawGrid::faulty(
            grid->line,
            fmt::format(
                "with no symbol above 9 this seems to be several grids that overlap; add their top "
                "left cells in a line such as 'grid: r1c1 r7c7', or for one {0}x{0} grid pass --symbols",
                grid->side));
    }
    if (grid->rules.has("grid")) {
        std::ranges::replace(grid->cells, Symbol('#'), Symbol('.'));
        grid->stated.alphabet = Alphabet::decimal;
    }
    return grid;
}

std::optional<RawGrid> GridSource::next_on(const Board& board) {
    if (!reader_) reader_ = choose_reader();
    const bool may_be_next = board.overlaps() && window_.peek(window_.next_content(0)) != nullptr;
    std::optional<FoundGrid> found =
        may_be_next ? read_overlapping(window_, board.corners(), board.side()) : std::nullopt;
    if (!found) return next(board.width());
    window_.drop(found->lines);
    return std::move(found->grid);
}

void GridSource::take_classic_lines(const LineReader::Taker& take) {
    if (!reader_ || !reader_->is_below_classic_line() || !window_.is_empty() || !request_.rules.rules.empty())
        return;
    input_->take_lines(classic_line_length, [&](std::string_view line, std::size_t number) {
        return is_classic_line(line) && take(line, number);
    });
}

}  // namespace puzzlesat::formats
