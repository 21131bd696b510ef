#include <array>
#include <random>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/text.hpp"
#include "workflows/batch.hpp"
#include "workflows/commands.hpp"
#include "workflows/generate/answer_key.hpp"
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

ExitCode print_specimens(const Job& job, SpecimenStream& stream, std::optional<AnswerKey>& answers) {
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
        if (answers) answers->add(entry, current->solution.value());
        return ExitCode::success;
    };

    Job printing = job;
    printing.threads = 1;  // The stream has the others, and there is one `current`.
    static constexpr std::array<std::string_view, 5> columns{"name", "status", "puzzle", "solution",
                                                             "message"};
    return run_batch(printing, {next, [&] { return stream.total() > 1; }}, {print, columns, {}});
}

ExitCode print_sheets(const Job& job, SpecimenStream& stream, Sheets& sheets,
                      std::optional<AnswerKey>& answers) {
    while (std::optional<Specimen> specimen = stream.next()) {
        if (job.is_cancelled()) break;
        const Entry entry{generated_place(stream.taken()), std::move(specimen->puzzle), {}, {}};
        if (!specimen->message.empty())
            write_to_standard_error(
                diagnostic("note", fmt::format("{}: {}", entry.where.to_string(), specimen->message)));
        sheets.add(*entry.puzzle, nullptr);
        if (answers) answers->add(entry, specimen->solution.value());
    }
    if (job.is_cancelled()) return ExitCode::unknown;
    sheets.finish_page();
    return ExitCode::success;
}

}  // namespace

ExitCode generate_puzzles(Job job, const GenerateOptions& options) {
    job.refuse_missing_form();
    const bool draws_seed = !job.engine_settings.has("seed");
    if (draws_seed) job.config.seed = std::random_device()();
    SpecimenStream stream(job, options.count.value_or(1));
    if (!options.answers_path.empty() && !stream.knows_solutions())
        throw UserError("--answers: in this mode no solution is known; 'puzzlesat solve' finds one");
    std::optional<Sheets> sheets;
    if (job.format == OutputFormat::svg)
        sheets.emplace(job, options, stream.total(), Sheets::Content::puzzles);
    std::optional<AnswerKey> answers;
    if (!options.answers_path.empty()) answers.emplace(job, options, stream.total());
    if (options.per_page && !sheets && !(answers && answers->is_on_sheets()))
        throw UserError("--per-page needs --output svg");
    if (draws_seed)
        write_to_standard_error(
            diagnostic("note", fmt::format("--seed {} repeats this run", job.config.seed)));

    const Stopwatch watch;
    const ExitCode code =
        sheets ? print_sheets(job, stream, *sheets, answers) : print_specimens(job, stream, answers);
    if (answers) answers->finish();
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
