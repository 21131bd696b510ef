#include <algorithm>
#include <cmath>
#include <vector>

#include <nlohmann/json.hpp>

#include "support/csv.hpp"
#include "workflows/record_format.hpp"

namespace puzzlesat {

namespace {

constexpr int schema = 1;

struct AsJson {
    Json operator()(const auto& value) const { return value; }

    template <class Number>
    Json operator()(const std::optional<Number>& number) const {
        return number ? Json(*number) : Json();
    }
};

Json config_fields(const Config& config, std::optional<double> time_limit) {
    Json fields;
    for (const EngineOption& option : engine_options()) {
        if (option.name == "engine" || !option.applies_to(config)) continue;
        std::string key(option.name);
        std::ranges::replace(key, '-', '_');
        fields[key] = std::visit(AsJson(), option.value(config));
    }
    fields["time_limit"] = AsJson()(time_limit);
    return fields;
}

Json stats_fields(const Record::Run& run) {
    Json fields;
    for (const CounterRow& row : counter_rows) {
        if (row.engine == run.config.effective_engine())
            fields[row.name] = AsJson()(run.report.counters.*row.member);
    }
    fields["presolve_seconds"] = to_microsecond(run.report.presolve_seconds);
    fields["encode_seconds"] = to_microsecond(run.report.encode_seconds);
    fields["solve_seconds"] = to_microsecond(run.report.solve_seconds);
    return fields;
}

std::string csv_field(const Json& fields, std::string_view column) {
    const Json& holder = !fields.contains(column) && fields.contains("stats") ? fields["stats"] : fields;
    const auto found = holder.find(column);
    if (found == holder.end() || found->is_null()) return {};
    return found->is_string() ? found->get<std::string>() : found->dump();
}

}  // namespace

double to_microsecond(double seconds) {
    return std::round(seconds * 1e6) / 1e6;
}

Json opening_fields(const Job& job) {
    Json fields;
    fields["schema"] = schema;
    fields["kind"] = job.kind->name;
    return fields;
}

void add_outcome(Json& fields, const Job& job, const Record& record) {
    fields["status"] = name_of(statuses, record.status);
    if (!record.message.empty()) fields["message"] = record.message;
    if (record.valid) fields["valid"] = *record.valid;
    if (record.solution) fields["solution"] = *record.solution;
    if (record.count) {
        fields["count"] = record.count->solutions;
        fields["complete"] = record.count->complete;
    }
    if (record.run) {
        fields["engine"] = name_of(engine_choices, record.run->config.effective_engine());
        fields["config"] = config_fields(record.run->config, job.time_limit);
        fields["seconds"] = to_microsecond(record.run->seconds);
        fields["stats"] = stats_fields(*record.run);
    }
}

Json record_fields(const Job& job, const Entry& entry, const Record& record) {
    Json fields = opening_fields(job);
    fields["name"] = entry.where.to_string();
    add_outcome(fields, job, record);
    if (record.shows_puzzle) entry.puzzle->describe(fields);
    if (record.candidates) {
        Json& lists = fields["candidates"];
        for (int i = 0; i < entry.puzzle->variable_count(); ++i) {
            lists.push_back(record.candidates->values(Var{i}));
        }
    }
    return fields;
}

std::string json_line(const Json& fields) {
    // A file's name need not be UTF-8.
    return fields.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string csv_header(Columns columns) {
    return csv_row(std::vector<std::string>(columns.begin(), columns.end()));
}

std::string csv_line(const Json& fields, Columns columns) {
    std::vector<std::string> row;
    for (const std::string_view column : columns) row.push_back(csv_field(fields, column));
    return csv_row(row);
}

std::string csv_line(const Job& job, const Entry& entry, const Record& record, Columns columns) {
    Json fields = record_fields(job, entry, record);
    if (record.solution || record.shows_puzzle) {
        std::string line = plain_form(OutputFormat::line, false, entry, record);
        line.pop_back();
        fields[record.solution ? "solution" : "puzzle"] = line;
    }
    return csv_line(fields, columns);
}

}  // namespace puzzlesat
