#include "specialists/exact_cover/cover_search.hpp"

#include <algorithm>
#include <tuple>

namespace puzzlesat::specialists {

namespace {

/// A fact is twice a candidate's number if it is chosen, and one more if it is ruled out.
using Fact = int;

/// The groups do what clauses would: a chosen candidate rules out its rivals, and a group's last one is
/// chosen. Conflicts leave nogoods, and heat the groups that they touch. A decision takes the hottest group.
class CoverSearch {
public:
    explicit CoverSearch(const CoverProblem& problem)
        : problem_(problem),
          members_(problem.group_count,
                   [&](auto add) {
                       for (int candidate = 0; candidate < std::ssize(problem.candidates); ++candidate) {
                           for (const int group : groups_of(candidate)) add(group, candidate);
                       }
                   }),
          left_(problem.group_count),
          heat_(problem.group_count, 1),
          own_heat_(problem.candidates.size()),
          holds_(2 * problem.candidates.size()),
          origins_(problem.candidates.size()),
          marks_(problem.candidates.size()),
          watches_(holds_.size()) {
        for (int group = 0; group < problem.group_count; ++group)
            left_[group] = static_cast<int>(members_[group].size());
    }

    Verdict run(std::int64_t most_decisions, const Deadline& deadline) {
        for (int group = 0; group < problem_.group_count; ++group) {
            if (left_[group] <= 1 && !look_at(group)) return Verdict::unsatisfiable;
        }
        int conflicts = 0;
        for (DeadlinePacer pacer(deadline);; pacer.tick()) {
            const bool is_alive = propagate();
            const int group = is_alive ? hottest_group() : -1;
            if (!is_alive || (group < 0 && repeats_known_cover())) {
                if (level_starts_.empty()) return Verdict::unsatisfiable;
                learn();
                if (++conflicts % restart_interval == 0 && !level_starts_.empty()) undo_to(0);
                continue;
            }
            if (group < 0) return Verdict::solved;
            if (most_decisions-- == 0) return Verdict::unknown;
            level_starts_.push_back(trail_.size());
            state(2 * best_member(group), {});
        }
    }

    [[nodiscard]] std::int64_t effort() const { return effort_; }

    [[nodiscard]] std::vector<int> chosen() const {
        std::vector<int> candidates;
        for (const Fact fact : trail_) {
            if (fact % 2 == 0) candidates.push_back(fact / 2);
        }
        return candidates;
    }

private:
    static constexpr int restart_interval = 64;

    /// In the analysis of a conflict, whether the nogood implies a candidate's state.
    enum class Mark : std::uint8_t { unseen, implied, not_implied };

    struct Cause {
        enum Type : std::uint8_t { decision, rival, group, nogood };
        Type type = decision;
        int index = 0;
    };
    struct Origin {
        Cause cause;
        int level = 0;
    };
    struct Watch {
        int nogood;
        Fact other;  ///< While this is false, the nogood needs no look.
    };

    [[nodiscard]] std::span<const int> groups_of(int candidate) const {
        const std::array<int, 4>& groups = problem_.candidates[candidate].groups;
        return std::span(groups).first(groups.back() == CoverProblem::no_group ? 3 : 4);
    }
    std::span<Fact> nogood(int start) {
        return {&nogoods_[start + 1], static_cast<std::size_t>(nogoods_[start])};
    }
    [[nodiscard]] bool holds(Fact fact) const { return holds_[fact] != 0; }
    [[nodiscard]] bool fails(Fact fact) const { return holds_[fact ^ 1] != 0; }
    [[nodiscard]] int level() const { return static_cast<int>(level_starts_.size()); }

    void state(Fact fact, Cause cause) {
        holds_[fact] = 1;
        origins_[fact / 2] = {cause, level()};
        trail_.push_back(fact);
    }

    /// If so, the decisions that led there are the conflict.
    bool repeats_known_cover() {
        const auto is_likely = [&](int candidate) { return problem_.candidates[candidate].is_likely; };
        if (!problem_.must_differ || !std::ranges::all_of(chosen(), is_likely)) return false;
        conflict_.clear();
        for (const std::size_t start : level_starts_) conflict_.push_back(trail_[start] / 2);
        return true;
    }

    bool propagate() {
        while (propagated_ < trail_.size()) {
            const Fact fact = trail_[propagated_++];
            effort_ += 40;
            if (!(fact % 2 == 0 ? rule_out_rivals(fact / 2) : leave_groups(fact / 2))) return false;
            if (!watches_[fact].empty() && !visit_watches(fact)) return false;
        }
        return true;
    }

    bool rule_out_rivals(int chosen) {
        for (const int group : groups_of(chosen)) {
            for (const int rival : members_[group]) {
                if (rival == chosen || fails(2 * rival)) continue;
                if (holds(2 * rival)) {
                    conflict_ = {chosen, rival};
                    return false;
                }
                state(2 * rival + 1, {Cause::rival, chosen});
            }
        }
        return true;
    }

    bool leave_groups(int candidate) {
        bool is_fine = true;
        for (const int group : groups_of(candidate)) {
            if (--left_[group] <= 1 && is_fine) is_fine = look_at(group);
        }
        return is_fine;
    }

    /// One that has at most one member left.
    bool look_at(int group) {
        for (const int member : members_[group]) {
            if (fails(2 * member)) continue;
            if (!holds(2 * member)) state(2 * member, {Cause::group, group});
            return true;
        }
        conflict_.assign(members_[group].begin(), members_[group].end());
        return false;
    }

    bool visit_watches(Fact fact) {
        std::vector<Watch>& watches = watches_[fact];
        for (std::size_t i = watches.size(); i-- > 0;) {
            if (fails(watches[i].other)) continue;
            const int start = watches[i].nogood;
            const std::span<Fact> facts = nogood(start);
            if (facts[0] == fact) std::swap(facts[0], facts[1]);
            watches[i].other = facts[0];
            if (fails(facts[0])) continue;
            const auto open =
                std::find_if(facts.begin() + 2, facts.end(), [&](Fact each) { return !holds(each); });
            if (open != facts.end()) {
                std::swap(facts[1], *open);
                watches_[facts[1]].push_back(watches[i]);
                watches[i] = watches.back();
                watches.pop_back();
            } else if (holds(facts[0])) {
                conflict_.clear();
                for (const Fact each : facts) conflict_.push_back(each / 2);
                return false;
            } else {
                state(facts[0] ^ 1, {Cause::nogood, start});
            }
        }
        return true;
    }

    /// Whether `test` holds for each candidate whose state led to this one's. It is among them itself.
    template <class Test>
    bool all_causes(int candidate, Test test) {
        const Cause cause = origins_[candidate].cause;
        if (cause.type == Cause::rival) return test(cause.index);
        if (cause.type == Cause::group) return std::ranges::all_of(members_[cause.index], test);
        return cause.type == Cause::nogood &&
               std::ranges::all_of(nogood(cause.index), [&](Fact fact) { return test(fact / 2); });
    }

    /// The nogood at the first unique implication point.
    void learn() {
        learned_.assign(1, 0);
        int open = 0;
        const auto note = [&](int candidate) {
            if (marks_[candidate] != Mark::unseen || origins_[candidate].level == 0) return true;
            marks_[candidate] = Mark::implied;
            seen_.push_back(candidate);
            if (origins_[candidate].level == level()) {
                ++open;
            } else {
                learned_.push_back(2 * candidate + (holds(2 * candidate) ? 0 : 1));
            }
            return true;
        };
        std::ranges::for_each(conflict_, note);
        for (auto fact = trail_.rbegin(); open > 0; ++fact) {
            if (marks_[*fact / 2] == Mark::unseen) continue;
            learned_[0] = *fact;
            if (--open > 0) all_causes(*fact / 2, note);
        }
        for (const int candidate : seen_) {
            for (const int group : groups_of(candidate)) heat_[group] += warmth_;
            own_heat_[candidate] += warmth_;
        }
        learned_.erase(std::remove_if(learned_.begin() + 1, learned_.end(),
                                      [&](Fact fact) { return follows(fact / 2, 0); }),
                       learned_.end());
        for (const int candidate : seen_) marks_[candidate] = Mark::unseen;
        seen_.clear();
        cool_down();
        keep_nogood();
    }

    /// Whether the other facts of the nogood imply this candidate's state, so that it can be left out.
    bool follows(int candidate, int depth) {
        constexpr int deepest = 8;
        return depth < deepest && all_causes(candidate, [&](int other) {
                   if (other == candidate || origins_[other].level == 0) return true;
                   if (marks_[other] == Mark::unseen) {
                       marks_[other] = follows(other, depth + 1) ? Mark::implied : Mark::not_implied;
                       seen_.push_back(other);
                   }
                   return marks_[other] == Mark::implied;
               });
    }

    /// Later conflicts count for more. Integers keep the search the same on every platform.
    void cool_down() {
        warmth_ += warmth_ / 16;
        if (warmth_ < std::uint64_t{1} << 40U) return;
        warmth_ >>= 24U;
        for (std::uint64_t& heat : heat_) heat = (heat >> 24U) + 1;
        for (std::uint64_t& heat : own_heat_) heat = (heat >> 24U);
    }

    void keep_nogood() {
        if (learned_.size() == 1) {
            undo_to(0);
            return state(learned_[0] ^ 1, {});
        }
        const auto level_of = [&](Fact fact) { return origins_[fact / 2].level; };
        std::swap(learned_[1], *std::ranges::max_element(learned_.begin() + 1, learned_.end(), {}, level_of));
        undo_to(level_of(learned_[1]));
        const int start = static_cast<int>(nogoods_.size());
        nogoods_.push_back(static_cast<int>(learned_.size()));
        nogoods_.insert(nogoods_.end(), learned_.begin(), learned_.end());
        watches_[learned_[0]].push_back({start, learned_[1]});
        watches_[learned_[1]].push_back({start, learned_[0]});
        state(learned_[0] ^ 1, {Cause::nogood, start});
    }

    void undo_to(int level) {
        for (const std::size_t start = level_starts_[level]; trail_.size() > start; trail_.pop_back()) {
            const Fact fact = trail_.back();
            holds_[fact] = 0;
            if (fact % 2 == 0 || trail_.size() > propagated_) continue;
            for (const int group : groups_of(fact / 2)) ++left_[group];
        }
        propagated_ = trail_.size();
        level_starts_.resize(level);
    }

    /// The most heat for each member that is left.
    int hottest_group() {
        int best = -1;
        std::uint64_t best_heat = 0;
        std::uint64_t best_left = 1;
        for (int group = 0; group < problem_.group_count; ++group) {
            if (left_[group] <= 1) continue;
            const std::uint64_t left = left_[group];
            if (heat_[group] * best_left <= best_heat * left) continue;
            best = group;
            best_heat = heat_[group];
            best_left = left;
        }
        effort_ += problem_.group_count;
        return best;
    }

    [[nodiscard]] int best_member(int group) const {
        return std::ranges::max(members_[group], {}, [&](int member) {
            return std::tuple(!fails(2 * member), problem_.candidates[member].is_likely, own_heat_[member]);
        });
    }

    const CoverProblem& problem_;
    FlatLists<int> members_;
    std::vector<int> left_;  ///< Members of each group that are not ruled out, as far as has been propagated.
    std::vector<std::uint64_t> heat_;      ///< Of each group.
    std::vector<std::uint64_t> own_heat_;  ///< Of each candidate.
    std::uint64_t warmth_ = 1024;          ///< What the next conflict adds.
    std::vector<std::uint8_t> holds_;
    std::vector<Origin> origins_;
    std::vector<Mark> marks_;
    std::vector<int> seen_;
    std::vector<Fact> trail_;
    std::size_t propagated_ = 0;
    std::vector<std::size_t> level_starts_;
    std::vector<int> conflict_;
    std::vector<Fact> learned_;
    std::vector<int> nogoods_;  ///< Each is its length and then its facts, the two watched ones first.
    std::vector<std::vector<Watch>> watches_;
    std::int64_t effort_ = 0;
};

}  // namespace

CoverAnswer search_cover(const CoverProblem& problem, std::int64_t most_decisions, const Deadline& deadline) {
    CoverSearch search(problem);
    const Verdict verdict = search.run(most_decisions, deadline);
    return {verdict, search.effort(), verdict == Verdict::solved ? search.chosen() : std::vector<int>()};
}

}  // namespace puzzlesat::specialists
