#include "formats/grid/grid_reader.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "formats/grid/extras.hpp"
#include "formats/grid/forms/forms.hpp"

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
    for (const auto& [format, open] : forms) {
        const bool is_allowed = request_.format.value_or(format) == format ||
                                (request_.format == GridFormat::qqwing && format == GridFormat::csv);
        if (auto reader = is_allowed ? open(window_, request_) : nullptr) return reader;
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
    const bool may_be_several =
        request_.wanted == Wanted::puzzles && !request_.options.side && !request_.options.alphabet;
    if (const auto objection = may_be_several ? objection_to_layout(*grid) : std::nullopt)
        return RawGrid::faulty(grid->line, *objection);
    return grid;
}

void GridSource::take_classic_lines(const LineReader::Taker& take) {
    if (!reader_ || !reader_->is_below_classic_line() || !window_.is_empty()) return;
    input_->take_lines(classic_line_length, [&](std::string_view line, std::size_t number) {
        return is_classic_line(line) && take(line, number);
    });
}

}  // namespace puzzlesat::formats
