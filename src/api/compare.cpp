#include "puzzlesat/compare.hpp"

#include <nlohmann/json.hpp>

#include "api/bridge.hpp"
#include "operations/comparison.hpp"

namespace puzzlesat::api {

Comparison compare(const Puzzle& puzzle, const Lineup& lineup, const Options& options) {
    if (lineup.repeats == 0U || lineup.limit == 0U)
        throw Error("the repeats and the limit must be 1 or more");
    const PuzzleData& data = PuzzleData::of(puzzle);
    return with_public_errors([&] {
        const operations::Lineup inner{.with = lineup.configurations,
                                       .presets = lineup.presets,
                                       .repeats = lineup.repeats,
                                       .no_reference = !lineup.adds_reference,
                                       .count = lineup.count};
        PlannedRequest request(data, options);
        request.options.limit = lineup.limit;
        inner.settle(request);
        const ComparisonRunner comparison(request, inner);
        const std::vector<experiments::Trial> trials = comparison.run(data.puzzle(), std::nullopt, {});
        Deadline(std::nullopt, options.cancel).check();

        const std::optional<Disagreement> disagreement = cross_validate(trials);
        Json fields = comparison.fields(data.entry, trials, disagreement);
        std::vector<Trial> told;
        for (const experiments::Trial& trial : trials) {
            told.push_back({public_result(trial.result), trial.configuration->label()});
            fields["runs"].push_back(comparison.fields(data.entry, trial));
        }
        return Comparison{std::move(told), disagreement ? disagreement->description : "", json_line(fields)};
    });
}

}  // namespace puzzlesat::api
