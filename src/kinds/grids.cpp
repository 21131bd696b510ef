#include "kinds/grids.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/grid/latin_grids.hpp"
#include "formats/grid/pattern.hpp"
#include "formats/puzzle_source.hpp"
#include "formats/variant/rule_text.hpp"
#include "generators/grid/grid_generator.hpp"
#include "generators/variant/variant_generator.hpp"
#include "puzzles/variant/variant_grid.hpp"
#include "specialists/catalog.hpp"

namespace puzzlesat::kinds {

namespace {

/// Throws UserError if there is no puzzle, or a bad one.
std::vector<Grid> grids_to_shuffle(std::string_view kind, const Settings& settings,
                                   std::unique_ptr<LineReader> input) {
    if (!input) throw UserError("--mode shuffle needs puzzles: give a file, '-' or a puzzle on one line");
    const Location whole = input->at(0);
    PuzzleSource source(find_kind(kind)->format, std::move(input), settings);
    std::vector<Grid> grids;
    while (const std::optional<Entry> entry = source.next()) {
        if (!entry->puzzle) throw UserError(entry->error);
        const auto* plain = entry->puzzle->as<LatinGrid>();
        if (plain == nullptr) throw InputError(entry->where, "a shuffle would break this puzzle's rules");
        grids.push_back(plain->grid());
    }
    if (grids.empty()) throw InputError(whole, "no puzzle was found");
    return grids;
}

void add_to_recipe(std::string_view name, VariantRecipe& recipe) {
    const RuleType* type = rule_type_named(name);
    const auto family = std::ranges::find_if(
        clue_families(), [&](const ClueFamily& each) { return field_key(each.name) == field_key(name); });
    const auto by_alias =
        std::ranges::find(clue_families(), type != nullptr ? type->name : "", &ClueFamily::rules);
    if (family != clue_families().end() || (by_alias != clue_families().end() && by_alias->has_boxes)) {
        const ClueFamily* chosen = &*(family != clue_families().end() ? family : by_alias);
        if (std::ranges::count(recipe.families, chosen) == 0) recipe.families.push_back(chosen);
        return;
    }
    StatedRules stated;
    if (std::ranges::count(whole_grid_rule_names(), lower_case(name)) == 0 || !read_rule(name, 0, stated)) {
        std::vector<std::string> names = names_in(clue_families());
        std::ranges::move(whole_grid_rule_names(), std::back_inserter(names));
        refuse_choice("rule", names, name);
    }
    recipe.rules.insert(recipe.rules.end(), stated.rules.begin(), stated.rules.end());
}

/// For `--rule` and `--pattern`.
std::unique_ptr<Generator> make_setter(Boxes boxes, Settings settings, const LineReader* size_argument) {
    VariantRecipe recipe;
    for (const std::string_view name :
         split_words(settings.contains("rule") ? std::string_view(settings.at("rule")) : "", ","))
        add_to_recipe(name, recipe);
    const auto has = [&](std::string_view name) {
        return std::ranges::any_of(recipe.rules, [&](const Rule& rule) { return rule.is(name); });
    };
    if (has("no-boxes") || !std::ranges::all_of(recipe.families, &ClueFamily::has_boxes)) boxes = Boxes::none;
    if (boxes == Boxes::none && settings.contains("box")) throw UserError("--box: this puzzle has no boxes");
    if (boxes == Boxes::none && !has("no-boxes"))
        recipe.rules.insert(recipe.rules.begin(), make_rule("no-boxes"));
    const std::vector<bool> marks =
        settings.contains("pattern") ? read_pattern(settings.at("pattern")) : std::vector<bool>();
    if (!marks.empty() && size_argument == nullptr && !has("grid"))
        settings.try_emplace("size", std::to_string(side_of(marks.size()).value()));
    Box box = boxes == Boxes::none ? Box{1, size_setting(settings, size_argument, 9, largest_side)}
                                   : box_to_generate(box_setting(settings), settings, size_argument);
    if (has("grid") && box != classic_box)
        throw UserError("--rule: a samurai is made of 9x9 grids with boxes");
    constexpr int samurai_width = 21;
    if (has("grid")) box = {1, samurai_width};
    recipe.blank = {box, choice_setting(settings, "symbols", alphabets).value_or(Alphabet::odometer),
                    std::vector<int>(box.side() * box.side()), boxes};
    if (!can_spell(recipe.blank.alphabet, box.side()))
        throw UserError("--symbols: it has too few for this grid");
    if (!marks.empty() && marks.size() != recipe.blank.givens.size())
        throw UserError("--pattern: it is not of the grid's size");
    for (int cell = 0; cell < std::ssize(marks); ++cell) {
        if (marks[cell]) recipe.pattern.push_back(cell);
    }
    return make_variant_generator(std::move(recipe), settings);
}

bool wants_setter(const Settings& settings) {
    return settings.contains("rule") || settings.contains("pattern");
}

std::unique_ptr<Generator> make_sudoku_generator(const Settings& settings,
                                                 std::unique_ptr<LineReader> input) {
    if (wants_setter(settings)) return make_setter(Boxes::present, settings, input.get());
    if (wants_shuffle(settings)) return make_shuffler(grids_to_shuffle("sudoku", settings, std::move(input)));
    Settings whole = settings;
    if (input && (input->is_numbered() || !parse_integer(input->at(1).file)))
        read_sudoku_parameters(*std::exchange(input, nullptr), whole);
    return make_grid_generator(box_to_generate(box_setting(whole), whole, input.get()), Boxes::present,
                               whole);
}

std::unique_ptr<Generator> make_latin_generator(const Settings& settings, std::unique_ptr<LineReader> input) {
    if (wants_setter(settings)) return make_setter(Boxes::none, settings, input.get());
    if (wants_shuffle(settings)) return make_shuffler(grids_to_shuffle("latin", settings, std::move(input)));
    return make_grid_generator({1, size_setting(settings, input.get(), 9, largest_side)}, Boxes::none,
                               settings);
}

int cells_of_side(int side) {
    return side * side;
}

int side_of_box(const std::string& box) {
    return box_setting({{"box", box}}).value().side();
}

}  // namespace

const GeneratorSpec sudoku_generator{
    sudoku_generator_options,
    make_sudoku_generator,
    {"size=9 mode=random givens=auto", largest_side, {"givens", cells_of_side}, {"box", side_of_box}}};
const GeneratorSpec latin_generator{
    latin_generator_options,
    make_latin_generator,
    {"size=15 mode=random givens=auto", largest_side, {"givens", cells_of_side}}};

/// On a larger one the walk does better.
const Config* variant_defaults(const Puzzle& puzzle) {
    static constexpr Config with_bit_sets{.bit_sets = true};
    const auto* variant = puzzle.as<VariantGrid>();
    return variant != nullptr && variant->grid().side() <= 16 ? &with_bit_sets : nullptr;
}

std::optional<Assignment> another_grid_solution(const Puzzle& puzzle, const Assignment& first,
                                                const Deadline& deadline) {
    const auto* plain = puzzle.as<LatinGrid>();
    return plain != nullptr ? second_grid_solution(*plain, first, deadline)
                            : second_by_bit_sets(puzzle, first, deadline);
}

std::unique_ptr<PuzzleBlock> take_sudoku9_block(PuzzleReader& reader) {
    // Enough that the last few puzzles, which cannot fill the kernel's lanes, cost little.
    ClassicGrids grids = take_classic_grids(reader, 4096);
    return grids.members.empty() ? nullptr : make_sudoku9_block(std::move(grids));
}

}  // namespace puzzlesat::kinds
