#include <algorithm>
#include <array>
#include <utility>

#include "app/commands/commands.hpp"
#include "base/text.hpp"
#include "experiments/study/sweep.hpp"
#include "fuzz/targets.hpp"
#include "generators/generator.hpp"
#include "harness/configs.hpp"
#include "harness/program.hpp"
#include "kinds/kind.hpp"

namespace puzzlesat::test {

namespace {

std::pair<std::string_view, std::string_view> cut_at(char separator, std::string_view text) {
    const std::size_t end = std::min(text.find(separator), text.size());
    return {text.substr(0, end), text.substr(std::min(end + 1, text.size()))};
}

/// Real files also pass through the decoders of gzip and UTF-16.
std::string stored_as(const std::string& name, std::string_view content) {
    static Scratch folder;
    return folder.write(name, std::string(content));
}

Job silent_job() {
    Job job;
    job.kind = &all_kinds().front();
    job.output_path = "/dev/null";
    job.plan.time_limit = 0.02;
    return job;
}

template <class Action>
void allowing_refusal(Action action) {
    try {
        action();
    } catch (const UserError&) {
        return;
    } catch (const Stopped&) {
        return;
    }
}

void expect_no_internal_error(ExitCode code) {
    if (code == ExitCode::internal_error) throw Finding("the command reports an internal error");
}

void try_kind_options(const Kind& kind, std::string_view text, std::string_view input) {
    Settings for_reader;
    Settings for_generator;
    for (const std::string_view word : split_words(text)) {
        const auto [name, value] = cut_at('=', word);
        if (find_option(kind.format.reader.options, name) != nullptr) for_reader.emplace(name, value);
        if (kind.generator != nullptr && find_option(kind.generator->options, name) != nullptr)
            for_generator.emplace(name, value);
    }
    const auto lines = [&] { return LineReader::from_text(std::string(input), {"input", 1}); };
    allowing_refusal([&] { kind.format.reader.puzzles(lines(), for_reader)->next(); });
    if (kind.generator == nullptr) return;
    allowing_refusal([&] {
        const auto generator = kind.generator->make(for_generator, input.empty() ? nullptr : lines());
        static_cast<void>(generator->make(std::array{puzzle_seed(0, 0)}, Deadline(0.005, nullptr)));
    });
}

}  // namespace

void fuzz_verify(std::string_view input) {
    const auto [name, files] = cut_at('\n', input);
    const auto [puzzles, solutions] = cut_at(next_file, files);
    Job job = silent_job();
    job.kind = find_kind(name);
    if (job.kind == nullptr) return;
    job.inputs = {stored_as("puzzles", puzzles)};
    const std::string path = stored_as("solutions", solutions);
    allowing_refusal([&] { expect_no_internal_error(verify_solutions(job, path)); });
}

void fuzz_decode(std::string_view input) {
    const auto [formula, answer] = cut_at(next_file, input);
    expect_no_internal_error(
        decode_answer(silent_job(), stored_as("formula", formula), stored_as("answer", answer)));
}

void fuzz_report(std::string_view input) {
    ReportOptions options;
    options.paths = {stored_as("results", input)};
    allowing_refusal([&] { report_results(silent_job(), options); });
}

void fuzz_options(std::string_view input) {
    const auto [lines, file] = cut_at(next_file, input);
    for (const std::string_view line : split_words(lines, "\n")) {
        const auto [first, rest] = cut_at(' ', line);
        if (const Kind* kind = find_kind(first)) try_kind_options(*kind, rest, file);
        allowing_refusal([&] { parse_value_list("givens", line, 81); });
        allowing_refusal([&] { make_plan(options_of(std::string(line)), Kind{}); });
    }
}

}  // namespace puzzlesat::test
