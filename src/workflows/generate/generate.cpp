#include <array>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "puzzles/common/saved_puzzles.hpp"
#include "puzzles/common/svg.hpp"
#include "support/text.hpp"
#include "workflows/batch.hpp"
#include "workflows/commands.hpp"
#include "workflows/generate/specimen_stream.hpp"

namespace puzzlesat {

namespace {

Location place_of(std::uint64_t number) {
    return {"generated", number};
}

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
        return Item{{place_of(stream.taken()), std::move(current->puzzle), {}, {}},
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

/// One page of puzzles or of their answers. Only the puzzles read back.
void write_sheet(const Job& job, std::span<const Specimen> specimens, std::uint64_t first, int room,
                 bool shows_answers, const std::string& path) {
    std::vector<SheetEntry> entries;
    for (const Specimen& specimen : specimens) {
        std::string caption =
            fmt::format("{} {}", shows_answers ? "Answer" : "Puzzle", first + entries.size() + 1);
        const std::string svg =
            specimen.puzzle->draw({.form = Form::svg,
                                   .solution = shows_answers ? &specimen.solution.value() : nullptr,
                                   .title = caption});
        entries.push_back({svg_with_puzzle(svg, *job.kind, *specimen.puzzle), std::move(caption)});
    }
    OutputFile file(path);
    file.write(room == 1 ? entries.front().svg
                         : svg_sheet(entries, room, shows_answers ? "Answers" : "Puzzles"));
    file.commit();
}

ExitCode print_sheets(const Job& job, const GenerateOptions& options, SpecimenStream& stream) {
    constexpr std::uint64_t most_on_a_page = 100;
    const std::uint64_t room = options.per_page.value_or(stream.total() <= 12 ? stream.total() : 6);
    if (room > most_on_a_page)
        throw UserError(fmt::format("--per-page: a page holds {} at most", most_on_a_page));
    const bool several = stream.total() > room;
    if (several && (job.output_path.empty() || job.output_path.ends_with(".svg"))) {
        throw UserError(
            fmt::format("{} puzzles take more than one page of {}: pass -o FOLDER, or a larger --per-page",
                        stream.total(), room));
    }
    const Destination sheets(job.output_path, ".svg", "-o", several);
    Destination answers;
    if (!options.answers_path.empty()) answers = {options.answers_path, ".svg", "--answers", several};

    for (std::size_t number = 0;; ++number) {
        std::vector<Specimen> page;
        while (std::optional<Specimen> specimen = page.size() < room ? stream.next() : std::nullopt) {
            const std::string note =
                fmt::format("{}: {}", place_of(stream.taken()).to_string(), specimen->message);
            if (!specimen->message.empty()) write_to_standard_error(diagnostic("note", note));
            page.push_back(std::move(*specimen));
        }
        if (page.empty() || job.is_cancelled())
            return job.is_cancelled() ? ExitCode::unknown : ExitCode::success;
        for (const bool shows_answers : {false, true}) {
            const Destination& destination = shows_answers ? answers : sheets;
            const Item name{Entry::faulty({shows_answers ? "answers" : "puzzles", 1}, {}), number,
                            std::nullopt};
            if (destination.is_set())
                write_sheet(job, page, number * room, static_cast<int>(room), shows_answers,
                            destination.path_for(name));
        }
    }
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
    const ExitCode code =
        (job.format == OutputFormat::svg ? print_sheets : print_specimens)(job, options, stream);
    if (job.stats) {
        write_to_standard_error(diagnostic(
            "stats", fmt::format("{}, {:.6f} s", counted(stream.taken(), "puzzle"), watch.seconds())));
    }
    if (stream.failure().empty() || job.is_cancelled()) return code;
    write_to_standard_error(diagnostic(
        "unknown", fmt::format("{}: {}", place_of(stream.taken() + 1).to_string(), stream.failure())));
    return ExitCode::unknown;
}

}  // namespace puzzlesat
