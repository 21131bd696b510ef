#include <algorithm>
#include <climits>
#include <utility>

#include <fmt/format.h>

#include "encoders/size_check.hpp"
#include "engines/belief/beliefs.hpp"
#include "engines/brancher.hpp"
#include "engines/loaders.hpp"
#include "engines/sat/cadical_solver.hpp"
#include "engines/sat/lazy_all_different.hpp"
#include "platform/limits.hpp"

namespace puzzlesat::engines {

namespace {

// Decisions follow the estimated beliefs for the first conflicts only. That finds many solutions sooner, and
// a search that takes longer does better with CaDiCaL's own phases.
constexpr int guided_conflicts = 500;
constexpr float likely_enough = 0.25F;

/// Nothing where they would not repay their cost.
std::vector<float> guiding_beliefs(const Model& model, const Domains& domains, const Config& config,
                                   const Deadline& deadline) {
    const bool is_worthwhile = config.tuning != SatTuning::stock && config.presolve != PresolveLevel::none &&
                               are_beliefs_worthwhile(domains) &&
                               std::ranges::count(canonical_views(model, domains, config.encoding),
                                                  View::direct) == domains.variable_count();
    return is_worthwhile ? estimate_beliefs(model, domains, deadline) : std::vector<float>{};
}

/// The highest belief of each variable. CaDiCaL is to decide the surest ones first.
std::vector<float> certainties(std::span<const float> beliefs, const Domains& domains) {
    std::vector<float> highest(beliefs.empty() ? 0 : domains.variable_count());
    for (int i = 0; i < std::ssize(highest); ++i) {
        if (domains.size(Var{i}) <= 1) continue;
        highest[i] = std::ranges::max(beliefs.first(domains.size(Var{i})));
        beliefs = beliefs.subspan(domains.size(Var{i}));
    }
    return highest;
}

class SatEngine final : public Engine {
public:
    SatEngine(const Model& model, Domains domains, const Config& config, const Resources& resources,
              const std::vector<float>& beliefs)
        : domains_(std::move(domains)),
          solver_(config.tuning, config.seed, resources, config.evidence),
          encoder_(model, domains_, config.encoding, config.repeats(), solver_, resources.deadline,
                   certainties(beliefs, domains_)),
          loaded_size_(encoder_.size()),
          conflict_limit_(config.conflict_limit) {
        if (config.is_all_different_lazy) solver_.connect(make_lazy_all_different(model, encoder_.store()));
        if (!beliefs.empty()) guide(beliefs);
        if (config.follows_guidance && model.guidance().leads_search()) {
            for (const Condition& decision : first_dive(model, domains_, config.seed, resources.deadline)) {
                if (const Lit lit = encoder_.store().literal(decision); !lit.is_constant())
                    dive_.push_back(lit);
            }
        }
    }

    Verdict solve(std::span<const Condition> assumptions, const Budget& budget) override {
        failed_.clear();
        std::vector<Lit> literals;
        std::vector<Condition> assumed;
        for (const Condition& assumption : assumptions) {
            const Lit lit = encoder_.store().literal(assumption);
            if (lit.is_false()) {
                failed_ = {assumption};
                return Verdict::unsatisfiable;
            }
            if (lit.is_true()) continue;
            literals.push_back(lit);
            assumed.push_back(assumption);
        }

        // CaDiCaL forgets its model and its core at the next clause, so both are read now.
        const Verdict verdict = run_solver(literals, budget);
        if (verdict == Verdict::solved) {
            solution_ = encoder_.store().decode([&](int variable) { return solver_.is_true(variable); });
        } else if (verdict == Verdict::unsatisfiable) {
            for (std::size_t i = 0; i < literals.size(); ++i) {
                if (solver_.failed(literals[i])) failed_.push_back(assumed[i]);
            }
        }
        return verdict;
    }

    [[nodiscard]] const Assignment& solution() const override { return solution_; }
    [[nodiscard]] const std::vector<Condition>& failed_assumptions() const override { return failed_; }

    void add_clause(const Clause& clause) override { encoder_.add(clause); }

    void hint(Var x, Value value) override {
        if (!domains_.contains(x, value) || domains_.is_fixed(x)) return;
        end_guidance();
        for (const Lit lit : encoder_.store().spelling(x, value)) solver_.prefer(lit);
    }

    Enumeration enumerate(std::span<const Var> vars, const Budget& budget,
                          const SolutionVisitor& visit) override {
        return enumerate_by_clauses(*this, vars, budget, visit);
    }

    [[nodiscard]] Counters counters() const override {
        Counters counters;
        counters.variables = loaded_size_.variables;
        counters.clauses = loaded_size_.clauses;
        counters.conflicts = solver_.conflicts();
        return counters;
    }

    [[nodiscard]] std::string stop_reason() const override {
        return is_spent_ ? "the conflict limit was reached" : "";
    }

private:
    void guide(const std::vector<float>& beliefs) {
        auto belief = beliefs.begin();
        for (int i = 0; i < domains_.variable_count(); ++i) {
            for (int rank = 0; domains_.size(Var{i}) > 1 && rank < domains_.size(Var{i}); ++rank) {
                const Lit lit(encoder_.store().first_canonical(Var{i}) + rank);
                solver_.prefer(*belief++ > likely_enough ? lit : ~lit);
            }
        }
        guided_variables_ = static_cast<int>(beliefs.size());
    }

    /// The canonical variables are the first of the formula.
    void end_guidance() {
        for (; guided_variables_ > 0; --guided_variables_) solver_.forget_preference(guided_variables_);
    }

    /// Within what is left of the limit on conflicts.
    Verdict search(std::span<const Lit> assumptions, const Deadline& deadline, std::optional<int> effort,
                   const ProgressCallback& on_progress = {}) {
        if (!conflict_limit_) return solver_.solve(assumptions, deadline, effort, on_progress);
        while (!is_spent_) {
            const std::uint64_t left = *conflict_limit_ - std::min(*conflict_limit_, solver_.conflicts());
            const int stint = static_cast<int>(std::min<std::uint64_t>(left, effort.value_or(INT_MAX)));
            const Verdict verdict = solver_.solve(assumptions, deadline, stint, on_progress);
            if (verdict != Verdict::unknown || deadline.expired()) return verdict;
            is_spent_ = std::cmp_equal(stint, left);
            if (effort) break;
        }
        return Verdict::unknown;
    }

    Verdict run_solver(std::span<const Lit> assumptions, const Budget& budget) {
        std::optional<int> effort = budget.effort;
        // CaDiCaL takes an order of decisions only as assumptions. If they fail, it keeps their values as
        // phases.
        if (const std::vector<Lit> dive = std::exchange(dive_, {});
            !dive.empty() && assumptions.empty() &&
            search(dive, budget.deadline, guided_conflicts) == Verdict::solved)
            return Verdict::solved;
        if (guided_variables_ > 0) {
            const int stint = std::min(effort.value_or(guided_conflicts), guided_conflicts);
            const Verdict verdict = search(assumptions, budget.deadline, stint, budget.on_progress);
            end_guidance();
            if (verdict != Verdict::unknown || effort == stint) return verdict;
            if (effort) *effort -= stint;
        }
        return search(assumptions, budget.deadline, effort, budget.on_progress);
    }

    Domains domains_;
    CadicalSolver solver_;
    ModelEncoder encoder_;
    FormulaSize loaded_size_;
    std::optional<std::uint64_t> conflict_limit_;
    bool is_spent_ = false;
    int guided_variables_ = 0;
    std::vector<Lit> dive_;
    Assignment solution_;
    std::vector<Condition> failed_;
};

}  // namespace

std::unique_ptr<Engine> load_sat_engine(const Model& model, Domains domains, const Config& config,
                                        const Resources& resources) {
    static const std::string room =
        fmt::format("the {} MiB of memory that formulas may take", usable_memory() >> 20U);
    refuse_oversized_formula(
        model, domains, config.encoding,
        {CadicalSolver::has_room_for, room, "--engine backtrack and --engine local need no formula"});
    const std::vector<float> beliefs = guiding_beliefs(model, domains, config, resources.deadline);
    return std::make_unique<SatEngine>(model, std::move(domains), config, resources, beliefs);
}

}  // namespace puzzlesat::engines
