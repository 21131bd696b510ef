#include "specialists/human_steps/argument.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace puzzlesat::specialists::human {

namespace {

Candidate first_in(const LinkGraph& graph, int group) {
    return graph.candidate(graph.members(group).front());
}

const std::string& unit_name(const LinkGraph& graph, int group) {
    return graph.map().unit(graph.group(group).unit).name;
}

std::string pattern_words(const LinkGraph& graph, Trail::Pattern pattern, const Story& story) {
    const auto [bases, covers] = pattern;
    const auto cells = [&](std::array<int, 2> groups) {
        return story.cells(std::array{first_in(graph, groups[0]).cell, first_in(graph, groups[1]).cell});
    };
    const std::string digit = story.digit(first_in(graph, bases[0]).digit);
    if (bases[0] == bases[1])
        return fmt::format("in {}, {} can go only in {}", unit_name(graph, bases[0]), digit,
                           unit_name(graph, covers[0]));
    if (graph.group(bases[0]).is_cell()) return cells(bases) + " are a naked pair";
    if (graph.group(covers[0]).is_cell()) return cells(covers) + " are a hidden pair";
    return fmt::format("in {} and {}, {} can go only in {} and {}", unit_name(graph, bases[0]),
                       unit_name(graph, bases[1]), digit, unit_name(graph, covers[0]),
                       unit_name(graph, covers[1]));
}

void draw_entry(const LinkGraph& graph, const Trail& trail, Trail::Entry entry, Story& story) {
    const Candidate candidate = graph.candidate(entry.statement.node());
    if (entry.statement.is_on()) story.key(candidate);
    if (entry.cause == Trail::Cause::supposed) story.mark({&candidate.cell, 1});
    if (entry.cause == Trail::Cause::excluded)
        story.link(graph.candidate(trail.entries[entry.source].statement.node()), candidate, false);
    if (entry.cause == Trail::Cause::last && graph.members(entry.source).size() == 2) {
        const std::span<const int> pair = graph.members(entry.source);
        story.link(graph.candidate(pair[0] + pair[1] - entry.statement.node()), candidate, true);
    }
}

}  // namespace

std::string tell_statement(const LinkGraph& graph, Statement statement, const Story& story) {
    return story.statement(graph.candidate(statement.node()), statement.is_on());
}

void tell_branch(const LinkGraph& graph, const Trail& trail, std::span<const int> used, int depth,
                 Story& story) {
    std::vector<SolvingStep::Reason>& lines = story.step.reasons;
    for (const int index : used) {
        const auto [statement, cause, source] = trail.entries[index];
        const std::string fact = tell_statement(graph, statement, story);
        if (depth == 0) draw_entry(graph, trail, trail.entries[index], story);
        if (cause == Trail::Cause::supposed) {
            lines.push_back({depth, "suppose " + fact});
        } else if (cause == Trail::Cause::last) {
            lines.push_back(
                {depth + 1, graph.group(source).is_cell()
                                ? fact + ", its last candidate"
                                : fact + ", which has no other place in " + unit_name(graph, source)});
        } else if (cause == Trail::Cause::pattern) {
            lines.push_back(
                {depth + 1, fact + ", since " + pattern_words(graph, trail.patterns[source], story)});
        } else if (cause == Trail::Cause::nested) {
            tell_refutation(graph, *trail.nested[index], depth + 1, story);
            lines.push_back({depth + 1, "so " + fact});
        }
    }
}

std::string tell_refutation(const LinkGraph& graph, const Refutation& refutation, int depth, Story& story) {
    const int group = refutation.emptied;
    std::vector<int> used = refutation.used;
    // That the group's last node is true only leads to its being empty.
    std::erase_if(used, [&](int index) {
        const Trail::Entry& entry = refutation.trail.entries[index];
        const auto rests_on_it = [&](int other) {
            return refutation.trail.entries[other].cause == Trail::Cause::excluded &&
                   refutation.trail.entries[other].source == index;
        };
        return entry.cause == Trail::Cause::last && entry.source == group &&
               std::ranges::none_of(refutation.used, rests_on_it);
    });
    tell_branch(graph, refutation.trail, used, depth, story);

    const Candidate member = first_in(graph, group);
    const std::string end =
        graph.group(group).is_cell()
            ? story.cell(member.cell) + " has no candidate left"
            : fmt::format("{} has no place left in {}", story.digit(member.digit), unit_name(graph, group));
    story.step.reasons.push_back({depth + 1, end});
    if (depth == 0 && graph.group(group).is_cell()) story.step.region.push_back({member.cell});
    if (depth == 0 && !graph.group(group).is_cell()) story.unit(graph.group(group).unit);
    return end;
}

}  // namespace puzzlesat::specialists::human
