#include "formats/grid/latin_grids.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/grid/value_reader.hpp"
#include "formats/unread_rules.hpp"

namespace puzzlesat::formats {

namespace {

class GridSolutionReader final : public SolutionReader {
public:
    GridSolutionReader(std::unique_ptr<LineReader> input, Boxes boxes)
        : grids_(std::move(input), {Wanted::solutions, boxes}) {}

    std::optional<Claim> next(const Puzzle* puzzle) override {
        const auto* own_puzzle = dynamic_cast<const LatinGrid*>(puzzle);
        std::optional<RawGrid> raw =
            grids_.next(own_puzzle != nullptr ? std::optional(own_puzzle->grid().side()) : std::nullopt);
        if (!raw) return std::nullopt;
        if (own_puzzle == nullptr) return Claim{};
        if (raw->is_status) return Claim{{}, raw->fault, {}};
        if (!raw->fault.empty()) return unreadable(*raw);
        if (const int side = own_puzzle->grid().side(); raw->side != side) {
            return Claim{{}, fmt::format("the solution is {0}x{0}, the puzzle {1}x{1}", raw->side, side), {}};
        }

        const AlphabetSurvey survey(*raw);
        const Alphabet own = own_puzzle->grid().alphabet;
        const Alphabet alphabet = raw->stated.alphabet.value_or(
            survey.explains(own) || survey.fitting().none() ? own : survey.choose());
        ValueGrid grid = read_values(std::move(*raw), survey, alphabet);
        return grid.raw.fault.empty() ? Claim{as_assignment(grid.cells), {}, {}} : unreadable(grid.raw);
    }

private:
    [[nodiscard]] Claim unreadable(const RawGrid& raw) const {
        return {{}, {}, InputError(grids_.at(raw.fault_line), raw.fault).what()};
    }

    GridSource grids_;
};

}  // namespace

std::unique_ptr<SolutionReader> read_grid_solutions(std::unique_ptr<LineReader> input, Boxes boxes) {
    return std::make_unique<GridSolutionReader>(std::move(input), boxes);
}

GridRequest puzzle_request(const Settings& settings, Boxes boxes) {
    GridRequest request{Wanted::puzzles, boxes, choice_setting(settings, "format", grid_formats)};
    request.options.alphabet = choice_setting(settings, "symbols", alphabets);
    if (const auto names = settings.find("metadata"); names != settings.end()) {
        for (const std::string_view name : split_words(names->second, ","))
            request.metadata.push_back(field_key(name));
    }
    return request;
}

bool is_inline_grid(std::string_view argument, int fewest_cells) {
    const bool like_a_path = argument.find('/') != std::string_view::npos || argument.ends_with(".txt");
    const Line line = scan_line(argument.substr(0, argument.find('\n')), 1);
    return !like_a_path && line.may_be_row() &&
           (line.width() >= fewest_cells || argument.find('\n') != std::string_view::npos);
}

}  // namespace puzzlesat::formats
