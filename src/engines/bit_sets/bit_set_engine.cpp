#include <set>

#include "engines/bit_sets/bit_search.hpp"
#include "engines/loaders.hpp"
#include "propagation/implied_sums.hpp"

namespace puzzlesat::engines {

namespace {

/// What a dead end and a conflict of CaDiCaL cost, in the units of `BitSearch::work`.
constexpr std::uint64_t work_per_dead_end = 100;
constexpr std::uint64_t work_per_conflict = 800;

/// Each solution costs SAT a clause, so once the search has found so many it goes on alone.
constexpr std::size_t most_shared_solutions = 100;

class BitSetEngine final : public Engine {
public:
    BitSetEngine(const Model& model, Domains domains, const Config& config, const Resources& resources,
                 std::uint64_t head_start)
        : model_(model),
          domains_(std::move(domains)),
          config_(config),
          executor_(resources.executor),
          search_(model, domains_, resources.deadline),
          head_start_(head_start),
          search_share_(search_.has_sums() ? 8 : 1),
          uses_sat_(config.engine == EngineType::sat) {}

    Verdict solve(std::span<const Condition> assumptions, const Budget& budget) override {
        if (enumerated_ || !std::ranges::equal(assumptions, assumptions_)) drop_search();
        assumptions_ = std::vector(assumptions.begin(), assumptions.end());  // They may be the old ones.
        const Verdict verdict = advance(budget);
        if (verdict != Verdict::unknown) drop_search();
        return verdict;
    }

    Enumeration enumerate(std::span<const Var> vars, const Budget& budget,
                          const SolutionVisitor& visit) override {
        if (!enumerated_ || !std::ranges::equal(vars, *enumerated_)) drop_search();
        assumptions_.clear();
        while (true) {
            // The visitor may have ended the search by adding a clause.
            if (!enumerated_) enumerated_.emplace(vars.begin(), vars.end());
            const Verdict verdict = advance(budget);
            if (verdict == Verdict::unsatisfiable) return Enumeration::exhausted;
            if (verdict == Verdict::unknown) return Enumeration::out_of_budget;
            if (is_news(vars) && !visit(solution())) return Enumeration::stopped_by_visitor;
        }
    }

    [[nodiscard]] const Assignment& solution() const override {
        return winner_ == EngineType::sat ? sat_->solution() : search_.solution();
    }

    /// The search keeps no reasons, so it blames every assumption.
    [[nodiscard]] const std::vector<Condition>& failed_assumptions() const override {
        return winner_ == EngineType::sat ? sat_->failed_assumptions() : assumptions_;
    }

    void add_clause(const Clause& clause) override {
        drop_search();
        search_.add_clause(clause);
        if (uses_sat_) for_sat_.push_back(clause);
    }

    void hint(Var x, Value value) override { search_.hint(x, value); }

    [[nodiscard]] Counters counters() const override {
        if (config_.engine != EngineType::sat) return search_.counters();
        Counters counters = sat_ ? sat_->counters() : Counters::zero(EngineType::sat);
        counters.nodes = search_.counters().nodes;
        return counters;
    }

    [[nodiscard]] PortfolioReport portfolio_report() const override { return {winner_, encode_seconds_}; }

private:
    /// Tells each of the two what the other has found. False if SAT has given this solution before.
    bool is_news(std::span<const Var> vars) {
        if (!uses_sat_ && found_by_sat_.empty()) return true;
        std::vector<Value> key;
        for (const Var x : vars) key.push_back(solution()[x.index]);
        if (winner_ == EngineType::backtrack && found_by_sat_.erase(key) > 0) return false;
        if (winner_ == EngineType::sat) found_by_sat_.insert(std::move(key));
        if (winner_ == EngineType::backtrack && ++found_by_search_ > most_shared_solutions) uses_sat_ = false;
        if (uses_sat_) for_sat_.push_back(differing_from(solution(), vars));
        return true;
    }

    /// What an enumeration has visited stays excluded.
    void drop_search() {
        if (std::exchange(is_under_way_, false) && enumerated_) {
            for (const Clause& clause : search_.searched_part()) search_.add_clause(clause);
            for (const std::vector<Value>& key : std::exchange(found_by_sat_, {})) {
                Clause clause;
                for (std::size_t i = 0; i < key.size(); ++i)
                    clause.conditions.push_back({(*enumerated_)[i], Relation::not_equal, key[i]});
                search_.add_clause(clause);
            }
        }
        enumerated_.reset();
    }

    Verdict advance(const Budget& budget) {
        if (!std::exchange(is_under_way_, true)) {
            search_.start(assumptions_, enumerated_.value_or(std::vector<Var>()));
            due_ = search_.work() + search_share_ * head_start_;
        }
        winner_ = EngineType::backtrack;
        const std::uint64_t limit =
            budget.effort ? search_.work() + work_per_dead_end * *budget.effort : BitSearch::no_limit;
        Verdict verdict = Verdict::unknown;
        if (uses_sat_) {
            verdict = search_.next(budget.deadline, std::min(due_, limit));
            if (verdict != Verdict::unknown || search_.work() >= limit || budget.deadline.expired())
                return verdict;
            load_sat(budget.deadline);
        }
        return uses_sat_ ? search_with_both(budget) : search_.next(budget.deadline, limit);
    }

    /// If the formula is too large, the search goes on alone.
    void load_sat(const Deadline& deadline) {
        try {
            if (!sat_)
                timed(encode_seconds_, [&] {
                    const std::optional<Domains> root = search_.root_domains(domains_);
                    strengthened_ = root ? with_implied_sums(model_, *root, deadline) : std::nullopt;
                    if (root)
                        sat_ = load_sat_engine(strengthened_ ? *strengthened_ : model_, *root, config_,
                                               {deadline, executor_});
                });
        } catch (const Stopped&) {
            uses_sat_ = deadline.expired();
        } catch (const Refusal&) {
            uses_sat_ = false;
        }
    }

    /// The search has its turns in the pauses of CaDiCaL.
    Verdict search_with_both(Budget budget) {
        if (!sat_) return Verdict::unknown;
        for (const Clause& clause : std::exchange(for_sat_, {})) sat_->add_clause(clause);
        Verdict by_search = Verdict::unknown;
        std::optional<std::uint64_t> counted;
        const Deadline deadline = budget.deadline;
        budget.on_progress = [&](std::uint64_t conflicts) {
            const std::uint64_t spent =
                work_per_conflict * (conflicts - std::exchange(counted, conflicts).value_or(conflicts));
            due_ += search_share_ * spent;
            if (by_search == Verdict::unknown && due_ > search_.work() + head_start_ / 4)
                by_search = search_.next(deadline, due_);
            return by_search != Verdict::unknown;
        };
        const Verdict by_sat = sat_->solve(assumptions_, budget);
        if (by_search != Verdict::unknown) return by_search;
        winner_ = EngineType::sat;
        return by_sat;
    }

    const Model& model_;
    Domains domains_;
    Config config_;
    Executor executor_;
    BitSearch search_;
    std::uint64_t head_start_;
    /// The search's time, as a multiple of SAT's. On sums it is mostly ten times as fast; else either may be
    /// far ahead.
    std::uint64_t search_share_;
    bool is_under_way_ = false;
    std::uint64_t due_ = 0;  ///< The work that the search may have done by now.
    std::vector<Condition> assumptions_;
    std::optional<std::vector<Var>> enumerated_;  ///< Set if the search is an enumeration.

    bool uses_sat_;
    std::optional<Model> strengthened_;
    std::unique_ptr<Engine> sat_;  ///< Loaded when it is first needed.
    std::vector<Clause> for_sat_;
    std::set<std::vector<Value>> found_by_sat_;  ///< Those that the search has yet to meet.
    std::size_t found_by_search_ = 0;
    double encode_seconds_ = 0;
    EngineType winner_ = EngineType::backtrack;
};

}  // namespace

std::unique_ptr<Engine> load_bit_set_engine(const Model& model, Domains domains, const Config& config,
                                            const Resources& resources, std::uint64_t head_start) {
    return std::make_unique<BitSetEngine>(model, std::move(domains), config, resources, head_start);
}

}  // namespace puzzlesat::engines
