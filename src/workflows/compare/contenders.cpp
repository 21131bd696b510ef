#include "workflows/compare/contenders.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"

namespace puzzlesat {

namespace {

/// Presolve settles most small puzzles before an encoding or a heuristic has its turn, so only each engine's
/// own defaults use it.
std::vector<std::string> default_set(const Kind& kind, bool counts) {
    std::vector<std::string> set{"--engine sat"};
    for (const AllDiffRow& row : alldiff_encodings) {
        if (!row.mixes_views || kind.follows_minizinc)
            set.push_back(fmt::format("--alldiff {} --presolve none", row.name));
    }
    set.insert(set.end(),
               {"--engine backtrack", "--inference none --var-order static", "--inference fc --var-order mrv",
                "--inference ac3 --var-order mrv-degree", "--inference gac --var-order wdeg"});
    if (!counts) set.insert(set.end(), {"--engine local", "--walk min-conflicts --presolve none"});
    return set;
}

Contender make_contender(const Job& job, Use use, const std::string& options) {
    try {
        Settings named;
        named.set_all(options);
        std::vector<std::string_view> words = split_words(options, " \t\n");
        // A shared presolve becomes part of the label, because it changes what a row measures.
        if (job.engine_settings.has("presolve") && !named.has("presolve")) {
            words.insert(words.end(), {"--presolve", name_of(presolve_levels, job.config.presolve)});
        }
        const std::string label = fmt::format("{}", fmt::join(words, " "));
        Settings settings = job.engine_settings;
        settings.set_all(label);
        return {label, settings.resolve(job.time_limit.has_value(), job.kind->defaults_for(use))};
    } catch (const UserError& error) {
        throw UserError(fmt::format("--with {}: {}", in_quotes(options), error.what()));
    }
}

}  // namespace

std::vector<Contender> choose_contenders(const Job& job, const CompareOptions& options) {
    std::vector<Contender> contenders;
    for (const std::string& each :
         options.with.empty() ? default_set(*job.kind, options.count) : options.with) {
        contenders.push_back(make_contender(job, options.use(), each));
    }
    if (!options.no_reference &&
        std::ranges::none_of(contenders, [](const Contender& each) { return each.is_independent(); })) {
        contenders.push_back(make_contender(job, options.use(), "--engine sat --presolve none"));
    }
    return contenders;
}

}  // namespace puzzlesat
