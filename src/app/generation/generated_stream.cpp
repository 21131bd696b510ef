#include "app/generation/generated_stream.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "app/batch/puzzle_stream.hpp"
#include "base/random.hpp"
#include "platform/executor.hpp"
#include "solve/run.hpp"

namespace puzzlesat::app {

namespace {

std::unique_ptr<LineReader> open_generator_input(const Job& job) {
    if (job.inputs.empty()) return nullptr;
    const std::string& argument = job.inputs.front();
    std::error_code ignored;
    const bool is_numbers = argument.find_first_not_of("0123456789 ") == std::string::npos &&
                            !std::filesystem::is_regular_file(argument, ignored);
    return is_numbers ? LineReader::from_text(argument, {argument, 0}) : open_input(job, argument);
}

}  // namespace

GeneratedStream::GeneratedStream(const Job& job, std::uint64_t count)
    : job_(job),
      generator_(job.kind->generator->make(job.settings, open_generator_input(job))),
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
    const unsigned threads = job_.executor.cores();
    const std::uint64_t left = total_ - taken_ + repeats;
    const std::uint64_t largest = job_.plan.time_limit ? 1 : generator_->best_batch();
    const std::uint64_t batch = std::min({largest, 1 + 16 * taken_, (left + threads - 1) / threads});
    std::vector<std::vector<GeneratedPuzzle>> batches(
        std::min<std::uint64_t>(batches_each_ * threads, (left + batch - 1) / batch));
    const Stopwatch watch;
    job_.executor.for_each(batches.size(), [&](std::size_t index) {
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
        seeds.push_back(puzzle_seed(job_.plan.config.seed, index));
    std::vector<GeneratedPuzzle> made;
    try {
        made = generator_->make(seeds, job_.fresh_resources().deadline);
    } catch (const Stopped& stop) {
        made.push_back({nullptr, std::nullopt, stop.what()});
    }
    for (GeneratedPuzzle& generated : made) {
        if (generated.solution)
            generated.solution = checked_solution(*generated.puzzle, std::move(*generated.solution));
    }
    return made;
}

}  // namespace puzzlesat::app
