#include "generators/grid/difficulty.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::generators {

namespace {

using human::Grade;
using human::Technique;

/// Those that a Sudoku or a Latin square can need. Where direct claiming works, so does direct pointing.
std::vector<Choice<Technique>> plain_techniques() {
    using enum Technique;
    std::vector<Choice<Technique>> table;
    for (const human::TechniqueRow& row : human::techniques) {
        if (std::ranges::count(
                std::array{none, direct_claiming, cage_combinations, rule, innies, outies, trial, guess},
                row.value) == 0)
            table.push_back({row.value, row.name});
    }
    return table;
}

}  // namespace

std::optional<Difficulty> Difficulty::from(const Settings& settings) {
    if (!settings.contains("difficulty") && !settings.contains("rating") && !settings.contains("technique"))
        return std::nullopt;
    if (settings.contains("difficulty") && settings.contains("technique"))
        throw UserError("--technique says how hard the puzzle is, so --difficulty cannot");
    Difficulty difficulty;
    if (settings.contains("difficulty")) difficulty.set_grade(settings);
    if (const auto technique = choice_setting(settings, "technique", plain_techniques()))
        difficulty.set_technique(*technique);
    if (settings.contains("rating")) difficulty.set_ratings(settings.at("rating"));
    return difficulty;
}

void Difficulty::set_grade(const Settings& settings) {
    using enum Technique;
    struct Band {
        Technique easiest;
        Technique hardest;
        std::pair<human::Tenths, human::Tenths> ratings = any_rating;
    };
    std::vector<Choice<Band>> table{
        {{lone_single, hidden_single}, "easy"},
        {{direct_pointing, hidden_pair}, "medium"},
        {{naked_triple, x_wing}, "hard"},
        {{swordfish, guess}, "expert"},
        {{none, guess, ratings_of(Grade::master)}, "master"},
        {{none, guess, ratings_of(Grade::extreme)}, "extreme"},
        {{swordfish, guess}, "guess"},
    };
    for (const auto& [technique, name] : plain_techniques()) {
        if (pattern_of(technique) != technique) continue;
        const human::TechniqueRow& direct =
            *std::ranges::find(human::techniques, technique,
                               [](const human::TechniqueRow& row) { return pattern_of(row.value); });
        table.push_back({{direct.value, technique}, name});
    }
    const Band band = choice_setting(settings, "difficulty", table).value();
    easiest_ = band.easiest;
    hardest_ = band.hardest;
    ratings_ = band.ratings;
    is_graded_ = band.ratings == any_rating;
}

void Difficulty::set_technique(Technique technique) {
    // An explanation tries other patterns before a direct form, so only the rating can ask for that.
    if (pattern_of(technique) == technique) easiest_ = hardest_ = technique;
    if (!is_rated(technique)) return;
    rated_technique_ = technique;
    if (pattern_of(technique) != technique) ratings_.second = about(technique).rating;
}

void Difficulty::set_ratings(const std::string& text) {
    const std::size_t dots = text.find("..");
    const auto tenths = [&](std::string_view number, double if_empty) {
        const std::optional<double> rating = number.empty() ? if_empty : parse_real(trim(number));
        if (!rating || *rating < 1 || *rating > 20)
            throw UserError(fmt::format(
                "--rating: {} is no rating from 1 to 20, nor a range such as 4.0..5.5", in_quotes(text)));
        return static_cast<int>(std::lround(10 * *rating));
    };
    ratings_.first = std::max(ratings_.first, tenths(text.substr(0, dots), 1));
    ratings_.second =
        std::min(ratings_.second, tenths(dots == std::string::npos ? text : text.substr(dots + 2), 20));
    if (ratings_.first > ratings_.second) throw UserError("--rating: no rating lies in that range and grade");
}

std::optional<std::vector<GeneratedPuzzle::Fact>> Difficulty::judge(const human::Deducer& start,
                                                                    const Deadline& deadline) const {
    // Whether it is beyond the basic techniques is quick to see, and often all that is asked.
    const bool is_open_ended = hardest_ == Technique::guess;
    Technique needed = Technique::none;
    if (easiest_ != Technique::none) {
        needed = hardest_step(start, is_open_ended ? Technique::x_wing : hardest_, deadline);
        if (needed < easiest_ || needed > hardest_) return std::nullopt;
    }
    std::vector<GeneratedPuzzle::Fact> facts;
    if (needs_rating() || !is_graded_) {
        const auto [rating, technique] = rate(start, ratings_.second, deadline);
        if (technique == Technique::guess || rating < ratings_.first || rating > ratings_.second ||
            technique != rated_technique_.value_or(technique))
            return std::nullopt;
        facts = {{"rating", rating / 10.0}, {"technique", about(technique).name}};
        if (!is_graded_)
            facts.emplace_back("grade", name_of(human::grades, grade_of(start, rating, deadline)));
    }
    if (!is_graded_) return facts;
    if (is_open_ended && start.map().side() <= 9) needed = hardest_step(start, hardest_, deadline);
    facts.emplace_back("grade",
                       is_open_ended && start.map().side() > 9 ? "expert" : about(pattern_of(needed)).name);
    return facts;
}

bool Difficulty::has_low_ceiling() const {
    return hardest_ < Technique::dynamic_chain || ratings_.second < about(Technique::dynamic_chain).rating;
}

bool Difficulty::finds(int cell, human::Deducer deducer, const Deadline& deadline) const {
    if (ratings_.second < about(Technique::dynamic_chain).rating) {
        const human::Rated rated = rate(deducer, ratings_.second, deadline);
        if (rated.technique == Technique::guess || rated.rating > ratings_.second) return false;
        if (hardest_ >= Technique::dynamic_chain) return true;
    }
    human::Deductions found(deducer.map(), human::Deductions::Keep::simplest, std::nullopt, deadline);
    while (deducer.digits(cell).size() > 1) {
        if (!found.spend(1) || !deducer.find_easiest(hardest_, found)) return false;
        deducer.apply(found.found().front());
    }
    return true;
}

int Difficulty::effort() const {
    const bool is_basic = !needs_rating() && (hardest_ <= Technique::x_wing || hardest_ == Technique::guess);
    return is_basic ? 0 : has_low_ceiling() ? 1000 : 4000;
}

}  // namespace puzzlesat::generators
