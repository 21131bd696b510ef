#include "workflows/generate/sheets.hpp"

#include <utility>

#include <fmt/format.h>

#include "puzzles/common/saved_puzzles.hpp"
#include "puzzles/common/svg.hpp"
#include "workflows/batch.hpp"

namespace puzzlesat {

namespace {

std::vector<Specimen> next_page(SpecimenStream& stream, std::uint64_t room) {
    std::vector<Specimen> page;
    while (std::optional<Specimen> specimen = page.size() < room ? stream.next() : std::nullopt) {
        const std::string note =
            fmt::format("{}: {}", generated_place(stream.taken()).to_string(), specimen->message);
        if (!specimen->message.empty()) write_to_standard_error(diagnostic("note", note));
        page.push_back(std::move(*specimen));
    }
    return page;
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
    write_whole_file(path, room == 1 ? entries.front().svg
                                     : svg_sheet(entries, room, shows_answers ? "Answers" : "Puzzles"));
}

}  // namespace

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
        const std::vector<Specimen> page = next_page(stream, room);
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

}  // namespace puzzlesat
