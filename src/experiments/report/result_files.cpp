#include <map>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "experiments/report/findings.hpp"
#include "experiments/study/trial_line.hpp"
#include "platform/line_reader.hpp"
#include "platform/terminal.hpp"

namespace puzzlesat::experiments {

namespace {

class ResultReader {
public:
    void read(LineReader& input) {
        int compared = 0;
        std::optional<Location> torn;
        while (const std::optional<std::string_view> line = input.next()) {
            const std::string_view text = trim(*line);
            if (text.empty()) continue;
            if (torn) throw InputError(*torn, "the line is damaged");
            const Json fields = parse_result_line(text, input.here());
            if (fields.is_null()) {
                torn = input.here();
            } else if (fields.contains("study") || fields.contains("runs")) {
                for (const TrialLine& trial : fields.contains("runs")
                                                  ? read_comparison_line(fields, input.here(), compared)
                                                  : std::vector{read_trial_line(fields, input.here())})
                    add(trial, input.here());
            } else {
                pass_over_bad_puzzle(fields, input.here());
            }
        }
        if (torn) warn(*torn, "the last line is torn, and left out");
    }

    std::vector<Results> release() && {
        std::vector<Results> all;
        all.reserve(studies_.size());
        for (auto& [command, results] : studies_) all.push_back(std::move(results));
        return all;
    }

private:
    static void warn(const Location& where, const std::string& text) {
        write_to_standard_error(diagnostic("warning", InputError(where, text).what()));
    }

    static void pass_over_bad_puzzle(const Json& fields, const Location& where) {
        if (fields.value("status", Json()) != "invalid")
            throw InputError(where,
                             "this is not from 'study', nor from 'compare --output json' without --summary");
        warn(where, "a puzzle that could not be read is left out");
    }

    void add(const TrialLine& trial, const Location& where) {
        Results& results = studies_.try_emplace(trial.heading.command, Results{trial.heading}).first->second;
        const auto known = results.variants.find(trial.place);
        if (results.heading != trial.heading ||
            (known != results.variants.end() && known->second.options != trial.variant.options))
            throw InputError(where, "its kind or configurations differ from those of the lines before it");
        results.add(trial);
    }

    std::map<std::string, Results> studies_;
};

}  // namespace

std::vector<Results> read_results(std::span<const std::string> paths, const CancelFlag* cancel) {
    ResultReader reader;
    for (const std::string& path : paths) reader.read(*LineReader::open(path, cancel));
    std::vector<Results> all = std::move(reader).release();
    if (all.empty()) throw InputError({paths.front(), 0}, "no trial was found");
    return all;
}

}  // namespace puzzlesat::experiments
