#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "engines/belief/belief_schedule.hpp"
#include "engines/local/walker.hpp"

namespace puzzlesat::engines {

namespace {

class ReinforcedWalk final : public Walker {
public:
    ReinforcedWalk(AmoGroups& problem, Random& random, const Deadline& deadline)
        : problem_(problem),
          random_(random),
          net_(problem, random, deadline),
          values_(problem.fixed_values()),
          chosen_(problem.open_count()),
          is_filled_(problem.slot_count()) {}

    void start(const Hints& hints, const Deadline& deadline) override {
        deadline.check();
        forget(deadline);
        for (int open = 0; open < problem_.open_count(); ++open) {
            const std::optional<int> hinted = problem_.hinted_candidate(open, hints);
            if (hinted) net_.favour(open, *hinted);
            chosen_[open] =
                hinted ? *hinted
                       : problem_.first_candidate(open) + random_.between(0, problem_.width(open) - 1);
        }
        count_conflicts();
    }

    std::uint64_t advance(std::uint64_t most) override {
        const std::uint64_t steps = std::min<std::uint64_t>(most, problem_.open_count() - steps_paid_);
        steps_paid_ += steps;
        if (steps_paid_ < movable_count()) return steps;
        steps_paid_ = 0;
        if (schedule_->is_stuck()) forget();
        net_.sweep(schedule_->next(certainty_, conflicts_), static_cast<std::uint32_t>(random_.next()));
        if (++sweeps_ % sweeps_between_looks != 0) return steps;

        certainty_ = net_.certainty();
        for (int open = 0; open < problem_.open_count(); ++open) chosen_[open] = net_.favourite(open);
        count_conflicts();
        return steps;
    }

    [[nodiscard]] std::int64_t conflicts() const override { return conflicts_; }
    [[nodiscard]] bool can_step() const override { return true; }
    [[nodiscard]] std::size_t movable_count() const override { return problem_.open_count(); }
    [[nodiscard]] const Assignment& values() const override { return values_; }

private:
    static constexpr int sweeps_between_looks = 4;

    void forget(const Deadline& deadline = {}) {
        net_.reset(deadline);
        schedule_.emplace(problem_);
        certainty_ = 0;
    }

    void count_conflicts() {
        std::ranges::fill(is_filled_, 0);
        std::uint8_t* const filled = is_filled_.data();
        std::int64_t count = 0;
        for (const int candidate : chosen_) {
            for (const int slot : problem_.slots_of(candidate)) count += std::exchange(filled[slot], 1);
        }
        conflicts_ = count;
        for (int open = 0; count == 0 && open < problem_.open_count(); ++open) {
            values_[problem_.variable(open).index] = problem_.value(chosen_[open]);
        }
    }

    const AmoGroups& problem_;
    Random& random_;
    BeliefNet net_;
    std::optional<BeliefSchedule> schedule_;
    double certainty_ = 0;
    std::uint64_t steps_paid_ = 0;  ///< Towards the next sweep.
    std::uint64_t sweeps_ = 0;

    Assignment values_;
    std::vector<int> chosen_;
    std::vector<std::uint8_t> is_filled_;
    std::int64_t conflicts_ = 0;
};

}  // namespace

std::unique_ptr<Walker> make_reinforced_walk(AmoGroups& problem, Random& random, const Deadline& deadline) {
    return std::make_unique<ReinforcedWalk>(problem, random, deadline);
}

}  // namespace puzzlesat::engines
