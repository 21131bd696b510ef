#include "propagation/beliefs.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "model/value_graph.hpp"

namespace puzzlesat::propagation {

namespace {

// More rounds make the estimates overconfident, because rows and boxes form short loops.
constexpr int rounds = 12;
constexpr float tiny = 1e-6F;

/// Candidates, each a value of a variable, in groups of which one is true: exactly one, or at most one.
///
/// A group sends each member a factor on its odds: the inverse of the summed odds that the other members
/// would have without this group.
class Groups {
public:
    void add_member(int candidate) { members_.push_back(candidate); }
    void close(bool may_be_empty) { groups_.push_back({members_.size(), may_be_empty ? 1.0F : 0.0F}); }

    void send_messages(std::vector<float>& odds) {
        messages_.resize(members_.size(), 1.0F);
        std::size_t start = 0;
        for (const auto [end, odds_of_none] : groups_) {
            float total = odds_of_none;
            for (std::size_t i = start; i < end; ++i) total += odds[members_[i]] /= messages_[i];
            for (std::size_t i = start; i < end; ++i) {
                float& own = odds[members_[i]];
                // The geometric mean with the last message damps oscillation.
                messages_[i] = std::sqrt(messages_[i] / std::clamp(total - own, tiny, 1 / tiny));
                own = std::clamp(own * messages_[i], tiny * tiny, 1 / (tiny * tiny));
            }
            start = end;
        }
    }

private:
    struct Group {
        std::size_t end;
        float odds_of_none;
    };

    std::vector<int> members_;
    std::vector<float> messages_;
    std::vector<Group> groups_;
};

void add_value_groups(std::span<const Term> terms, const Domains& domains,
                      const std::vector<int>& first_candidate, ValueGraph& graph, Groups& groups) {
    std::vector<Term> open;
    std::ranges::copy_if(terms, std::back_inserter(open),
                         [&](const Term& term) { return domains.size(term.var) > 1; });
    graph.build(open, domains);
    std::vector<int> values_seen(open.size());  // Values come in rising order, so this is their rank.
    for (int v = 0; v < graph.value_count(); ++v) {
        for (const int t : graph.takers(v)) {
            groups.add_member(first_candidate[open[t].var.index] + values_seen[t]++);
        }
        groups.close(graph.value_count() > std::ssize(open));
    }
}

}  // namespace

bool are_beliefs_worthwhile(const Domains& domains) {
    constexpr std::int64_t fewest_candidates = 1000;
    constexpr std::int64_t widest_mean_domain = 10;
    std::int64_t open = 0;
    std::int64_t candidates = 0;
    for (int i = 0; i < domains.variable_count(); ++i) {
        if (domains.is_fixed(Var{i})) continue;
        ++open;
        candidates += domains.size(Var{i});
    }
    return candidates >= fewest_candidates && candidates <= open * widest_mean_domain;
}

std::vector<float> estimate_beliefs(const Model& model, const Domains& domains, const Deadline& deadline) {
    Groups groups;
    std::vector<int> first_candidate(domains.variable_count());
    int candidates = 0;
    for (int i = 0; i < domains.variable_count(); ++i) {
        first_candidate[i] = candidates;
        if (domains.size(Var{i}) <= 1) continue;
        for (int rank = 0; rank < domains.size(Var{i}); ++rank) groups.add_member(candidates++);
        groups.close(false);
    }
    ValueGraph graph;
    for (const Constraint& constraint : model.constraints()) {
        const auto* body = std::get_if<AllDifferent>(&constraint.body);
        if (body != nullptr && !constraint.guard) {
            add_value_groups(body->terms, domains, first_candidate, graph, groups);
        }
    }

    std::vector<float> odds(candidates, 1.0F);
    for (int round = 0; round < rounds; ++round) {
        deadline.check();
        groups.send_messages(odds);
    }
    for (float& each : odds) each /= 1 + each;
    return odds;
}

}  // namespace puzzlesat::propagation
