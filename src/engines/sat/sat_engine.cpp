#include "engines/sat/sat_engine.hpp"

#include <utility>

#include "engines/sat/cadical_solver.hpp"

namespace puzzlesat {

namespace {

class SatEngine final : public Engine {
public:
    SatEngine(const Model& model, Domains domains, const Config& config, const Deadline& deadline)
        : domains_(std::move(domains)),
          solver_(config.tuning, config.seed),
          encoder_(model, domains_, config.encoding, config.repeats(), solver_, deadline) {}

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
        const Verdict verdict = solver_.solve(literals, budget.deadline, budget.effort);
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

    void hint(Var x, int value) override {
        if (!domains_.contains(x, value) || domains_.is_fixed(x)) return;
        const View view = encoder_.store().canonical_view();
        for (int i = 0; i < view_width(view, domains_.size(x)); ++i) {
            const Lit lit(encoder_.store().first_canonical(x) + i);
            solver_.prefer(is_set_for(view, i, domains_.rank(x, value)) ? lit : ~lit);
        }
    }

    Enumeration enumerate(std::span<const Var> vars, const Budget& budget,
                          const SolutionVisitor& visit) override {
        Clause another;
        while (true) {
            const Verdict verdict = solve({}, budget);
            if (verdict == Verdict::unsatisfiable) return Enumeration::exhausted;
            if (verdict == Verdict::unknown) return Enumeration::out_of_budget;
            // The clause names the chosen variables alone, so auxiliary ones cannot repeat a solution.
            another.conditions.clear();
            for (const Var x : vars)
                another.conditions.push_back({x, Relation::not_equal, solution_[x.index]});
            add_clause(another);
            if (!visit(solution_)) return Enumeration::stopped_by_visitor;
        }
    }

    [[nodiscard]] Counters counters() const override {
        return {.variables = encoder_.size().variables,
                .clauses = encoder_.size().clauses,
                .conflicts = solver_.conflicts()};
    }

private:
    Domains domains_;
    CadicalSolver solver_;
    ModelEncoder encoder_;
    Assignment solution_;
    std::vector<Condition> failed_;
};

}  // namespace

std::unique_ptr<Engine> load_sat_engine(const Model& model, Domains domains, const Config& config,
                                        const Deadline& deadline) {
    return std::make_unique<SatEngine>(model, std::move(domains), config, deadline);
}

}  // namespace puzzlesat
