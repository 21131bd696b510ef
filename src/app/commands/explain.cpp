#include <memory>
#include <utility>

#include <nlohmann/json.hpp>

#include "app/batch/batch.hpp"
#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"
#include "app/output/explanation.hpp"
#include "app/output/steps.hpp"
#include "platform/executor.hpp"
#include "solve/run.hpp"

namespace puzzlesat::app {

namespace {

struct ExplainOptions {
    bool candidates = false;
    bool redundant = false;
    bool suggest = false;
    bool hint = false;
};

bool wants_steps(const Job& job, const ExplainOptions& options) {
    return !options.redundant && !options.suggest && job.format != OutputFormat::svg &&
           job.format != OutputFormat::dot;
}

class Explainer {
public:
    Explainer(const Job& job, const ExplainOptions& options, const Entry& entry, Reporter& reporter)
        : job_(job),
          options_(options),
          config_(make_plan(job.options, *job.kind, entry.puzzle.get()).config),
          entry_(entry),
          puzzle_(*entry.puzzle),
          reporter_(reporter),
          steps_(job, puzzle_, options.candidates, reporter) {}

    ExitCode run() {
        if (options_.suggest && puzzle_.as<HasCandidates>() == nullptr)
            throw Refusal("--suggest is for grids of numbers");
        // A puzzle that has no such model is refused before any search.
        const DeferredDelete model(
            std::make_shared<const Model>(puzzle_.model({Use::count, resources_.deadline})), resources_);
        found_.record = run_on_puzzle(job_, entry_, reporter_, resources_);
        const auto* stated = puzzle_.as<HasPremises>();
        if (stated != nullptr && found_.record.status != Status::unknown)
            found_.premises = stated->premises();
        const auto* source = puzzle_.as<HasSourcePremises>();
        if (source != nullptr && found_.record.status == Status::unsatisfiable)
            found_.premises = source->premises();
        if (job_.format == OutputFormat::text) reporter_.print_titled("");
        try {
            if (found_.record.solution) explain_solution(*model, *found_.record.solution);
            if (found_.record.status == Status::unsatisfiable)
                find_conflict(puzzle_, found_.premises, config_, resources_, found_.conflict.emplace());
            found_.is_complete = found_.record.status != Status::unknown;
        } catch (const Stopped& stop) {
            found_.record.message = stop.what();
        }
        if (found_.ambiguity && !found_.ambiguity->other) found_.ambiguity.reset();
        if (found_.ambiguity) note_differences(*found_.ambiguity);
        if (found_.ambiguity || found_.conflict) reporter_.tell_caveat();
        report();
        return found_.is_complete ? ExitCode::success : ExitCode::unknown;
    }

private:
    void explain_solution(const Model& model, const Assignment& solution) {
        // The first line says if there are several, and the steps go out as they come.
        Ambiguity& ambiguity = found_.ambiguity.emplace();
        const auto settle = [&] { find_ambiguity(puzzle_, model, solution, config_, resources_, ambiguity); };
        ambiguity.other = look_for_another(*job_.kind, puzzle_, solution, resources_.deadline);
        if (!ambiguity.other) settle();
        if (!ambiguity.other) found_.is_unique = true;
        if (options_.hint) return give_hint(solution);
        if (wants_steps(job_, options_) && job_.kind->specialists.steps != nullptr) give_steps(solution);
        if (options_.suggest && ambiguity.other) {
            found_.suggestions = suggest_givens(puzzle_, config_, resources_);
            return;
        }
        if (!ambiguity.is_complete) settle();
        if (ambiguity.other) return;
        if (options_.redundant)
            find_redundancy(puzzle_, found_.premises, solution, config_, resources_,
                            found_.redundancy.emplace());
    }

    void note_differences(Ambiguity& ambiguity) {
        found_.is_unique = false;
        for (const Var x : counted_variables(puzzle_)) {
            if ((*ambiguity.other)[x.index] != (*found_.record.solution)[x.index])
                ambiguity.differing.push_back(x);
        }
    }

    [[nodiscard]] std::unique_ptr<StepSource> steps_to(const Assignment& solution) const {
        return job_.kind->specialists.steps(puzzle_, solution, found_.is_unique.has_value(),
                                            resources_.deadline);
    }

    void give_steps(const Assignment& solution) {
        const std::unique_ptr<StepSource> source = steps_to(solution);
        if (job_.format == OutputFormat::text && !found_.is_unique)
            reporter_.write(
                "several solutions, so the puzzle has no grade; these steps lead to one of them\n");
        for (Stopwatch watch; steps_.take(*source);) {
            if (watch.seconds() < 0.1) continue;
            reporter_.flush();
            watch = {};
        }
        if (found_.is_unique) found_.grade = source->hardest();
        reporter_.flush();
    }

    /// It gives nothing else away.
    void give_hint(const Assignment& solution) {
        if (!steps_.take(*steps_to(solution))) return;
        if (!found_.is_unique) reporter_.tell("note", "the puzzle has several solutions");
        found_.is_unique = found_.is_unique.has_value();
        found_.ambiguity.reset();
        found_.record.solution.reset();
    }

    void report() {
        if (job_.stats) reporter_.tell("stats", describe_run(found_.record.run.value()));
        const bool is_hint = options_.hint && steps_.count() > 0;
        if (job_.format == OutputFormat::text)
            return reporter_.write(
                explanation_as_text(*job_.kind, puzzle_, found_, reporter_.layout().colour));
        if (job_.format == OutputFormat::json) {
            Json fields = record_fields(job_, entry_, found_.record);
            add_explanation(fields, *job_.kind, puzzle_, found_);
            if (found_.grade || steps_.count() > 0) fields["steps"] = std::move(steps_.json);
            return reporter_.write(json_line(fields));
        }
        if (!found_.is_complete) reporter_.tell("not complete", found_.record.message);
        if (job_.format == OutputFormat::html && !is_hint) add_last_frame();
        reporter_.write_document([&](TextSink& out) {
            out.write(job_.format == OutputFormat::html ? steps_.walkthrough.page(entry_.where.to_string())
                      : is_hint                         ? steps_.svg
                                : explanation_as_picture(*job_.kind, entry_, found_, job_.format));
        });
    }

    void add_last_frame() {
        std::vector<Var> marked;
        std::optional<Drawing> drawing;
        if (job_.can_write(OutputFormat::svg))
            drawing = job_.kind->format.writer.paint(puzzle_, explanation_picture(found_, marked));
        steps_.walkthrough.add_verdict(explanation_as_text(*job_.kind, puzzle_, found_, false),
                                       drawing ? &*drawing : nullptr);
    }

    const Job& job_;
    const ExplainOptions& options_;
    Config config_;
    const Entry& entry_;
    const Puzzle& puzzle_;
    Reporter& reporter_;
    StepWriter steps_;
    Resources resources_ = job_.fresh_resources(entry_);
    Explanation found_;
};

ExitCode explain_puzzles(const Job& job, const ExplainOptions& options) {
    if (options.hint && (options.redundant || options.suggest))
        throw UserError("--hint does not go with --redundant or --suggest");
    if (options.hint && job.kind->specialists.steps == nullptr)
        throw UserError("--hint is for grids of numbers with houses");
    if (options.candidates && (!wants_steps(job, options) || job.format == OutputFormat::html))
        throw UserError("--candidates is for the steps, in --output text or json");
    const auto explain = [&](const Entry& entry, Reporter& reporter) {
        return Explainer(job, options, entry, reporter).run();
    };
    return run_batch(job, {.run = explain, .columns = {}, .lends_cores = true});
}

}  // namespace

void declare_explain(Command& command) {
    using enum OutputFormat;
    auto& options = command.own_options<ExplainOptions>();
    command.add_puzzle_inputs();
    command.add_flag("--hint", options.hint, "Give only the next step, and not the solution");
    command.add_flag("--candidates", options.candidates, "Show the candidates after each step");
    command.add_flag("--redundant", options.redundant,
                     "In place of the steps, give the givens that can go with the solution staying unique");
    command.add_flag("--suggest", options.suggest,
                     "For a draft with several solutions, give the givens that would leave the fewest");
    command.add_formats({text, json, html, svg, dot});
    command.add_examples(
        {"puzzlesat explain examples/sudoku-9x9.txt", "puzzlesat explain examples/sudoku-9x9.txt --hint",
         "puzzlesat explain examples/sudoku-9x9.txt -o steps.html",
         "puzzlesat explain examples/sudoku-9x9.txt --redundant", "puzzlesat explain .2.4.4.221434321",
         "puzzlesat explain examples/coloring-groetzsch.col --colors 3 --output svg -o reason.svg"});
    command.on_run([&options](const Job& job) { return explain_puzzles(job, options); });
}

}  // namespace puzzlesat::app
