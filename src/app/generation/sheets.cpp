#include "app/generation/sheets.hpp"

#include <utility>

#include <fmt/format.h>

#include "app/file_names.hpp"
#include "formats/saved_puzzles.hpp"
#include "platform/output_file.hpp"

namespace puzzlesat::app {

Sheets::Sheets(const Job& job, const GenerateOptions& options, std::uint64_t total, Content content)
    : kind_(*job.kind),
      shows_answers_(content == Content::answers),
      room_(options.per_page.value_or(total <= 12 ? total : 6)) {
    constexpr std::uint64_t most_on_a_page = 100;
    if (room_ > most_on_a_page)
        throw UserError(fmt::format("--per-page: a page holds {} at most", most_on_a_page));
    const std::string& path = shows_answers_ ? options.answers_path : job.output_path;
    const std::string_view option = shows_answers_ ? "--answers" : "-o";
    if (total > room_ && (path.empty() || !format_promised_by(path).empty())) {
        throw UserError(
            fmt::format("{} puzzles take more than one page of {}: pass {} FOLDER, or a larger --per-page",
                        total, room_, option));
    }
    destination_ = {job, path, ".svg", option, total > room_};
}

void Sheets::add(const Puzzle& puzzle, const Assignment* solution) {
    std::string caption =
        fmt::format("{} {}", shows_answers_ ? "Answer" : "Puzzle", pages_ * room_ + entries_.size() + 1);
    const std::string svg =
        kind_.format.writer.draw(puzzle, {.form = Form::svg, .solution = solution, .title = caption});
    entries_.push_back({svg_with_puzzle(svg, kind_.format, puzzle), std::move(caption)});
    if (entries_.size() == room_) finish_page();
}

void Sheets::finish_page() {
    if (entries_.empty()) return;
    const Item name{Entry::faulty({shows_answers_ ? "answers" : "puzzles", 1}, {}), pages_++, std::nullopt};
    write_whole_file(
        destination_.path_for(name),
        room_ == 1 ? entries_.front().svg
                   : svg_sheet(entries_, static_cast<int>(room_), shows_answers_ ? "Answers" : "Puzzles"));
    entries_.clear();
}

}  // namespace puzzlesat::app
