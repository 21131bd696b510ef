#include <fmt/format.h>

#include "support/text.hpp"
#include "workflows/record_format.hpp"

namespace puzzlesat {

namespace {

Form form_of(OutputFormat format) {
    if (format == OutputFormat::line) return Form::line;
    if (format == OutputFormat::grid) return Form::grid;
    return format == OutputFormat::svg ? Form::svg : Form::text;
}

std::string headline(const Record& record) {
    if (record.valid) return *record.valid ? "valid" : "not valid";
    if (record.count && record.count->complete) return counted(record.count->solutions, "solution");
    if (record.count && record.count->solutions > 0) {
        return "at least " + counted(record.count->solutions, "solution");
    }
    return std::string(record.status == Status::unsatisfiable ? "no solution"
                                                              : name_of(statuses, record.status));
}

std::string one_word(const Record& record) {
    if (record.valid) return *record.valid ? "valid" : "wrong";
    if (record.count && record.status != Status::unknown) return std::to_string(record.count->solutions);
    return std::string(name_of(statuses, record.status));
}

}  // namespace

std::string plain_form(OutputFormat format, bool colour, const Entry& entry, const Record& record) {
    if (record.solution || record.shows_puzzle) {
        const std::string title = format == OutputFormat::svg ? entry.where.to_string() : "";
        return entry.puzzle->draw({.form = form_of(format),
                                   .solution = record.solution ? &*record.solution : nullptr,
                                   .candidates = record.candidates ? &*record.candidates : nullptr,
                                   .colour = colour,
                                   .title = title});
    }
    if (format != OutputFormat::text) return one_word(record) + '\n';
    return headline(record) + (record.message.empty() ? "" : ": " + printable(record.message)) + '\n';
}

std::string describe_run(const Record::Run& run) {
    std::string counters;
    const SearchReport& report = run.report;
    for (const CounterRow& row : counter_rows) {
        const Counters::Count count = report.counters.*row.member;
        if (count && row.engine == run.config.effective_engine())
            counters += counted(*count, row.noun) + ", ";
    }
    return fmt::format("{}{:.6f} s (presolve {:.6f}, encode {:.6f}, solve {:.6f})", counters, run.seconds,
                       report.presolve_seconds, report.encode_seconds, report.solve_seconds);
}

}  // namespace puzzlesat
