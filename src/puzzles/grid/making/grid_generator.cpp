#include "puzzles/grid/making/grid_generator.hpp"

#include <utility>

#include <fmt/format.h>

#include "puzzles/common/generating.hpp"
#include "puzzles/common/reading.hpp"
#include "puzzles/grid/latin_grid.hpp"
#include "puzzles/grid/making/full_grid.hpp"
#include "puzzles/grid/making/givens.hpp"
#include "puzzles/grid/making/unique_generator.hpp"
#include "puzzles/opening.hpp"

namespace puzzlesat {

namespace {

enum class Mode : std::uint8_t { unique, random, planted, shuffle };

constexpr std::array<Choice<Mode>, 4> grid_modes{{{Mode::unique, "unique"},
                                                  {Mode::random, "random"},
                                                  {Mode::planted, "planted"},
                                                  {Mode::shuffle, "shuffle"}}};

/// It refuses the options of other modes.
Mode mode_setting(const KindSettings& settings) {
    const Mode mode = choice_setting(settings, "mode", grid_modes).value_or(Mode::unique);
    const auto allow = [&](std::string_view option, bool is_allowed) {
        if (!is_allowed && settings.contains(option))
            throw UserError(
                fmt::format("--{} does not go with --mode {}", option, name_of(grid_modes, mode)));
    };
    for (const char* option : {"symmetry", "difficulty", "effort", "attempts"})
        allow(option, mode == Mode::unique);
    for (const char* option : {"givens", "size"}) allow(option, mode != Mode::shuffle);
    allow("balanced", mode == Mode::planted);
    return mode;
}

Grid with_givens(Grid grid, std::vector<int> givens) {
    grid.givens = std::move(givens);
    return grid;
}

std::unique_ptr<Generator> make_scatterer(const GridFamily& family, const Grid& blank, int count) {
    return make_plain_generator(
        false, [=, houses = HouseMap(blank.box)](Random& random, const Deadline& deadline) {
            if (auto givens = scattered_givens(houses, count, random, deadline))
                return GeneratedPuzzle{family.puzzle_of(with_givens(blank, std::move(*givens)))};
            return GeneratedPuzzle{
                nullptr, std::nullopt,
                fmt::format("random symbols keep reaching a dead end before {} givens; ask for fewer, or "
                            "for --mode planted",
                            count)};
        });
}

std::unique_ptr<Generator> make_planter(const GridFamily& family, const Grid& blank, int count,
                                        bool is_balanced) {
    return make_plain_generator(true, [=](Random& random, const Deadline& /*deadline*/) {
        const std::vector<int> solution = random_full_grid(blank.box, random);
        std::vector<int> givens = is_balanced ? balanced_givens(solution, blank.box, count, random)
                                              : planted_givens(solution, count, random);
        return GeneratedPuzzle{family.puzzle_of(with_givens(blank, std::move(givens))), solution};
    });
}

class Shuffler final : public Generator {
public:
    Shuffler(const GridFamily& family, std::vector<Grid> originals)
        : family_(family), originals_(std::move(originals)) {}

    [[nodiscard]] std::vector<GeneratedPuzzle> make(std::span<const PuzzleSeed> seeds,
                                                    const Deadline& /*deadline*/) const override {
        std::vector<GeneratedPuzzle> made;
        for (const auto [index, seed] : seeds) {
            Random random(seed);
            made.push_back({family_.puzzle_of(shuffled(originals_[index % originals_.size()], random))});
        }
        return made;
    }

    [[nodiscard]] std::size_t originals() const override { return originals_.size(); }
    [[nodiscard]] bool knows_solutions() const override { return false; }

private:
    GridFamily family_;
    std::vector<Grid> originals_;
};

}  // namespace

std::unique_ptr<Generator> make_grid_generator(const GridFamily& family, Box box,
                                               const KindSettings& settings) {
    const Mode mode = mode_setting(settings);
    const Grid blank{box, symbols_setting(settings).value_or(Alphabet::odometer), {}, family.boxes};
    if (!can_spell(blank.alphabet, box.side()))
        throw UserError(
            fmt::format("--symbols: {0} has too few for a {1}x{1} grid", settings.at("symbols"), box.side()));
    const int cells = box.side() * box.side();
    const std::optional<int> givens = givens_setting(settings, cells);
    if (mode == Mode::random) return make_scatterer(family, blank, givens.value_or(cells / 4));
    if (mode == Mode::planted)
        return make_planter(family, blank, givens.value_or(cells * 2 / 5), settings.contains("balanced"));
    return make_unique_generator(family, blank, givens, settings);
}

bool wants_shuffle(const KindSettings& settings) {
    return choice_setting(settings, "mode", grid_modes) == Mode::shuffle;
}

std::unique_ptr<Generator> make_shuffler(const GridFamily& family, const Kind& kind,
                                         const KindSettings& settings, std::unique_ptr<LineReader> input) {
    mode_setting(settings);
    if (!input) throw UserError("--mode shuffle needs puzzles: give a file, '-' or a puzzle on one line");
    const Location whole = input->at(0);
    const std::unique_ptr<PuzzleReader> reader = open_puzzles(kind, std::move(input), settings);
    std::vector<Grid> originals;
    while (const std::optional<Entry> entry = reader->next()) {
        if (!entry->puzzle) throw UserError(entry->error);
        originals.push_back(dynamic_cast<const LatinGrid&>(*entry->puzzle).grid());
    }
    if (originals.empty()) throw InputError(whole, "no puzzle was found");
    return std::make_unique<Shuffler>(family, std::move(originals));
}

}  // namespace puzzlesat
