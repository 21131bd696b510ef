#include <array>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/text.hpp"
#include "workflows/batch.hpp"
#include "workflows/commands.hpp"
#include "workflows/generate/sheets.hpp"
#include "workflows/generate/specimen_stream.hpp"

namespace puzzlesat {

namespace {

void report_specimen(const Job& job, const Entry& entry, const Specimen& specimen, Reporter& reporter) {
    Record record;
    record.shows_puzzle = true;
    const bool has_fields = job.format == OutputFormat::json || job.format == OutputFormat::csv;
    if (!has_fields) {
        if (!specimen.message.empty()) reporter.tell("note", specimen.message);
        return reporter.report(record);
    }
    record.status = specimen.solution ? Status::solved : Status::unknown;
    record.message = specimen.message;
    Json fields = record_fields(job, entry, record);
    fields.erase("format");
    fields["seed"] = job.config.seed;
    for (const auto& [name, value] : specimen.facts)
        fields[name] = std::visit([](auto each) { return Json(each); }, value);
    if (job.format == OutputFormat::json) {
        if (specimen.solution) entry.puzzle->describe_solution(fields, *specimen.solution);
        return reporter.write(json_line(fields));
    }
    fields["puzzle"] = trim(entry.puzzle->draw({.form = Form::line}), "\n");
    if (specimen.solution)
        fields["solution"] =
            trim(entry.puzzle->draw({.form = Form::line, .solution = &*specimen.solution}), "\n");
    reporter.write(csv_line(fields, reporter.layout().columns));
}

ExitCode print_specimens(const Job& job, const GenerateOptions& options, SpecimenStream& stream) {
    std::optional<OutputFile> answers;
    if (!options.answers_path.empty()) answers.emplace(options.answers_path);
    std::optional<Specimen> current;
    const auto next = [&]() -> std::optional<Item> {
        current = stream.next();
        if (!current) return std::nullopt;
        return Item{{generated_place(stream.taken()), std::move(current->puzzle), {}, {}},
                    stream.taken() - 1,
                    static_cast<double>(stream.taken()) / static_cast<double>(stream.total())};
    };
    const auto print = [&](const Entry& entry, Reporter& reporter) {
        report_specimen(job, entry, *current, reporter);
        if (!answers) return ExitCode::success;
        if (job.format == OutputFormat::text && answers->has_text()) answers->write("\n");
        answers->write(
            entry.puzzle->draw({.form = form_of(job.format), .solution = &current->solution.value()}));
        return ExitCode::success;
    };

    Job printing = job;
    printing.threads = 1;  // The stream has the others, and there is one `current`.
    static constexpr std::array<std::string_view, 5> columns{"name", "status", "puzzle", "solution",
                                                             "message"};
    const ExitCode code =
        run_batch(printing, {next, [&] { return stream.total() > 1; }}, {print, columns, {}});
    if (answers && answers->has_text()) {
        job.is_cancelled() && answers->replaces_file() ? void(answers->commit_beside()) : answers->commit();
    }
    return code;
}

}  // namespace

ExitCode generate_puzzles(const Job& job, const GenerateOptions& options) {
    job.refuse_missing_form();
    if (options.per_page && job.format != OutputFormat::svg) throw UserError("--per-page needs --output svg");
    SpecimenStream stream(job, options.count.value_or(1));
    if (!options.answers_path.empty()) {
        if (!stream.knows_solutions())
            throw UserError("--answers: in this mode no solution is known; 'puzzlesat solve' finds one");
        job.refuse_overwriting(options.answers_path, "--answers");
    }
    const Stopwatch watch;
    const ExitCode code = job.format == OutputFormat::svg ? print_sheets(job, options, stream)
                                                          : print_specimens(job, options, stream);
    if (job.stats) {
        write_to_standard_error(diagnostic(
            "stats", fmt::format("{}, {:.6f} s", counted(stream.taken(), "puzzle"), watch.seconds())));
    }
    if (stream.failure().empty() || job.is_cancelled()) return code;
    write_to_standard_error(diagnostic(
        "unknown", fmt::format("{}: {}", generated_place(stream.taken() + 1).to_string(), stream.failure())));
    return ExitCode::unknown;
}

}  // namespace puzzlesat
