#include <fmt/format.h>

#include "base/text.hpp"
#include "puzzles/common/saved_puzzles.hpp"
#include "workflows/record_format.hpp"

namespace puzzlesat {

namespace {

std::string headline(const Record& record) {
    if (record.valid) return *record.valid ? "valid" : "not valid";
    if (record.count && (record.count->complete || record.count->solutions != "0")) {
        const std::string& number = record.count->solutions;
        return fmt::format("{}{} solution{}", record.count->complete ? "" : "at least ", number,
                           number == "1" ? "" : "s");
    }
    return std::string(record.status == Status::unsatisfiable ? "no solution"
                                                              : name_of(statuses, record.status));
}

std::string one_word(const Record& record) {
    if (record.valid) return *record.valid ? "valid" : "wrong";
    if (record.count && record.status != Status::unknown) return record.count->solutions;
    return std::string(name_of(statuses, record.status));
}

std::string picture_of(const Kind& kind, OutputFormat format, bool colour, const Entry& entry,
                       const Record& record) {
    const std::string title =
        format == OutputFormat::svg || format == OutputFormat::dot ? entry.where.to_string() : "";
    const std::string picture =
        entry.puzzle->draw({.form = form_of(format),
                            .solution = record.solution ? &*record.solution : nullptr,
                            .candidates = record.candidates ? &*record.candidates : nullptr,
                            .colour = colour,
                            .title = title});
    return format == OutputFormat::svg ? svg_with_puzzle(picture, kind, *entry.puzzle) : picture;
}

std::string competition_answer(const Kind& kind, const Entry& entry, const Record& record) {
    if (record.solution)
        return "s SATISFIABLE\n" + picture_of(kind, OutputFormat::text, false, entry, record);
    const std::string comment = record.message.empty() ? "" : "c " + printable(record.message) + '\n';
    return comment + (record.status == Status::unsatisfiable ? "s UNSATISFIABLE\n" : "s UNKNOWN\n");
}

}  // namespace

std::string plain_form(const Kind& kind, OutputFormat format, bool colour, const Entry& entry,
                       const Record& record) {
    const bool is_text = format == OutputFormat::text;
    if (record.shows_puzzle) return picture_of(kind, format, colour, entry, record);
    if (is_text && kind.follows_sat_competition && !record.count && !record.valid)
        return competition_answer(kind, entry, record);
    if (is_text && kind.follows_minizinc && !record.solution && !record.count && !record.valid) {
        const std::string comment = record.message.empty() ? "" : "% " + printable(record.message) + '\n';
        return fmt::format("{}====={}=====\n", comment,
                           record.status == Status::invalid   ? "ERROR"
                           : record.status == Status::unknown ? "UNKNOWN"
                                                              : "UNSATISFIABLE");
    }
    if (record.solution) {
        std::string picture = picture_of(kind, format, colour, entry, record);
        if (is_text && record.optimum)
            picture.insert(0, "# " + describe_optimum(kind, *record.optimum) + '\n');
        return picture;
    }
    if (!is_text) return one_word(record) + '\n';
    return headline(record) + (record.message.empty() ? "" : ": " + printable(record.message)) + '\n';
}

std::string describe_optimum(const Kind& kind, Record::Optimum optimum) {
    const std::string cost = kind.follows_minizinc
                                 ? fmt::format("{} {}", kind.cost_unit, optimum.stated(optimum.objective))
                                 : counted(optimum.objective, kind.cost_unit);
    return optimum.is_proved()
               ? cost + ", optimal"
               : fmt::format("{}, not proved optimal; the {} bound is {}", cost,
                             optimum.maximises ? "upper" : "lower", optimum.stated(optimum.lower_bound));
}

std::string describe_run(const Record::Run& run) {
    std::string counters = run.kernel.empty() ? "" : fmt::format("kernel {}, ", run.kernel);
    const SearchReport& report = run.report;
    for (const CounterRow& row : counter_rows) {
        const Counters::Count count = report.counters.*row.member;
        if (count && run.has(row)) counters += counted(*count, row.noun) + ", ";
    }
    return fmt::format("{}{:.6f} s (presolve {:.6f}, encode {:.6f}, solve {:.6f})", counters, run.seconds,
                       report.presolve_seconds, report.encode_seconds, report.solve_seconds);
}

}  // namespace puzzlesat
