#include "engines/team/team.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <thread>

#include "base/errors.hpp"
#include "engines/learning/loader.hpp"

namespace puzzlesat::engines {

bool takes_team(const Model& model, const Config& config) {
    return config.learning && !takes_bit_sets(model, config) && learning::fits_learning(model);
}

Team::Team(const Model& model, const Config& config, const Resources& resources, const EngineLoader& load,
           Incumbent& incumbent)
    : contest_{model,  objective_sum(model),
               config, {resources.deadline.unless(incumbent.is_closed()), resources.executor},
               load,   incumbent} {
    members_.push_back({make_learning_descent(contest_, config.seed, &end_of_opening_), 1, 1});
}

void Team::recruit(unsigned threads) {
    const bool optimises = contest_.model.objective().has_value();
    contest_.threads = threads;
    const Domains& domains = contest_.model.domains();
    int integers = -static_cast<int>(contest_.objective.totals.size());
    for (Var x; x.index < domains.variable_count(); ++x.index) integers += domains.size(x) > 2 ? 1 : 0;
    contest_.is_boolean = 100 * std::int64_t{integers} <= domains.variable_count();
    if (contest_.config.engine == EngineType::sat)
        members_.push_back({make_sat_descent(contest_), optimises ? 0.6 : 1, 1, true});
    if (optimises) {
        members_.push_back({make_neighbourhood_search(contest_, contest_.config.seed), 0.3, 5});
        members_.push_back({make_core_search(contest_), 0.15, 1.5});
        if (contest_.model.globals().empty()) members_.push_back({make_first_walk(contest_), 0.3, 0});
    }
    // Some may have to wait for a solution, or for their formula.
    for (std::uint64_t seed = contest_.config.seed + 1;
         threads > 1 && members_.size() < threads + (optimises ? 2 : 1); ++seed) {
        const bool is_local = optimises && members_.size() % 3 != 0;
        members_.push_back({is_local ? make_neighbourhood_search(contest_, seed)
                                     : make_learning_descent(contest_, seed, nullptr),
                            0.1, 1});
    }
}

void Team::run() {
    constexpr std::size_t constraints_of_a_quick_check = 10'000;
    const Deadline& deadline = contest_.resources.deadline;
    if (contest_.model.constraints().size() > constraints_of_a_quick_check) contest_.incumbent.allow_delay();
    if (!deadline.expired()) take_turn(members_.front(), deadline.unless(end_of_opening_));
    if (!deadline.expired()) {
        contest_.incumbent.allow_delay();
        recruit(1 + contest_.resources.executor.idle_cores());
        clock_ = members_.front().clock;
        contest_.resources.executor.for_each(contest_.threads, [&](std::size_t /*thread*/) {
            work();
            return true;
        });
    }
    if (contest_.incumbent.is_closed()) return;
    deadline.check();
    std::rethrow_exception(last_failure_);
}

Team::Member* Team::next_member() {
    const std::scoped_lock lock(mutex_);
    const bool is_any_at_work = std::ranges::any_of(members_, &Member::is_busy);
    Member* next = nullptr;
    for (Member& member : members_) {
        if (!member.is_busy && !member.has_ended && member.strategy->is_ready() &&
            (next == nullptr || member.clock < next->clock))
            next = &member;
    }
    for (Member& member : members_) {
        if (next == nullptr && !is_any_at_work && member.is_sat && !member.has_ended) next = &member;
    }
    if (next == nullptr) return nullptr;
    next->is_busy = true;
    // One that has waited has no turns to catch up on.
    clock_ = next->clock = std::max(next->clock, clock_);
    return next;
}

void Team::work() {
    constexpr double shortest_turn = 0.05;
    constexpr double longest_turn = 2;
    constexpr std::chrono::milliseconds pause(5);
    const Deadline& deadline = contest_.resources.deadline;
    while (!deadline.expired()) {
        if (Member* member = next_member()) {
            const double seconds = std::clamp(contest_.watch.seconds() / 50, shortest_turn, longest_turn);
            take_turn(*member, deadline.within(member->is_sat ? 3 * seconds : seconds));
            continue;
        }
        if (const std::scoped_lock lock(mutex_); std::ranges::none_of(members_, &Member::is_busy)) return;
        std::this_thread::sleep_for(pause);
    }
}

void Team::take_turn(Member& member, const Deadline& turn) {
    const auto conflicts = [&]() -> std::optional<double> {
        const Engine* engine = member.strategy->engine();
        return engine != nullptr
                   ? std::optional(static_cast<double>(engine->counters().conflicts.value_or(0)))
                   : std::nullopt;
    };
    const std::optional<double> before = conflicts();
    const Stopwatch watch;
    std::exception_ptr failure;
    try {
        try {
            member.strategy->take_turn(turn);
        } catch (const Stopped&) {
            failure = std::current_exception();
        } catch (const Refusal&) {
            failure = std::current_exception();
        } catch (const std::bad_alloc&) {
            failure = std::current_exception();
        }
        contest_.incumbent.publish();
    } catch (...) {
        contest_.incumbent.abandon();
        throw;
    }
    const std::scoped_lock lock(mutex_);
    if (closer_ == nullptr && contest_.incumbent.is_closed()) closer_ = &member;
    if (failure && (member.is_sat || !last_failure_)) last_failure_ = failure;
    member.has_ended = failure != nullptr;
    account_for_turn(member, watch.seconds(),
                     before && conflicts() >= before ? std::optional(*conflicts() - *before) : std::nullopt);
    member.is_busy = false;
}

/// A turn has full merit if it improves as fast as any has of late, or closes a tenth of the gap from below.
/// SAT is worth more time on a Boolean model, and else the faster it learns against the learning engine.
void Team::account_for_turn(Member& member, double seconds, std::optional<double> conflicts) {
    constexpr double news = 0.25;
    seconds = std::max(seconds, 1e-6);
    const auto [improvement, share_of_gap] = member.strategy->take_gain();
    top_rate_ = std::max(0.8 * top_rate_, improvement / seconds);
    const double gain =
        (improvement > 0 ? std::sqrt(improvement / seconds / top_rate_) : 0) + 10 * share_of_gap;
    member.merit += news * (std::min(gain, 1.0) - member.merit);
    if (conflicts)
        member.conflict_rate +=
            (member.conflict_rate > 0 ? news : 1) * (*conflicts / seconds - member.conflict_rate);
    constexpr double fast_rate = 20'000;
    const double rate_to_match = std::min(members_.front().conflict_rate + 1, fast_rate);
    const double pace = !member.is_sat        ? 1
                        : contest_.is_boolean ? 5
                        : member.conflict_rate == 0
                            ? 1
                            : std::clamp(2 * member.conflict_rate / rate_to_match, 0.25, 2.0);
    member.clock += seconds / (pace * (member.least_share + member.further_share * member.merit));
}

Engine& Team::finder() const {
    const void* finder = contest_.incumbent.state().finder;
    return *std::ranges::find(members_, finder, [](const Member& member) -> const void* {
                return member.strategy.get();
            })->strategy->engine();
}

void Team::add_effort_to(SearchReport& report) const {
    report.counters = Counters::zero(contest_.config.engine);
    for (const Member& member : members_) member.strategy->add_effort_to(report);
    if (closer_ != nullptr && !closer_->is_sat) report.winner = EngineType::backtrack;
}

}  // namespace puzzlesat::engines
