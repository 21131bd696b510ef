#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/saved_puzzles.hpp"
#include "operations/record.hpp"

namespace puzzlesat::operations {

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
    if (record.count && record.count->weighted) return record.count->weighted->decimal_text();
    if (record.count && record.status != Status::unknown) return record.count->solutions;
    return std::string(name_of(statuses, record.status));
}

std::string in_protocol(const Kind& kind, const Entry& entry, const Record& record) {
    const auto& [solved, unsatisfiable, unknown, invalid] = kind.protocol->lines;
    const bool is_optimal = kind.protocol->optimisation && record.optimum && record.optimum->is_proved();
    if (record.solution)
        return std::string(is_optimal ? kind.protocol->optimisation->optimal : solved) +
               picture_of(kind, OutputFormat::text, false, entry, record);
    std::string text = record.message.empty()
                           ? ""
                           : fmt::format("{}{}\n", kind.protocol->comment, printable(record.message));
    return text += record.status == Status::unsatisfiable ? unsatisfiable
                   : record.status == Status::invalid     ? invalid
                                                          : unknown;
}

}  // namespace

std::string picture_of(const Kind& kind, OutputFormat format, bool colour, const Entry& entry,
                       const Record& record) {
    const std::string title =
        format == OutputFormat::svg || format == OutputFormat::dot ? entry.where.to_string() : "";
    const Picture picture{.form = form_of(format),
                          .solution = record.solution ? &*record.solution : nullptr,
                          .candidates = record.candidates ? &*record.candidates : nullptr,
                          .colour = colour,
                          .title = title};
    return format == OutputFormat::svg ? svg_with_puzzle(kind.format, *entry.puzzle, picture)
                                       : kind.format.writer.draw(*entry.puzzle, picture);
}

std::string plain_form(const Kind& kind, OutputFormat format, bool colour, const Entry& entry,
                       const Record& record) {
    const bool is_text = format == OutputFormat::text;
    if (record.shows_puzzle) return picture_of(kind, format, colour, entry, record);
    if (is_text && kind.protocol != nullptr && !record.count && !record.valid)
        return in_protocol(kind, entry, record);
    if (is_text && kind.protocol != nullptr && kind.protocol->count != nullptr && record.count &&
        record.count->complete) {
        std::string lines =
            kind.protocol->count(*entry.puzzle, record.count->solutions, record.count->weighted);
        if (!lines.empty()) return lines;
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
    const std::string cost = !kind.cost->is_a_count
                                 ? fmt::format("{} {}", kind.cost->noun, optimum.stated(optimum.objective))
                                 : counted(optimum.objective, kind.cost->noun);
    if (!optimum.lower_bound) return cost + ", not proved optimal";
    return optimum.is_proved()
               ? cost + ", optimal"
               : fmt::format("{}, not proved optimal; the {} bound is {}", cost,
                             optimum.maximises ? "upper" : "lower", optimum.stated(*optimum.lower_bound));
}

std::string describe_run(const Record::Run& run) {
    std::string counters = run.kernel.empty() ? "" : fmt::format("kernel {}, ", run.kernel);
    const SearchReport& report = run.report;
    for (const CounterRow& row : counter_rows) {
        const Counters::Count count = report.counters.*row.member;
        if (count && run.has(row)) counters += counted(*count, row.noun) + ", ";
    }
    if (run.usage)
        counters += fmt::format("{:.1f} MiB at most, {:.6f} s of CPU, ", run.usage->peak_mebibytes(),
                                run.usage->cpu_seconds);
    return fmt::format("{}{:.6f} s (presolve {:.6f}, encode {:.6f}, solve {:.6f})", counters, run.seconds,
                       report.presolve_seconds, report.encode_seconds, report.solve_seconds);
}

}  // namespace puzzlesat::operations
