// Forcing chains. A supposition that fails is false, and what follows in each of all possible cases is true.

#include <algorithm>

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "specialists/human_steps/argument.hpp"

namespace puzzlesat::specialists::human {

namespace {

Means means_for(Technique technique, int nesting) {
    if (technique == Technique::nishio) return {.stays_on_one_digit = true};
    if (technique == Technique::forcing_chain) return {.is_dynamic = false};
    return {.level = technique == Technique::dynamic_chain        ? 0
                     : technique == Technique::dynamic_chain_plus ? 1
                                                                  : nesting + 1};
}

class ForcingFinder {
public:
    ForcingFinder(const LinkGraph& graph, Technique technique, int nesting, Deductions& out)
        : graph_(graph),
          technique_(technique),
          least_rating_(about(technique).rating +
                        (technique == Technique::nested_chain ? 5 * (nesting - 1) : 0)),
          out_(out),
          supposer_(graph, means_for(technique, nesting), out) {}

    void run() {
        // Read backward, the cases of a static chain are a refutation.
        constexpr int most_nodes_for_cases = 1000;
        const bool takes_cases =
            technique_ >= Technique::dynamic_chain && graph_.node_count() <= most_nodes_for_cases;
        trails_.resize(takes_cases ? 2 * graph_.node_count() : 1);
        for (int node = 0; node < graph_.node_count() && out_.budget > 0; ++node) {
            const Statement wrong = truth_of(node).opposite();
            Trail& trail = trails_[takes_cases ? wrong.code : 0];
            supposer_.follow(wrong, trail);
            refute(wrong, trail);
            if (out_.is_content() && out_.has_allowed() && technique_ == Technique::nested_chain) return;
        }
        if (!takes_cases || (out_.has_allowed() && !out_.is_content())) return;

        for (int node = 0; node < graph_.node_count() && out_.budget > 0; ++node)
            supposer_.follow(truth_of(node), trails_[truth_of(node).code]);
        std::vector<Statement> cases;
        for (int group = 0; group < graph_.group_count() && out_.budget > 0; ++group) {
            cases.clear();
            for (const int node : graph_.members(group)) cases.push_back(Statement::on(node));
            if (graph_.group(group).is_exact) go_through(cases);
        }
        for (int node = 0; node < graph_.node_count() && out_.budget > 0; ++node)
            go_through(std::array{Statement::on(node), Statement::off(node)});
    }

private:
    [[nodiscard]] Statement truth_of(int node) const {
        return graph_.is_true(node) ? Statement::on(node) : Statement::off(node);
    }

    [[nodiscard]] Tenths rating_of(int length) const { return least_rating_ + length_surcharge(length); }

    /// Of a chain that is still wanted.
    [[nodiscard]] int longest() const {
        int length = 0;
        for (int step = 1 << 20; step > 0; step /= 2)
            length += out_.wants(rating_of(length + step), length + step) ? step : 0;
        return length;
    }

    Story* establish(Statement statement, int length) {
        const Candidate candidate = graph_.candidate(statement.node());
        if (!statement.is_on()) out_.remove(candidate);
        Story* story = statement.is_on() ? out_.place(candidate, technique_, rating_of(length), length)
                                         : out_.conclude(technique_, rating_of(length), length);
        longest_ = longest();
        return story;
    }

    void refute(Statement wrong, Trail& trail) {
        if (trail.emptied.empty()) return;
        const std::optional<Refutation> found = supposer_.refutation(trail, longest_, false);
        Story* story = found ? establish(wrong.opposite(), found->length) : nullptr;
        if (story == nullptr) return;
        const std::string end =
            tell_refutation(graph_, supposer_.refutation(trail, found->length, true).value(), 0, *story);
        story->step.text =
            wrong.is_on()
                ? fmt::format("if {}, then {}", tell_statement(graph_, wrong, *story), end)
                : fmt::format("{}, for otherwise {}", tell_statement(graph_, wrong.opposite(), *story), end);
    }

    /// One of the cases holds.
    void go_through(std::span<const Statement> cases) {
        std::vector<std::pair<Statement, int>> common;  // Each with the length so far.
        const auto shortest =
            std::ranges::min(cases, {}, [&](Statement each) { return trails_[each.code].entries.size(); });
        for (const Trail::Entry& entry : trails_[shortest.code].entries) {
            if (entry.statement.code == truth_of(entry.statement.node()).code)
                common.emplace_back(entry.statement, 0);
        }
        for (const bool is_measuring : {false, true}) {
            for (std::size_t i = 0; i < cases.size() && !common.empty(); ++i) {
                Trail& trail = trails_[cases[i].code];
                supposer_.recall(trail);
                out_.spend(std::ssize(trail.entries) + 10 * std::ssize(common));
                std::erase_if(common, [&](const auto& each) { return supposer_.entry_of(each.first) < 0; });
                if (!is_measuring) continue;
                for (auto& [statement, length] : common)
                    length += supposer_.length_to(supposer_.entry_of(statement), trail, longest_ - length);
                std::erase_if(common, [&](const auto& each) { return each.second > longest_; });
            }
        }
        for (const auto& [statement, length] : common) {
            if (Story* story = establish(statement, length)) tell_cases(cases, statement, *story);
        }
    }

    void tell_cases(std::span<const Statement> cases, Statement conclusion, Story& story) {
        const std::string fact = tell_statement(graph_, conclusion, story);
        std::vector<std::string> suppositions;
        for (const Statement each : cases) {
            Trail& trail = trails_[each.code];
            supposer_.recall(trail);
            Refutation branch{};
            supposer_.length_to(supposer_.entry_of(conclusion), trail, INT_MAX, &branch);
            sort_distinct(branch.used);
            tell_branch(graph_, trail, branch.used, 0, story);
            if (trail.entries[branch.used.back()].cause == Trail::Cause::excluded)
                story.step.reasons.push_back({1, "so " + fact});
            suppositions.push_back(tell_statement(graph_, each, story));
        }
        story.step.text = fmt::format("{}, and in each case {}", listed(suppositions, "or"), fact);
    }

    const LinkGraph& graph_;
    Technique technique_;
    Tenths least_rating_;
    Deductions& out_;
    Supposer supposer_;
    std::vector<Trail> trails_;  ///< By supposition.
    int longest_ = longest();
};

}  // namespace

void find_forcing_chains(const LinkGraph& graph, Technique technique, int nesting, Deductions& out) {
    ForcingFinder(graph, technique, nesting, out).run();
}

}  // namespace puzzlesat::specialists::human
