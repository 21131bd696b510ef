#include <algorithm>
#include <utility>

#include "engines/backtrack/tree_search.hpp"
#include "engines/growing_model.hpp"
#include "engines/loaders.hpp"

namespace puzzlesat::engines {

namespace {

/// One search answers one question, and resumes for as long as that is asked. Another question or a new
/// clause starts another search.
class BacktrackEngine final : public Engine {
public:
    BacktrackEngine(const Model& model, Domains domains, const Config& config, const Deadline& deadline)
        : model_(model), config_(config) {
        // A search begins by establishing as much as it maintains.
        const Consistency implied =
            config_.backtrack.techniques.maintains_consistency() ? Consistency::arc : Consistency::node;
        if (config_.backtrack.consistency <= implied) {
            domains_ = std::move(domains);
            return;
        }
        Tightened tightened = establish(config_.backtrack.consistency, model, std::move(domains), deadline);
        domains_ = std::move(tightened.domains);
        for (Table& relation : tightened.relations) model_.add({std::move(relation)});
        counters_.revisions = tightened.revisions;
        counters_.pruned = tightened.pruned;
    }

    Verdict solve(std::span<const Condition> assumptions, const Budget& budget) override {
        if (enumerated_ || !std::ranges::equal(assumptions, assumptions_)) drop_search();
        assumptions_ = std::vector(assumptions.begin(), assumptions.end());  // They may be the old ones.
        const Verdict verdict = advance({}, budget);
        if (verdict != Verdict::unknown) drop_search();
        return verdict;
    }

    Enumeration enumerate(std::span<const Var> vars, const Budget& budget,
                          const SolutionVisitor& visit) override {
        if (!enumerated_ || !std::ranges::equal(vars, *enumerated_)) drop_search();
        while (true) {
            // The visitor may have ended the search by adding a clause.
            if (!enumerated_) enumerated_.emplace(vars.begin(), vars.end());
            assumptions_.clear();
            const Verdict verdict = advance(vars, budget);
            if (verdict == Verdict::unsatisfiable) return Enumeration::exhausted;
            if (verdict == Verdict::unknown) return Enumeration::out_of_budget;
            if (!visit(solution_)) return Enumeration::stopped_by_visitor;
        }
    }

    [[nodiscard]] const Assignment& solution() const override { return solution_; }

    /// The search keeps no reasons, so it blames every assumption.
    [[nodiscard]] const std::vector<Condition>& failed_assumptions() const override { return assumptions_; }

    void add_clause(const Clause& clause) override {
        drop_search();
        model_.add({clause});
    }

    void hint(Var x, Value value) override { hints_.set(x, value); }

    [[nodiscard]] Counters counters() const override { return counters_; }
    [[nodiscard]] std::string stop_reason() const override {
        return config_.backtrack.node_limit && counters_.nodes >= config_.backtrack.node_limit
                   ? "the node limit was reached"
                   : "";
    }
    [[nodiscard]] const SearchTree* tree() const override { return search_ ? search_->tree() : nullptr; }

private:
    Verdict advance(std::span<const Var> leading, const Budget& budget) {
        if (!search_) {
            std::optional<Domains> domains = domains_ ? assuming(*domains_, assumptions_) : std::nullopt;
            if (!domains) return Verdict::unsatisfiable;
            try {
                search_.emplace(model_.get(), std::move(*domains), config_, leading, hints_, counters_,
                                budget.deadline);
            } catch (const Stopped&) {
                return Verdict::unknown;
            }
        }
        const Verdict verdict = search_->next(budget);
        if (verdict == Verdict::solved) {
            solution_.resize(model_.get().variable_count());
            for (int i = 0; i < std::ssize(solution_); ++i) solution_[i] = search_->domains().min(Var{i});
        }
        return verdict;
    }

    /// What an enumeration has visited stays excluded.
    void drop_search() {
        const std::vector<Clause> visited =
            enumerated_ && search_ ? search_->searched_part() : std::vector<Clause>();
        search_.reset();
        enumerated_.reset();
        for (const Clause& clause : visited) model_.add({clause});
    }

    GrowingModel model_;
    std::optional<Domains> domains_;  ///< Nothing if the model is known to have no solution.
    Config config_;
    Hints hints_;
    Counters counters_ = Counters::zero(EngineType::backtrack);

    std::optional<TreeSearch> search_;
    std::vector<Condition> assumptions_;
    std::optional<std::vector<Var>> enumerated_;  ///< Set if the search is an enumeration.
    Assignment solution_;
};

}  // namespace

std::unique_ptr<Engine> load_backtrack_engine(const Model& model, Domains domains, const Config& config,
                                              const Deadline& deadline) {
    return std::make_unique<BacktrackEngine>(model, std::move(domains), config, deadline);
}

}  // namespace puzzlesat::engines
