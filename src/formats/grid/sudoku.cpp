#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/grid/latin_grids.hpp"
#include "formats/grid/value_reader.hpp"
#include "formats/reading.hpp"
#include "formats/variant/building.hpp"
#include "formats/variant/writers.hpp"
#include "puzzles/grid/canonical.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::array sudoku_options{
    OptionSpec{"box", "PxQ", "A box has P rows and Q columns", "as the file says, else the squarest", true},
    symbols_option,
    format_option,
    metadata_option,
    rule_option,
    ignore_drawings_option,
    OptionSpec{"canonical", "", "Take each classic 9x9 in its minimal form, which equivalent puzzles share",
               "off", true},
};

void make_canonical(ValueGrid& grid, Box box, const Location& where) {
    if (box != classic_box || !grid.marks.empty() || !grid.raw.rules.rules.empty())
        throw InputError(where, "--canonical is for classic 9x9 puzzles, without pencil marks");
    const ClassicCells cells = canonical_form(classic_cells(grid.cells));
    grid.cells.assign(cells.begin(), cells.end());
    grid.alphabet = Alphabet::decimal;
}

class SudokuReader final : public PuzzleReader {
public:
    SudokuReader(std::unique_ptr<LineReader> input, const GridRequest& request,
                 UniquenessTest has_one_solution, bool is_canonical)
        : grids_(std::move(input), request),
          box_option_(request.options.box),
          has_one_solution_(has_one_solution),
          is_canonical_(is_canonical) {}

    std::optional<Entry> next() override { return held_ ? std::exchange(held_, std::nullopt) : read(); }

    ClassicGrids take_classics(std::size_t most) {
        ClassicGrids taken{grids_.at(0).file};
        std::vector<ClassicGrids::Member>& members = taken.members;
        const auto add_line = [&](std::string_view line, std::size_t number) {
            if (members.size() == most) return false;
            ClassicCells givens;
            for (std::size_t cell = 0; cell < givens.size(); ++cell)
                givens[cell] = static_cast<std::uint8_t>(std::max(line[cell], '0') - '0');
            members.push_back({givens, number});
            return true;
        };
        while (!held_) {
            try {
                if (box_option_.value_or(classic_box) == classic_box && !is_canonical_)
                    grids_.take_classic_lines(add_line);
                if (members.size() == most || (!members.empty() && !grids_.never_waits())) break;
                held_ = read();
            } catch (const Stopped&) {
                if (members.empty()) throw;
                break;
            } catch (const InputError&) {
                break;  // The next read throws it again.
            }
            const Grid* grid = held_ ? bare_classic(*held_) : nullptr;
            if (grid == nullptr) break;
            members.push_back({classic_cells(grid->givens), held_->where.line});
            held_.reset();
        }
        return taken;
    }

private:
    /// The entry's grid, if its givens say all that there is to say about it.
    static const Grid* bare_classic(const Entry& entry) {
        const auto* plain = entry.puzzle ? entry.puzzle->as<LatinGrid>() : nullptr;
        if (plain == nullptr || !entry.warnings.empty() || !entry.caveat.empty()) return nullptr;
        const Grid& grid = plain->grid();
        return grid.is_classic() && grid.alphabet == Alphabet::decimal && grid.marks.empty() ? &grid
                                                                                             : nullptr;
    }

    std::optional<Entry> read() {
        std::optional<ValueGrid> grid = grids_.next();
        if (!grid) return std::nullopt;
        Entry entry;
        entry.where = grids_.at(grid->raw.line);
        entry.warnings = std::move(grid->raw.warnings);
        entry.format = name_of(grid_formats, grid->raw.format);
        try {
            if (!grid->raw.fault.empty()) throw InputError(grids_.at(grid->raw.fault_line), grid->raw.fault);

            StatedRules& stated = grid->raw.rules;
            // The Board gives those their shape.
            const Box box = stated.has("no-boxes") || stated.has("grid") ? Box{1, grid->raw.side}
                                                                         : choose_box(*grid, entry);
            if (is_canonical_) make_canonical(*grid, box, entry.where);
            make_grid_puzzle({box, grid->alphabet, std::move(grid->cells), Boxes::present, box.side(),
                              std::move(grid->marks)},
                             std::move(stated), entry);
        } catch (const InputError& error) {
            entry.error = error.what();
        }
        return entry;
    }

    Box choose_box(const ValueGrid& grid, Entry& entry) {
        const int side = grid.raw.side;
        const std::optional<Box> in_file = grid.raw.stated.box;
        if (box_option_) {
            if (box_option_->side() != side) {
                throw InputError(entry.where,
                                 fmt::format("the grid is {0}x{0}, but --box {1} makes it {2}x{2}", side,
                                             box_option_->to_string(), box_option_->side()));
            }
            if (in_file && in_file != box_option_) {
                entry.warnings.push_back(
                    fmt::format("--box overrides the file's boxes of {}", in_file->to_string()));
            }
            return *box_option_;
        }
        if (in_file) return *in_file;

        const Box box = squarest_box(side);
        if (box.rows == 1) {
            throw InputError(entry.where,
                             fmt::format("a {0}x{0} grid cannot be cut into boxes, so it is no Sudoku; to "
                                         "solve it as a Latin square, name the kind latin",
                                         side));
        }
        const Box turned = box.transposed();
        if (box != turned && find_clash(grid.cells, box) && !find_clash(grid.cells, turned)) {
            // A typo can make the givens fit the other shape, but seldom a proper puzzle of it.
            const bool is_proper = has_one_solution_(
                {turned, grid.alphabet, grid.cells, Boxes::present, side, grid.marks}, grids_.deadline());
            entry.warnings.push_back(
                is_proper
                    ? fmt::format("the givens clash in boxes of {}, so boxes of {} (rows x columns) are used",
                                  box.to_string(), turned.to_string())
                    : fmt::format("the givens clash in boxes of {0} (rows x columns), which are kept because "
                                  "boxes of "
                                  "{1} do not give just one solution; if they are meant, pass --box {1}",
                                  box.to_string(), turned.to_string()));
            return is_proper ? turned : box;
        }
        if (box != turned && sides_told_.insert(side).second) {
            entry.warnings.push_back(fmt::format(
                "no box is stated, so boxes of {} (rows x columns) are used; --box chooses another",
                box.to_string()));
        }
        return box;
    }

    ValueReader grids_;
    std::optional<Box> box_option_;
    UniquenessTest has_one_solution_;
    bool is_canonical_;
    std::optional<Entry> held_;  ///< Read for a block, and not fit for it.
    std::set<int> sides_told_;   ///< The default box is announced once for each side.
};

}  // namespace

std::optional<Box> box_setting(const Settings& settings) {
    const auto text = settings.find("box");
    if (text == settings.end()) return std::nullopt;
    if (const std::optional<Box> box = parse_box(text->second)) return box;
    throw UserError(fmt::format("--box: expected PxQ, such as 2x3, with P times Q at most {}; got {}",
                                largest_side, in_quotes(text->second)));
}

ClassicGrids take_classic_grids(PuzzleReader& reader, std::size_t most) {
    auto* sudokus = dynamic_cast<SudokuReader*>(&reader);
    return sudokus != nullptr ? sudokus->take_classics(most) : ClassicGrids();
}

void read_sudoku_parameters(LineReader& input, Settings& settings) {
    constexpr std::string_view expected =
        "expected the four numbers N p q M; to vary a puzzle, pass --mode shuffle";
    input.use_plain_characters();
    std::vector<int> numbers;
    Location where = input.at(0);
    while (const auto line = next_content(input)) {
        where = input.here();
        for (const std::string_view word : split_words(*line, " \t,")) {
            const std::optional<int> number = parse_integer(word);
            if (!number || numbers.size() == 4) throw InputError(where, std::string(expected));
            numbers.push_back(*number);
        }
    }
    if (numbers.size() < 4) throw InputError(where, std::string(expected));
    const std::optional<Box> box = make_box(numbers[1], numbers[2]);
    if (!box || box->side() != numbers[0])
        throw InputError(where, fmt::format("N must be p times q, and from 1 to {}", largest_side));
    if (numbers[3] < 0 || numbers[3] > numbers[0] * numbers[0])
        throw InputError(where,
                         fmt::format("M must be from 0 to {}, the number of cells", numbers[0] * numbers[0]));
    if (settings.contains("box") || settings.contains("size") || settings.contains("givens"))
        throw InputError(where, "this states the box and the givens, so no option may");
    settings["box"] = box->to_string();
    settings["givens"] = std::to_string(numbers[3]);
    settings.try_emplace("mode", "random");
}

Format sudoku_format(UniquenessTest has_one_solution) {
    const auto read_puzzles = [=](std::unique_ptr<LineReader> input, const Settings& settings) {
        GridRequest request = puzzle_request(settings, Boxes::present);
        if (const std::optional<Box> box = box_setting(settings)) request.options.set_box(*box);
        return std::make_unique<SudokuReader>(std::move(input), request, has_one_solution,
                                              settings.contains("canonical"));
    };
    const auto read_solutions = [](std::unique_ptr<LineReader> input) {
        return read_grid_solutions(std::move(input), Boxes::present);
    };
    const auto is_inline = [](std::string_view argument) { return is_inline_grid(argument, 12); };
    return {"sudoku",
            {read_puzzles, read_solutions, is_inline, sudoku_options},
            {.draw = downcast<draw_grid_puzzle>,
             .describe = downcast<describe_grid_puzzle>,
             .paint = downcast<paint_grid_puzzle>,
             .paints_candidates = true,
             .forms = grid_forms},
            {}};
}

}  // namespace puzzlesat::formats
