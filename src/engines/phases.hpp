#pragma once

#include <memory>
#include <new>

#include "engines/search.hpp"
#include "platform/executor.hpp"

namespace puzzlesat {

// What `search` and `minimise` share.

/// Runs a phase and adds its time to a total, also if it is stopped by an exception.
template <class Phase>
auto timed(double& total, Phase phase) {
    struct Timer {
        double& total;
        Stopwatch watch;
        ~Timer() { total += watch.seconds(); }
    } const timer{total, {}};
    return phase();
}

/// Turns a limit, an interrupt or a lack of memory into the report's stop reason.
template <class Work>
void until_stopped(SearchReport& report, Work work) {
    try {
        work();
    } catch (const Stopped& stop) {
        report.stop_reason = stop.what();
    } catch (const std::bad_alloc&) {
        report.stop_reason = "out of memory";
    }
}

inline DeferredDelete<Engine> load_timed(const EngineLoader& load, const Model& model, Domains domains,
                                         const Config& config, const Resources& resources,
                                         SearchReport& report) {
    const bool encodes = config.effective_engine() == EngineChoice::sat;
    auto engine = timed(encodes ? report.encode_seconds : report.presolve_seconds,
                        [&] { return load(model, std::move(domains), config, resources); });
    report.counters = engine->counters();
    // A proof must be closed before its file is.
    return {std::move(engine), config.evidence.proof == nullptr ? resources : Resources()};
}

/// Takes the engine's counters, and says why it stopped if it did not finish.
inline void close_report(const Engine& engine, const Deadline& deadline, SearchReport& report) {
    report.counters = engine.counters();
    const Engine::PortfolioReport portfolio_report = engine.portfolio_report();
    report.winner = portfolio_report.winner;
    report.encode_seconds += portfolio_report.encode_seconds;
    report.solve_seconds -= portfolio_report.encode_seconds;
    if (report.end != Enumeration::out_of_budget) return;
    report.stop_reason = engine.stop_reason();
    if (report.stop_reason.empty()) report.stop_reason = deadline.reason();
}

}  // namespace puzzlesat
