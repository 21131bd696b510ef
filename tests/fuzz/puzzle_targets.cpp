#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engines/settings.hpp"
#include "fuzz/targets.hpp"
#include "puzzles/common/saved_puzzles.hpp"
#include "puzzles/opening.hpp"
#include "puzzles/registry.hpp"
#include "workflows/answers.hpp"

namespace puzzlesat::test {

namespace {

// Larger puzzles are only read, so that the fuzzer's time goes into the readers.
constexpr int most_variables_drawn = 700;
constexpr int most_variables_solved = 100;
constexpr int most_entries = 20;

/// A few bytes can state ten million vertices, which take minutes under sanitizers. So there is a deadline.
std::unique_ptr<PuzzleReader> reader_of(const Kind& kind, const KindSettings& settings, std::string text) {
    std::unique_ptr<LineReader> lines = LineReader::from_text(std::move(text), {"input", 1});
    lines->set_deadline({0.2, nullptr});
    return open_puzzles(kind, std::move(lines), settings);
}

/// Without what says only how the puzzle was spelled.
Json meaning_of(const Puzzle& puzzle) {
    Json fields;
    puzzle.describe(fields);
    fields.erase("symbols");
    return fields;
}

void check_reads_back(const Kind& kind, const Puzzle& puzzle, Form form) {
    const std::string text = puzzle.draw({.form = form});
    std::optional<Entry> again;
    try {
        again = reader_of(kind, {}, text)->next();
    } catch (const UserError& error) {
        throw Finding(fmt::format("{}\nis refused: {}", text, error.what()));
    }
    if (!again || !again->puzzle || meaning_of(*again->puzzle) != meaning_of(puzzle))
        throw Finding(fmt::format("{}\ndoes not read back: {}", text, again ? again->error : "no puzzle"));
}

/// A solution that breaks a rule is an InternalError.
void check_solving(const Kind& kind, const Puzzle& puzzle) {
    const Deadline deadline(0.02, nullptr);
    const Config config = Settings().resolve(true, kind.solve_defaults);
    const bool is_contradictory = puzzle.contradiction(deadline).has_value();
    const std::optional<Record> quick =
        is_contradictory ? std::nullopt : ask_kernel(puzzle, {}, config, {deadline});
    const Record general = find_solution(puzzle, puzzle.model(Use::solve, deadline), config, {deadline});
    const bool is_refuted = is_contradictory || general.status == Status::unsatisfiable ||
                            (quick && quick->status == Status::unsatisfiable);
    if (is_refuted && (general.solution || (quick && quick->solution)))
        throw Finding("the puzzle is both solved and refuted");
    if (general.solution) static_cast<void>(puzzle.draw({.solution = &*general.solution}));
}

}  // namespace

void fuzz_puzzles(std::string_view kind_name, const KindSettings& settings, std::string_view input) {
    const Kind& kind = *find_kind(kind_name);
    const bool solves = std::hash<std::string_view>()(input) % 8 == 0;
    try {
        const auto reader = reader_of(kind, settings, std::string(input));
        for (int count = 0; count < most_entries; ++count) {
            const std::optional<Entry> entry = reader->next();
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
