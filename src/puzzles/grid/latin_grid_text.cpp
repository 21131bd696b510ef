// How such grids and their solutions are read and described.

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "puzzles/common/reading.hpp"
#include "puzzles/common/unread_rules.hpp"
#include "puzzles/grid/header.hpp"
#include "puzzles/grid/latin_grid.hpp"
#include "puzzles/grid/line.hpp"
#include "puzzles/grid/value_reader.hpp"

namespace puzzlesat {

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
        return grid.raw.fault.empty() ? Claim{std::move(grid.cells), {}, {}} : unreadable(grid.raw);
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

std::optional<Alphabet> symbols_setting(const KindSettings& settings) {
    return choice_setting(settings, "symbols", alphabets);
}

GridRequest puzzle_request(const KindSettings& settings, Boxes boxes) {
    GridRequest request{Wanted::puzzles, boxes, choice_setting(settings, "format", grid_formats)};
    request.options.alphabet = symbols_setting(settings);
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

std::optional<Alphabet> LatinGrid::alphabet_to_state(const std::string& text, const std::vector<int>& values,
                                                     Alphabet alphabet) const {
    if (text.find('*') != std::string::npos) return std::nullopt;  // Highlights are for people alone.
    if (values.size() <= 81 && spell(alphabet, 1) == "1") return std::nullopt;
    const auto read = ValueReader(LineReader::from_text(text, {}), {Wanted::puzzles, grid_.boxes}).next();
    if (!read || !read->raw.fault.empty() || read->cells != values) return alphabet;

    // The other grids of a batch could tip the choice to any alphabet that fits.
    const AlphabetSurvey survey(read->raw);
    for (const auto& [other, name] : alphabets) {
        if (other != read->alphabet && survey.fitting()[static_cast<std::size_t>(other)] &&
            read_values(read->raw, survey, other).cells != values) {
            return alphabet;
        }
    }
    return std::nullopt;
}

bool LatinGrid::shows_marks(const Picture& picture) const {
    return picture.candidates != nullptr || (picture.solution == nullptr && !grid_.marks.empty());
}

std::string LatinGrid::draw_marks(const Picture& picture) const {
    const Domains stated = stated_domains(grid_);
    Picture marked = picture;
    if (marked.candidates == nullptr) marked.candidates = &stated;
    if (picture.form == Form::svg) return draw_svg(grid_, marked);

    const bool is_usual = grid_.side() >= smallest_boxed_side && grid_.side() <= 9 &&
                          spell(grid_.alphabet, 1) == "1" && picture.form != Form::archive;
    const bool box_is_clear =
        grid_.boxes == Boxes::none || (grid_.box.rows == grid_.box.columns && grid_.box.rows > 1);
    const auto box = box_is_clear ? std::nullopt : std::optional(grid_.box);
    // Bare rows have no header, so the note parts them from the grid above.
    const auto alphabet =
        is_usual && picture.form != Form::grid ? std::nullopt : std::optional(grid_.alphabet);
    if (picture.form == Form::line)
        return draw_groups(grid_, *marked.candidates, ' ') + end_with_note(box, alphabet);
    const std::string note = write_note(box, alphabet);
    return (note.empty() ? note : note + '\n') + (picture.form == Form::text
                                                      ? draw_boxed(grid_, marked)
                                                      : draw_groups(grid_, *marked.candidates, '\n') + '\n');
}

void LatinGrid::describe(Json& object) const {
    object["n"] = grid_.side();
    if (grid_.boxes == Boxes::present) {
        object["box_rows"] = grid_.box.rows;
        object["box_cols"] = grid_.box.columns;
    }
    object["symbols"] = name_of(alphabets, grid_.alphabet);
    object["givens"] = std::ssize(grid_.givens) - std::ranges::count(grid_.givens, 0);
    object["cells"] = grid_.givens;
    if (grid_.marks.empty()) return;
    const Domains domains = stated_domains(grid_);
    for (int cell = 0; cell < variable_count(); ++cell)
        object["candidates"].push_back(domains.values(Var{cell}));
}

}  // namespace puzzlesat
