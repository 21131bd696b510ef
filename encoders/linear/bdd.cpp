#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

#include "encoders/linear/pseudo_boolean.hpp"

namespace puzzlesat::encoders {

namespace {

/// A node says that the ladders from its level on add up to at most some slack. It is the same for a whole
/// range of slacks, which is how equal nodes are found before they are built.
class DecisionDiagram {
public:
    DecisionDiagram(std::vector<Ladder> ladders, ClauseWriter& out)
        : ladders_(std::move(ladders)), rest_(ladders_.size() + 1), known_(ladders_.size()), out_(out) {
        std::ranges::stable_sort(ladders_, std::greater(), &Ladder::top);
        for (std::size_t level = ladders_.size(); level-- > 0;)
            rest_[level] = rest_[level + 1] + ladders_[level].top();
    }

    /// Depth first, with a stack of its own, since there may be millions of levels.
    Lit root(std::int64_t bound) {
        std::vector<OpenNode> path{{bound}};
        while (true) {
            const std::size_t level = path.size() - 1;
            OpenNode& open = path.back();
            if (open.children.size() > ladders_[level].steps.size()) {
                const Lit closed = close(level, open);
                path.pop_back();
                if (path.empty()) return closed;
                continue;
            }
            const std::int64_t height =
                open.children.empty() ? 0 : ladders_[level].steps[open.children.size() - 1].height;
            if (const std::optional<Node> child = find(level + 1, open.slack - height)) {
                open.children.push_back(child->literal);
                open.slacks = {std::max(open.slacks.low, child->slacks.low + height),
                               std::min(open.slacks.high, child->slacks.high + height)};
            } else {
                path.push_back({open.slack - height});
            }
        }
    }

private:
    static constexpr std::int64_t endless = IntegerSet::endless;

    struct Node {
        SumRange slacks;
        Lit literal;
    };
    struct OpenNode {
        std::int64_t slack;
        SumRange slacks = {-endless, endless};
        std::vector<Lit> children = {};  ///< For no step, and then for each.
    };

    [[nodiscard]] std::optional<Node> find(std::size_t level, std::int64_t slack) const {
        if (slack < 0) return {{{-endless, -1}, Lit::constant(false)}};
        if (slack >= rest_[level]) return {{{rest_[level], endless}, Lit::constant(true)}};
        const auto found = known_[level].lower_bound(slack);
        return found != known_[level].end() && found->second.slacks.low <= slack
                   ? std::optional(found->second)
                   : std::nullopt;
    }

    Lit close(std::size_t level, const OpenNode& open) {
        const std::vector<Lit>& children = open.children;
        const Lit node = children.front() == children.back() ? children.front() : out_.new_literal();
        out_.add({~node, children.front()});
        for (std::size_t i = 1; i < children.size(); ++i) {
            if (children[i] != children[i - 1])
                out_.add({~node, ~ladders_[level].steps[i - 1].is_reached, children[i]});
        }
        known_[level].emplace(open.slacks.high, Node{open.slacks, node});
        return node;
    }

    std::vector<Ladder> ladders_;
    std::vector<std::int64_t> rest_;  ///< The most that the ladders from each level on add up to.
    std::vector<std::map<std::int64_t, Node>> known_;  ///< For each level, by the highest slack.
    ClauseWriter& out_;
};

}  // namespace

void at_most_by_bdd(const Inequality& inequality, ClauseWriter& out) {
    out.add({DecisionDiagram(inequality.ladders, out).root(inequality.bound)});
}

/// A level has no more nodes than there are sums above it, sums below it, or slacks that matter.
Forecast size_of_bdd(const InequalityOutline& outline) {
    std::vector<InequalityOutline::Term> terms = outline.terms;
    std::ranges::sort(terms, std::greater(), &InequalityOutline::Term::top);
    double rest = 0;
    double log_sums_below = 0;
    for (const auto [steps, top] : terms) {
        rest += top;
        log_sums_below += std::log2(steps + 1);
    }
    Forecast size;
    double above = 0;
    double log_sums_above = 0;
    for (const auto [steps, top] : terms) {
        const double slacks = std::min(outline.bound, rest - 1) - std::max(outline.bound - above, 0.0) + 1;
        size += std::min(slacks, std::exp2(std::min({log_sums_above, log_sums_below, 64.0}))) *
                Forecast{1, steps + 1};
        size.clauses -= 1;  // The node with the most slack has a child that is true.
        above += top;
        rest -= top;
        log_sums_above += std::log2(steps + 1);
        log_sums_below -= std::log2(steps + 1);
    }
    return size;
}

}  // namespace puzzlesat::encoders
