#include "app/batch/reporter.hpp"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/saved_puzzles.hpp"

namespace puzzlesat::app {

namespace {

constexpr std::size_t bytes_between_offers = std::size_t{1} << 16U;

}  // namespace

Reporter::Reporter(const Job& job, const Layout& layout, const Item& item, OrderedOutput& output)
    : job_(job), layout_(layout), item_(item), output_(output) {
    chunk_.share_done = item.share_read;
    for (const std::string& warning : item.entry.warnings) tell("warning", warning);
    if (!item.entry.warnings.empty()) flush();
}

void Reporter::report(const Record& record) {
    if (job_.stats && record.run) tell("stats", describe_run(*record.run));
    if (job_.format == OutputFormat::json) {
        write(json_line(record_fields(job_, item_.entry, record)));
    } else if (job_.format == OutputFormat::csv) {
        if (!layout_.columns.empty()) write(csv_line(job_, item_.entry, record, layout_.columns));
    } else {
        report_plainly(record);
    }
}

void Reporter::report_plainly(const Record& record) {
    const bool has_picture = record.solution || record.shows_puzzle;
    const bool is_text = job_.format == OutputFormat::text && !layout_.documents.is_set();
    const bool is_error =
        record.status == Status::invalid && !record.valid;  // It is on standard error already.
    if (record.optimum && !record.optimum->is_proved()) {
        tell("note", fmt::format("{}: {}", record.message, describe_optimum(*job_.kind, *record.optimum)));
    } else if (!is_error && !record.message.empty() && (has_picture || !is_text)) {
        tell(record.valid ? "not valid" : name_of(statuses, record.status), record.message);
    }

    if (job_.format == OutputFormat::pdf) return;
    std::string text = plain_form(*job_.kind, job_.format, layout_.colour, item_.entry, record);
    if (layout_.documents.is_set()) {
        if (has_picture) write_document([&](TextSink& out) { out.write(text); });
    } else if (!is_text && chunk_.results.empty()) {
        chunk_.results = std::move(text);  // It may be huge.
    } else if (!is_text) {
        write(text);
    } else if (layout_.several && (record.count || record.valid) && !titled_) {
        write(printable(item_.entry.where.to_string()) + ": " + text);
    } else if (layout_.several || !is_error) {
        print_titled(text);
    }
}

void Reporter::print_titled(std::string_view text) {
    if (std::exchange(is_in_progress_, false)) return write(text);
    if (titled_ || (layout_.several && item_.index > 0)) write("\n");
    if (!std::exchange(titled_, true) && layout_.several) {
        write(batch_title(job_.kind->format, item_.entry.where));
    }
    write(text);
}

void Reporter::write_progress(std::string_view line) {
    if (!is_in_progress_) print_titled("");
    is_in_progress_ = true;
    write(line);
    flush();
}

void Reporter::tell(std::string_view label, std::string_view text) {
    chunk_.diagnostics += diagnostic(label, fmt::format("{}: {}", item_.entry.where.to_string(), text));
}

void Reporter::write_document(const std::function<void(TextSink&)>& compose) {
    if (job_.output_path.empty()) {
        compose(*this);
        return;
    }
    OutputFile file(layout_.documents.path_for(item_));
    compose(file);
    file.commit();
}

void Reporter::write(std::string_view text) {
    chunk_.results += text;
    unoffered_bytes_ += text.size();
    if (unoffered_bytes_ < bytes_between_offers) return;
    unoffered_bytes_ = 0;
    flush();
}

}  // namespace puzzlesat::app
