#include <algorithm>
#include <vector>

#include <nlohmann/json.hpp>

#include "base/csv.hpp"
#include "operations/record.hpp"

namespace puzzlesat::operations {

namespace {

constexpr int schema = 1;

struct AsJson {
    Json operator()(const auto& value) const { return value; }

    template <class Number>
    Json operator()(const std::optional<Number>& number) const {
        return number ? Json(*number) : Json();
    }
};

Json config_fields(const Record::Run& run) {
    Json fields;
    for (const EngineOption& option : engine_options()) {
        const bool applies = run.kernel.empty() ? option.applies_to(run.plan.config) : option.name == "seed";
        if (option.name == "engine" || !applies) continue;
        std::string key(option.name);
        std::ranges::replace(key, '-', '_');
        fields[key] = std::visit(AsJson(), option.value(run.plan));
    }
    fields["time_limit"] = AsJson()(run.plan.time_limit);
    return fields;
}

Json stats_fields(const Record::Run& run) {
    Json fields;
    for (const CounterRow& row : counter_rows) {
        if (run.has(row)) fields[row.name] = AsJson()(run.report.counters.*row.member);
    }
    fields["presolve_seconds"] = to_microsecond(run.report.presolve_seconds);
    fields["encode_seconds"] = to_microsecond(run.report.encode_seconds);
    fields["solve_seconds"] = to_microsecond(run.report.solve_seconds);
    if (run.usage) fields["cpu_seconds"] = to_microsecond(run.usage->cpu_seconds);
    if (run.usage) fields["peak_memory_bytes"] = run.usage->peak_bytes;
    return fields;
}

std::string csv_field(const Json& fields, std::string_view column) {
    const Json& holder = !fields.contains(column) && fields.contains("stats") ? fields["stats"] : fields;
    const auto found = holder.find(column);
    if (found == holder.end() || found->is_null()) return {};
    return found->is_string() ? found->get<std::string>() : found->dump();
}

}  // namespace

Json opening_fields(const Request& request) {
    Json fields;
    fields["schema"] = schema;
    fields["kind"] = request.kind->name;
    return fields;
}

void add_outcome(Json& fields, const Request& request, const Entry& entry, const Record& record) {
    fields["status"] = name_of(statuses, record.status);
    if (!record.message.empty()) fields["message"] = record.message;
    if (record.valid) fields["valid"] = *record.valid;
    if (record.solution)
        request.kind->format.writer.describe_solution(*entry.puzzle, *record.solution, fields);
    if (record.optimum) {
        fields["objective"] = record.optimum->stated(record.optimum->objective);
        fields[record.optimum->maximises ? "upper_bound" : "lower_bound"] =
            AsJson()(record.optimum->stated_bound());
        fields["optimal"] = record.optimum->is_proved();
    }
    if (record.count) {
        fields["count"] = record.count->solutions;
        fields["complete"] = record.count->complete;
        if (record.count->weighted) fields["weighted_count"] = record.count->weighted->decimal_text();
        if (record.count->is_by_components) fields["method"] = "components";
    }
    if (record.proof && !record.proof->path.empty()) {
        fields["proof"] = record.proof->path;
        fields["proof_cnf"] = record.proof->formula_path;
    }
    if (record.proof && record.proof->is_certified) fields["certified"] = true;
    if (record.run) {
        const Record::Run& run = *record.run;
        const bool is_unnamed_kernel = !run.kernel.empty() && !run.plan.named_engine;
        fields["engine"] = is_unnamed_kernel ? "kernel" : name_of(engine_types, run.engine());
        if (!run.kernel.empty()) fields["kernel"] = run.kernel;
        fields["config"] = config_fields(run);
        fields["seconds"] = to_microsecond(run.seconds);
        fields["stats"] = stats_fields(run);
    }
}

Json record_fields(const Request& request, const Entry& entry, const Record& record) {
    Json fields = opening_fields(request);
    fields["name"] = entry.where.to_string();
    add_outcome(fields, request, entry, record);
    if (record.shows_puzzle) {
        fields["format"] = entry.format;
        request.kind->format.writer.describe(*entry.puzzle, fields);
    }
    if (record.candidates) {
        Json& lists = fields["candidates"] = Json::array();
        for (int i = 0; i < entry.puzzle->variable_count(); ++i) {
            lists.push_back(record.candidates->values(Var{i}));
        }
    }
    return fields;
}

std::string json_line(const Json& fields) {
    // A file's name need not be UTF-8.
    std::string line = fields.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
    // A count is held as text, because the library has no numbers beyond 64 bits. JSON itself does.
    for (const std::string_view key : {R"("count":")", R"("weighted_count":")"}) {
        for (std::size_t at = line.find(key); at != std::string::npos; at = line.find(key, at)) {
            line.erase(at + key.size() - 1, 1);
            line.erase(line.find('"', at + key.size() - 1), 1);
        }
    }
    return line;
}

std::string csv_header(Columns columns) {
    return csv_row(std::vector<std::string>(columns.begin(), columns.end()));
}

std::string csv_line(const Json& fields, Columns columns) {
    std::vector<std::string> row;
    for (const std::string_view column : columns) row.push_back(csv_field(fields, column));
    return csv_row(row);
}

std::string csv_line(const Request& request, const Entry& entry, const Record& record, Columns columns) {
    Json fields = record_fields(request, entry, record);
    if (record.solution || record.shows_puzzle) {
        std::string line = plain_form(*request.kind, OutputFormat::line, false, entry, record);
        line.pop_back();
        fields[record.solution ? "solution" : "puzzle"] = line;
    }
    return csv_line(fields, columns);
}

void add_optimum_columns(std::vector<std::string_view>& columns, const Kind& kind) {
    if (!kind.cost) return;
    columns.insert(columns.end(), {"objective", "lower_bound", "optimal"});
    if (!kind.cost->is_a_count) columns.emplace_back("upper_bound");
}

void add_run_columns(std::vector<std::string_view>& columns, const Request& request) {
    columns.insert(columns.end(), {"engine", "seconds"});
    for (const CounterRow& row : counter_rows) {
        if (row.applies_to(request.plan.config)) columns.push_back(row.name);
    }
}

}  // namespace puzzlesat::operations
