#include <utility>

#include <nlohmann/json.hpp>

#include "app/batch/batch.hpp"
#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"
#include "app/output/steps.hpp"
#include "operations/explainer.hpp"

namespace puzzlesat::app {

namespace {

struct ExplainOptions : Questions {
    bool candidates = false;
};

class ExplanationPrinter {
public:
    ExplanationPrinter(const Job& job, const ExplainOptions& options, const Entry& entry, Reporter& reporter)
        : job_(job),
          options_(options),
          entry_(entry),
          puzzle_(*entry.puzzle),
          reporter_(reporter),
          steps_(job, puzzle_, options.candidates, reporter) {}

    ExitCode run() {
        const Resources resources = job_.fresh_resources(entry_);
        const auto solve = [&] {
            Record record = run_on_puzzle(job_, entry_, reporter_, resources);
            if (job_.format == OutputFormat::text) reporter_.print_titled("");
            return record;
        };
        const auto take_steps = [&](StepSource& source, bool is_unique) {
            return options_.hint ? give_hint(source, is_unique) : give_steps(source, is_unique);
        };
        found_ = explain(job_, puzzle_, options_, resources, {solve, take_steps});
        if (found_.ambiguity || found_.conflict) reporter_.tell_caveat();
        report();
        return found_.is_complete ? ExitCode::success : ExitCode::unknown;
    }

private:
    bool give_steps(StepSource& source, bool is_unique) {
        if (job_.format == OutputFormat::text && !is_unique)
            reporter_.write(
                "several solutions, so the puzzle has no grade; these steps lead to one of them\n");
        for (Stopwatch watch; steps_.take(source);) {
            if (watch.seconds() < 0.1) continue;
            reporter_.flush();
            watch = {};
        }
        reporter_.flush();
        return steps_.count() > 0;
    }

    bool give_hint(StepSource& source, bool is_unique) {
        if (!steps_.take(source)) return false;
        if (!is_unique) reporter_.tell("note", "the puzzle has several solutions");
        return true;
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
    const Entry& entry_;
    const Puzzle& puzzle_;
    Reporter& reporter_;
    StepWriter steps_;
    Explanation found_;
};

ExitCode explain_puzzles(const Job& job, ExplainOptions options) {
    options.check(*job.kind);
    options.steps = !options.redundant && !options.suggest && job.format != OutputFormat::svg &&
                    job.format != OutputFormat::dot;
    if (options.candidates && (!options.steps || job.format == OutputFormat::html))
        throw UserError("--candidates is for the steps, in --output text or json");
    const auto print = [&](const Entry& entry, Reporter& reporter) {
        return ExplanationPrinter(job, options, entry, reporter).run();
    };
    return run_batch(job, {.run = print, .columns = {}, .lends_cores = true});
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
