#include <algorithm>
#include <array>
#include <set>
#include <utility>
#include <vector>

#include "encoders/linear/linear.hpp"

namespace puzzlesat {

namespace {

/// One term, or the sum of two earlier nodes.
struct SumNode {
    SumRange range;
    std::vector<std::int64_t> values;  ///< Rising, without those that the constraint rules out.
    std::vector<Lit> reaches;          ///< For each value: the sum is at least that.
    std::array<std::size_t, 2> parts{};

    [[nodiscard]] Lit at_least(std::int64_t value) const {
        const auto place = static_cast<std::size_t>(std::ranges::lower_bound(values, value) - values.begin());
        return place == values.size() ? Lit::constant(false) : reaches[place];
    }
    [[nodiscard]] Lit at_most(std::int64_t value) const { return ~at_least(value + 1); }
};

/// The first nodes are the terms, and each further one adds the two unused ones with the fewest values. The
/// two that are left are compared with the bound, so one wide term, such as a total, is never added to
/// anything.
class SumTree {
public:
    SumTree(const Linear& constraint, const Domains& domains) : constraint_(constraint) {
        for (const WeightedTerm& term : constraint.terms) {
            SumNode& leaf = nodes_.emplace_back();
            leaf.range = range_of(term, domains);
            domains.for_each(term.var, [&](int value) { leaf.values.push_back(term.coefficient * value); });
            std::ranges::sort(leaf.values);
            whole_ = {whole_.low + leaf.range.low, whole_.high + leaf.range.high};
        }
        if (nodes_.size() == 1) nodes_.push_back({{}, {0}, {Lit::constant(true)}});
        leaf_count_ = nodes_.size();
    }

    bool plan(std::int64_t most_pairs) {
        std::set<std::pair<std::size_t, std::size_t>> unused;
        for (std::size_t i = 0; i < nodes_.size(); ++i) unused.emplace(nodes_[i].values.size(), i);
        while (true) {
            for (std::size_t& part : last_two_) part = unused.extract(unused.begin()).value().second;
            if (unused.empty()) return true;
            const auto [left, right] = last_two_;
            most_pairs -= std::ssize(nodes_[left].values) * std::ssize(nodes_[right].values);
            if (most_pairs < 0) return false;
            nodes_.push_back(sum_of(nodes_[left], nodes_[right]));
            nodes_.back().parts = last_two_;
            unused.emplace(nodes_.back().values.size(), nodes_.size() - 1);
        }
    }

    void write(LiteralStore& store, ClauseWriter& out) {
        if (std::ranges::any_of(nodes_, [](const SumNode& node) { return node.values.empty(); })) {
            out.add({});
            return;
        }
        for (std::size_t i = 0; i < constraint_.terms.size(); ++i) {
            const auto [coefficient, x] = constraint_.terms[i];
            for (const std::int64_t product : nodes_[i].values) {
                const auto value = static_cast<int>(product / coefficient);
                nodes_[i].reaches.push_back(coefficient > 0 ? ~store.at_most(x, value - 1)
                                                            : store.at_most(x, value));
            }
        }
        for (std::size_t i = leaf_count_; i < nodes_.size(); ++i)
            define(nodes_[i], nodes_[nodes_[i].parts[0]], nodes_[nodes_[i].parts[1]], out);
        compare(nodes_[last_two_[0]], nodes_[last_two_[1]], out);
    }

private:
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
        std::ranges::sort(sum.values);
        sum.values.erase(std::unique(sum.values.begin(), sum.values.end()), sum.values.end());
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
                out.add({~left.at_least(a), ~right.at_least(b), sum.at_least(a + b)});
                if (constraint_.comparison == Comparison::at_most) continue;
                out.add({~left.at_most(a), ~right.at_most(b), sum.at_most(a + b)});
            }
        }
    }

    void compare(const SumNode& left, const SumNode& right, ClauseWriter& out) const {
        for (const std::int64_t a : left.values) {
            const std::int64_t b = constraint_.bound - a;
            if (constraint_.comparison == Comparison::not_equal) {
                out.add({~left.at_least(a), ~left.at_most(a), ~right.at_least(b), ~right.at_most(b)});
                continue;
            }
            out.add({~left.at_least(a), right.at_most(b)});
            if (constraint_.comparison == Comparison::equal) out.add({~left.at_most(a), right.at_least(b)});
        }
    }

    const Linear& constraint_;
    std::vector<SumNode> nodes_;
    std::size_t leaf_count_ = 0;
    std::array<std::size_t, 2> last_two_{};
    SumRange whole_;
};

}  // namespace

bool encode_by_partial_sums(const Linear& constraint, std::int64_t most_pairs, LiteralStore& store,
                            ClauseWriter& out) {
    SumTree tree(constraint, store.domains());
    if (!tree.plan(most_pairs)) return false;
    tree.write(store, out);
    return true;
}

}  // namespace puzzlesat
