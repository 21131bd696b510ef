#include "app/generation/answer_key.hpp"

#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/file_names.hpp"
#include "app/output/record.hpp"

namespace puzzlesat::app {

namespace {

constexpr std::array<std::string_view, 3> answer_columns{"name", "status", "solution"};

OutputFormat format_of_answers(const Job& job, const std::string& path) {
    const std::string_view promised = format_promised_by(path);
    const Form form = form_of(job.format);
    if (promised.empty() || (promised == "text" && form == Form::grid)) return job.format;
    if (promised == "text" && form == Form::line) return OutputFormat::line;
    const std::optional<OutputFormat> format = value_named(output_formats, promised);
    if (!format || !job.can_write(*format))
        refuse_name("--answers", path, fmt::format("that is no form of a solution of {}", job.kind->name));
    return *format;
}

}  // namespace

AnswerKey::AnswerKey(const Job& job, const GenerateOptions& options, std::uint64_t total)
    : job_(job), format_(format_of_answers(job, options.answers_path)) {
    if (format_ == OutputFormat::svg) {
        sheets_.emplace(job, options, total, Sheets::Content::answers);
    } else {
        file_.emplace(options.answers_path);
    }
}

void AnswerKey::add(const Entry& entry, const Assignment& solution) {
    if (sheets_) return sheets_->add(*entry.puzzle, &solution);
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
    if (!file_ || !file_->has_text()) return;
    job_.is_cancelled() && file_->replaces_file() ? void(file_->commit_beside()) : file_->commit();
}

}  // namespace puzzlesat::app
