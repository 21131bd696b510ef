#include "workflows/compare/trial.hpp"

#include <algorithm>
#include <unordered_set>

#include <fmt/format.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "workflows/answers.hpp"

namespace puzzlesat {

namespace {

// Few enough that two different solutions will not share a hash by chance.
constexpr std::size_t most_remembered = 100'000;

std::string claim_of(const Trial& trial) {
    if (trial.solutions == 0) return "no solution";
    return (trial.found_all ? "exactly " : "at least ") + counted(trial.solutions, "solution");
}

/// Whether the other trial found what the first one rules out.
std::optional<std::string> conflict_between(const Trial& one, const Trial& other) {
    const auto describe = [&](const std::string& first, const std::string& second) {
        return fmt::format("'{}' finds {}, but '{}' finds {}", one.contender->label(), first,
                           other.contender->label(), second);
    };
    const std::optional<Record::Optimum>& bound = one.record.optimum;
    if (bound && other.record.optimum && other.record.optimum->objective < bound->lower_bound) {
        return describe(fmt::format("a lower bound of {}", bound->lower_bound),
                        fmt::format("a cost of {}", other.record.optimum->objective));
    }
    if (!one.found_all || other.solutions < one.solutions) return std::nullopt;
    if (other.solutions > one.solutions) return describe(claim_of(one), claim_of(other));
    return other.fingerprint == one.fingerprint ? std::nullopt
                                                : std::optional(describe(claim_of(one), "another"));
}

}  // namespace

Trial run_trial(const Job& job, const CompareOptions& options, const Contender& contender,
                const Puzzle& puzzle, const Model& model) {
    Trial trial;
    trial.contender = &contender;
    const std::vector<Var> counted_variables =
        options.count ? puzzle.counted_variables() : puzzle.own_variables();
    std::unordered_set<std::uint64_t> seen;
    std::vector<int> counted_part(counted_variables.size());
    const auto note = [&](const Assignment& solution) {
        std::ranges::transform(counted_variables, counted_part.begin(),
                               [&](Var x) { return solution[x.index]; });
        const std::uint64_t hash = hash_of(counted_part);
        if (seen.size() < most_remembered && !seen.insert(hash).second)
            throw InternalError("a solution came twice");
        trial.fingerprint += hash;
        return ++trial.solutions != options.limit;
    };
    try {
        const Resources resources = job.start_clock();
        trial.record = options.count
                           ? visit_solutions(puzzle, model, contender.config, resources, note, options.load)
                           : find_solution(puzzle, model, contender.config, resources, options.load);
        if (trial.record.solution) note(*trial.record.solution);
        trial.found_all = trial.record.run->report.end == Enumeration::exhausted && !trial.record.optimum;
    } catch (const Refusal& refusal) {
        trial.record = Record::with_status(Status::invalid, refusal.what());
    } catch (const InternalError& error) {
        trial.record = Record::with_status(Status::unknown, error.what());
        trial.failed_check = true;
    }
    if (options.count) trial.record.count = {std::to_string(trial.solutions), trial.found_all};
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
    for (const Trial& one : trials) {
        for (const Trial& other : trials) {
            if (const auto conflict = conflict_between(one, other)) {
                return Disagreement{*conflict, {one.contender, other.contender}};
            }
        }
    }
    return std::nullopt;
}

}  // namespace puzzlesat
