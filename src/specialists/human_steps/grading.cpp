#include "specialists/human_steps/grading.hpp"

#include <algorithm>

namespace puzzlesat::specialists::human {

namespace {

/// The techniques of the scale, in the order in which it tries them. Those of a stage compete by their
/// ratings.
const std::vector<std::vector<Technique>>& rating_stages() {
    using enum Technique;
    static const std::vector<std::vector<Technique>> stages{
        {hidden_single},
        {direct_pointing},
        {direct_claiming},
        {direct_hidden_pair},
        {lone_single},
        {direct_hidden_triple},
        {locked_candidates},
        {naked_pair},
        {x_wing},
        {hidden_pair},
        {naked_triple},
        {swordfish},
        {hidden_triple},
        {xy_wing},
        {xyz_wing},
        {unique_rectangle, unique_loop},
        {naked_quad},
        {jellyfish},
        {hidden_quad},
        {bug},
        {aligned_pair},
        {skyscraper, two_string_kite, x_chain, xy_chain, w_wing, aic},
        {aligned_triple},
        {nishio},
        {forcing_chain},
        {dynamic_chain},
        {dynamic_chain_plus},
        {nested_chain},
    };
    return stages;
}

/// Whether other techniques that are allowed by now do all that it does.
bool is_superseded(Technique technique, Tenths allowed) {
    using enum Technique;
    if (technique == skyscraper || technique == two_string_kite || technique == w_wing)
        return allowed >= about(technique).rating;
    if (technique == direct_pointing || technique == direct_claiming) return allowed >= 28;
    return pattern_of(technique) != technique && allowed >= about(pattern_of(technique)).rating;
}

/// The steps of the first stage that has any.
bool find_next(Deducer& deducer, Deductions& found, Tenths highest) {
    found.clear();
    for (const std::vector<Technique>& stage : rating_stages()) {
        for (const Technique technique : stage) {
            const Tenths least = about(technique).rating;
            if (least > highest || is_superseded(technique, found.allowed) || found.has_allowed() ||
                !found.wants(least))
                continue;
            const int deepest = technique == Technique::nested_chain ? deducer.deepest_nesting() : 1;
            for (int nesting = 1; nesting <= deepest && (nesting == 1 || found.found().empty()); ++nesting)
                deducer.find(technique, found, nesting);
        }
        if (found.budget <= 0) return false;
        if (!found.found().empty()) return true;
    }
    return false;
}

}  // namespace

Technique hardest_step(Deducer deducer, Technique hardest, const Deadline& deadline) {
    Deductions found(deducer.map(), Deductions::Keep::simplest, std::nullopt, deadline);
    found.budget = deducer.budget();
    Technique needed = Technique::none;
    while (!deducer.is_solved()) {
        if (!deducer.find_easiest(hardest, found)) return Technique::guess;
        const Deduction& step = found.found().front();
        needed = std::max(needed, step.technique);
        found.allowed = std::max(found.allowed, step.rating);
        deducer.apply(step);
    }
    return needed;
}

/// Only the hardest step counts, so all that are no harder than an earlier one are taken at once. That is
/// quick, and leaves no choice between steps that could depend on how the grid is turned.
Rated rate(Deducer deducer, Tenths highest, const Deadline& deadline) {
    Deductions found(deducer.map(), Deductions::Keep::all_allowed, std::nullopt, deadline);
    found.budget = deducer.budget();
    Rated rated;
    while (!deducer.is_solved() && rated.rating <= highest) {
        if (!find_next(deducer, found, highest)) return {rated.rating, Technique::guess};
        if (!found.has_allowed()) {
            const Deduction& first = *std::ranges::min_element(found.found(), {}, &Deduction::technique);
            rated = {first.rating, first.technique};
            found.allowed = rated.rating;
        }
        for (const Deduction& step : found.found()) deducer.apply(step);
    }
    return rated;
}

Grade grade_of(const Deducer& deducer, Tenths rating, const Deadline& deadline) {
    if (rating < about(Technique::direct_pointing).rating) return Grade::easy;
    if (rating <= about(Technique::hidden_triple).rating) {
        const Technique hardest = hardest_step(deducer, Technique::x_wing, deadline);
        if (hardest != Technique::guess) return about(hardest).grade;
    }
    if (rating <= ratings_of(Grade::expert).second) return Grade::expert;
    return rating <= ratings_of(Grade::master).second ? Grade::master : Grade::extreme;
}

std::pair<Tenths, Tenths> ratings_of(Grade grade) {
    if (grade == Grade::extreme) return {90, INT_MAX};
    return grade == Grade::master ? std::pair(70, 89) : std::pair(38, 69);
}

bool is_rated(Technique technique) {
    return about(technique).rating > 0;
}

}  // namespace puzzlesat::specialists::human
