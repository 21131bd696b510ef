#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <vector>

#include "engines/local/walker.hpp"

namespace puzzlesat::engines {

namespace {

/// Finds the temperature. A little too hot and conflicts stay in the hundreds; a little too cold and the
/// search freezes. Where that edge lies differs from puzzle to puzzle, and moves as the search settles, but
/// the share of steps that go uphill there hardly does. So that share is what is held. Puzzles with many
/// solutions do best a little cooler and those with few a little warmer, so two shares take turns, in ever
/// longer spells.
class Thermostat {
public:
    explicit Thermostat(Random& random) {
        for (std::size_t i = 0; i < noise_.size(); ++i) {
            const double gumbel =
                -std::log(-std::log((static_cast<double>(i) + 0.5) / static_cast<double>(noise_.size())));
            noise_[i] = static_cast<std::uint16_t>((10 - gumbel) * scale);
        }
        random.shuffle(noise_);
    }

    /// Of values with independent dice, each has the lowest score with a chance in proportion to
    /// exp(-conflicts / T): the Gumbel-max trick, which needs neither sums nor branches.
    [[nodiscard]] std::uint64_t score(int conflicts, std::uint64_t dice) const {
        constexpr int most_told_apart = 100'000;
        return std::min(conflicts, most_told_apart) * cost_of_conflict_ + noise_[dice % noise_.size()];
    }

    void record(bool went_uphill) {
        uphill_ += went_uphill ? 1 : 0;
        if (++steps_ < window) return;
        const double error = 1 - uphill_ / ((is_warm_ ? warm_share : cool_share) * window);
        set(temperature_ * (1 + gain * std::max(error, -1.0)));
        steps_ = uphill_ = 0;
        if (++windows_ < spell_) return;
        windows_ = 0;
        if (is_warm_) spell_ *= 2;
        is_warm_ = !is_warm_;
    }

private:
    static constexpr double first_temperature = 0.35;
    static constexpr int window = 4096;
    static constexpr double cool_share = 0.06;
    static constexpr double warm_share = 0.125;
    static constexpr double gain = 0.002;

    static constexpr double scale = 2048;

    void set(double temperature) {
        temperature_ = std::clamp(temperature, 0.1, 2.0);
        cost_of_conflict_ = static_cast<std::uint64_t>(scale / temperature_);
    }

    double temperature_ = first_temperature;
    std::uint64_t cost_of_conflict_ = static_cast<std::uint64_t>(scale / first_temperature);
    std::array<std::uint16_t, 4096> noise_{};
    int steps_ = 0;
    int uphill_ = 0;
    bool is_warm_ = false;
    std::uint64_t windows_ = 0;
    std::uint64_t spell_ = 4096;  ///< In windows.
};

/// All conflicts weigh the same, and no beliefs bias the draw. Weights on the constraints gain nothing, and
/// where beliefs help, the reinforced walk is quicker still.
class HeatBath final : public Walker {
public:
    HeatBath(AmoGroups& problem, Random& random)
        : problem_(problem), random_(random), thermostat_(random), values_(problem.fixed_values()) {
        problem.claim((problem.member_count() + std::uint64_t{3} * problem.slot_count()) * sizeof(int));
        occupants_.resize(problem.member_count());
        place_in_overfull_.resize(problem.slot_count());
        for (int open = 0; open < problem.open_count(); ++open) {
            const std::span<const int> slots = problem.slots_of(problem.first_candidate(open));
            variables_.push_back(
                {slots.data(), static_cast<int>(slots.size()), problem.width(open), unplaced});
        }
    }

    void start(const Hints& hints, const Deadline& deadline) override {
        fill_.assign(problem_.slot_count(), 0);
        overfull_.clear();
        std::vector<int> order(problem_.open_count());
        std::iota(order.begin(), order.end(), 0);
        random_.shuffle(order);
        DeadlinePacer pacer(deadline);
        for (const int open : order) {
            pacer.tick();
            const std::optional<int> hinted = problem_.hinted_candidate(open, hints);
            variables_[open].rank = unplaced;
            place(open, hinted ? *hinted - problem_.first_candidate(open) : draw(variables_[open]));
        }
    }

    /// Picks several variables at once, so that their memory is fetched together.
    std::uint64_t advance(std::uint64_t most) override {
        std::array<int, 16> picked{};
        const std::size_t count =
            std::min({most, std::uint64_t{picked.size()}, std::uint64_t{overfull_.size()}});
        for (int& open : std::span(picked).first(count)) {
            const std::uint64_t bits = random_.next();
            const int slot = overfull_[below(overfull_.size(), bits)];
            open = occupants_[problem_.slot(slot).first_member + below(fill_[slot], bits >> 32U)];
            __builtin_prefetch(variables_[open].slots);
        }
        for (const int open : std::span(picked).first(count)) redraw(open);
        return std::max<std::size_t>(count, 1);
    }

    [[nodiscard]] std::int64_t conflicts() const override { return std::ssize(overfull_); }
    [[nodiscard]] bool can_step() const override { return true; }
    [[nodiscard]] std::size_t movable_count() const override { return problem_.open_count(); }
    [[nodiscard]] const Assignment& values() const override { return values_; }

private:
    static constexpr int unplaced = -1;

    struct Variable {
        const int* slots;  ///< Those of all its candidates, which have equally many.
        int slots_each;
        int width;
        int rank;  ///< Of the chosen candidate.

        [[nodiscard]] std::span<const int> slots_at(int candidate_rank) const {
            return {slots + candidate_rank * slots_each, static_cast<std::size_t>(slots_each)};
        }
    };

    static std::size_t below(std::size_t count, std::uint64_t bits) {
        return ((bits & 0xffffffffU) * count) >> 32U;
    }

    void redraw(int open) {
        const Variable& variable = variables_[open];
        const int before = fill_of(variable.slots_at(variable.rank)) - variable.slots_each;
        if (before == 0) return;  // An earlier pick has ended its conflict.
        const int rank = draw(variable);
        thermostat_.record(rank != variable.rank && fill_of(variable.slots_at(rank)) > before);
        if (rank == variable.rank) return;
        lift(open);
        place(open, rank);
    }

    [[nodiscard]] int fill_of(auto slots) const {
        int sum = 0;
        for (const int slot : slots) sum += fill_[slot];
        return sum;
    }

    int draw(const Variable& variable) {
        // A known number of slots lets the compiler unroll the sums, for Sudoku and Latin squares.
        if (variable.slots_each == 3) return draw_with<3>(variable);
        if (variable.slots_each == 2) return draw_with<2>(variable);
        return draw_with<std::dynamic_extent>(variable);
    }

    template <std::size_t SlotsEach>
    int draw_with(const Variable& variable) {
        const std::uint64_t dice = random_.next();
        std::uint64_t best = std::numeric_limits<std::uint64_t>::max();
        for (int rank = 0; rank < variable.width; ++rank) {
            const int own = rank == variable.rank ? variable.slots_each : 0;
            const int conflicts = fill_of(std::span<const int, SlotsEach>(variable.slots_at(rank))) - own;
            best = std::min(best, thermostat_.score(conflicts, dice + rank) << 32U | rank);
        }
        return static_cast<int>(best & 0xffffffffU);
    }

    void place(int open, int rank) {
        variables_[open].rank = rank;
        values_[problem_.variable(open).index] = problem_.value(problem_.first_candidate(open) + rank);
        for (const int slot : variables_[open].slots_at(rank)) {
            occupants_[problem_.slot(slot).first_member + fill_[slot]] = open;
            if (++fill_[slot] != 2) continue;
            place_in_overfull_[slot] = static_cast<int>(overfull_.size());
            overfull_.push_back(slot);
        }
    }

    void lift(int open) {
        for (const int slot : variables_[open].slots_at(variables_[open].rank)) {
            const std::span<int> inside(&occupants_[problem_.slot(slot).first_member], fill_[slot]);
            *std::ranges::find(inside, open) = inside.back();
            if (--fill_[slot] != 1) continue;
            overfull_[place_in_overfull_[slot]] = overfull_.back();
            place_in_overfull_[overfull_.back()] = place_in_overfull_[slot];
            overfull_.pop_back();
        }
    }

    const AmoGroups& problem_;
    Random& random_;
    Thermostat thermostat_;
    Assignment values_;
    std::vector<Variable> variables_;
    std::vector<int> fill_;       ///< How many variables are in each slot,
    std::vector<int> occupants_;  ///< and which, from the slot's `first_member` on.
    std::vector<int> overfull_;
    std::vector<int> place_in_overfull_;
};

}  // namespace

std::unique_ptr<Walker> make_heat_bath(AmoGroups& problem, Random& random) {
    return std::make_unique<HeatBath>(problem, random);
}

}  // namespace puzzlesat::engines
