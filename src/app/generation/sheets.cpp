#include "app/generation/sheets.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/file_names.hpp"
#include "formats/saved_puzzles.hpp"
#include "operations/record.hpp"
#include "platform/output_file.hpp"

namespace puzzlesat::app {

Sheets::Sheets(const Job& job, const GenerateOptions& options, std::uint64_t total, Content content)
    : kind_(*job.kind),
      shows_answers_(content == Content::answers),
      room_(options.book.per_page.value_or(total <= 12 ? total : 6)) {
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
    std::string svg = svg_with_puzzle(kind_.format, puzzle, {.solution = solution, .title = caption});
    entries_.push_back({std::move(svg), std::move(caption)});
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

namespace {

constexpr std::array<std::string_view, 3> answer_columns{"name", "status", "solution"};

OutputFormat format_of_answers(const Job& job, const std::string& path) {
    const std::string_view promised = format_promised_by(path);
    const Form form = form_of(job.format);
    if (promised.empty() || (promised == "text" && form == Form::grid)) return job.format;
    const bool is_drawn = job.format == OutputFormat::svg || job.format == OutputFormat::pdf;
    if (promised == "text" && form == Form::line && !is_drawn) return OutputFormat::line;
    const std::optional<OutputFormat> format = value_named(output_formats, promised);
    if (!format || format == OutputFormat::html || !job.can_write(*format))
        refuse_name("--answers", path, fmt::format("that is no form of a solution of {}", job.kind->name));
    return *format;
}

}  // namespace

AnswerKey::AnswerKey(const Job& job, const GenerateOptions& options, std::uint64_t total)
    : job_(job), book_(options.book), format_(format_of_answers(job, options.answers_path)) {
    if (format_ == OutputFormat::svg) {
        sheets_.emplace(job, options, total, Sheets::Content::answers);
    } else {
        file_.emplace(options.answers_path);
    }
}

void AnswerKey::add(const Entry& entry, const Assignment& solution) {
    if (sheets_) return sheets_->add(*entry.puzzle, &solution);
    if (format_ == OutputFormat::pdf)
        return plates_.push_back({job_.kind->format.writer.paint(*entry.puzzle, {.solution = &solution})});
    Record record(Status::solved);
    record.solution = solution;
    if (format_ == OutputFormat::json) return file_->write(json_line(record_fields(job_, entry, record)));
    if (format_ == OutputFormat::csv) {
        if (!file_->has_text()) file_->write(csv_header(answer_columns));
        return file_->write(csv_line(job_, entry, record, answer_columns));
    }
    if (format_ == OutputFormat::text && file_->has_text()) file_->write("\n");
    file_->write(
        job_.kind->format.writer.draw(*entry.puzzle, {.form = form_of(format_), .solution = &solution}));
}

void AnswerKey::finish() {
    if (sheets_ && !job_.is_cancelled()) sheets_->finish_page();
    if (!plates_.empty()) file_->write(typeset({}, plates_, book_));
    if (!file_ || !file_->has_text()) return;
    job_.is_cancelled() && file_->replaces_file() ? void(file_->commit_beside()) : file_->commit();
}

}  // namespace puzzlesat::app
