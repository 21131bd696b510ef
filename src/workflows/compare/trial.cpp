#include "workflows/compare/trial.hpp"

#include <algorithm>
#include <unordered_set>

#include <fmt/format.h>

#include "support/random.hpp"
#include "support/text.hpp"
#include "workflows/checked_search.hpp"

namespace puzzlesat {

namespace {

// Few enough that two different solutions will not share a hash by chance.
constexpr std::size_t most_remembered = 100'000;

std::string claim_of(const Trial& trial) {
    if (trial.solutions == 0) return "no solution";
    return (trial.found_all ? "exactly " : "at least ") + counted(trial.solutions, "solution");
}

std::optional<std::string> conflict_between(const Trial& complete, const Trial& other) {
    const std::string first = complete.contender->label();
    const std::string second = other.contender->label();
    if (other.solutions > complete.solutions) {
        return fmt::format("'{}' finds {}, but '{}' finds {}", first, claim_of(complete), second,
                           claim_of(other));
    }
    if (other.solutions == complete.solutions && other.fingerprint != complete.fingerprint) {
        return fmt::format("'{}' finds {}, but '{}' finds another", first, claim_of(complete), second);
    }
    return std::nullopt;
}

}  // namespace

Trial run_trial(const Job& job, const CompareOptions& options, const Contender& contender,
                const Puzzle& puzzle, const Model& model) {
    Trial trial;
    trial.contender = &contender;
    std::optional<Assignment> first;
    std::unordered_set<std::uint64_t> seen;
    const auto note = [&](const Assignment& solution) {
        if (!first) first = solution;
        const std::uint64_t hash = hash_of(solution);
        if (seen.size() < most_remembered && !seen.insert(hash).second)
            throw InternalError("a solution came twice");
        trial.fingerprint += hash;
        return ++trial.solutions != options.limit && options.count;
    };
    try {
        trial.record = search_model(puzzle, model, contender.config, job.start_clock(), note, options.load);
        trial.found_all = trial.record.run->report.end == Enumeration::exhausted;
    } catch (const Refusal& refusal) {
        trial.record = Record::with_status(Status::invalid, refusal.what());
    } catch (const InternalError& error) {
        trial.record = Record::with_status(Status::unknown, error.what());
        trial.failed_check = true;
    }
    if (options.count) {
        trial.record.count = {trial.solutions, trial.found_all};
    } else {
        trial.record.solution = std::move(first);
    }
    return trial;
}

bool has_independent_answer(std::span<const Trial> trials) {
    return std::ranges::any_of(
        trials, [](const Trial& trial) { return trial.is_decided() && trial.contender->is_independent(); });
}

std::optional<Disagreement> cross_validate(std::span<const Trial> trials) {
    for (const Trial& trial : trials) {
        if (!trial.failed_check) continue;
        return Disagreement{fmt::format("'{}': {}", trial.contender->label(), trial.record.message),
                            {trial.contender}};
    }
    for (const Trial& complete : trials) {
        if (!complete.found_all) continue;
        for (const Trial& other : trials) {
            if (const auto conflict = conflict_between(complete, other)) {
                return Disagreement{*conflict, {complete.contender, other.contender}};
            }
        }
    }
    return std::nullopt;
}

}  // namespace puzzlesat
