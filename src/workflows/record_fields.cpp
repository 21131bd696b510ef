#include <cmath>
#include <vector>

#include <nlohmann/json.hpp>

#include "support/csv.hpp"
#include "workflows/record_format.hpp"

namespace puzzlesat {

namespace {

constexpr int schema = 1;

double to_microsecond(double seconds) {
    return std::round(seconds * 1e6) / 1e6;
}

template <class Number>
Json or_null(std::optional<Number> number) {
    return number ? Json(*number) : Json();
}

Json config_fields(const Job& job) {
    Json fields;
    fields["presolve"] = name_of(presolve_levels, job.config.presolve);
    fields["alldiff"] = name_of(alldiff_encodings, job.config.encoding.alldiff);
    fields["amo"] = name_of(amo_encodings, job.config.encoding.amo);
    fields["tuning"] = name_of(sat_tunings, job.config.tuning);
    fields["seed"] = job.config.seed;
    fields["time_limit"] = or_null(job.time_limit);
    return fields;
}

Json stats_fields(const SearchReport& report) {
    Json fields;
    fields["variables"] = or_null(report.counters.variables);
    fields["clauses"] = or_null(report.counters.clauses);
    fields["conflicts"] = or_null(report.counters.conflicts);
    fields["presolve_seconds"] = to_microsecond(report.presolve_seconds);
    fields["encode_seconds"] = to_microsecond(report.encode_seconds);
    fields["solve_seconds"] = to_microsecond(report.solve_seconds);
    return fields;
}

Json all_fields(const Job& job, const Entry& entry, const Record& record) {
    Json fields;
    fields["schema"] = schema;
    fields["kind"] = job.kind->name;
    fields["name"] = entry.where.to_string();
    fields["status"] = name_of(statuses, record.status);
    if (!record.message.empty()) fields["message"] = record.message;
    if (record.valid) fields["valid"] = *record.valid;
    if (record.solution) fields["solution"] = *record.solution;
    if (record.count) {
        fields["count"] = record.count->solutions;
        fields["complete"] = record.count->complete;
    }
    if (record.shows_puzzle) entry.puzzle->describe(fields);
    if (record.candidates) {
        Json& lists = fields["candidates"];
        for (int i = 0; i < entry.puzzle->variable_count(); ++i) {
            lists.push_back(record.candidates->values(Var{i}));
        }
    }
    if (record.run) {
        fields["engine"] = name_of(engine_choices, job.config.effective_engine());
        fields["config"] = config_fields(job);
        fields["seconds"] = to_microsecond(record.run->seconds);
        fields["stats"] = stats_fields(record.run->report);
    }
    return fields;
}

std::string csv_field(const Json& fields, std::string_view column) {
    const Json& holder = !fields.contains(column) && fields.contains("stats") ? fields["stats"] : fields;
    const auto found = holder.find(column);
    if (found == holder.end() || found->is_null()) return {};
    return found->is_string() ? found->get<std::string>() : found->dump();
}

}  // namespace

std::string json_line(const Job& job, const Entry& entry, const Record& record) {
    // A file's name need not be UTF-8.
    return all_fields(job, entry, record).dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string csv_header(Columns columns) {
    return csv_row(std::vector<std::string>(columns.begin(), columns.end()));
}

std::string csv_line(const Job& job, const Entry& entry, const Record& record, Columns columns) {
    Json fields = all_fields(job, entry, record);
    if (record.solution || record.shows_puzzle) {
        std::string line = plain_form(OutputFormat::line, false, entry, record);
        line.pop_back();
        fields[record.solution ? "solution" : "puzzle"] = line;
    }
    std::vector<std::string> row;
    for (const std::string_view column : columns) row.push_back(csv_field(fields, column));
    return csv_row(row);
}

}  // namespace puzzlesat
