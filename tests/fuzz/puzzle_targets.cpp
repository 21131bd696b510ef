#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/puzzle_source.hpp"
#include "formats/saved_puzzles.hpp"
#include "fuzz/targets.hpp"
#include "kinds/kind.hpp"
#include "solve/options.hpp"
#include "solve/run.hpp"

namespace puzzlesat::test {

namespace {

// Larger puzzles are only read, so that the fuzzer's time goes into the readers.
constexpr int most_variables_drawn = 700;
constexpr int most_variables_solved = 100;
constexpr int most_entries = 20;

/// A few bytes can state ten million vertices, which take minutes under sanitizers. So there is a deadline.
PuzzleSource source_of(const Kind& kind, const Settings& settings, std::string text) {
    std::unique_ptr<LineReader> lines = LineReader::from_text(std::move(text), {"input", 1});
    lines->set_deadline({0.2, nullptr});
    return {kind.format, std::move(lines), settings};
}

/// Without what says only how the puzzle was spelled.
Json meaning_of(const Kind& kind, const Puzzle& puzzle) {
    Json fields;
    kind.format.writer.describe(puzzle, fields);
    fields.erase("symbols");
    // The text of a grid without rules is just its cells.
    for (const char* about : {"title", "author", "prose"}) {
        if (!fields.contains("rules")) fields.erase(about);
    }
    return fields;
}

void check_reads_back(const Kind& kind, const Puzzle& puzzle, Form form) {
    const std::string text = kind.format.writer.draw(puzzle, {.form = form});
    std::optional<Entry> again;
    try {
        again = source_of(kind, {}, text).next();
    } catch (const UserError& error) {
        throw Finding(fmt::format("{}\nis refused: {}", text, error.what()));
    }
    if (!again || !again->puzzle || meaning_of(kind, *again->puzzle) != meaning_of(kind, puzzle))
        throw Finding(fmt::format("{}\ndoes not read back: {}", text, again ? again->error : "no puzzle"));
}

/// A solution that breaks a rule is an InternalError.
void check_solving(const Kind& kind, const Puzzle& puzzle) {
    const auto answer = [&](bool has_help) {
        const Options options{.time_limit = 0.02, .allows_specialist = has_help, .is_experiment = !has_help};
        return solve::run(make_plan(options, kind, &puzzle), puzzle, {{options.time_limit, nullptr}});
    };
    const Result quick = answer(true);
    const Result general = answer(false);
    if ((general.status == Status::unsatisfiable || quick.status == Status::unsatisfiable) &&
        (general.solution || quick.solution))
        throw Finding("the puzzle is both solved and refuted");
    if (general.solution)
        static_cast<void>(kind.format.writer.draw(puzzle, {.solution = &*general.solution}));
}

}  // namespace

void fuzz_puzzles(std::string_view kind_name, const Settings& settings, std::string_view input) {
    const Kind& kind = *find_kind(kind_name);
    const bool solves = std::hash<std::string_view>()(input) % 8 == 0;
    try {
        PuzzleSource source = source_of(kind, settings, std::string(input));
        for (int count = 0; count < most_entries; ++count) {
            const std::optional<Entry> entry = source.next();
            if (!entry) return;
            if (!entry->puzzle && !entry->error.starts_with("input"))
                throw Finding("the error names no place: " + entry->error);
            if (!entry->puzzle || entry->puzzle->variable_count() > most_variables_drawn) continue;
            for (const Form form : {Form::text, Form::line, Form::archive})
                check_reads_back(kind, *entry->puzzle, form);
            if (solves && entry->puzzle->variable_count() <= most_variables_solved)
                check_solving(kind, *entry->puzzle);
        }
    } catch (const InputError&) {
        return;
    } catch (const Refusal&) {
        return;
    } catch (const Stopped&) {
        return;
    }
}

}  // namespace puzzlesat::test
