#include "generators/variant/variant_generator.hpp"

#include <climits>

#include <fmt/format.h>

#include "base/text.hpp"
#include "generators/generating.hpp"
#include "generators/grid/random_grids.hpp"
#include "generators/grid/symmetry.hpp"
#include "generators/variant/trial_board.hpp"
#include "puzzles/grid/latin_grid.hpp"
#include "puzzles/variant/variant_grid.hpp"

namespace puzzlesat::generators {

namespace {

using Method = ClueFamily::Method;

struct VariantPlan {
    VariantRecipe recipe;
    std::vector<Orbit> orbits;
    std::optional<int> givens;
    bool drops_clues;
    std::uint64_t work;  ///< For each question.
    std::optional<int> attempts;

    [[nodiscard]] const ClueFamily* family_by(Method method) const {
        const auto found = std::ranges::find(recipe.families, method, &ClueFamily::method);
        return found == recipe.families.end() ? nullptr : *found;
    }
};

/// One attempt at a puzzle: a layout, a solution, clues that hold in it, and the givens that they still need.
class Setter {
public:
    Setter(const VariantPlan& plan, Random& random, const Deadline& deadline)
        : plan_(plan), random_(random), deadline_(deadline), givens_(plan.recipe.blank.givens) {}

    /// Nothing if this attempt fails. `patience` multiplies the work that a solution may take to find.
    std::optional<GeneratedPuzzle> make(int patience) {
        if (!choose_solution(patience)) return std::nullopt;
        const Board bare = board();
        const Filling filling{bare, solution_};
        for (const Rule& rule : plan_.recipe.rules) {
            if (rule.type->relies_on != nullptr) rules_.push_back(rule);
        }
        for (const ClueFamily* family : plan_.recipe.families) {
            if (family->method != Method::regions && family->method != Method::cages)
                std::ranges::move(clues_for(*family, filling, random_), std::back_inserter(clues_));
        }
        if (VariantGrid(board()).broken_rule(as_assignment(solution_))) return std::nullopt;
        const ClueFamily* caged = plan_.family_by(Method::cages);
        if (caged != nullptr && !add_cages(filling, caged->name == "kenken")) return std::nullopt;
        const bool needs_givens = caged == nullptr || plan_.givens;
        if (!plan_.recipe.pattern.empty() ? !follow_pattern() : needs_givens && !dig_givens())
            return std::nullopt;
        if (plan_.drops_clues) drop_clues();
        return finish();
    }

    /// Whether the rules alone have no solution.
    [[nodiscard]] bool is_hopeless() const { return is_hopeless_; }

private:
    [[nodiscard]] Board board(std::vector<int> givens = {}) const {
        Grid grid = plan_.recipe.blank;
        if (!givens.empty()) grid.givens = std::move(givens);
        Rules all = rules_;
        all.insert(all.end(), clues_.begin(), clues_.end());
        return {std::move(grid), std::move(all)};
    }

    /// A negative rule waits for the marks that it exempts.
    bool choose_solution(int patience) {
        const Grid& blank = plan_.recipe.blank;
        std::ranges::copy_if(plan_.recipe.rules, std::back_inserter(rules_),
                             [](const Rule& rule) { return rule.type->relies_on == nullptr; });
        const bool is_jigsaw = plan_.family_by(Method::regions) != nullptr;
        if (is_jigsaw) std::ranges::move(random_regions(blank.side(), random_), std::back_inserter(rules_));
        if (std::ranges::all_of(rules_, [](const Rule& rule) { return rule.is("no-boxes"); })) {
            solution_ = random_full_grid(blank.box, random_);
            return true;
        }
        const Board bare = board();
        TrialBoard trial(bare, deadline_);
        std::vector<int> wishes(givens_.size());
        for (int& wish : wishes) wish = random_.between(1, bare.side());
        trial.hint(wishes);
        const auto [found, is_settled] = trial.count(givens_, 1, 200 * bare.cells().size() * patience);
        solution_ = trial.solution();
        is_hopeless_ = found == 0 && is_settled && !is_jigsaw;
        return found == 1;
    }

    /// Nothing if it is not settled; else the cells in which another solution differs.
    std::optional<Places> ambiguous_cells() {
        const Board whole = board();
        TrialBoard trial(whole, deadline_);
        trial.hint(solution_);  // So that one is the first to be found.
        const auto [found, is_settled] = trial.count(givens_, 2, plan_.work);
        if (!is_settled) return std::nullopt;
        Places cells;
        for (const Place cell : whole.cells()) {
            if (trial.solution()[whole.index(cell)] != solution_[whole.index(cell)]) cells.push_back(cell);
        }
        return cells;
    }

    /// Cages change where a second solution differs, until there is none.
    bool add_cages(const Filling& filling, bool is_kenken) {
        CageLayout layout(filling, is_kenken, random_);
        const std::size_t others = clues_.size();
        const auto cells = std::ssize(filling.board.cells());
        for (int round = 0; round < cells; ++round) {
            clues_.resize(others);
            std::ranges::move(layout.cages(), std::back_inserter(clues_));
            const std::optional<Places> differing = ambiguous_cells();
            if (!differing || differing->empty()) return differing.has_value();
            layout.disturb((*differing)[random_.below(differing->size())], 2 * round > cells, random_);
        }
        return false;
    }

    bool follow_pattern() {
        const Board whole = board();
        std::optional<std::vector<int>> filled =
            fill_pattern(whole, plan_.recipe.pattern, solution_,
                         100 * static_cast<int>(plan_.recipe.pattern.size()), random_, deadline_);
        if (!filled) return false;
        givens_ = std::move(*filled);
        TrialBoard trial(whole, deadline_);
        const bool is_solved = trial.count(givens_, 1, BitSearch::no_limit / 2).solutions == 1;
        solution_ = trial.solution();
        return is_solved;
    }

    /// The puzzle has one solution before each removal, so another must differ in the very cell.
    bool dig_givens() {
        TrialBoard trial(board(), deadline_);
        if (!trial.is_usable()) return false;
        trial.hint(solution_);
        givens_ = solution_;
        auto left = std::ssize(givens_) - std::ranges::count(givens_, 0);
        for (const int turn : random_.permutation(static_cast<int>(plan_.orbits.size()))) {
            Orbit orbit = plan_.orbits[turn];
            std::erase_if(orbit, [&](int cell) { return givens_[cell] == 0; });
            if (left - std::ssize(orbit) < plan_.givens.value_or(0)) continue;
            const bool can_go = std::ranges::all_of(orbit, [&](int cell) {
                givens_[cell] = 0;
                const auto [found, is_settled] = trial.count(
                    givens_, 1, plan_.work, Condition{Var{cell}, Relation::not_equal, solution_[cell]});
                has_doubts_ = has_doubts_ || !is_settled;
                return is_settled && found == 0;
            });
            for (const int cell : can_go ? Orbit() : orbit) givens_[cell] = solution_[cell];
            if (can_go) left -= std::ssize(orbit);
        }
        return left == plan_.givens.value_or(left);
    }

    void drop_clues() {
        const auto is_relied_on = [&](const Rule& clue) {
            return std::ranges::any_of(rules_, [&](const Rule& rule) {
                return rule.type->relies_on != nullptr && rule.type->relies_on(rule, clue);
            });
        };
        const Rules all = clues_;
        for (const int turn : random_.permutation(static_cast<int>(all.size()))) {
            if (is_relied_on(all[turn])) continue;
            const auto place = clues_.erase(std::ranges::find(clues_, all[turn]));
            const std::optional<Places> differing = ambiguous_cells();
            has_doubts_ = has_doubts_ || !differing;
            if (!differing || !differing->empty()) clues_.insert(place, all[turn]);
        }
    }

    [[nodiscard]] GeneratedPuzzle finish() const {
        Board whole = board(givens_);
        const std::uint64_t fingerprint =
            hash_of(givens_) + hash_of(solution_) + (clues_.empty() ? 0 : random_.next());
        const bool is_plain =
            std::ranges::all_of(whole.rules(), [](const Rule& rule) { return rule.is("no-boxes"); }) &&
            plan_.recipe.families.empty();
        GeneratedPuzzle made{nullptr, as_assignment(solution_), {}, {{"unique", true}}, fingerprint};
        if (is_plain) made.puzzle = std::make_unique<LatinGrid>(whole.grid());
        if (!is_plain) made.puzzle = std::make_unique<VariantGrid>(std::move(whole));
        if (plan_.givens || !plan_.recipe.pattern.empty() || (!plan_.drops_clues && !clues_.empty()))
            return made;
        made.facts.emplace_back(plan_.orbits.size() == givens_.size() ? "minimal" : "minimal_in_symmetry",
                                !has_doubts_);
        if (has_doubts_)
            made.message = "unique, but perhaps not minimal: more --effort may remove more clues";
        return made;
    }

    const VariantPlan& plan_;
    Random& random_;
    const Deadline& deadline_;
    Rules rules_;
    Rules clues_;
    std::vector<int> givens_;
    std::vector<int> solution_;
    bool has_doubts_ = false;
    bool is_hopeless_ = false;
};

/// Throws UserError for a recipe that cannot be followed.
Board checked_board(const VariantRecipe& recipe, const Settings& settings) {
    const std::string_view option = recipe.pattern.empty() ? "--rule" : "--pattern";
    for (const char* other : {"difficulty", "rating", "technique", "balanced"}) {
        if (settings.contains(other)) throw UserError(fmt::format("--{} does not go with {}", other, option));
    }
    if (settings.contains("mode") && settings.at("mode") != "unique")
        throw UserError(fmt::format("{} needs --mode unique", option));
    if (!recipe.pattern.empty() && (settings.contains("givens") || settings.contains("symmetry")))
        throw UserError("--pattern says where the givens are, so --givens and --symmetry cannot");
    try {
        Rules rules = recipe.rules;
        const bool is_jigsaw = std::ranges::count(recipe.families, Method::regions, &ClueFamily::method) > 0;
        const auto check_side = [&](int side) {
            if (side < 3 || side > 16) throw UserError(fmt::format("{} needs a side from 3 to 16", option));
        };
        if (is_jigsaw) {
            check_side(recipe.blank.side());
            Random random(0);
            std::ranges::move(random_regions(recipe.blank.side(), random), std::back_inserter(rules));
        }
        Board board(recipe.blank, rules);
        check_side(board.side());
        if (board.overlaps() &&
            (is_jigsaw || std::ranges::count(recipe.families, Method::outside, &ClueFamily::method) > 0))
            throw UserError("--rule: grids that overlap can have neither regions nor outside clues");
        if (std::ranges::count(recipe.families, Method::cages, &ClueFamily::method) > 1)
            throw UserError("--rule: there can be just one kind of cage");
        return board;
    } catch (const BadRule& bad) {
        throw UserError(fmt::format("--rule: {}", bad.what()));
    }
}

}  // namespace

std::unique_ptr<Generator> make_variant_generator(VariantRecipe recipe, const Settings& settings) {
    constexpr std::uint64_t work_per_decision = 100;
    const auto cell_count = static_cast<int>(checked_board(recipe, settings).cells().size());
    const int width = recipe.blank.width;
    const VariantPlan plan{
        std::move(recipe),
        orbits_of(choice_setting(settings, "symmetry", symmetries).value_or(Symmetry::none), width),
        givens_setting(settings, cell_count),
        settings.contains("minimal"),
        work_per_decision * number_setting(settings, "effort", 1, INT_MAX).value_or(20'000),
        number_setting(settings, "attempts", 1, INT_MAX)};
    return make_plain_generator(true, [plan](Random& random, const Deadline& deadline) {
        const int attempts = plan.attempts.value_or(200);
        for (int attempt = 0; attempt < attempts; ++attempt) {
            Setter setter(plan, random, deadline);
            if (std::optional<GeneratedPuzzle> made =
                    setter.make(1 + std::min(attempt, 1000) * std::min(attempt, 1000) / 4))
                return std::move(*made);
            if (setter.is_hopeless()) throw UserError("--rule: no grid of this size keeps these rules");
        }
        return GeneratedPuzzle{
            nullptr, std::nullopt,
            fmt::format("none of {} came out as asked; allow more --attempts, or more givens",
                        counted(attempts, "attempt"))};
    });
}

}  // namespace puzzlesat::generators
