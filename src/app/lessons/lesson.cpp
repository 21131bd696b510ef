#include "app/lessons/lesson.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::app {

namespace {

using EventType = SearchEvent::Type;

bool is_among(std::span<const Var> vars, Var x) {
    return std::ranges::find(vars, x) != vars.end();
}

IntegerSet lost_values(const Domains& before, const Domains& after, Var x) {
    return before.as_set(x).within(after.as_set(x).complement());
}

}  // namespace

Lesson::Lesson(const TracedRun& run, const Kind& kind, const Puzzle& puzzle)
    : run_(run), writer_(kind.format.writer), puzzle_(puzzle), wording_(wording_for(kind.format, puzzle)) {}

std::vector<std::string> Lesson::label(const SearchTree::Node& node) const {
    using Role = SearchTree::Role;
    if (node.role == Role::root) return {"start"};
    if (node.role == Role::restart) return {"restart"};
    if (node.role == Role::beyond) return {"..."};
    if (node.role == Role::decision) return {wording_.of(node.condition)};

    constexpr std::size_t most_shown = 9;
    const std::span<const Value> values = node.values;
    const std::size_t shown = values.size() <= most_shown ? values.size() : most_shown - 1;
    return {fmt::format("{}: {}{}", wording_.of(node.condition.var), fmt::join(values.first(shown), " "),
                        shown < values.size() ? fmt::format(" and {} more", values.size() - shown) : ""),
            "pruned"};
}

std::string Lesson::names(std::span<const Var> vars) const {
    std::vector<std::string> words;
    for (const Var x : vars) words.push_back(wording_.of(x));
    return fmt::format("{}", fmt::join(words, ", "));
}

std::string Lesson::subject(Revision revision, const SearchEvent& event) const {
    const Var x{revision.index};
    switch (revision.subject) {
        case Revision::Subject::general:
            return wording_.of(tree().general[revision.index]);
        case Revision::Subject::group:
            return wording_.of(tree().groups[revision.index]);
        default:
            break;
    }
    return revision.subject == Revision::Subject::assignment && event.domains.is_fixed(x)
               ? wording_.of(Condition{x, Relation::equal, event.domains.min(x)})
               : fmt::format("the arcs into {}", wording_.of(x));
}

std::string Lesson::cause(const SearchEvent& event) const {
    const Revision revision = event.cause.value();
    if (revision.subject == Revision::Subject::assignment)
        return fmt::format("they clash with {}", subject(revision, event));
    if (revision.subject == Revision::Subject::variable)
        return fmt::format("they clash with each value that {} has left", wording_.of(Var{revision.index}));
    return fmt::format("they have no support in {}", subject(revision, event));
}

std::string Lesson::losses(std::size_t step) const {
    const Domains& after = tree().events[step].domains;
    std::vector<std::string> parts;
    for (int i = 0; i < after.variable_count(); ++i) {
        const IntegerSet lost = lost_values(tree().events[step - 1].domains, after, Var{i});
        if (!lost.is_empty())
            parts.push_back(fmt::format("{} loses {}", wording_.of(Var{i}), Wording::of(lost)));
    }
    return fmt::format("{}", fmt::join(parts, "; "));
}

Lesson::Narration Lesson::narrate_dead_end(std::size_t step) const {
    const SearchEvent& event = tree().events[step];
    if (!event.cause) return {"Dead end", "What is given breaks a constraint."};
    std::string text = losses(step);
    if (!text.empty()) text += fmt::format(": {}. ", cause(event));
    for (int i = 0; i < event.domains.variable_count(); ++i) {
        if (event.domains.size(Var{i}) == 0)
            return {"Dead end", fmt::format("{}{} has no value left.", text, wording_.of(Var{i}))};
    }
    const Revision::Subject failed = event.cause->subject;
    if (failed == Revision::Subject::general || failed == Revision::Subject::group)
        return {"Dead end",
                fmt::format("{}The constraint {} cannot hold.", text, subject(*event.cause, event))};
    const Revision other{Revision::Subject::assignment, event.culprits.back().index};
    return {"Dead end",
            fmt::format("{} clashes with {}.", subject(*event.cause, event), subject(other, event))};
}

Lesson::Narration Lesson::narrate_walk(std::size_t step) const {
    const SearchEvent& event = tree().events[step];
    if (event.type == EventType::solution) return {"Solution", "No conflict is left."};
    std::string state = counted(event.conflicts.value(), "conflict");
    if (!event.culprits.empty()) state += fmt::format(", at {}", names(event.culprits));
    if (event.type != EventType::move) {
        return {event.type == EventType::start ? "Start" : "Restart",
                fmt::format("Each variable in turn takes a value with the fewest conflicts. That leaves {}.",
                            state)};
    }
    const auto [x, relation, value] = event.condition;
    const Value before = tree().events[step - 1].domains.min(x);
    return {fmt::format("Move {}", wording_.of(event.condition)),
            fmt::format("{} {}, {}. That leaves {}.", wording_.of(x),
                        before == value ? fmt::format("stays at {}", value)
                                        : fmt::format("goes from {} to {}", before, value),
                        event.is_noise ? "at random" : "the best value open to it", state)};
}

Lesson::Narration Lesson::narrate(std::size_t step) const {
    if (is_walk()) return narrate_walk(step);
    const SearchEvent& event = tree().events[step];
    Narration said;
    switch (event.type) {
        case EventType::dead_end:
            return narrate_dead_end(step);
        case EventType::solution:
            return {"Solution", "Each variable has a value."};
        case EventType::restart:
            return {"Restart", "All decisions are undone."};
        case EventType::decision:
            said = {fmt::format("Try {}", wording_.of(event.condition)),
                    fmt::format("{} could be {}.", wording_.of(event.condition.var),
                                Wording::of(tree().events[step - 1].domains.as_set(event.condition.var)))};
            break;
        case EventType::retreat:
            said = {"Backtrack",
                    fmt::format("Undo {} and all that followed. Now {}.",
                                wording_.of(negation(event.condition)), wording_.of(event.condition))};
            break;
        case EventType::pruning:
            said = {"Prune", fmt::format("{}: {}.", losses(step), cause(event))};
            break;
        default:
            said = {"Start", "The domains, without the values that the givens rule out."};
    }
    if (event.idle_revisions > 0)
        said.text +=
            fmt::format(" Before this, {} removed nothing.", counted(event.idle_revisions, "revision"));

    std::vector<std::string> waiting;
    waiting.reserve(event.queue.size() + 1);
    for (const Revision revision : event.queue) waiting.push_back(subject(revision, event));
    if (event.queue_length > waiting.size())
        waiting.push_back(fmt::format("and {} more", event.queue_length - waiting.size()));
    said.queue = fmt::format("{}", fmt::join(waiting, "; "));
    return said;
}

std::string Lesson::ending() const {
    const std::string_view verdict = run_.status == Status::solved          ? "The puzzle is solved."
                                     : run_.status == Status::unsatisfiable ? "There is no solution."
                                                                            : "There is no answer.";
    const std::string_view cut = tree().truncated    ? "The search went on past the last step here. "
                                 : step_count() == 0 ? "No search began. "
                                                     : "";
    return fmt::format("{}{}", cut, verdict);
}

std::string Lesson::domains_in_words(std::size_t step) const {
    const SearchEvent& event = tree().events[step];
    std::vector<std::string> parts;
    for (int i = 0; i < event.domains.variable_count(); ++i) {
        const Var x{i};
        if (!is_walk() && tree().events.front().domains.is_fixed(x)) continue;
        const std::string values = Wording::of(event.domains.as_set(x));
        parts.push_back(is_among(event.assigned, x) && !values.empty()
                            ? fmt::format("{}={}", wording_.of(x), values)
                            : fmt::format("{}{{{}}}", wording_.of(x), values));
    }
    return fmt::format("{}", fmt::join(parts, " "));
}

SolvingStep Lesson::marks(std::size_t step) const {
    const SearchEvent& event = tree().events[step];
    SolvingStep marks{.cells = event.culprits};
    if (event.type == EventType::decision || event.type == EventType::retreat)
        marks.cells = {event.condition.var};
    if (!event.cause) return marks;

    if (event.type == EventType::pruning && event.cause->subject <= Revision::Subject::variable)
        marks.cells = {Var{event.cause->index}};
    for (int i = 0; i < event.domains.variable_count(); ++i) {
        const Var x{i};
        if (event.domains.is_wide(x)) continue;
        tree().events[step - 1].domains.for_each(x, [&](Value value) {
            if (!event.domains.contains(x, value)) marks.removed.push_back({x, Relation::equal, value});
        });
    }
    return marks;
}

Drawing Lesson::picture(std::size_t step, bool marks_change) const {
    const SearchEvent& event = tree().events[step];
    SolvingStep change = marks_change ? marks(step) : SolvingStep();
    // What a step removes is drawn, and struck out.
    const SearchEvent& shown = marks_change && event.cause ? tree().events[step - 1] : event;
    if (!writer_.paints_candidates) {
        return paint_domain_table(wording_, is_walk() ? shown.domains : tree().events.front().domains,
                                  shown.domains, shown.assigned, change);
    }

    const auto is_hidden = [&](Var x) { return x.index >= puzzle_.variable_count(); };
    std::erase_if(change.cells, is_hidden);
    std::erase_if(change.removed, [&](const Condition& gone) { return is_hidden(gone.var); });
    Assignment placed(puzzle_.variable_count());
    for (const Var x : shown.assigned) {
        if (!is_hidden(x) && shown.domains.is_fixed(x)) placed[x.index] = shown.domains.min(x);
    }
    return writer_.paint(
        puzzle_, {.solution = &placed, .candidates = &shown.domains, .step = &change, .layout = &layout_});
}

std::string lesson_as_text(const Lesson& lesson, std::string_view title) {
    std::string text = fmt::format("{}\n", printable(trim(fmt::format("{} {}", title, lesson.title()))));
    for (std::size_t step = 0; step < lesson.step_count(); ++step) {
        const Lesson::Narration said = lesson.narrate(step);
        text += fmt::format("{:>4}. {}\n", step + 1, printable(fmt::format("{}. {}", said.title, said.text)));
        text += fmt::format("      {}\n", printable(lesson.domains_in_words(step)));
        if (!said.queue.empty()) text += fmt::format("      queue: {}\n", printable(said.queue));
    }
    return text + lesson.ending() + '\n';
}

}  // namespace puzzlesat::app
