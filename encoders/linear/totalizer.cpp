#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "base/distinct.hpp"
#include "encoders/linear/pseudo_boolean.hpp"

namespace puzzlesat::encoders {

namespace {

/// One term, or the sum of two earlier nodes.
struct SumNode {
    SumRange range;
    std::optional<WeightedTerm> term = std::nullopt;
    std::array<std::size_t, 2> parts{};

    /// Rising, without those that the constraint rules out. A term's are listed only if they are needed.
    std::vector<std::int64_t> values = {};
    std::vector<Lit> reaches = {};  ///< For each value of a sum: it is at least that.
};

/// The first nodes are the terms, and each further one adds the two unused ones with the fewest values. The
/// two that are left are compared with the bound, so one wide term, such as a total, is never added to
/// anything.
class SumTree {
public:
    SumTree(const Sum& constraint, LiteralStore& store) : constraint_(constraint), store_(store) {
        for (const WeightedTerm& term : constraint.terms) {
            const SumRange range = nodes_.emplace_back(SumNode{range_of(term, store.domains()), term}).range;
            whole_ = {whole_.low + range.low, whole_.high + range.high};
        }
        for (const Ladder& ladder : constraint.ladders) {
            SumNode& node = nodes_.emplace_back(
                SumNode{.range = {0, ladder.top()}, .values = {0}, .reaches = {Lit::constant(true)}});
            for (const auto [height, is_reached] : ladder.steps) {
                node.values.push_back(height);
                node.reaches.push_back(is_reached);
            }
            whole_.high += ladder.top();
        }
        if (nodes_.size() == 1)
            nodes_.push_back({.range = {}, .values = {0}, .reaches = {Lit::constant(true)}});
        leaf_count_ = nodes_.size();
    }

    bool plan(std::int64_t most_pairs) {
        std::set<std::pair<std::int64_t, std::size_t>> unused;
        for (std::size_t i = 0; i < nodes_.size(); ++i) unused.emplace(size_of(nodes_[i]), i);
        while (true) {
            for (std::size_t& part : last_two_) part = unused.extract(unused.begin()).value().second;
            SumNode& left = nodes_[last_two_[0]];
            SumNode& right = nodes_[last_two_[1]];
            list_values(left);
            if (unused.empty()) return true;
            most_pairs -= size_of(left) * size_of(right);
            if (most_pairs < 0) return false;
            list_values(right);
            nodes_.push_back(sum_of(left, right));
            nodes_.back().parts = last_two_;
            unused.emplace(size_of(nodes_.back()), nodes_.size() - 1);
        }
    }

    void write(ClauseWriter& out) {
        if (std::ranges::any_of(nodes_, [&](const SumNode& node) { return size_of(node) == 0; })) {
            out.add({});
            return;
        }
        for (std::size_t i = leaf_count_; i < nodes_.size(); ++i)
            define(nodes_[i], nodes_[nodes_[i].parts[0]], nodes_[nodes_[i].parts[1]], out);
        compare(nodes_[last_two_[0]], nodes_[last_two_[1]], out);
    }

private:
    [[nodiscard]] std::int64_t size_of(const SumNode& node) const {
        return node.term ? store_.domains().size(node.term->var) : std::ssize(node.values);
    }

    void list_values(SumNode& node) const {
        if (!node.term) return;
        store_.domains().for_each(
            node.term->var, [&](Value value) { node.values.push_back(node.term->coefficient * value); });
        if (node.term->coefficient < 0) std::ranges::reverse(node.values);
    }

    [[nodiscard]] Lit at_most(const SumNode& node, std::int64_t value) const {
        if (value < node.range.low || value >= node.range.high) return Lit::constant(value >= node.range.low);
        if (node.term) {
            const auto [coefficient, x] = *node.term;
            return coefficient > 0 ? store_.at_most(x, floor_of(value, coefficient))
                                   : ~store_.at_most(x, floor_of(value + 1, coefficient));
        }
        const auto place =
            static_cast<std::size_t>(std::ranges::upper_bound(node.values, value) - node.values.begin());
        return place == node.values.size() ? Lit::constant(true) : ~node.reaches[place];
    }
    [[nodiscard]] Lit at_least(const SumNode& node, std::int64_t value) const {
        return ~at_most(node, value - 1);
    }

    [[nodiscard]] SumNode sum_of(const SumNode& left, const SumNode& right) const {
        SumNode sum;
        sum.range = {left.range.low + right.range.low, left.range.high + right.range.high};
        for (const std::int64_t a : left.values) {
            for (const std::int64_t b : right.values) {
                const bool too_high = a + b + (whole_.low - sum.range.low) > constraint_.bound;
                const bool too_low = a + b + (whole_.high - sum.range.high) < constraint_.bound;
                if (constraint_.comparison != Comparison::not_equal && too_high) continue;
                if (constraint_.comparison != Comparison::equal || !too_low) sum.values.push_back(a + b);
            }
        }
        sort_distinct(sum.values);
        if (constraint_.comparison != Comparison::at_most) return sum;
        // Up to here the constraint holds whatever the other terms are, so one value stands for all of those.
        const auto unsafe =
            std::ranges::upper_bound(sum.values, constraint_.bound - (whole_.high - sum.range.high));
        if (unsafe != sum.values.begin()) sum.values.erase(sum.values.begin(), unsafe - 1);
        return sum;
    }

    void define(SumNode& sum, const SumNode& left, const SumNode& right, ClauseWriter& out) const {
        sum.reaches.push_back(Lit::constant(true));
        while (sum.reaches.size() < sum.values.size()) {
            const Lit lower = sum.reaches.back();
            out.add({~sum.reaches.emplace_back(out.new_literal()), lower});
        }
        for (const std::int64_t a : left.values) {
            for (const std::int64_t b : right.values) {
                out.add({~at_least(left, a), ~at_least(right, b), at_least(sum, a + b)});
                if (constraint_.comparison == Comparison::at_most) continue;
                out.add({~at_most(left, a), ~at_most(right, b), at_most(sum, a + b)});
            }
        }
    }

    void compare(const SumNode& left, const SumNode& right, ClauseWriter& out) const {
        for (const std::int64_t a : left.values) {
            const std::int64_t b = constraint_.bound - a;
            if (constraint_.comparison == Comparison::not_equal) {
                out.add({~at_least(left, a), ~at_most(left, a), ~at_least(right, b), ~at_most(right, b)});
                continue;
            }
            out.add({~at_least(left, a), at_most(right, b)});
            if (constraint_.comparison == Comparison::equal) out.add({~at_most(left, a), at_least(right, b)});
        }
    }

    const Linear& constraint_;
    LiteralStore& store_;
    std::vector<SumNode> nodes_;
    std::size_t leaf_count_ = 0;
    std::array<std::size_t, 2> last_two_{};
    SumRange whole_;
};

/// A node of the tree of partial sums, without the list of its values.
struct SumOutline {
    double values;
    std::size_t number;
    SumRange range;
    SumRange listed;    ///< The part of it that has values.
    std::int64_t step;  ///< The values are apart by multiples of it.

    /// A queue gives the one with the fewest values first.
    bool operator<(const SumOutline& other) const {
        return values != other.values ? values > other.values : number > other.number;
    }
};

/// The part of a partial sum's range in which the constraint can still hold.
SumRange useful_part(SumRange own, SumRange whole, const Linear& constraint) {
    if (constraint.comparison == Comparison::not_equal) return own;
    return {std::max(own.low, constraint.bound - (whole.high - own.high)),
            std::min(own.high, constraint.bound - (whole.low - own.low))};
}

/// Of pairs from two ranges, about so many need no clause in a direction, as their sum is beyond the useful
/// part.
double share_beyond(SumRange left, SumRange right, SumRange useful, double directions) {
    // In a sum that cannot hold, a range may be empty.
    const double a = std::max(static_cast<double>(left.high - left.low + 1), 1.0);
    const double b = std::max(static_cast<double>(right.high - right.low + 1), 1.0);
    const auto share_within = [&](std::int64_t distance_from_end) {
        const auto corner = [](double side) { return side > 0 ? side * side / 2 : 0; };
        const auto d = static_cast<double>(distance_from_end);
        return std::min((corner(d) - corner(d - a) - corner(d - b) + corner(d - a - b)) / (a * b), 1.0);
    };
    return share_within(useful.low - left.low - right.low) +
           (directions - 1) * share_within(left.high + right.high - useful.high);
}

}  // namespace

bool encode_by_totalizer(const Sum& constraint, std::int64_t most_pairs, LiteralStore& store,
                         ClauseWriter& out) {
    SumTree tree(constraint, store);
    if (!tree.plan(most_pairs)) return false;
    tree.write(out);
    return true;
}

std::optional<Forecast> forecast_totalizer(const Linear& constraint, double most_pairs,
                                           const Domains& domains) {
    std::priority_queue<SumOutline> unused;
    SumRange whole;
    for (const WeightedTerm& term : constraint.terms) {
        const SumRange range = range_of(term, domains);
        const int values = domains.size(term.var);
        unused.push({static_cast<double>(values), unused.size(), range, range,
                     values == 2 ? range.high - range.low : std::abs(term.coefficient)});
        whole = {whole.low + range.low, whole.high + range.high};
    }
    if (unused.size() == 1) return Forecast{0, 1};

    const double directions = constraint.comparison == Comparison::at_most ? 1 : 2;
    Forecast size;
    double all_pairs = 0;
    for (std::size_t number = unused.size(); unused.size() > 2; ++number) {
        const SumOutline left = unused.top();
        unused.pop();
        const SumOutline right = unused.top();
        unused.pop();
        const double pairs = left.values * right.values;
        all_pairs += pairs;
        if (all_pairs > most_pairs) return std::nullopt;

        const SumRange range{left.range.low + right.range.low, left.range.high + right.range.high};
        const SumRange useful = useful_part(range, whole, constraint);
        const std::int64_t step = std::gcd(left.step, right.step);
        const std::int64_t places = (useful.high - useful.low) / step + 1;
        const double values = std::clamp(static_cast<double>(places), 1.0, pairs);
        unused.push({values, number, range, useful, step});
        size += {values - 1, std::max(values - 2, 0.0) +
                                 (directions - share_beyond(left.listed, right.listed, useful, directions)) *
                                     (pairs - 1)};
    }
    return size + Forecast{0, directions * (unused.top().values - 1)};
}

}  // namespace puzzlesat::encoders
