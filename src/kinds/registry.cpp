#include <algorithm>

#include "formats/catalog.hpp"
#include "frontends/flatzinc/format.hpp"
#include "frontends/stated_model.hpp"
#include "generators/generating.hpp"
#include "kinds/grids.hpp"
#include "kinds/kind.hpp"
#include "specialists/catalog.hpp"
#include "specialists/exact_cover/completion.hpp"

namespace puzzlesat::kinds {

namespace {

constexpr Config backtracking{.engine = EngineType::backtrack};
constexpr Config sat_beside_a_walk{.is_portfolio = true, .local = {.walk = Walk::reinforce}};
/// CaDiCaL's own preprocessing and settings are made for formulas of unknown origin.
constexpr Config for_any_formula{
    .presolve = PresolveLevel::none, .tuning = SatTuning::stock, .local = {.walk = Walk::walksat}};
constexpr Config for_any_model{.presolve = PresolveLevel::singles,
                               .encoding = {AllDiffEncoding::mixed},
                               .tuning = SatTuning::stock,
                               .relaxation = true,
                               .learning = true,
                               .guides_by_solutions = true};

constexpr Config for_flatzinc = [] {
    Config config = for_any_model;
    config.bit_sets = true;
    return config;
}();

std::vector<Kind> make_kinds() {
    return {
        {.format = sudoku_format(has_one_solution),
         .defaults = {.solve = sat_beside_a_walk, .has_all_different = true, .for_puzzle = variant_defaults},
         .specialists = {{&sudoku9_bit_sliced},
                         take_sudoku9_block,
                         another_grid_solution,
                         downcast<human_steps>,
                         downcast<human_rating>},
         .generator = &sudoku_generator},
        {.format = latin_format(),
         .defaults = {.solve = sat_beside_a_walk,
                      .count = backtracking,
                      .has_all_different = true,
                      .for_puzzle = variant_defaults},
         .specialists = {.solvers = {&latin_kempe_chains},
                         .second_solution = another_grid_solution,
                         .steps = downcast<human_steps>,
                         .rate = downcast<human_rating>},
         .generator = &latin_generator},
        {.format = queens_format(),
         .defaults = {.count = backtracking, .has_all_different = true},
         .specialists = {{&queens_min_conflicts, &queens_bitmask_count}},
         .generator = &queens_generator},
        {.format = coloring_format(),
         .defaults = {.count = backtracking},
         .specialists = {{&chromatic_bounds}},
         .generator = &graph_generator,
         .cost = {{"colour"}}},
        {.format = magic_format(),
         .defaults = {.solve = backtracking, .count = backtracking, .has_sums = true},
         .specialists = {{&magic_construction}}},
        {.format = word_search_format(),
         .defaults = {.count = backtracking},
         .generator = &word_search_generator},
        {.format = palindromes_format(),
         .defaults = {.count = backtracking},
         .specialists = {{&palindromes_dynamic_programming}},
         .cost = {{"cut"}}},
        {.format = cnf_format(),
         .defaults = {.solve = for_any_formula, .count = for_any_formula},
         .generator = &formula_generator,
         .protocol = &sat_competition},
        {.format = csp_format(),
         .defaults = {.solve = backtracking, .count = backtracking},
         .generator = &csp_generator},
        {.format = flatzinc_format(),
         .defaults =
             {.solve = for_flatzinc, .count = for_flatzinc, .has_all_different = true, .has_sums = true},
         .protocol = &minizinc_protocol,
         .cost = {{.noun = "objective", .is_a_count = false}}},
        {.format = opb_format(),
         .defaults = {.solve = for_any_model, .count = for_any_model, .has_sums = true},
         .generator = &pseudo_boolean_generator,
         .protocol = &optimiser_competition,
         .cost = {{.noun = "objective", .is_a_count = false}}},
        {.format = wcnf_format(),
         .defaults = {.solve = for_any_model, .count = for_any_model, .has_sums = true},
         .protocol = &optimiser_competition,
         .cost = {{.noun = "cost", .is_a_count = false}}},
    };
}

}  // namespace

std::span<const Kind> all_kinds() {
    static const std::vector<Kind> kinds = make_kinds();
    return kinds;
}

const Kind* find_kind(std::string_view name) {
    const auto found = std::ranges::find(all_kinds(), name, &Kind::name);
    return found == all_kinds().end() ? nullptr : &*found;
}

const Kind& bare_model_kind() {
    static const Kind kind{.format = stated_model_format(),
                           .defaults = {.solve = for_any_model,
                                        .count = for_any_model,
                                        .has_all_different = true,
                                        .has_sums = true},
                           .cost = {{.noun = "objective", .is_a_count = false}}};
    return kind;
}

std::span<const std::pair<const char*, const char*>> study_help() {
    static constexpr auto help = std::to_array<std::pair<const char*, const char*>>({
        {"KIND",
         "sudoku (the default), latin, queens, coloring, csp, opb, cnf or 3sat; or any kind, and your own "
         "files and folders"},
        {"--box", "Shapes of boxes, such as 3x3,3x4,4x4 (default: the squarest for --size)"},
        {"--size",
         "Sizes, such as 20,50 or 10:40:10 (default: 9 for sudoku, 15 latin, 30 queens, 100 "
         "coloring, 20 csp, 40 opb, 50 cnf)"},
        {"--mode", "random; planted, which is always solvable; or for grids unique (default: random)"},
        {"--givens",
         "Numbers or shares, such as 10:40:2 or 30%:60%:5% (default: for grids auto, which "
         "refines around the peak; 0%:90%:10% for queens)"},
        {"--ratio",
         "Edges, clauses or constraints for each vertex or variable, such as 3:6:0.25 (default: "
         "that for cnf, 1.5:3:0.1 coloring, 1:9:0.5 csp, 1:3:0.25 opb)"},
        {"--colors", "The number of colours (default: 3)"},
    });
    return help;
}

}  // namespace puzzlesat::kinds
