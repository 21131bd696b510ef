// An engine that sees the model with its variables and constraints in a random order.

#include <algorithm>

#include "base/random.hpp"
#include "engines/loaders.hpp"

namespace puzzlesat::engines {

namespace {

class ShuffledEngine final : public Engine {
public:
    ShuffledEngine(const Model& model, const Domains& domains, Config config, const Resources& resources)
        : old_of_(Random(config.seed).permutation(model.variable_count())), new_of_(old_of_.size()) {
        DeadlinePacer pacer(resources.deadline);
        Domains shuffled;
        for (const int old : old_of_) {
            pacer.tick();
            const IntegerSet values = domains.as_set(Var{old});
            new_of_[old] = domains.is_wide(Var{old}) ? shuffled.add_wide(values)
                                                     : shuffled.add(as_ints(domains.values(Var{old})));
        }
        model_ = Model(shuffled);
        Random random(config.seed + 1);
        for (const int index : random.permutation(static_cast<int>(model.constraints().size()))) {
            pacer.tick();
            model_.add(renamed(model.constraints()[index]));
        }
        Guidance guidance = model.guidance();
        for (Condition& start : guidance.warm_start) rename(start.var);
        for (SearchPhase& phase : guidance.phases) rename_all(phase.vars);
        rename_all(guidance.decisions);
        model_.guide(std::move(guidance));
        if (model.objective()) model_.minimise(new_of_[model.objective()->index]);
        config.shuffles = false;
        engine_ = load_engine(model_, std::move(shuffled), config, resources);
    }

    Verdict solve(std::span<const Condition> assumptions, const Budget& budget) override {
        std::vector<Condition> moved(assumptions.begin(), assumptions.end());
        for (Condition& each : moved) rename(each.var);
        const Verdict verdict = engine_->solve(moved, budget);
        if (verdict == Verdict::solved) take(engine_->solution());
        if (verdict == Verdict::unsatisfiable) failed_ = engine_->failed_assumptions();
        for (Condition& each :
             verdict == Verdict::unsatisfiable ? std::span(failed_) : std::span<Condition>())
            each.var = {old_of_[each.var.index]};
        return verdict;
    }

    Enumeration enumerate(std::span<const Var> vars, const Budget& budget,
                          const SolutionVisitor& visit) override {
        std::vector<Var> moved(vars.begin(), vars.end());
        rename_all(moved);
        std::ranges::sort(moved);
        return engine_->enumerate(moved, budget,
                                  [&](const Assignment& values) { return visit(take(values)); });
    }

    [[nodiscard]] const Assignment& solution() const override { return solution_; }
    [[nodiscard]] const std::vector<Condition>& failed_assumptions() const override { return failed_; }
    void add_clause(const Clause& clause) override {
        engine_->add_clause(std::get<Clause>(renamed({clause}).body));
    }
    void hint(Var x, Value value) override { engine_->hint(new_of_[x.index], value); }
    [[nodiscard]] Counters counters() const override { return engine_->counters(); }
    [[nodiscard]] std::string stop_reason() const override { return engine_->stop_reason(); }
    [[nodiscard]] PortfolioReport portfolio_report() const override { return engine_->portfolio_report(); }

private:
    void rename(Var& x) const { x = new_of_[x.index]; }
    void rename_all(std::vector<Var>& vars) const {
        for (Var& x : vars) rename(x);
    }
    [[nodiscard]] Constraint renamed(Constraint constraint) const {
        for_each_variable(constraint, [&](Var& x) { rename(x); });
        return constraint;
    }

    const Assignment& take(const Assignment& values) {
        solution_.resize(new_of_.size());
        for (std::size_t i = 0; i < new_of_.size(); ++i) solution_[i] = values[new_of_[i].index];
        return solution_;
    }

    std::vector<int> old_of_;
    std::vector<Var> new_of_;
    Model model_;
    std::unique_ptr<Engine> engine_;
    Assignment solution_;
    std::vector<Condition> failed_;
};

}  // namespace

std::unique_ptr<Engine> load_shuffled_engine(const Model& model, const Domains& domains, const Config& config,
                                             const Resources& resources) {
    return std::make_unique<ShuffledEngine>(model, domains, config, resources);
}

}  // namespace puzzlesat::engines
