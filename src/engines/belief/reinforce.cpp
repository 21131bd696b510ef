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
          net_(problem, deadline),
          values_(problem.fixed_values()),
          longest_stint_(1 + std::uint64_t{1 << 16} * problem.open_count() / (problem.member_count() + 1)) {
        net_.add_noise(random);
    }

    void start(const Hints& hints, const Deadline& deadline) override {
        deadline.check();
        net_.reset(deadline);
        schedule_.emplace(problem_);
        sweeps_ = next_choice_ = 0;

        std::vector<int> hinted;
        std::vector<int> chosen;
        std::vector<bool> is_filled(problem_.slot_count());
        conflicts_ = 0;
        for (int open = 0; open < problem_.open_count(); ++open) {
            const std::optional<int> hint = problem_.hinted_candidate(open, hints);
            if (hint) hinted.push_back(*hint);
            chosen.push_back(
                hint ? *hint : problem_.first_candidate(open) + random_.between(0, problem_.width(open) - 1));
            for (const int slot : problem_.slots_of(chosen.back())) {
                conflicts_ += is_filled[slot] ? 1 : 0;
                is_filled[slot] = true;
            }
        }
        net_.favour(hinted);
        adopt(chosen);
    }

    std::uint64_t advance(std::uint64_t most) override {
        const auto steps = static_cast<int>(std::min({most, longest_stint_, movable_count() - next_choice_}));
        const bool looks = sweeps_ + 1 == sweeps_between_looks;
        net_.update(next_choice_, next_choice_ + steps, schedule_->tuning(), looks);
        next_choice_ += steps;
        if (next_choice_ == problem_.open_count()) {
            next_choice_ = 0;
            sweeps_ = looks ? 0 : sweeps_ + 1;
            if (looks) look();
        }
        return steps;
    }

    [[nodiscard]] std::int64_t conflicts() const override { return conflicts_; }
    [[nodiscard]] bool can_step() const override { return true; }
    [[nodiscard]] std::size_t movable_count() const override { return problem_.open_count(); }
    [[nodiscard]] const Assignment& values() const override { return values_; }

private:
    static constexpr int sweeps_between_looks = 8;

    void look() {
        const BeliefNet::Outlook outlook = net_.take_stock();
        const auto* const best = std::ranges::min_element(outlook.conflicts);
        conflicts_ = *best;
        if (conflicts_ > 0) return schedule_->advance(sweeps_between_looks, outlook, net_);

        std::vector<int> chosen(problem_.open_count());
        for (int choice = 0; choice < problem_.open_count(); ++choice)
            chosen[choice] = net_.favourite(choice, static_cast<int>(best - outlook.conflicts.begin()));
        std::ranges::sort(chosen);  // Without conflicts, each variable has one of them.
        adopt(chosen);
    }

    void adopt(std::span<const int> chosen) {
        for (int open = 0; open < problem_.open_count(); ++open)
            values_[problem_.variable(open).index] = problem_.value(chosen[open]);
    }

    const AmoGroups& problem_;
    Random& random_;
    BeliefNet net_;
    std::optional<BeliefSchedule> schedule_;
    int sweeps_ = 0;  ///< Since the last look.
    int next_choice_ = 0;

    Assignment values_;
    std::int64_t conflicts_ = 0;
    std::uint64_t longest_stint_;  ///< So that a deadline is seen in time.
};

}  // namespace

std::unique_ptr<Walker> make_reinforced_walk(AmoGroups& problem, Random& random, const Deadline& deadline) {
    return std::make_unique<ReinforcedWalk>(problem, random, deadline);
}

}  // namespace puzzlesat::engines
