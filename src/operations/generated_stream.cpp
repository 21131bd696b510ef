#include "operations/generated_stream.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/random.hpp"
#include "operations/record.hpp"
#include "platform/executor.hpp"
#include "solve/run.hpp"

namespace puzzlesat::operations {

GeneratedStream::GeneratedStream(const Request& request, std::unique_ptr<LineReader> input,
                                 std::uint64_t count)
    : request_(request),
      generator_(request.kind->generator->make(request.settings, std::move(input))),
      total_(std::min(count, UINT64_MAX / 2 / generator_->originals()) * generator_->originals()) {}

std::optional<GeneratedPuzzle> GeneratedStream::next() {
    // While any of the puzzles are left, so many repeats in a row are next to impossible.
    const std::uint64_t most_repeats = 2000 + 20 * taken_;
    for (std::uint64_t repeats = 0; taken_ < total_ && failure_.empty(); ++repeats) {
        if (ready_.empty()) make_more(repeats);
        GeneratedPuzzle generated = std::move(ready_.front());
        ready_.pop_front();
        ++drawn_;
        if (!generated.puzzle) {
            failure_ = std::move(generated.message);
        } else if (!generated.fingerprint || fingerprints_.insert(*generated.fingerprint).second) {
            ++taken_;
            return generated;
        } else if (repeats == most_repeats) {
            failure_ = "no new puzzle turns up; there seem to be only " + std::to_string(taken_);
        }
    }
    return std::nullopt;
}

/// It starts small, so that the first puzzles come soon, and so does the news that there can be none.
void GeneratedStream::make_more(std::uint64_t repeats) {
    const unsigned threads = request_.executor.cores();
    const std::uint64_t left = total_ - taken_ + repeats;
    const std::uint64_t largest = request_.plan.time_limit ? 1 : generator_->best_batch();
    const std::uint64_t batch = std::min({largest, 1 + 16 * taken_, (left + threads - 1) / threads});
    std::vector<std::vector<GeneratedPuzzle>> batches(
        std::min<std::uint64_t>(batches_each_ * threads, (left + batch - 1) / batch));
    const Stopwatch watch;
    request_.executor.for_each(batches.size(), [&](std::size_t index) {
        const std::uint64_t first = drawn_ + index * batch;
        batches[index] = make_checked(first, std::min(first + batch, drawn_ + left));
        return batches[index].back().puzzle != nullptr;
    });
    for (std::vector<GeneratedPuzzle>& made : batches) std::ranges::move(made, std::back_inserter(ready_));
    if (watch.seconds() < (batch == largest ? 0.05 : 0)) batches_each_ *= 2;
}

std::vector<GeneratedPuzzle> GeneratedStream::make_checked(std::uint64_t first, std::uint64_t end) const {
    std::vector<PuzzleSeed> seeds;
    for (std::uint64_t index = first; index < end; ++index)
        seeds.push_back(puzzle_seed(request_.plan.config.seed, index));
    std::vector<GeneratedPuzzle> made;
    try {
        made = generator_->make(seeds, request_.fresh_resources().deadline);
    } catch (const Stopped& stop) {
        made.push_back({nullptr, std::nullopt, stop.what()});
    }
    for (GeneratedPuzzle& generated : made) {
        if (generated.solution)
            generated.solution = checked_solution(*generated.puzzle, std::move(*generated.solution));
    }
    return made;
}

Json generated_fields(const Request& request, const Entry& entry, const GeneratedPuzzle& generated) {
    Record record(generated.solution ? Status::solved : Status::unknown, generated.message);
    record.shows_puzzle = true;
    Json fields = record_fields(request, entry, record);
    fields.erase("format");
    fields["seed"] = request.plan.config.seed;
    for (const auto& [name, value] : generated.facts)
        fields[name] = std::visit([](auto each) { return Json(each); }, value);
    return fields;
}

}  // namespace puzzlesat::operations
