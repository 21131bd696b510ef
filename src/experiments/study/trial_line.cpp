#include "experiments/study/trial_line.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/json.hpp"

namespace puzzlesat::experiments {

namespace {

/// The members of one object, each held to its type and range.
class FieldReader {
public:
    FieldReader(const Json& object, const Location& where) : object_(object), where_(where) {}

    [[nodiscard]] bool has(std::string_view name) const { return !member(name).is_null(); }
    [[nodiscard]] bool is(std::string_view name, bool value) const { return member(name) == value; }
    [[nodiscard]] FieldReader within(std::string_view name) const { return {member(name), where_}; }

    [[nodiscard]] std::string text(std::string_view name, const char* usual = nullptr) const {
        if (usual != nullptr && !has(name)) return usual;
        if (!member(name).is_string()) refuse(name, "a text");
        return member(name);
    }

    [[nodiscard]] double amount(std::string_view name) const {
        if (!member(name).is_number() || member(name) < 0 || member(name) > 1e18)
            refuse(name, "a number from 0 up");
        return member(name);
    }

    [[nodiscard]] int whole(std::string_view name, int least, int most = INT_MAX) const {
        if (!member(name).is_number() || amount(name) != std::floor(amount(name)) || amount(name) < least ||
            amount(name) > most)
            refuse(name, fmt::format("a whole number from {} to {}", least, most));
        return member(name);
    }

    [[noreturn]] void refuse(std::string_view name, std::string_view expected) const {
        throw InputError(where_, fmt::format("the field '{}' must be {}", name, expected));
    }

private:
    [[nodiscard]] const Json& member(std::string_view name) const {
        static const Json missing;
        const auto found = object_.find(name);
        return found == object_.end() ? missing : *found;
    }

    const Json& object_;
    const Location& where_;
};

/// Nodes would not do for backtracking: an empty grid takes the most of them, without any search.
constexpr std::array<Choice<EngineType>, 3> main_counters{
    {{EngineType::sat, "conflicts"}, {EngineType::backtrack, "dead_ends"}, {EngineType::local, "steps"}}};

Measurement read_measurement(const FieldReader& run) {
    const std::optional<Status> status = value_named(statuses, run.text("status"));
    if (!status) run.refuse("status", "solved, unsatisfiable, unknown or invalid");
    Measurement measurement{*status};
    if (status == Status::invalid || (status == Status::unknown && !run.has("seconds"))) return measurement;
    if (run.is("optimal", false)) measurement.status = Status::unknown;
    measurement.seconds = run.amount("seconds");

    const FieldReader stats = run.within("stats");
    if (stats.has("cpu_seconds"))
        measurement.usage = {stats.amount("cpu_seconds"),
                             static_cast<std::uint64_t>(stats.amount("peak_memory_bytes"))};
    const FieldReader config = run.within("config");
    // No one counter measures SAT and another search together.
    const bool is_portfolio =
        config.has("tuning") && (config.has("walk") || config.has("learning") || config.has("bit_sets"));
    const std::optional<EngineType> engine = value_named(engine_types, run.text("engine"));
    if (is_portfolio || !engine) return measurement;
    measurement.engine = engine;
    if (config.has("solver") && !stats.has("conflicts")) return measurement;
    measurement.counter = name_of(main_counters, *engine);
    if (stats.has(measurement.counter)) measurement.effort = stats.amount(measurement.counter);
    return measurement;
}

}  // namespace

Json bookkeeping_of(const TrialLine& line) {
    Json fields{{"command", line.heading.command}, {"axis", line.heading.axis}, {"place", line.place}};
    if (line.variant.label != line.variant.options) fields["label"] = line.variant.label;
    if (line.variant.baseline != 0) fields["baseline"] = line.variant.baseline;
    if (line.heading.wanted_solvable) fields["satisfiable"] = *line.heading.wanted_solvable;
    if (line.heading.is_planted) fields["planted"] = true;
    if (line.heading.repeats > 1) fields["repeats"] = line.heading.repeats;
    if (line.shard.count > 1) fields.update({{"shard", line.shard.number}, {"shards", line.shard.count}});
    return fields;
}

Json parse_result_line(std::string_view text, const Location& where) {
    Json fields;
    try {
        fields = parse_json_object(text, where,
                                   "expected a JSON object, as 'study' or 'compare --output json' writes");
    } catch (const InputError&) {
        if (is_torn_line(text)) return {};
        throw;
    }
    fields.erase("solution");
    if (FieldReader(fields, where).whole("schema", 1) != 1)
        throw InputError(where, "this version reads JSON of schema 1 only");
    return fields;
}

TrialLine read_trial_line(const Json& fields, const Location& where) {
    const FieldReader trial(fields, where);
    if (!trial.has("study")) throw InputError(where, "this is no trial of a study");
    const FieldReader study = trial.within("study");
    TrialLine line;
    line.heading = {study.text("command"), trial.text("kind"), study.text("axis"), std::nullopt,
                    study.is("planted", true)};
    const bool is_own = line.heading.axis == parameter_axis || line.heading.axis == files_axis;
    if (study.has("repeats")) line.heading.repeats = study.whole("repeats", 1);
    if (!is_own && std::ranges::count(density_names, line.heading.axis) == 0)
        study.refuse("axis", "the name of a density");
    if (study.has("satisfiable")) line.heading.wanted_solvable = study.whole("satisfiable", 1);
    if (study.has("shards")) {
        line.shard.count = study.whole("shards", 1, Shard::most);
        line.shard.number = study.whole("shard", 1, line.shard.count);
    }
    if (study.has("total")) line.total = study.whole("total", 1);

    if (!is_own) line.point.size = {trial.whole("size", 1), trial.text("box", "")};
    if (line.heading.axis != files_axis) line.point.density = trial.amount(line.heading.axis);
    if (trial.has("share")) line.point.share = trial.amount("share");
    line.trial = trial.whole("trial", 1);
    line.place = study.whole("place", 0);
    line.variant.options = trial.text("configuration");
    line.variant.label = study.text("label", line.variant.options.c_str());
    if (study.has("baseline")) line.variant.baseline = study.whole("baseline", 0);
    line.measurement = read_measurement(trial);
    line.message = trial.text("message", "");
    return line;
}

std::vector<TrialLine> read_comparison_line(const Json& fields, const Location& where, int& last_trial) {
    constexpr int most_repeats = 10'000;
    const FieldReader puzzle(fields, where);
    if (!fields.at("runs").is_array()) puzzle.refuse("runs", "a list");
    StudyHeading heading{fmt::format("compare, in {}", where.file), puzzle.text("kind")};
    if (puzzle.has("repeats")) heading.repeats = puzzle.whole("repeats", 1, most_repeats);
    if (last_trial > INT_MAX - heading.repeats) throw InputError(where, "there are too many runs");
    std::map<int, int> places;  // Taken so far, by repeat.
    std::vector<TrialLine> lines;
    for (const Json& object : fields.at("runs")) {
        const FieldReader run(object, where);
        const int repeat = run.has("repeat") ? run.whole("repeat", 1, heading.repeats) : 1;
        TrialLine& line = lines.emplace_back();
        line.heading = heading;
        line.trial = last_trial + repeat;
        line.place = places[repeat]++;
        line.variant.label = run.text("configuration");
        line.variant.options = run.text("options", line.variant.label.c_str());
        line.measurement = read_measurement(run);
        line.message = run.text("message", "");
    }
    last_trial += heading.repeats;
    return lines;
}

bool is_torn_line(std::string_view text) {
    constexpr std::string_view opening = R"({"schema":)";
    text = text.substr(0, text.find('\0'));  // What a power cut leaves.
    return (opening.starts_with(text) || text.starts_with(opening)) && !is_json(text);
}

}  // namespace puzzlesat::experiments
