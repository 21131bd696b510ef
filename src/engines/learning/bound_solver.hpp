#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <vector>

#include "base/deadline.hpp"
#include "engines/learning/trail.hpp"
#include "platform/limits.hpp"

namespace puzzlesat::engines::learning {

class BoundSolver;

/// A constraint that gives its reasons as it goes.
class ExplainingFilter {
public:
    ExplainingFilter() = default;
    ExplainingFilter(const ExplainingFilter&) = delete;
    ExplainingFilter& operator=(const ExplainingFilter&) = delete;
    virtual ~ExplainingFilter() = default;

    /// False at a conflict. It runs once all cheaper constraints are at their fixpoint, and again after its
    /// own changes.
    [[nodiscard]] virtual bool run(BoundSolver& solver) = 0;
};

/// Propagates constraints on bounds, and explains each step. Clauses hold bounds directly, so a variable
/// costs nothing for each of its values. Constraints are added at level 0.
class BoundSolver {
public:
    struct Addend {
        Side side;
        Value coefficient;  ///< Positive.
        Value reach = 0;    ///< How far it could rise when the sum was added.
    };

    enum class State : std::uint8_t { fixpoint, conflict, paused };

    /// The bounds of a variable are watched in up to so many buckets. Adding throws Stopped if memory runs
    /// out.
    explicit BoundSolver(int most_buckets);

    Side add_variable(Value low, Value high);
    Bound add_truth() { return {add_variable(0, 1), 1}; }

    void add_clause(std::span<const Bound> bounds);
    void add_clause(std::initializer_list<Bound> bounds) { add_clause(std::span(bounds)); }

    /// Where the guard holds, `to >= from + offset`.
    void add_edge(Side from, Side to, Value offset, Bound guard);

    /// Where the guard holds, the addends, each on a variable of its own, are at most the bound.
    void add_sum(std::vector<Addend> addends, Value bound, Bound guard);

    void add_at_most_one(std::vector<Bound> bounds);

    /// It runs whenever one of these sides rises.
    void add_filter(std::unique_ptr<ExplainingFilter> filter, std::span<const Side> triggers);

    /// After `paused` it can go on. Throws Stopped if bounds creep towards each other for too long.
    /// Above level 0, the filters may be put off until after further decisions.
    State propagate(const Deadline& deadline, bool puts_off_filters);

    void decide(Bound bound);
    void backtrack(int level);

    /// Its first bound must be open and the others false, the second at the highest level. This sets the
    /// first.
    void learn(std::span<const Bound> clause, int glue);

    /// At level 0: drops the less useful half of the learned clauses.
    void forget();

    // For filters. All the reasons must hold.
    [[nodiscard]] bool infer(Bound bound, std::span<const Bound> reasons);
    [[nodiscard]] bool fail(std::span<const Bound> reasons);
    void spend(std::size_t work) { ticks_ += work; }

    /// Appends bounds that held before the event, and imply that its side is at least `value`.
    void explain(int event, int value, std::vector<Bound>& reasons) {
        explain(trail_[event].reason, {trail_[event].side, value}, event, reasons);
    }
    [[nodiscard]] bool is_quick_to_explain(int event) const;
    void note_use(int event);

    /// After a conflict above level 0: bounds that hold, and cannot together.
    [[nodiscard]] const std::vector<Bound>& conflict() const { return conflict_; }

    [[nodiscard]] const Trail& trail() const { return trail_; }
    [[nodiscard]] bool is_refuted() const { return is_refuted_; }
    void refute() { is_refuted_ = true; }

    /// It changes with each decision and each return.
    [[nodiscard]] std::uint64_t round() const { return round_; }

    /// A measure of the work so far, which is the same on every machine.
    [[nodiscard]] std::uint64_t ticks() const { return ticks_; }

    /// The flag, unless null, is raised after so many further ticks.
    void set_alarm(std::uint64_t ticks, CancelFlag* alarm) {
        alarm_at_ = ticks_ + ticks;
        alarm_ = alarm;
    }

    /// A number that a bound shares with its opposite, and with its neighbours in a large domain. The bound
    /// must have been open when its variable was added.
    [[nodiscard]] int atom_of(Bound bound) const {
        if (bound.side % 2 == 1) bound = ~bound;
        return bucket_of(bound) - sides_[bound.side].first_bucket / 2;
    }
    [[nodiscard]] int atom_count() const { return static_cast<int>(watches_.size() / 2); }

private:
    /// What is to be done once a side reaches the threshold.
    struct Watch {
        static constexpr int implication = -1;  ///< Of `other`.
        static constexpr int edge = -2;         ///< From here on, `other.side` is the constraint's index.
        static constexpr int sum = -3;
        static constexpr int group = -4;

        int threshold;
        int clause;   ///< Or one of the above.
        Bound other;  ///< Of a clause: a member that may well hold.
    };

    /// Each comes with its mirror image, whose index differs in the last bit.
    struct Edge {
        Side from;
        Side to;
        Value offset;
        Bound guard;
        int index;
    };

    struct Sum {
        Value slack;  ///< As of the events that have been followed.
        Value widest;
        Bound guard;
        bool is_waiting;
        Value bound;
        std::vector<Addend> addends;  ///< By falling reach.
    };

    struct Share {
        int sum;
        Value coefficient;
    };

    /// What hears of each rise of a side.
    struct Listeners {
        std::vector<Share> shares;
        std::vector<Edge> edges;
        std::vector<int> filters;
    };

    struct Level {
        std::size_t listed;
        bool is_filtered;
    };

    struct SideIndex {
        int first_bucket;
        int base;
        unsigned shift;
        int listeners = -1;
    };

    // A clause in the store is {size, glue}, {time of last use, where to look for a watch}, and then its
    // bounds.
    static constexpr int header = 2;
    static constexpr int permanent = 0;  ///< As a glue.

    [[nodiscard]] int bucket_of(Bound bound) const {
        const SideIndex& index = sides_[bound.side];
        return index.first_bucket + static_cast<int>((static_cast<unsigned>(bound.value) -
                                                      static_cast<unsigned>(index.base) - 1) >>
                                                     index.shift);
    }
    void watch(Bound trigger, int clause, Bound other) {
        watches_[bucket_of(trigger)].push_back({trigger.value, clause, other});
    }

    void claim(std::size_t bytes);
    Listeners& listeners_of(Side side);
    Reason attach(std::span<const Bound> clause, int glue);
    void watch_clause(int clause);

    [[nodiscard]] bool set(Bound bound, Reason reason) {
        if (trail_.holds(bound)) return true;
        if (trail_.fails(bound)) return clash(bound, reason);
        trail_.push(bound, reason);
        return true;
    }
    [[nodiscard]] bool clash(Bound bound, Reason reason);
    [[nodiscard]] bool follow_event();
    [[nodiscard]] bool follow_watches(std::vector<Watch>& watches, Side side, int before, int after);
    [[nodiscard]] bool follow_trigger(Watch watch, Bound trigger);
    [[nodiscard]] bool moves_watch(Watch& watch, Side side);
    [[nodiscard]] bool follow_edge(const Edge& edge);
    [[nodiscard]] bool follow_sum(int index);
    [[nodiscard]] bool step();
    void wake_sum(int index);
    void wake_filter(int index);

    void explain(Reason reason, Bound bound, int event, std::vector<Bound>& reasons);
    void explain_excess(const Sum& sum, Side skipped, Value needed, int event, std::vector<Bound>& reasons);

    int most_buckets_;
    MemoryClaim memory_;
    Trail trail_;
    int followed_ = 0;
    bool is_refuted_ = false;
    std::uint64_t round_ = 0;
    std::uint64_t ticks_ = 0;
    std::uint64_t next_look_at_clock_ = 0;
    std::uint64_t alarm_at_ = 0;
    CancelFlag* alarm_ = nullptr;

    std::vector<SideIndex> sides_;
    std::vector<std::vector<Watch>> watches_;
    std::vector<Listeners> listeners_;

    std::vector<Bound> clauses_;
    int learned_ = 0;  ///< It serves as their clock.
    std::vector<Edge> edges_;
    std::vector<Sum> sums_;
    std::vector<std::vector<Bound>> groups_;
    std::vector<std::unique_ptr<ExplainingFilter>> filters_;

    std::deque<int> waiting_sums_;
    std::deque<int> waiting_filters_;
    std::vector<bool> is_filter_waiting_;

    std::vector<Bound> listed_;  ///< Each list of reasons begins with its length, as a value.
    std::vector<Level> levels_;  ///< As each was left.
    std::vector<Bound> conflict_;
    std::vector<Bound> tidied_;
    std::vector<Value> coefficients_;
};

}  // namespace puzzlesat::engines::learning
