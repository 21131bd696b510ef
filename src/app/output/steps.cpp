#include "app/output/steps.hpp"

#include <fmt/format.h>

#include "formats/saved_puzzles.hpp"
#include "operations/step_forms.hpp"

namespace puzzlesat::app {

StepWriter::StepWriter(const Job& job, const Puzzle& puzzle, bool shows_candidates, Reporter& reporter)
    : job_(job), puzzle_(puzzle), shows_candidates_(shows_candidates), reporter_(reporter) {
    if (shows_candidates && job.format == OutputFormat::json && puzzle.variable_count() > 36 * 36)
        throw Refusal("above 36x36, the candidates after each step are too many for JSON; use text");
    if (job.format == OutputFormat::html && job.kind->specialists.steps != nullptr &&
        puzzle.variable_count() > 25 * 25)
        throw Refusal("above 25x25, the steps are too many for a page; use text");
}

bool StepWriter::take(StepSource& source) {
    const Format::Writer& writer = job_.kind->format.writer;
    const bool is_drawn = job_.format == OutputFormat::html || job_.format == OutputFormat::svg;
    const Domains before = is_drawn ? source.candidates() : Domains();
    const std::optional<SolvingStep> step = source.next();
    if (!step) return false;
    ++count_;
    const Domains after = shows_candidates_ ? source.candidates() : Domains();
    if (job_.format == OutputFormat::text) {
        reporter_.write(step_as_text(*step, count_));
        if (shows_candidates_)
            reporter_.write(
                writer.draw(puzzle_, {.candidates = &after, .colour = reporter_.layout().colour}));
    } else if (job_.format == OutputFormat::json) {
        Json& fields = json.emplace_back(step_as_json(writer, puzzle_, *step));
        for (int i = 0; i < after.variable_count(); ++i) fields["candidates"].push_back(after.values(Var{i}));
    }
    if (!is_drawn) return true;

    filled_.resize(puzzle_.variable_count());
    const std::string title = fmt::format("{}: {}", step->title, step->text);
    const Picture picture{.solution = &filled_, .candidates = &before, .title = title, .step = &*step};
    if (job_.format == OutputFormat::svg) svg = svg_with_puzzle(job_.kind->format, puzzle_, picture);
    if (job_.format == OutputFormat::html) walkthrough.add_step(*step, writer.paint(puzzle_, picture));
    if (step->placed) filled_[step->placed->var.index] = step->placed->value;
    return true;
}

}  // namespace puzzlesat::app
