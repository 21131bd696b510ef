#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/choices.hpp"

namespace puzzlesat::specialists::human {

enum class Grade : std::uint8_t { easy, medium, hard, expert, master, extreme };

inline constexpr std::array<Choice<Grade>, 6> grades{{
    {Grade::easy, "easy"},
    {Grade::medium, "medium"},
    {Grade::hard, "hard"},
    {Grade::expert, "expert"},
    {Grade::master, "master"},
    {Grade::extreme, "extreme"},
}};

/// What a person does to solve a grid, in the order in which an explanation tries it.
enum class Technique : std::uint8_t {
    none,
    lone_single,
    hidden_single,
    cage_combinations,
    rule,
    direct_pointing,
    direct_claiming,
    locked_candidates,
    naked_pair,
    direct_hidden_pair,
    hidden_pair,
    innies,
    outies,
    naked_triple,
    direct_hidden_triple,
    hidden_triple,
    x_wing,
    swordfish,
    xy_wing,
    skyscraper,
    two_string_kite,
    xyz_wing,
    unique_rectangle,
    w_wing,
    empty_rectangle,
    finned_x_wing,
    naked_quad,
    jellyfish,
    hidden_quad,
    bug,
    unique_loop,
    finned_swordfish,
    finned_jellyfish,
    x_chain,
    aligned_pair,
    xy_chain,
    aic,
    aligned_triple,
    trial,
    nishio,
    forcing_chain,
    dynamic_chain,
    dynamic_chain_plus,
    nested_chain,
    guess,
};

/// On Sudoku Explainer's scale, in tenths.
using Tenths = int;

struct TechniqueRow {
    Technique value;
    std::string_view name;
    std::string_view title;
    Grade grade;
    Tenths rating;  ///< Of its simplest case; 0 if the scale does not have it.
};

inline constexpr auto techniques = [] {
    using enum Technique;
    using enum Grade;
    return std::to_array<TechniqueRow>({
        {none, "none", "none", easy, 0},
        {lone_single, "lone-single", "lone single", easy, 23},
        {hidden_single, "hidden-single", "hidden single", easy, 10},
        {cage_combinations, "cage-combinations", "cage combinations", easy, 0},
        {rule, "rule", "rule", easy, 0},
        {direct_pointing, "direct-pointing", "direct pointing", medium, 17},
        {direct_claiming, "direct-claiming", "direct claiming", medium, 19},
        {locked_candidates, "locked-candidates", "locked candidates", medium, 26},
        {naked_pair, "naked-pair", "naked pair", medium, 30},
        {direct_hidden_pair, "direct-hidden-pair", "direct hidden pair", medium, 20},
        {hidden_pair, "hidden-pair", "hidden pair", medium, 34},
        {innies, "innies", "innies", medium, 0},
        {outies, "outies", "outies", medium, 0},
        {naked_triple, "naked-triple", "naked triple", hard, 36},
        {direct_hidden_triple, "direct-hidden-triple", "direct hidden triple", hard, 25},
        {hidden_triple, "hidden-triple", "hidden triple", hard, 40},
        {x_wing, "x-wing", "X-wing", hard, 32},
        {swordfish, "swordfish", "swordfish", expert, 38},
        {xy_wing, "xy-wing", "XY-wing", expert, 42},
        {skyscraper, "skyscraper", "skyscraper", expert, 66},
        {two_string_kite, "two-string-kite", "two-string kite", expert, 66},
        {xyz_wing, "xyz-wing", "XYZ-wing", expert, 44},
        {unique_rectangle, "unique-rectangle", "unique rectangle", expert, 45},
        {w_wing, "w-wing", "W-wing", expert, 71},
        {empty_rectangle, "empty-rectangle", "empty rectangle", expert, 0},
        {finned_x_wing, "finned-x-wing", "finned X-wing", expert, 0},
        {naked_quad, "naked-quad", "naked quad", expert, 50},
        {jellyfish, "jellyfish", "jellyfish", expert, 52},
        {hidden_quad, "hidden-quad", "hidden quad", expert, 54},
        {bug, "bug", "BUG", expert, 56},
        {unique_loop, "unique-loop", "unique loop", expert, 46},
        {finned_swordfish, "finned-swordfish", "finned swordfish", expert, 0},
        {finned_jellyfish, "finned-jellyfish", "finned jellyfish", expert, 0},
        {x_chain, "x-chain", "X-chain", expert, 65},
        {aligned_pair, "aligned-pair", "aligned pair exclusion", expert, 62},
        {xy_chain, "xy-chain", "XY-chain", expert, 65},
        {aic, "aic", "alternating inference chain", master, 70},
        {aligned_triple, "aligned-triple", "aligned triple exclusion", master, 75},
        {trial, "trial", "trial", master, 0},
        {nishio, "nishio", "Nishio", master, 75},
        {forcing_chain, "forcing-chain", "forcing chain", master, 80},
        {dynamic_chain, "dynamic-chain", "dynamic forcing chain", master, 85},
        {dynamic_chain_plus, "dynamic-chain-plus", "dynamic forcing chain with patterns", extreme, 90},
        {nested_chain, "nested-chain", "nested forcing chain", extreme, 95},
        {guess, "guess", "guess", extreme, 0},
    });
}();

constexpr const TechniqueRow& about(Technique technique) {
    return techniques[static_cast<std::size_t>(technique)];
}

/// A direct form counts as the pattern that it uses.
constexpr Technique pattern_of(Technique technique) {
    using enum Technique;
    if (technique == direct_pointing || technique == direct_claiming) return locked_candidates;
    if (technique == direct_hidden_pair) return hidden_pair;
    return technique == direct_hidden_triple ? hidden_triple : technique;
}

/// What a chain of so many statements adds to its technique's rating: a tenth for each of 6, 8, 10, 14, 18,
/// 26 and so on that it exceeds.
constexpr Tenths length_surcharge(int statements) {
    Tenths surcharge = 0;
    for (int bound = 4; statements - 2 > bound; ++surcharge)
        bound = surcharge % 2 == 0 ? bound / 2 * 3 : bound / 3 * 4;
    return surcharge;
}

}  // namespace puzzlesat::specialists::human
