#include <memory>
#include <utility>

#include <nlohmann/json.hpp>

#include "app/batch/batch.hpp"
#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"
#include "app/output/explanation.hpp"
#include "platform/executor.hpp"
#include "solve/run.hpp"

namespace puzzlesat::app {

namespace {

struct ExplainOptions {
    bool candidates = false;
    bool redundant = false;
    bool suggest = false;
};

class Explainer {
public:
    Explainer(const Job& job, const ExplainOptions& options, const Entry& entry, Reporter& reporter)
        : job_(job),
          options_(options),
          config_(make_plan(job.options, *job.kind, entry.puzzle.get()).config),
          entry_(entry),
          puzzle_(*entry.puzzle),
          reporter_(reporter) {}

    ExitCode run() {
        constexpr int most_cells_with_candidates = 36 * 36;
        if (options_.candidates && job_.format == OutputFormat::json &&
            puzzle_.variable_count() > most_cells_with_candidates)
            throw Refusal("above 36x36, the candidates after each step are too many for JSON; use text");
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
        if (!options_.redundant && !options_.suggest && job_.kind->specialists.steps != nullptr) {
            const auto visit = [&](const SolvingStep& step, const Domains& candidates) {
                report_step(step, candidates);
            };
            const std::optional<Grade> grade =
                job_.kind->specialists.steps(puzzle_, solution, visit, resources_.deadline);
            if (!ambiguity.other) found_.grade = grade;
            reporter_.flush();
        }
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

    void report_step(const SolvingStep& step, const Domains& candidates) {
        if (job_.format == OutputFormat::text) {
            if (step_count_ == 0 && !found_.is_unique)
                reporter_.write(
                    "several solutions, so the puzzle has no grade; these steps lead to one of them\n");
            reporter_.write(step_as_text(step, ++step_count_));
            if (options_.candidates)
                reporter_.write(job_.kind->format.writer.draw(
                    puzzle_, {.candidates = &candidates, .colour = reporter_.layout().colour}));
        } else if (job_.format == OutputFormat::json) {
            Json& fields = steps_.emplace_back(step_as_json(*job_.kind, puzzle_, step));
            for (int i = 0; options_.candidates && i < puzzle_.variable_count(); ++i)
                fields["candidates"].push_back(candidates.values(Var{i}));
        }
    }

    void report() {
        if (job_.stats) reporter_.tell("stats", describe_run(found_.record.run.value()));
        if (job_.format == OutputFormat::text)
            return reporter_.write(
                explanation_as_text(*job_.kind, puzzle_, found_, reporter_.layout().colour));
        if (job_.format == OutputFormat::json) {
            Json fields = record_fields(job_, entry_, found_.record);
            add_explanation(fields, *job_.kind, puzzle_, found_);
            if (found_.grade || !steps_.empty()) fields["steps"] = std::move(steps_);
            return reporter_.write(json_line(fields));
        }
        if (!found_.is_complete) reporter_.tell("not complete", found_.record.message);
        reporter_.write_document([&](TextSink& out) {
            out.write(explanation_as_picture(*job_.kind, entry_, found_, form_of(job_.format)));
        });
    }

    const Job& job_;
    const ExplainOptions& options_;
    Config config_;
    const Entry& entry_;
    const Puzzle& puzzle_;
    Reporter& reporter_;
    Resources resources_ = job_.fresh_resources(entry_);
    Explanation found_;
    int step_count_ = 0;
    Json steps_ = Json::array();
};

ExitCode explain_puzzles(const Job& job, const ExplainOptions& options) {
    const bool has_steps = !options.redundant && !options.suggest &&
                           (job.format == OutputFormat::text || job.format == OutputFormat::json);
    if (options.candidates && !has_steps)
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
    command.add_flag("--candidates", options.candidates, "Show the candidates after each step");
    command.add_flag("--redundant", options.redundant,
                     "In place of the steps, give the givens that can go with the solution staying unique");
    command.add_flag("--suggest", options.suggest,
                     "For a draft with several solutions, give the givens that would leave the fewest");
    command.add_formats({text, json, svg, dot});
    command.add_examples(
        {"puzzlesat explain examples/sudoku-9x9.txt", "puzzlesat explain examples/sudoku-9x9.txt --redundant",
         "puzzlesat explain .2.4.4.221434321",
         "puzzlesat explain examples/coloring-groetzsch.col --colors 3 --output svg -o reason.svg"});
    command.on_run([&options](const Job& job) { return explain_puzzles(job, options); });
}

}  // namespace puzzlesat::app
