// The techniques in the terms of a puzzle: its steps, and its rating.

#include <algorithm>

#include "specialists/catalog.hpp"
#include "specialists/human_steps/grading.hpp"

namespace puzzlesat::specialists {

namespace {

class GridSteps final : public StepSource {
public:
    GridSteps(const GridPuzzle& puzzle, const Assignment& solution, bool is_unique, const Deadline& deadline)
        : solution_(solution),
          deducer_(human::Deducer::of(puzzle, solution, is_unique, deadline)),
          found_(deducer_.map(), human::Deductions::Keep::simplest, puzzle.grid().alphabet, deadline) {
        found_.budget = deducer_.budget();
    }

    std::optional<SolvingStep> next() override {
        using human::Technique;
        if (deducer_.is_solved()) return std::nullopt;
        found_.spend(1);
        // After one guess there will be others, and long searches between them gain nothing.
        const Technique ceiling = hardest_ < Technique::guess   ? Technique::nested_chain
                                  : deducer_.map().side() <= 16 ? Technique::aic
                                                                : Technique::x_wing;
        if (!deducer_.find_easiest(ceiling, found_)) deducer_.guess(found_);

        human::Deduction& step = found_.found().front();
        const auto is_in_solution = [&](human::Candidate each) {
            return solution_[each.cell] == each.digit + 1;
        };
        if (step.placed ? !is_in_solution(*step.placed) : std::ranges::any_of(step.removed, is_in_solution))
            throw InternalError("a deduction contradicts the solution");
        hardest_ = std::max(hardest_, step.technique);
        found_.allowed = std::max(found_.allowed, step.rating);
        deducer_.apply(step);
        return told(std::move(step));
    }

    [[nodiscard]] Domains candidates() const override { return deducer_.domains(); }
    [[nodiscard]] std::string_view hardest() const override { return about(pattern_of(hardest_)).name; }

private:
    const Assignment& solution_;
    human::Deducer deducer_;
    human::Deductions found_;
    human::Technique hardest_ = human::Technique::none;
};

}  // namespace

std::unique_ptr<StepSource> human_steps(const GridPuzzle& puzzle, const Assignment& solution, bool is_unique,
                                        const Deadline& deadline) {
    return std::make_unique<GridSteps>(puzzle, solution, is_unique, deadline);
}

Rating human_rating(const GridPuzzle& puzzle, const Assignment& solution, const Deadline& deadline) {
    using namespace human;
    const Deducer deducer = Deducer::of(puzzle, solution, true, deadline);
    const auto unrated = [](Technique technique) {
        const TechniqueRow& row = about(technique);
        return Rating{std::nullopt, row.name, name_of(grades, row.grade), static_cast<int>(row.grade),
                      technique == Technique::guess};
    };
    // Whether trials are enough can take seconds to find out, and makes no other grade.
    if (!deducer.map().clues().empty())
        return unrated(
            std::min(hardest_step(deducer, Technique::aligned_triple, deadline), Technique::trial));
    const auto [rating, technique] = rate(deducer, INT_MAX, deadline);
    if (technique == Technique::guess) return unrated(technique);
    const Grade grade = grade_of(deducer, rating, deadline);
    return {rating, about(technique).name, name_of(grades, grade), static_cast<int>(grade), false};
}

}  // namespace puzzlesat::specialists
