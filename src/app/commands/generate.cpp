#include <algorithm>
#include <array>
#include <deque>
#include <filesystem>
#include <random>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/batch/batch.hpp"
#include "app/books/book.hpp"
#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"
#include "app/generation/sheets.hpp"
#include "base/text.hpp"
#include "operations/generated_stream.hpp"

namespace puzzlesat::app {

namespace {

std::unique_ptr<LineReader> open_generator_input(const Job& job) {
    if (job.inputs.empty()) return nullptr;
    const std::string& argument = job.inputs.front();
    std::error_code ignored;
    const bool is_numbers = argument.find_first_not_of("0123456789 ") == std::string::npos &&
                            !std::filesystem::is_regular_file(argument, ignored);
    return is_numbers ? LineReader::from_text(argument, {argument, 0}) : open_input(job, argument);
}

void report_generated(const Job& job, const Entry& entry, const GeneratedPuzzle& generated,
                      Reporter& reporter) {
    const Format::Writer& writer = job.kind->format.writer;
    Record record;
    record.shows_puzzle = true;
    const bool has_fields = job.format == OutputFormat::json || job.format == OutputFormat::csv;
    if (!has_fields) {
        if (!generated.message.empty()) reporter.tell("note", generated.message);
        return reporter.report(record);
    }
    Json fields = generated_fields(job, entry, generated);
    if (job.format == OutputFormat::json) {
        if (generated.solution) writer.describe_solution(*entry.puzzle, *generated.solution, fields);
        return reporter.write(json_line(fields));
    }
    fields["puzzle"] = trim(writer.draw(*entry.puzzle, {.form = Form::line}), "\n");
    if (generated.solution)
        fields["solution"] =
            trim(writer.draw(*entry.puzzle, {.form = Form::line, .solution = &*generated.solution}), "\n");
    reporter.write(csv_line(fields, reporter.layout().columns));
}

ExitCode print_generated(const Job& job, GeneratedStream& stream, std::optional<AnswerKey>& answers) {
    std::optional<GeneratedPuzzle> current;
    const auto next = [&]() -> std::optional<Item> {
        current = stream.next();
        if (!current) return std::nullopt;
        return Item{{generated_place(stream.taken()), std::move(current->puzzle), {}, {}},
                    stream.taken() - 1,
                    static_cast<double>(stream.taken()) / static_cast<double>(stream.total())};
    };
    const auto print = [&](const Entry& entry, Reporter& reporter) {
        report_generated(job, entry, *current, reporter);
        if (answers) answers->add(entry, current->solution.value());
        return ExitCode::success;
    };

    // The stream has the other threads, and there is one `current`.
    static constexpr std::array<std::string_view, 5> columns{"name", "status", "puzzle", "solution",
                                                             "message"};
    return run_batch(job, {next, [&] { return stream.total() > 1; }},
                     {.run = print, .columns = columns, .is_serial = true});
}

void tell_note(const Entry& entry, const GeneratedPuzzle& generated) {
    if (!generated.message.empty())
        write_to_standard_error(
            diagnostic("note", fmt::format("{}: {}", entry.where.to_string(), generated.message)));
}

ExitCode print_sheets(const Job& job, GeneratedStream& stream, Sheets& sheets,
                      std::optional<AnswerKey>& answers) {
    while (std::optional<GeneratedPuzzle> generated = stream.next()) {
        if (job.is_cancelled()) break;
        const Entry entry{generated_place(stream.taken()), std::move(generated->puzzle)};
        tell_note(entry, *generated);
        sheets.add(*entry.puzzle, nullptr);
        if (answers) answers->add(entry, generated->solution.value());
    }
    if (job.is_cancelled()) return ExitCode::unknown;
    sheets.finish_page();
    return ExitCode::success;
}

/// The puzzles are all made first, since the stream and the grading each want all threads.
ExitCode print_generated_book(const Job& job, GeneratedStream& stream, const BookOptions& options,
                              std::optional<AnswerKey>& answers) {
    std::deque<Item> items;
    while (std::optional<GeneratedPuzzle> generated = stream.next()) {
        Item& item = items.emplace_back(
            Item{{generated_place(stream.taken()), std::move(generated->puzzle)}, items.size(), {}});
        tell_note(item.entry, *generated);
        if (answers) answers->add(item.entry, generated->solution.value());
        if (!generated->solution) continue;
        item.answer = {.name = "generator",
                       .solution = std::move(generated->solution),
                       .is_known_unique =
                           std::ranges::count(generated->facts, GeneratedPuzzle::Fact("unique", true)) > 0};
    }
    if (job.is_cancelled() || items.empty()) return ExitCode::unknown;
    const auto next = [&]() -> std::optional<Item> {
        if (items.empty()) return std::nullopt;
        Item item = std::move(items.front());
        items.pop_front();
        return item;
    };
    const bool has_back = stream.knows_solutions() && !answers;
    return print_book(job, {next, [&] { return stream.taken() > 1; }}, options,
                      has_back ? Answers::at_the_back : Answers::none);
}

/// Throws UserError for what the pages cannot do.
void check_pages(const Job& job, const GenerateOptions& options, std::uint64_t total,
                 const std::optional<AnswerKey>& answers) {
    const auto writes = [&](OutputFormat format) {
        return job.format == format || (answers && answers->format() == format);
    };
    check_book_options(options.book, writes(OutputFormat::pdf), writes(OutputFormat::svg));
    if (writes(OutputFormat::pdf) && total > most_in_a_book)
        throw UserError(fmt::format("--count: a book holds {} puzzles at most", most_in_a_book));
    if (options.book.easiest_first && answers)
        throw UserError("--easiest-first would not sort the file of --answers");
}

/// If the job names no seed, a fresh one is drawn.
ExitCode generate_puzzles(Job job, const GenerateOptions& options) {
    job.refuse_missing_form();
    const bool draws_seed = !job.options.engine.has("seed");
    if (draws_seed) job.plan.config.seed = std::random_device()();
    GeneratedStream stream(job, open_generator_input(job), options.count.value_or(1));
    if (!options.answers_path.empty() && !stream.knows_solutions())
        throw UserError("--answers: in this mode no solution is known; 'puzzlesat solve' finds one");
    std::optional<Sheets> sheets;
    if (job.format == OutputFormat::svg)
        sheets.emplace(job, options, stream.total(), Sheets::Content::puzzles);
    std::optional<AnswerKey> answers;
    if (!options.answers_path.empty()) answers.emplace(job, options, stream.total());
    check_pages(job, options, stream.total(), answers);
    if (draws_seed)
        write_to_standard_error(
            diagnostic("note", fmt::format("--seed {} repeats this run", job.plan.config.seed)));

    const Stopwatch watch;
    const ExitCode code = job.format == OutputFormat::pdf
                              ? print_generated_book(job, stream, options.book, answers)
                          : sheets ? print_sheets(job, stream, *sheets, answers)
                                   : print_generated(job, stream, answers);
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

}  // namespace

void declare_generate(Command& command) {
    using enum OutputFormat;
    auto& options = command.own_options<GenerateOptions>();
    command.add_generator_inputs();
    command.add_limit("--count", options.count, "");
    command.describe("--count", "How many to make; with --mode shuffle, of each puzzle (default: 1)");
    command.print_puzzles();
    command.add_formats({text, line, grid, json, csv, svg, pdf, dot, fpuzzles, link});
    add_book_options(command, options.book);
    command.describe("--per-page",
                     "How many puzzles a page holds (default: as many as leave room to write; for SVG all up "
                     "to 12, else 6)");
    command.add_output_path(
        "--answers", "FILE", options.answers_path,
        "Write the solutions there, in the format of its extension or else of the puzzles (default: none)");
    command.describe(
        "--seed",
        "The same seed gives the same puzzles on every platform (default: a fresh one, which is reported)");
    command.describe("--time-limit",
                     "For each puzzle; it may then have more givens than it needs (default: none)");
    command.add_examples(
        {"puzzlesat generate sudoku --box 4x4 --seed 7",
         "puzzlesat generate sudoku --count 100 --symmetry rotate180 --difficulty medium --output line",
         "puzzlesat generate sudoku --count 6 --output svg -o sheet.svg --answers answers.svg",
         "puzzlesat generate sudoku --count 20 --rating 4.0..5.5 --title Wings -o book.pdf",
         "puzzlesat generate latin 30 --mode planted --givens 58% --balanced",
         "puzzlesat generate cnf --size 50 --ratio 4.3"});
    command.on_run([&options](const Job& job) { return generate_puzzles(job, options); });
}

}  // namespace puzzlesat::app
