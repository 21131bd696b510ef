#include "encoders/repeat_filter.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace puzzlesat::encoders {

void RepeatFilter::set_owner(int first, int count, Var owner) {
    owners_.resize(first, no_owner);
    owners_.resize(first + count, owner.index);
}

bool RepeatFilter::lies_in_overlap(std::span<const Lit> clause) {
    if (clause.empty()) return true;
    const auto is_auxiliary = [&](Lit lit) {
        return lit.variable() >= std::ssize(owners_) || owners_[lit.variable()] == no_owner;
    };
    if (std::ranges::any_of(clause, is_auxiliary)) return false;

    // The first and the last literal are a cheap sample: erring towards "yes" only costs memory.
    const std::pair owners(owners_[clause.front().variable()], owners_[clause.back().variable()]);
    if (std::exchange(last_owners_, owners) != owners)
        last_owners_overlap_ = share_constraints(Var{owners.first}, Var{owners.second});
    return last_owners_overlap_;
}

/// Whether constraints mention them together more than once, or may do.
bool RepeatFilter::share_constraints(Var x, Var y) const {
    const std::span<const int> first = occurrences_.of(x);
    const std::span<const int> second = occurrences_.of(y);
    constexpr std::size_t most_worth_comparing = 128;
    if (first.size() + second.size() > most_worth_comparing) return true;
    std::ptrdiff_t shared = 0;
    auto other = second.begin();
    for (const int constraint : first) {
        while (other != second.end() && *other < constraint) ++other;
        for (auto same = other; same != second.end() && *same == constraint; ++same) ++shared;
    }
    return shared >= 2;
}

std::span<const Lit> RepeatFilter::stored_at(std::size_t position) const {
    const std::span<const Lit> rest = std::span(arena_).subspan(position);
    return {rest.begin(), std::ranges::find(rest, Lit(0))};
}

std::size_t& RepeatFilter::slot_for(std::span<const Lit> clause) {
    std::uint64_t hash = 0;
    for (const Lit lit : clause) {
        hash = (hash + static_cast<std::uint32_t>(lit.dimacs())) * 0x9e3779b97f4a7c15U;
    }
    for (std::size_t index = hash >> 32U;; ++index) {
        std::size_t& slot = slots_[index & (slots_.size() - 1)];
        if (slot == 0 || std::ranges::equal(stored_at(slot), clause)) return slot;
    }
}

bool RepeatFilter::remember(std::span<const Lit> clause) {
    if (2 * stored_ >= slots_.size()) {
        const std::size_t capacity = std::max<std::size_t>(1024, 2 * slots_.size());
        for (const std::size_t position : std::exchange(slots_, std::vector<std::size_t>(capacity))) {
            if (position != 0) slot_for(stored_at(position)) = position;
        }
    }
    std::size_t& slot = slot_for(clause);
    if (slot != 0) return false;
    slot = arena_.size();
    arena_.insert(arena_.end(), clause.begin(), clause.end());
    arena_.emplace_back(0);
    ++stored_;
    return true;
}

}  // namespace puzzlesat::encoders
