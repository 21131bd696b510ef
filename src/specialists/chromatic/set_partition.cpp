#include "specialists/chromatic/set_partition.hpp"

#include <span>
#include <utility>

namespace puzzlesat::specialists {

SetPartition::SetPartition(const WideSet& elements, std::vector<WideSet> sets) {
    levels_.push_back({elements, std::move(sets)});
    choose_element(levels_.front());
}

std::int64_t SetPartition::choose_element(Level& level) {
    level.branches = level.tried = 0;
    WideSet reached;
    for (const WideSet& set : level.sets) reached = reached | set;
    if (reached != level.uncovered || level.sets.empty()) return 2 * std::ssize(level.sets);

    std::array<int, WideSet::capacity> counts{};
    for (const WideSet& set : level.sets) set.for_each([&](int element) { ++counts[element]; });
    int rarest = reached.first();
    reached.for_each([&](int element) { rarest = counts[element] < counts[rarest] ? element : rarest; });
    for (WideSet& set : level.sets) {
        if (set.has(rarest)) std::swap(set, level.sets[level.branches++]);
    }
    return 200 + 50 * std::ssize(level.sets);
}

Verdict SetPartition::run(std::int64_t& effort) {
    while (depth_ > 0 && !levels_[depth_ - 1].uncovered.empty()) {
        if (effort <= 0) return Verdict::unknown;
        if (levels_.size() == depth_) levels_.emplace_back();
        Level& level = levels_[depth_ - 1];
        if (level.tried == level.branches) {
            --depth_;
            continue;
        }
        const WideSet taken = level.sets[level.tried++];
        Level& next = levels_[depth_++];
        next.uncovered = level.uncovered - taken;
        next.sets.clear();
        for (const WideSet& set : std::span(level.sets).subspan(level.branches)) {
            if ((set & taken).empty()) next.sets.push_back(set);
        }
        effort -= 30 + 2 * std::ssize(level.sets) + choose_element(next);
    }
    return depth_ == 0 ? Verdict::unsatisfiable : Verdict::solved;
}

std::vector<WideSet> SetPartition::chosen() const {
    std::vector<WideSet> sets;
    for (const Level& level : std::span(levels_).first(depth_ - 1))
        sets.push_back(level.sets[level.tried - 1]);
    return sets;
}

}  // namespace puzzlesat::specialists
