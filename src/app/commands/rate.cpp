#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/batch/batch.hpp"
#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"
#include "operations/kind_choice.hpp"

namespace puzzlesat::app {

namespace {

void write_name(const Entry& entry, Reporter& reporter) {
    if (reporter.layout().several) reporter.write(printable(entry.where.to_string()) + ": ");
}

void report_rating(const Job& job, const Entry& entry, const Record& record,
                   const std::optional<Rating>& rating, Reporter& reporter) {
    if (job.format == OutputFormat::json || job.format == OutputFormat::csv) {
        Json fields = record_fields(job, entry, Record(record.status, record.message));
        fields["unique"] = rating.has_value();
        if (rating) {
            fields["rating"] = rating->tenths ? Json(*rating->tenths / 10.0) : Json();
            fields["technique"] = rating->technique;
            fields["grade"] = rating->grade;
        }
        if (job.format == OutputFormat::json) return reporter.write(json_line(fields));
        fields["puzzle"] = trim(job.kind->format.writer.draw(*entry.puzzle, {.form = Form::line}), "\n");
        return reporter.write(csv_line(fields, reporter.layout().columns));
    }
    const std::string number = rating && rating->tenths ? fmt::format("{:.1f}", *rating->tenths / 10.0) : "-";
    if (!record.message.empty() && (rating || job.format == OutputFormat::line))
        reporter.tell("note", record.message);
    if (job.format == OutputFormat::line)
        return reporter.write(rating ? fmt::format("{} {} {}\n", number, rating->technique, rating->grade)
                                     : "ambiguous\n");
    write_name(entry, reporter);
    if (!rating) return reporter.write(record.message + '\n');
    reporter.write(fmt::format("{}, grade {}, hardest technique {}\n",
                               rating->tenths ? "rating " + number : "no rating", rating->grade,
                               rating->technique));
}

ExitCode rate_puzzle(const Job& job, const Entry& entry, Reporter& reporter) {
    const Resources resources = job.fresh_resources(entry);
    Record record = run_on_puzzle(job, entry, reporter, resources);
    if (!record.solution) {
        if (record.status == Status::unsatisfiable) reporter.tell_caveat();
        const Record verdict(record.status, record.message);
        if (job.format == OutputFormat::text) {
            write_name(entry, reporter);
            reporter.write(plain_form(*job.kind, job.format, false, entry, verdict));
        } else {
            reporter.report(verdict);
        }
        return exit_code_of(record.status);
    }
    if (!is_unique(job, entry, reporter, resources)) {
        record.message = "several solutions, so it has no rating";
        reporter.tell_caveat();
        report_rating(job, entry, record, std::nullopt, reporter);
        return ExitCode::no_solution;
    }
    const Stopwatch watch;
    const Rating rating = job.kind->specialists.rate(*entry.puzzle, *record.solution, resources.deadline);
    if (job.stats) reporter.tell("stats", fmt::format("rated in {:.6f} s", watch.seconds()));
    if (rating.needs_guess) record.message = "the techniques do not finish it within their limit of work";
    report_rating(job, entry, record, rating, reporter);
    return rating.needs_guess ? ExitCode::unknown : ExitCode::success;
}

ExitCode rate_puzzles(const Job& job) {
    require_rating(*job.kind);
    static constexpr std::array<std::string_view, 7> columns{"name",      "status", "puzzle", "rating",
                                                             "technique", "grade",  "message"};
    return run_batch(job, {.run = [&](const Entry& entry,
                                      Reporter& reporter) { return rate_puzzle(job, entry, reporter); },
                           .columns = columns,
                           .lends_cores = true,
                           .allows_block_solver = true,
                           .asks_if_unique = true});
}

}  // namespace

void declare_rate(Command& command) {
    using enum OutputFormat;
    command.add_puzzle_inputs();
    command.add_formats({text, line, json, csv});
    command.add_examples(
        {"puzzlesat rate examples/sudoku-9x9.txt", "puzzlesat rate examples/sudoku-batch.txt --output csv"});
    command.on_run([](const Job& job) { return rate_puzzles(job); });
}

}  // namespace puzzlesat::app
