#include "formats/grid/latin_grids.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/grid/value_reader.hpp"
#include "formats/unread_rules.hpp"
#include "formats/variant/readers.hpp"
#include "formats/variant/rule_text.hpp"
#include "puzzles/variant/variant_grid.hpp"

namespace puzzlesat::formats {

namespace {

class GridSolutionReader final : public SolutionReader {
public:
    GridSolutionReader(std::unique_ptr<LineReader> input, Boxes boxes)
        : grids_(std::move(input), {Wanted::solutions, boxes}) {}

    std::optional<Claim> next(const Puzzle* puzzle) override {
        const auto* own_puzzle = dynamic_cast<const GridPuzzle*>(puzzle);
        const auto* variant = dynamic_cast<const VariantGrid*>(puzzle);
        std::optional<RawGrid> raw =
            variant != nullptr ? grids_.next_on(variant->board())
                               : grids_.next(own_puzzle != nullptr ? std::optional(own_puzzle->grid().side())
                                                                   : std::nullopt);
        if (!raw) return std::nullopt;
        if (own_puzzle == nullptr) return Claim{};
        if (raw->is_status) return Claim{{}, raw->fault, {}};
        if (!raw->fault.empty()) return unreadable(*raw);
        if (const int side = own_puzzle->grid().width; raw->side != side) {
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

void add_rule_by_option(std::string_view text, StatedRules& rules) {
    try {
        if (read_rule(text, 0, rules) && rules.promised.empty()) return;
    } catch (const VariantError& error) {
        throw UserError(fmt::format("--rule: {}", error.what()));
    }
    refuse_choice(rule_option.name, whole_grid_rule_names(), text);
}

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
    request.ignores_drawings = settings.contains(ignore_drawings_option.name);
    if (const auto names = settings.find(rule_option.name); names != settings.end()) {
        for (const std::string_view name : split_words(names->second, ","))
            add_rule_by_option(name, request.rules);
    }
    return request;
}

bool is_inline_grid(std::string_view argument, int fewest_cells) {
    if (variant_format_of(argument.substr(0, argument.find('\n')))) return true;
    const bool like_a_path = argument.find('/') != std::string_view::npos || argument.ends_with(".txt");
    const Line line = scan_line(argument.substr(0, argument.find('\n')), 1);
    return !like_a_path && line.may_be_row() &&
           (line.width() >= fewest_cells || argument.find('\n') != std::string_view::npos);
}

}  // namespace puzzlesat::formats
