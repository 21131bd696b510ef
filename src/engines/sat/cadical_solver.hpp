#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "base/deadline.hpp"
#include "encoders/clause_sink.hpp"
#include "encoders/forecast.hpp"
#include "engines/engine.hpp"
#include "engines/sat/sat_propagator.hpp"
#include "model/model.hpp"

namespace puzzlesat::engines {

/// CaDiCaL, with the differences between its versions hidden. Separate objects may run on separate threads.
class CadicalSolver final : public ClauseSink {
public:
    /// The deadline is for adding clauses before the first search.
    CadicalSolver(SatTuning tuning, std::uint64_t seed, const Resources& resources = {},
                  const SatEvidence& evidence = {});
    CadicalSolver(const CadicalSolver&) = delete;
    CadicalSolver& operator=(const CadicalSolver&) = delete;
    ~CadicalSolver() override;

    /// Throws Stopped once the formulas of all solvers together would not fit in this machine's memory.
    void add_clause(std::span<const Lit> clause) override;

    /// Once at most, and only if `takes_propagators`.
    void connect(std::unique_ptr<SatPropagator> propagator);

    /// Makes `lit` the choice whenever the search decides on its variable.
    void prefer(Lit lit);
    void forget_preference(int variable);

    Verdict solve(std::span<const Lit> assumptions, const Deadline& deadline,
                  std::optional<int> most_conflicts, const ProgressCallback& on_progress = {});

    /// Only between `solved` and the next clause or search; CaDiCaL aborts the process otherwise.
    [[nodiscard]] bool is_true(int variable) const;

    /// Whether the refutation used this assumption. Only between `unsatisfiable` and the next clause or
    /// search.
    [[nodiscard]] bool failed(Lit assumption) const;

    /// Counted as learned clauses, which comes within about 1%: version 1.5 offers no counters.
    [[nodiscard]] std::uint64_t conflicts() const;

    /// Whether such a formula would fit in memory if it were the only one.
    static bool has_room_for(Forecast size);

    static std::string version();
    static bool can_write(ProofFormat format);
    static bool takes_propagators();

private:
    class Instance;

    std::shared_ptr<Instance> instance_;  ///< So that the destructor can hand it on without allocating.
};

}  // namespace puzzlesat::engines
