#include "engines/learning/conflict_analyser.hpp"

#include <algorithm>
#include <utility>

namespace puzzlesat::engines::learning {

void ConflictAnalyser::make_room() {
    if (std::ssize(needed_) < trail_.size()) {
        needed_.resize(trail_.size(), unmarked);
        findings_.resize(trail_.size());
    }
    if (std::ssize(level_stamps_) <= trail_.level()) level_stamps_.resize(trail_.level() + 1);
    strongest_.resize(trail_.side_count(), -1);
}

void ConflictAnalyser::mark(Bound bound) {
    if (trail_.holds_at_root(bound)) return;
    const int event = trail_.event_of(bound);
    if (needed_[event] == unmarked) {
        marked_.push_back(event);
        if (trail_[event].level == top_level_) {
            ++open_;
        } else {
            earlier_.push_back(event);
        }
    }
    needed_[event] = std::max(needed_[event], bound.value);
}

const ConflictAnalyser::Lesson& ConflictAnalyser::analyse() {
    make_room();
    lesson_.clause.clear();
    lesson_.involved.clear();
    top_level_ = 0;
    for (const Bound bound : solver_.conflict()) {
        if (!trail_.holds_at_root(bound))
            top_level_ = std::max(top_level_, trail_[trail_.event_of(bound)].level);
    }
    if (top_level_ == 0) return lesson_;

    for (const Bound bound : solver_.conflict()) mark(bound);
    const int asserted = resolve();
    shorten(asserted);

    ++stamp_;
    lesson_.clause.push_back(~Bound{trail_[asserted].side, needed_[asserted]});
    lesson_.level = 0;
    lesson_.glue = 1;
    for (const int event : earlier_) {
        const int level = trail_[event].level;
        lesson_.clause.push_back(~Bound{trail_[event].side, needed_[event]});
        if (std::exchange(level_stamps_[level], stamp_) != stamp_) ++lesson_.glue;
        if (level <= lesson_.level) continue;
        lesson_.level = level;
        std::swap(lesson_.clause[1], lesson_.clause.back());
    }
    for (const int event : marked_) lesson_.involved.push_back({trail_[event].side, needed_[event]});
    clear();
    return lesson_;
}

int ConflictAnalyser::resolve() {
    for (int event = trail_.size() - 1;; --event) {
        if (needed_[event] == unmarked) continue;
        if (--open_ == 0) return event;
        reasons_.clear();
        solver_.note_use(event);
        solver_.explain(event, needed_[event], reasons_);
        for (const Bound reason : reasons_) mark(reason);
    }
}

/// Keeps the strongest bound of each side, unless earlier ones in the clause imply it.
void ConflictAnalyser::shorten(int asserted) {
    ++stamp_;
    strongest_[trail_[asserted].side] = asserted;
    for (const int event : earlier_) {
        int& strongest = strongest_[trail_[event].side];
        strongest = std::max(strongest, event);
        level_stamps_[trail_[event].level] = stamp_;
    }
    reasons_.clear();
    std::erase_if(earlier_, [&](int event) {
        return strongest_[trail_[event].side] != event || is_implied(event, needed_[event], 0);
    });
}

bool ConflictAnalyser::is_implied(int event, int value, int depth) {
    constexpr int deepest = 20;
    if (depth > deepest || level_stamps_[trail_[event].level] != stamp_ ||
        !solver_.is_quick_to_explain(event))
        return false;
    const std::size_t first = reasons_.size();
    solver_.explain(event, value, reasons_);
    bool is_all_implied = true;
    for (std::size_t i = first; i < reasons_.size() && is_all_implied; ++i) {
        const Bound reason = reasons_[i];
        const int in_clause = strongest_[reason.side];
        if (trail_.holds_at_root(reason) ||
            (in_clause >= 0 && in_clause < event && needed_[in_clause] >= reason.value))
            continue;
        const int cause = trail_.event_of(reason);
        if (findings_[cause] == Finding::none) {
            findings_[cause] =
                is_implied(cause, trail_[cause].after, depth + 1) ? Finding::implied : Finding::not_implied;
            examined_.push_back(cause);
        }
        is_all_implied = findings_[cause] == Finding::implied;
    }
    reasons_.resize(first);
    return is_all_implied;
}

std::vector<Bound> ConflictAnalyser::decisions_behind(Bound bound) {
    make_room();
    top_level_ = -1;
    mark(bound);
    std::vector<Bound> decisions;
    for (int event = marked_.empty() ? -1 : marked_.front(); event >= 0; --event) {
        if (needed_[event] == unmarked) continue;
        if (trail_[event].reason.kind == Reason::decision) {
            decisions.push_back({trail_[event].side, trail_[event].after});
            continue;
        }
        reasons_.clear();
        solver_.explain(event, needed_[event], reasons_);
        for (const Bound reason : reasons_) mark(reason);
    }
    clear();
    return decisions;
}

void ConflictAnalyser::clear() {
    for (const int event : marked_) {
        needed_[event] = unmarked;
        strongest_[trail_[event].side] = -1;
    }
    for (const int event : examined_) findings_[event] = Finding::none;
    marked_.clear();
    earlier_.clear();
    examined_.clear();
}

}  // namespace puzzlesat::engines::learning
