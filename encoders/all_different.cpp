#include "encoders/all_different.hpp"

#include <algorithm>
#include <vector>

#include "encoders/cardinality/cardinality.hpp"

namespace puzzlesat::encoders {

void literals_taking(const AllDifferentJob& job, int value_index, std::vector<Lit>& literals) {
    const int value = job.graph.values()[value_index];
    literals.clear();
    for (const int t : job.graph.takers(value_index)) {
        literals.push_back(job.store.equals(job.terms[t].var, value - job.terms[t].offset));
    }
}

bool is_better_by_pairs(std::span<const Term> terms, const Domains& domains,
                        std::span<const View> canonical) {
    constexpr int values_for_a_term = 4;
    return std::ranges::any_of(terms, [&](Term term) {
        return canonical[term.var.index] == View::log &&
               domains.size(term.var) > values_for_a_term * std::ssize(terms);
    });
}

void all_different_conflict(const AllDifferentJob& job) {
    std::vector<Lit> literals;
    for (int v = 0; v < job.graph.value_count(); ++v) {
        literals_taking(job, v, literals);
        job.at_most_one(literals, job.out);
    }
}

Forecast size_of_conflict(double takers, const AmoRow& amo) {
    return amo.size(takers);
}

void all_different_dual(const AllDifferentJob& job) {
    all_different_conflict(job);
    if (job.graph.value_count() != std::ssize(job.terms)) return;

    std::vector<Lit> literals;
    for (int v = 0; v < job.graph.value_count(); ++v) {
        literals_taking(job, v, literals);
        job.out.add(literals);
    }
}

void all_different_log(const AllDifferentJob& job) {
    std::vector<Lit> clause;
    for (int v = 0; v < job.graph.value_count(); ++v) {
        const int value = job.graph.values()[v];
        const std::span<const int> takers = job.graph.takers(v);
        for (std::size_t j = 1; j < takers.size(); ++j) {
            for (std::size_t i = 0; i < j; ++i) {
                clause.clear();
                for (const Term& term : {job.terms[takers[i]], job.terms[takers[j]]}) {
                    job.store.append_differs(term.var, value - term.offset, clause);
                }
                job.out.add(clause);
            }
        }
    }
}

Forecast size_of_log(double takers, const AmoRow& /*amo*/) {
    return {0, takers * (takers - 1) / 2};
}

namespace {

// Counting every interval of d values takes about d^4/5 clauses. Beyond `most_values_for_all_intervals`
// only the narrow ones are counted, and those that the domains already fill.
constexpr int most_values_for_all_intervals = 16;
constexpr int widest_narrow_interval = 4;

/// An interval of open values, by their positions, both included.
struct HallInterval {
    int low;
    int high;

    [[nodiscard]] int width() const { return high - low + 1; }
    [[nodiscard]] bool covers(HallInterval other) const { return low <= other.low && other.high <= high; }
};

class HallIntervals {
public:
    /// A value that a fixed term holds is closed to the others by the at-most-one constraints. Leaving it
    /// out with its holder makes intervals span it for free.
    explicit HallIntervals(const AllDifferentJob& job) : job_(job), hulls_(job.terms.size(), no_values) {
        const auto is_fixed = [&](int t) { return job.store.domains().is_fixed(job.terms[t].var); };
        for (int v = 0; v < job.graph.value_count(); ++v) {
            if (std::ranges::any_of(job.graph.takers(v), is_fixed)) continue;
            const int position = static_cast<int>(open_values_.size());
            open_values_.push_back(job.graph.values()[v]);
            for (const int t : job.graph.takers(v)) {
                hulls_[t] = {hulls_[t].width() > 0 ? hulls_[t].low : position, position};
            }
        }
    }

    void encode() {
        const int count = static_cast<int>(open_values_.size());
        const int widest = count <= most_values_for_all_intervals ? count : widest_narrow_interval;
        std::vector<int> ending_at(count);  // Of the terms whose hulls start at `low` or later.
        for (int low = count - 1; low >= 0; --low) {
            for (const HallInterval hull : hulls_) {
                if (hull.low == low) ++ending_at[hull.high];
            }
            int confined = ending_at[low];
            for (int high = low + 1; high < count; ++high) {
                confined += ending_at[high];
                const HallInterval interval{low, high};
                if (interval.width() <= widest || confined >= interval.width()) limit(interval, confined);
            }
        }
    }

private:
    static constexpr HallInterval no_values{-1, -2};

    /// No more terms lie in the interval than it has values. `confined` of them cannot leave it.
    void limit(HallInterval interval, int confined) {
        std::vector<int> undecided;
        for (int t = 0; t < std::ssize(hulls_); ++t) {
            const bool overlaps = hulls_[t].low <= interval.high && interval.low <= hulls_[t].high;
            if (overlaps && !interval.covers(hulls_[t])) undecided.push_back(t);
        }
        const int room = interval.width() - confined;
        if (std::ssize(undecided) <= room) return;

        std::vector<Lit> inside;
        inside.reserve(undecided.size());
        for (const int t : undecided) inside.push_back(inside_literal(t, interval));
        at_most_k(inside, room, at_most_k_sequential, job_.out);
    }

    /// A literal that is true if term `t` lies in the interval.
    Lit inside_literal(int t, HallInterval interval) {
        const auto [x, offset] = job_.terms[t];
        const Lit below = hulls_[t].low < interval.low
                              ? job_.store.at_most(x, open_values_[interval.low] - offset - 1)
                              : Lit::constant(false);
        const Lit above = hulls_[t].high > interval.high
                              ? ~job_.store.at_most(x, open_values_[interval.high] - offset)
                              : Lit::constant(false);
        if (below.is_false()) return ~above;
        if (above.is_false()) return ~below;
        const Lit inside = job_.out.new_literal();
        job_.out.add({below, above, inside});
        return inside;
    }

    const AllDifferentJob& job_;
    std::vector<int> open_values_;
    std::vector<HallInterval> hulls_;  ///< For each term, the smallest interval that holds its open values.
};

}  // namespace

void all_different_order(const AllDifferentJob& job) {
    all_different_conflict(job);
    HallIntervals(job).encode();
}

/// An interval of width w takes about w + 1 variables and 2w + 2 clauses for each term.
Forecast size_of_order(double takers, const AmoRow& amo) {
    Forecast size = amo.size(takers);
    for (int width = 2; width <= widest_narrow_interval && width < takers; ++width)
        size += takers * (width + 1) * Forecast{1, 2};
    return size;
}

}  // namespace puzzlesat::encoders
