#include "encoders/linear/amo_index.hpp"

#include <algorithm>
#include <set>

#include "encoders/linear/linear.hpp"

namespace puzzlesat::encoders {

namespace {

/// Covers a graph greedily with cliques of two or more. A vertex stands for its variable, half its number,
/// and so only one of each such pair is taken.
std::vector<std::vector<int>> greedy_cliques(const std::map<int, std::set<int>>& neighbours) {
    std::vector<std::vector<int>> cliques;
    std::set<int> taken;
    for (const auto& [start, around] : neighbours) {
        if (taken.contains(start / 2)) continue;
        std::vector<int> clique{start};
        for (const int next : around) {
            const auto is_next_to = [&, &near = neighbours.at(next)](int member) {
                return near.contains(member);
            };
            if (!taken.contains(next / 2) && std::ranges::all_of(clique, is_next_to)) clique.push_back(next);
        }
        if (clique.size() < 2) continue;
        for (const int member : clique) taken.insert(member / 2);
        cliques.push_back(std::move(clique));
    }
    return cliques;
}

/// Of a number that is the key of whichever literal is true, less the lowest key. A key without literals
/// holds if none is true.
Ladder ladder_over(const std::map<std::int64_t, std::vector<Lit>>& literals_by_value, ClauseWriter& out) {
    Ladder ladder;
    Lit reached = Lit::constant(true);
    for (auto at = literals_by_value.begin(); at != literals_by_value.end();) {
        std::vector<Lit> clause = at++->second;
        const Lit passed = at == literals_by_value.end() ? Lit::constant(false) : out.new_literal();
        if (!passed.is_false())
            ladder.steps.push_back({at->first - literals_by_value.begin()->first, passed});
        out.add({~passed, reached});
        for (const Lit lit : clause) {
            out.add({~lit, reached});
            out.add({~lit, ~passed});
        }
        if (!clause.empty()) {
            clause.insert(clause.end(), {~reached, passed});
            out.add(clause);
        }
        reached = passed;
    }
    return ladder;
}

}  // namespace

AmoIndex::AmoIndex(const Model& model, const Domains& domains) : domains_(domains) {
    std::map<Var, std::map<Value, Member>> implying;  // For each value of an integer.
    for (const Constraint& constraint : model.constraints()) {
        if (constraint.guard) continue;
        if (const auto* sum = std::get_if<Linear>(&constraint.body)) add_sum(*sum);
        const auto* clause = std::get_if<Clause>(&constraint.body);
        if (clause == nullptr || clause->conditions.size() != 2) continue;
        const std::vector<Condition>& pair = clause->conditions;
        const std::array fails{member_where(negation(pair[0])), member_where(negation(pair[1]))};
        if (fails[0] && fails[1] && pair[0].var != pair[1].var) groups_.push_back({{*fails[0], *fails[1]}});
        for (const std::size_t i : {0, 1}) {
            if (fails[1 - i] && pair[i].relation == Relation::equal && domains.size(pair[i].var) > 2)
                implying[pair[i].var].emplace(pair[i].value, *fails[1 - i]);
        }
    }
    for (const auto& [x, by_value] : implying) {
        Group& group = groups_.emplace_back();
        for (const auto& [value, member] : by_value) group.members.push_back(member);
    }
    groups_of_ = {2 * domains.variable_count(), [&](auto add) {
                      for (int index = 0; index < std::ssize(groups_); ++index) {
                          for (const Member member : groups_[index].members) add(member, index);
                      }
                  }};
}

std::optional<AmoIndex::Member> AmoIndex::member_where(const Condition& condition) const {
    const Var x = condition.var;
    if (domains_.size(x) != 2 || condition.holds_for(domains_.min(x)) == condition.holds_for(domains_.max(x)))
        return std::nullopt;
    return 2 * x.index + (condition.holds_for(domains_.max(x)) ? 1 : 0);
}

Condition AmoIndex::condition_of(Member member) const {
    const Var x{member / 2};
    return {x, Relation::equal, member % 2 == 1 ? domains_.max(x) : domains_.min(x)};
}

void AmoIndex::add_sum(const Linear& constraint) {
    if (!is_modest(constraint, domains_)) return;
    const std::optional<Linear> open = without_fixed_terms(constraint, domains_);
    if (!open || !is_at_most_one(*open, domains_)) return;
    Group& group = groups_.emplace_back(Group{{}, open->comparison == Comparison::equal});
    for (const auto [coefficient, x] : open->terms)
        group.members.push_back(2 * x.index + (coefficient > 0 ? 1 : 0));
}

/// The largest groups are taken first, and what is left in pairs is joined into cliques.
std::vector<AmoIndex::Group> AmoIndex::groups_among(const std::map<Var, std::int64_t>& coefficients) const {
    constexpr std::size_t most_groups_of_a_member = 256;
    std::map<int, std::vector<Member>> present;
    for (const auto& [x, coefficient] : coefficients) {
        for (const Member member : {2 * x.index, 2 * x.index + 1}) {
            const std::span<const int> all = groups_of_[member];
            for (const int index : all.first(std::min(all.size(), most_groups_of_a_member)))
                present[index].push_back(member);
        }
    }
    std::vector<std::pair<int, std::vector<Member>>> candidates(present.begin(), present.end());
    std::ranges::stable_sort(candidates, std::greater(), [](const auto& each) { return each.second.size(); });

    std::vector<Group> found;
    std::set<int> taken;
    std::vector<std::vector<Member>> pairs;
    for (auto& [index, members] : candidates) {
        std::erase_if(members, [&](Member member) { return taken.contains(member / 2); });
        members.erase(std::ranges::unique(members, {}, [](Member member) { return member / 2; }).begin(),
                      members.end());
        if (members.size() == 2) pairs.push_back(members);
        if (members.size() <= 2) continue;
        for (const Member member : members) taken.insert(member / 2);
        found.push_back(
            {members, groups_[index].is_exact && members.size() == groups_[index].members.size()});
    }
    std::map<Member, std::set<Member>> neighbours;
    for (const std::vector<Member>& pair : pairs) {
        if (taken.contains(pair[0] / 2) || taken.contains(pair[1] / 2)) continue;
        neighbours[pair[0]].insert(pair[1]);
        neighbours[pair[1]].insert(pair[0]);
    }
    for (std::vector<Member>& clique : greedy_cliques(neighbours)) found.push_back({std::move(clique)});
    return found;
}

void AmoIndex::gather_groups(Sum& sum, LiteralStore& store, ClauseWriter& out) const {
    std::map<Var, std::int64_t> coefficients;
    for (const auto [coefficient, x] : sum.terms) coefficients[x] = coefficient;
    for (const Group& group : groups_among(coefficients)) {
        std::map<std::int64_t, std::vector<Lit>> literals_by_rise;
        if (!group.is_exact) literals_by_rise[0];
        for (const Member member : group.members) {
            const Condition holds = condition_of(member);
            const std::int64_t coefficient = coefficients.extract(holds.var).mapped();
            const Value usual = condition_of(member % 2 == 0 ? member + 1 : member - 1).value;
            literals_by_rise[coefficient * (holds.value - usual)].push_back(store.literal(holds));
            sum.bound -= coefficient * usual;
        }
        sum.bound -= literals_by_rise.begin()->first;
        if (literals_by_rise.size() > 1) sum.ladders.push_back(ladder_over(literals_by_rise, out));
    }
    std::erase_if(sum.terms, [&](const WeightedTerm& term) { return !coefficients.contains(term.var); });
}

}  // namespace puzzlesat::encoders
