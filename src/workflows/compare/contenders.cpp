#include "workflows/compare/contenders.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/text.hpp"

namespace puzzlesat {

namespace {

/// Presolve settles most small puzzles before an encoding or a heuristic has its turn, so only each engine's
/// own defaults use it.
std::vector<std::string> default_set(bool counts) {
    std::vector<std::string> set{"--engine sat"};
    for (const AllDiffRow& row : alldiff_encodings)
        set.push_back(fmt::format("--alldiff {} --presolve none", row.name));
    set.insert(set.end(),
               {"--engine backtrack", "--inference none --var-order static", "--inference fc --var-order mrv",
                "--inference ac3 --var-order mrv-degree", "--inference gac --var-order wdeg"});
    if (!counts) set.emplace_back("--walk min-conflicts");
    return set;
}

Contender make_contender(const Job& job, const std::string& options) {
    try {
        Settings settings = job.engine_settings;
        settings.set_all(options);
        return {fmt::format("{}", fmt::join(split_words(options, " \t\n"), " ")),
                settings.resolve(job.time_limit.has_value())};
    } catch (const UserError& error) {
        throw UserError(fmt::format("--with {}: {}", in_quotes(options), error.what()));
    }
}

/// Presolve and the native engines share their propagators. Only this kind of run owes nothing to them.
bool is_independent(const Contender& contender) {
    return contender.config.effective_engine() == EngineChoice::sat &&
           contender.config.presolve == PresolveLevel::none;
}

}  // namespace

std::vector<Contender> choose_contenders(const Job& job, const CompareOptions& options) {
    std::vector<Contender> contenders;
    for (const std::string& each : options.with.empty() ? default_set(options.count) : options.with) {
        contenders.push_back(make_contender(job, each));
    }
    if (!options.no_reference && std::ranges::none_of(contenders, is_independent)) {
        contenders.push_back(make_contender(job, "--engine sat --presolve none"));
    }
    return contenders;
}

}  // namespace puzzlesat
