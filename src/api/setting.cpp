#include "puzzlesat/setting.hpp"

#include <nlohmann/json.hpp>

#include "api/bridge.hpp"
#include "operations/explainer.hpp"
#include "operations/generated_stream.hpp"
#include "operations/kind_choice.hpp"
#include "operations/step_forms.hpp"

namespace puzzlesat::api {

std::vector<Generated> generate(const Recipe& recipe, const Options& options) {
    return with_public_errors([&] {
        const Kind& kind = kind_named(recipe.kind);
        require_generator(kind);
        const PlannedRequest request(kind, inner_settings(kind, recipe.options, true), options);
        GeneratedStream stream(request,
                               recipe.input ? LineReader::from_text(*recipe.input, {"<input>", 1}) : nullptr,
                               recipe.count);
        std::vector<Generated> all;
        while (std::optional<GeneratedPuzzle> made = stream.next()) {
            Deadline(std::nullopt, options.cancel).check();
            Entry entry{generated_place(stream.taken()), std::move(made->puzzle)};
            Json fields = generated_fields(request, entry, *made);
            if (made->solution) kind.format.writer.describe_solution(*entry.puzzle, *made->solution, fields);
            all.push_back({PuzzleData::wrap(kind, {}, std::move(entry)),
                           made->solution ? std::optional(public_solution(*made->solution)) : std::nullopt,
                           made->message, json_line(fields)});
        }
        if (!stream.failure().empty()) throw Stopped(stream.failure());
        return all;
    });
}

Rating rate(const Puzzle& puzzle, const Options& options) {
    const PuzzleData& data = PuzzleData::of(puzzle);
    return with_public_errors([&] {
        require_rating(*data.kind);
        const PlannedRequest request(data, options);
        const Resources resources = request.fresh_resources();
        const solve::Result found = request.run(data.puzzle(), resources);
        if (found.status == solve::Status::unknown) throw Stopped(found.message);
        if (!found.solution) throw InputError(data.entry.where, "no solution, so it has no rating");
        if (!has_only_one_solution(request.options, *data.kind, data.puzzle(), resources))
            throw InputError(data.entry.where, "several solutions, so it has no rating");
        const specialists::Rating rating =
            data.kind->specialists.rate(data.puzzle(), *found.solution, resources.deadline);
        return Rating{rating.tenths ? std::optional(*rating.tenths / 10.0) : std::nullopt,
                      std::string(rating.technique), std::string(rating.grade), rating.needs_guess};
    });
}

Explanation explain(const Puzzle& puzzle, Topic topic, const Options& options) {
    const PuzzleData& data = PuzzleData::of(puzzle);
    return with_public_errors([&] {
        const Questions questions{topic == Topic::steps, topic == Topic::hint, topic == Topic::redundant,
                                  topic == Topic::suggest};
        questions.check(*data.kind);
        const PlannedRequest request(data, options);
        const Resources resources = request.fresh_resources();
        Explanation told;
        Json steps = Json::array();
        const auto take_steps = [&](StepSource& source, bool /*is_unique*/) {
            while (const std::optional<SolvingStep> step = source.next()) {
                told.steps.push_back({std::string(step->technique), step->text});
                told.text += step_as_text(*step, static_cast<int>(told.steps.size()));
                steps.push_back(step_as_json(data.kind->format.writer, data.puzzle(), *step));
                if (questions.hint) break;
            }
            return !told.steps.empty();
        };
        const operations::Explanation found =
            operations::explain(request, data.puzzle(), questions, resources,
                                {[&] { return Record(request.run(data.puzzle(), resources)); }, take_steps});

        static_cast<Result&>(told) = public_result(found.record);
        if (!found.is_complete && told.reason.empty()) std::swap(told.reason, told.refutation);
        told.is_complete = found.is_complete;
        told.is_unique = found.is_unique;
        told.text += explanation_as_text(*data.kind, data.puzzle(), found, false);
        for (const int premise : found.conflict ? found.conflict->premises : PremiseSet())
            told.conflict.push_back(found.premises.names[premise]);
        Json fields = record_fields(request, data.entry, found.record);
        add_explanation(fields, *data.kind, data.puzzle(), found);
        if (found.grade || !steps.empty()) fields["steps"] = std::move(steps);
        told.json = json_line(fields);
        return told;
    });
}

}  // namespace puzzlesat::api
