#include <algorithm>
#include <climits>

#include <fmt/format.h>

#include "generators/generating.hpp"
#include "generators/grid/clue_exchange.hpp"
#include "generators/grid/dig.hpp"
#include "generators/grid/grid_generator.hpp"
#include "puzzles/grid/latin_grid.hpp"
#include "specialists/sudoku9/search.hpp"

namespace puzzlesat::generators {

namespace {

constexpr int varied_from_one_start = 3000;

/// Nearly every given is in doubt at the end of a large dig, so the effort for each falls as the grid grows.
int usual_decisions(int side) {
    return side <= 16 ? 1'000'000 : std::max(400'000 / (side * side), 20);
}

class UniqueGenerator final : public Generator {
public:
    UniqueGenerator(const Grid& blank, std::optional<int> givens, const Settings& settings)
        : blank_(blank),
          symmetry_(choice_setting(settings, "symmetry", symmetries).value_or(Symmetry::none)),
          difficulty_(Difficulty::from(settings)),
          most_attempts_(number_setting(settings, "attempts", 1, INT_MAX)),
          plan_{HouseMap(blank.box), orbits_of(symmetry_, blank.side()), givens} {
        refuse_the_impossible();
        const std::optional<int> decisions = number_setting(settings, "effort", 1, INT_MAX);
        // Minimal puzzles come in every grade only if they are small and have boxes. The others are very
        // hard.
        is_held_to_grade_ =
            difficulty_ && difficulty_->has_low_ceiling() && (blank.side() > 9 || !plan_.houses.has_boxes());
        if (is_held_to_grade_) {
            plan_.uses_hidden_singles = difficulty_->allows_hidden_singles();
            digger_ = deducing_digger(blank.box, *difficulty_);
        } else if (blank.is_classic() && !decisions) {
            digger_ = dig_sudoku9;
            batch_ = kernel_batch;
        }
        if (!digger_) digger_ = searching_digger(decisions.value_or(usual_decisions(blank.side())));
    }

    /// The attempts for a seed are judged in order, so it does not matter how many are dug together.
    [[nodiscard]] std::vector<GeneratedPuzzle> make(std::span<const PuzzleSeed> seeds,
                                                    const Deadline& deadline) const override {
        std::vector<GeneratedPuzzle> made(seeds.size());
        std::vector<Request> open;
        open.reserve(seeds.size());
        for (std::size_t place = 0; place < seeds.size(); ++place)
            open.push_back({place, Random(seeds[place].seed)});
        for (std::size_t each = 1; !open.empty(); each *= 2) {
            each = std::min(each, std::max<std::size_t>(batch_ / open.size(), 1));
            const std::vector<Dig> digs = dig(open, each, deadline);
            std::vector<Request> still_open;
            for (std::size_t i = 0; i < open.size() && open[i].place < made.size(); ++i) {
                GeneratedPuzzle& generated = made[open[i].place];
                if (!settle(open[i], std::span(digs).subspan(i * each, each), generated, deadline)) {
                    still_open.push_back(open[i]);
                } else if (!generated.puzzle) {
                    made.resize(open[i].place + 1);
                }
            }
            open = std::move(still_open);
        }
        return made;
    }

    [[nodiscard]] std::size_t best_batch() const override { return batch_; }
    [[nodiscard]] bool knows_solutions() const override { return true; }

private:
    static constexpr std::size_t kernel_batch = 2048;

    struct Request {
        std::size_t place;
        Random seeds;
        int attempts = 0;
        std::int64_t effort = 0;
    };

    void refuse_the_impossible() const {
        if (!plan_.givens) return;
        // Two symbols that are not given could be swapped. 17 is by McGuire, Tugemann and Civario (2014).
        const int fewest = blank_.box == Box{3, 3} ? 17 : blank_.side() - 1;
        if (*plan_.givens < fewest) {
            throw UserError(
                fmt::format("--givens: no {0}x{0} puzzle with fewer than {1} has just one solution",
                            blank_.side(), fewest));
        }
        if (!can_cover(plan_.orbits, *plan_.givens)) {
            throw UserError(fmt::format("--givens: no pattern of {} cells has the symmetry {}", *plan_.givens,
                                        name_of(symmetries, symmetry_)));
        }
    }

    /// A puzzle is unique at every stage, so unless more is asked the time limit only ends the digging.
    [[nodiscard]] std::vector<Dig> dig(std::span<Request> requests, std::size_t each,
                                       const Deadline& deadline) const {
        std::vector<Dig> digs;
        digs.reserve(requests.size() * each);
        for (Request& request : requests) {
            for (std::size_t i = 0; i < each; ++i) digs.emplace_back(plan_, request.seeds.next());
        }
        try {
            digger_(digs, deadline);
            if (plan_.givens || difficulty_) deadline.check();
        } catch (const Stopped&) {
            if (plan_.givens || difficulty_ || deadline.cancelled()) throw;
            std::ranges::for_each(digs, &Dig::abandon);
        }
        return digs;
    }

    /// False if it needs more attempts.
    bool settle(Request& request, std::span<const Dig> digs, GeneratedPuzzle& generated,
                const Deadline& deadline) const {
        constexpr std::int64_t most_effort = 5'000'000'000;
        for (const Dig& dig : digs) {
            const bool has_givens = dig.grid().filled() == plan_.givens.value_or(dig.grid().filled());
            if (const auto facts = has_givens ? facts_if_as_asked(dig, deadline) : std::nullopt) {
                generated = puzzle_of_dig(dig, *facts, deadline);
                return true;
            }
            ++request.attempts;
            request.effort +=
                dig.effort + (difficulty_ ? difficulty_->effort() * plan_.houses.cell_count() : 0);
            if (most_attempts_ ? request.attempts < *most_attempts_ : request.effort < most_effort) continue;
            generated.message =
                fmt::format("none of {} unique puzzles came out as asked; allow more --attempts, or {}",
                            request.attempts, has_givens ? "ask for another grade" : "more --givens");
            return true;
        }
        return false;
    }

    using Facts = std::vector<GeneratedPuzzle::Fact>;

    [[nodiscard]] std::optional<Facts> facts_if_as_asked(const Dig& dig, const Deadline& deadline) const {
        if (!difficulty_) return Facts();
        const Assignment solution = as_assignment(dig.solution());
        return difficulty_->judge({units_, dig.grid().values(), solution, true}, deadline);
    }

    [[nodiscard]] GeneratedPuzzle puzzle_of_dig(const Dig& dig, const Facts& facts,
                                                const Deadline& deadline) const {
        Grid grid = blank_;
        grid.givens = dig.grid().values();
        GeneratedPuzzle generated{std::make_unique<LatinGrid>(std::move(grid)),
                                  as_assignment(dig.solution())};
        generated.fingerprint = hash_of(dig.grid().values());
        generated.facts.emplace_back("unique", true);
        generated.facts.insert(generated.facts.end(), facts.begin(), facts.end());
        if (plan_.givens) return generated;

        generated.facts.emplace_back(symmetry_ == Symmetry::none ? "minimal" : "minimal_in_symmetry",
                                     !dig.has_doubts());
        if (!dig.has_doubts()) return generated;
        const std::string_view reason = is_held_to_grade_    ? "fewer givens would make it harder"
                                        : deadline.expired() ? deadline.reason()
                                                             : "more --effort may remove more givens";
        generated.message = fmt::format("unique, but perhaps not minimal: {}", reason);
        return generated;
    }

    Grid blank_;
    Symmetry symmetry_;
    std::optional<Difficulty> difficulty_;
    std::shared_ptr<const human::UnitMap> units_ = difficulty_ ? human::UnitMap::of(blank_.box) : nullptr;
    std::optional<int> most_attempts_;
    DigPlan plan_;
    bool is_held_to_grade_ = false;
    Digger digger_;
    std::size_t batch_ = 1;
};

/// For fewer givens than digging alone reaches.
GeneratedPuzzle sparse_classic(Grid grid, int givens, int attempts, Random& random,
                               const Deadline& deadline) {
    const DigPlan plan{HouseMap(classic_box), orbits_of(Symmetry::none, 9), std::nullopt};
    for (int left = attempts; left > 0; left -= varied_from_one_start) {
        Dig dig(plan, random.next());
        dig_sudoku9({&dig, 1}, deadline);
        const auto found = exchange_down_to(givens, classic_cells(dig.grid().values()),
                                            std::min(left, varied_from_one_start), deadline);
        if (!found) continue;
        const ClassicCells solution =
            search_sudoku9(std::array{PackedGrid(*found)}, {.most_rounds = std::nullopt})[0]
                .solution.values();
        grid.givens.assign(found->begin(), found->end());
        // It may have come out with even fewer.
        for (int cell = 0; 81 - std::ranges::count(grid.givens, 0) < givens; ++cell)
            grid.givens[cell] = solution[cell];
        const std::uint64_t fingerprint = hash_of(grid.givens);
        return {std::make_unique<LatinGrid>(std::move(grid)),
                Assignment(solution.begin(), solution.end()),
                {},
                {{"unique", true}},
                fingerprint};
    }
    return {
        nullptr, std::nullopt,
        fmt::format("none of {} unique puzzles came out as asked; allow more --attempts, or more --givens",
                    attempts)};
}

}  // namespace

std::unique_ptr<Generator> make_unique_generator(const Grid& blank, std::optional<int> givens,
                                                 const Settings& settings) {
    auto digging = std::make_unique<UniqueGenerator>(blank, givens, settings);
    constexpr int fewest_by_digging = 20;
    if (!blank.is_classic() || givens.value_or(fewest_by_digging) >= fewest_by_digging ||
        Difficulty::from(settings) ||
        choice_setting(settings, "symmetry", symmetries).value_or(Symmetry::none) != Symmetry::none)
        return digging;
    const int attempts =
        number_setting(settings, "attempts", 1, INT_MAX).value_or(*givens == 17 ? 1000 : 100'000);
    return make_plain_generator(true, [=](Random& random, const Deadline& deadline) {
        return sparse_classic(blank, *givens, attempts, random, deadline);
    });
}

}  // namespace puzzlesat::generators
