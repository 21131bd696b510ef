#include "engines/local/amo_groups.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "model/constraints.hpp"
#include "model/value_graph.hpp"

namespace puzzlesat::engines {

namespace {

/// Calls `visit(terms)` for each group, and for each difference as a group of two.
template <class Visit>
void for_each_group(const ConstraintGraph& graph, int variable_count, const Deadline& deadline, Visit visit) {
    DeadlinePacer pacer(deadline);
    for (const std::span<const Term> terms : graph.groups()) {
        pacer.tick();
        visit(terms);
    }
    for (int i = 0; i < variable_count; ++i) {
        for (const Term& other : graph.differences(Var{i})) {
            pacer.tick();
            if (i < other.var.index) visit(std::array{Term{Var{i}}, other});
        }
    }
}

}  // namespace

/// Gives each constraint the first layer in which none of its variables stands yet.
class AmoGroups::Layering {
public:
    explicit Layering(int variable_count) : taken_(variable_count), next_high_(variable_count, low_layers) {}

    int place(std::span<const Term> terms) {
        std::uint64_t taken = 0;
        int high = low_layers;
        for (const Term& term : terms) {
            taken |= taken_[term.var.index];
            high = std::max(high, next_high_[term.var.index]);
        }
        const int low = std::countr_one(taken);
        for (const Term& term : terms) {
            if (low < low_layers) {
                taken_[term.var.index] |= std::uint64_t{1} << static_cast<unsigned>(low);
            } else {
                next_high_[term.var.index] = high + 1;
            }
        }
        return low < low_layers ? low : high;
    }

private:
    static constexpr int low_layers = 64;

    std::vector<std::uint64_t> taken_;
    std::vector<int> next_high_;  ///< Beyond the low layers, gaps are not filled.
};

class AmoGroups::Builder {
public:
    Builder(AmoGroups& made, Domains domains)
        : made_(made),
          domains_(std::move(domains)),
          open_index_(domains_.variable_count(), fixed),
          layering_(domains_.variable_count()) {
        for (int i = 0; i < domains_.variable_count(); ++i) {
            made_.is_hopeless_ = made_.is_hopeless_ || domains_.size(Var{i}) == 0;
            made_.fixed_values_.push_back(made_.is_hopeless_ ? 0 : domains_.min(Var{i}));
            if (domains_.is_fixed(Var{i})) continue;
            open_index_[i] = made_.open_count();
            made_.open_.push_back(Var{i});
        }
    }

    void remove_fixed_values(std::span<const Term> terms) {
        taken_.clear();
        for (const auto [x, offset] : terms) {
            if (open_index_[x.index] == fixed)
                taken_.push_back(static_cast<int>(made_.fixed_values_[x.index]) + offset);
        }
        std::ranges::sort(taken_);
        if (std::ranges::adjacent_find(taken_) != taken_.end()) made_.is_hopeless_ = true;
        for (const auto [x, offset] : terms) {
            if (open_index_[x.index] == fixed) continue;
            for (const int value : taken_) {
                if (domains_.contains(x, value - offset)) domains_.erase(x, value - offset);
            }
            if (domains_.size(x) == 0) made_.is_hopeless_ = true;
        }
    }

    void list_candidates() {
        made_.claim(domains_.candidate_count() * (sizeof(int) + sizeof(std::size_t)));
        made_.values_.reserve(domains_.candidate_count());
        for (const Var x : made_.open_) {
            domains_.for_each_narrow(x, [&](int value) { made_.values_.push_back(value); });
            made_.first_candidate_.push_back(made_.candidate_count());
        }
    }

    /// So that the list of members need not be moved as it grows, which no deadline could stop.
    void make_room_for_members(const ConstraintGraph& graph) {
        std::uint64_t count = 0;
        for (const Var x : made_.open_)
            count += (graph.memberships(x).size() + graph.differences(x).size()) * domains_.size(x);
        made_.claim(count * 2 * sizeof(int));
        made_.members_.reserve(count);
    }

    void add_slots(std::span<const Term> terms) {
        open_terms_.clear();
        next_candidate_.clear();
        for (const Term& term : terms) {
            if (open_index_[term.var.index] == fixed) continue;
            open_terms_.push_back(term);
            next_candidate_.push_back(made_.first_candidate(open_index_[term.var.index]));
        }
        if (open_terms_.size() < 2) return;
        const int layer = layering_.place(terms);
        value_graph_.build(open_terms_, domains_);
        const bool is_exact = value_graph_.value_count() <= std::ssize(open_terms_);
        // Values come in rising order, as do each variable's candidates.
        for (int v = 0; v < value_graph_.value_count(); ++v) {
            made_.claim(sizeof(Slot));
            for (const int term : value_graph_.takers(v)) made_.members_.push_back(next_candidate_[term]++);
            made_.slots_.back().layer = layer;
            made_.slots_.back().is_exact = is_exact;
            made_.slots_.push_back({made_.member_count(), 0, false});
        }
    }

private:
    static constexpr int fixed = -1;

    AmoGroups& made_;
    Domains domains_;
    std::vector<int> open_index_;
    Layering layering_;

    std::vector<int> taken_;
    std::vector<Term> open_terms_;
    std::vector<int> next_candidate_;
    ValueGraph value_graph_;
};

AmoGroups::AmoGroups(const ConstraintGraph& graph, Domains domains, const Deadline& deadline)
    : is_hopeless_(graph.repeats_a_term()) {
    const int count = domains.variable_count();
    Builder builder(*this, std::move(domains));
    if (is_hopeless_) return;
    for_each_group(graph, count, deadline,
                   [&](std::span<const Term> terms) { builder.remove_fixed_values(terms); });
    if (is_hopeless_) return;
    builder.list_candidates();
    builder.make_room_for_members(graph);
    for_each_group(graph, count, deadline, [&](std::span<const Term> terms) { builder.add_slots(terms); });
    slots_of_ = FlatLists<int>(
        candidate_count(),
        [&](auto add) {
            DeadlinePacer pacer(deadline);
            for (int index = 0; index < slot_count(); ++index) {
                pacer.tick();
                for (const int candidate : members(index)) add(candidate, index);
            }
        },
        deadline);
}

std::optional<int> AmoGroups::hinted_candidate(int open, const Hints& hints) const {
    const std::optional<int> hint = hints.value_for(variable(open));
    if (!hint) return std::nullopt;
    const std::span<const int> own = std::span(values_).subspan(first_candidate(open), width(open));
    const auto found = std::ranges::lower_bound(own, *hint);
    if (found == own.end() || *found != *hint) return std::nullopt;
    return first_candidate(open) + static_cast<int>(found - own.begin());
}

void AmoGroups::claim(std::uint64_t bytes) {
    // Whatever is numbered takes four bytes or more, so below this every number fits an int.
    constexpr std::uint64_t most_bytes = std::uint64_t{1} << 33U;
    if (!memory_.grow(bytes) || memory_.bytes() >= most_bytes)
        throw Stopped("the walk does not fit in memory");
}

}  // namespace puzzlesat::engines
