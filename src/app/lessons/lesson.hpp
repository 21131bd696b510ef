#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/lessons/traces.hpp"
#include "formats/drawing.hpp"
#include "model/wording.hpp"

namespace puzzlesat::app {

/// A recorded search, in the words and the pictures of its puzzle.
class Lesson {
public:
    struct Narration {
        std::string title;
        std::string text;
        std::string queue = {};  ///< What the propagator has yet to look at.
    };

    /// All three must outlive it.
    Lesson(const TracedRun& run, const Kind& kind, const Puzzle& puzzle);

    [[nodiscard]] const std::string& title() const { return run_.title; }
    [[nodiscard]] const SearchTree& tree() const { return run_.tree; }
    [[nodiscard]] std::size_t step_count() const { return tree().events.size(); }
    [[nodiscard]] bool is_walk() const { return step_count() > 0 && tree().events.front().conflicts; }

    [[nodiscard]] Narration narrate(std::size_t step) const;
    /// How the run came out.
    [[nodiscard]] std::string ending() const;

    /// The state after the step. `marks_change` adds what the step did.
    [[nodiscard]] Drawing picture(std::size_t step, bool marks_change) const;
    [[nodiscard]] std::string domains_in_words(std::size_t step) const;

    /// One line, or two for a pruned node.
    [[nodiscard]] std::vector<std::string> label(const SearchTree::Node& node) const;

private:
    [[nodiscard]] std::string subject(Revision revision, const SearchEvent& event) const;
    [[nodiscard]] std::string cause(const SearchEvent& event) const;
    [[nodiscard]] std::string losses(std::size_t step) const;
    [[nodiscard]] std::string names(std::span<const Var> vars) const;
    [[nodiscard]] Narration narrate_dead_end(std::size_t step) const;
    [[nodiscard]] Narration narrate_walk(std::size_t step) const;
    [[nodiscard]] SolvingStep marks(std::size_t step) const;

    const TracedRun& run_;
    const Format::Writer& writer_;
    const Puzzle& puzzle_;
    Wording wording_;
    mutable std::vector<Spot> layout_;
};

/// For a kind that has no board: a row for each variable, with its values in the columns of `first`.
Drawing paint_domain_table(const Wording& wording, const Domains& first, const Domains& domains,
                           std::span<const Var> assigned, const SolvingStep& marks);

std::string tree_as_dot(const Lesson& lesson, std::string_view title);
std::string tree_as_svg(const Lesson& lesson, std::string_view title);
std::string lesson_as_text(const Lesson& lesson, std::string_view title);
std::string lessons_as_page(std::span<const Lesson> lessons, std::string_view title);

}  // namespace puzzlesat::app
