#include "generators/grid/grid_generator.hpp"

#include <utility>

#include <fmt/format.h>

#include "generators/generating.hpp"
#include "generators/grid/random_grids.hpp"
#include "puzzles/grid/latin_grid.hpp"

namespace puzzlesat::generators {

namespace {

enum class Mode : std::uint8_t { unique, random, planted, shuffle };

constexpr std::array<Choice<Mode>, 4> grid_modes{{{Mode::unique, "unique"},
                                                  {Mode::random, "random"},
                                                  {Mode::planted, "planted"},
                                                  {Mode::shuffle, "shuffle"}}};

/// It refuses the options of other modes.
Mode mode_setting(const Settings& settings) {
    const Mode mode = choice_setting(settings, "mode", grid_modes).value_or(Mode::unique);
    const auto allow = [&](std::string_view option, bool is_allowed) {
        if (!is_allowed && settings.contains(option))
            throw UserError(
                fmt::format("--{} does not go with --mode {}", option, name_of(grid_modes, mode)));
    };
    for (const char* option : {"symmetry", "difficulty", "rating", "technique", "effort", "attempts"})
        allow(option, mode == Mode::unique);
    for (const char* option : {"givens", "size"}) allow(option, mode != Mode::shuffle);
    allow("balanced", mode == Mode::planted);
    return mode;
}

Grid with_givens(Grid grid, std::vector<int> givens) {
    grid.givens = std::move(givens);
    return grid;
}

std::unique_ptr<Generator> make_scatterer(const Grid& blank, int count) {
    return make_plain_generator(
        false, [=, houses = HouseMap(blank.box)](Random& random, const Deadline& deadline) {
            if (auto givens = scattered_givens(houses, count, random, deadline))
                return GeneratedPuzzle{std::make_unique<LatinGrid>(with_givens(blank, std::move(*givens)))};
            return GeneratedPuzzle{
                nullptr, std::nullopt,
                fmt::format("random symbols keep reaching a dead end before {} givens; ask for fewer, or "
                            "for --mode planted",
                            count)};
        });
}

std::unique_ptr<Generator> make_planter(const Grid& blank, int count, bool is_balanced) {
    return make_plain_generator(true, [=](Random& random, const Deadline& /*deadline*/) {
        const std::vector<int> solution = random_full_grid(blank.box, random);
        std::vector<int> givens = is_balanced ? balanced_givens(solution, blank.box, count, random)
                                              : planted_givens(solution, count, random);
        return GeneratedPuzzle{std::make_unique<LatinGrid>(with_givens(blank, std::move(givens))),
                               as_assignment(solution)};
    });
}

class Shuffler final : public Generator {
public:
    explicit Shuffler(std::vector<Grid> originals) : originals_(std::move(originals)) {}

    [[nodiscard]] std::vector<GeneratedPuzzle> make(std::span<const PuzzleSeed> seeds,
                                                    const Deadline& /*deadline*/) const override {
        std::vector<GeneratedPuzzle> made;
        for (const auto [index, seed] : seeds) {
            Random random(seed);
            made.push_back(
                {std::make_unique<LatinGrid>(shuffled(originals_[index % originals_.size()], random))});
        }
        return made;
    }

    [[nodiscard]] std::size_t originals() const override { return originals_.size(); }
    [[nodiscard]] bool knows_solutions() const override { return false; }

private:
    std::vector<Grid> originals_;
};

}  // namespace

std::unique_ptr<Generator> make_grid_generator(Box box, Boxes boxes, const Settings& settings) {
    const Mode mode = mode_setting(settings);
    const Grid blank{
        box, choice_setting(settings, "symbols", alphabets).value_or(Alphabet::odometer), {}, boxes};
    if (!can_spell(blank.alphabet, box.side()))
        throw UserError(
            fmt::format("--symbols: {0} has too few for a {1}x{1} grid", settings.at("symbols"), box.side()));
    const int cells = box.side() * box.side();
    const std::optional<int> givens = givens_setting(settings, cells);
    if (mode == Mode::random) return make_scatterer(blank, givens.value_or(cells / 4));
    if (mode == Mode::planted)
        return make_planter(blank, givens.value_or(cells * 2 / 5), settings.contains("balanced"));
    return make_unique_generator(blank, givens, settings);
}

bool wants_shuffle(const Settings& settings) {
    return choice_setting(settings, "mode", grid_modes) == Mode::shuffle &&
           mode_setting(settings) == Mode::shuffle;
}

std::unique_ptr<Generator> make_shuffler(std::vector<Grid> originals) {
    return std::make_unique<Shuffler>(std::move(originals));
}

Box box_to_generate(std::optional<Box> stated, const Settings& settings, const LineReader* size_argument) {
    const int side = size_setting(settings, size_argument, stated.value_or(classic_box).side(), largest_side);
    const Box box = stated.value_or(squarest_box(side));
    if (box.side() != side)
        throw UserError(fmt::format("--box {} does not make a side of {}", box.to_string(), side));
    if (!stated && box.rows == 1)
        throw UserError(
            fmt::format("a {0}x{0} grid cannot be cut into boxes; try: generate latin {0}", side));
    return box;
}

}  // namespace puzzlesat::generators
