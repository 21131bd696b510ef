#include "engines/sat/lazy_all_different.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/distinct.hpp"
#include "propagation/alldiff/hall_sets.hpp"
#include "propagation/alldiff/matching_filter.hpp"

namespace puzzlesat::engines {

namespace {

/// It mirrors the solver's trail in a DomainStore. The matching filter tries that quickly, and only where it
/// would remove something are the Hall sets looked for.
class LazyAllDifferent final : public SatPropagator {
public:
    LazyAllDifferent(const Model& model, LiteralStore& literals)
        : mirror_(literals.domains()),
          candidates_(model.variable_count()),
          groups_of_(model.variable_count()) {
        for (const Constraint& constraint : model.constraints()) {
            const auto* body = std::get_if<AllDifferent>(&constraint.body);
            if (body != nullptr && !constraint.guard && suits(body->terms, literals))
                add_group(body->terms, literals);
        }
    }

    [[nodiscard]] std::vector<int> observed_variables() const override {
        std::vector<int> variables;
        for (const std::vector<Candidate>& own : candidates_) {
            for (const Candidate& each : own) variables.push_back(each.literal.variable());
        }
        sort_distinct(variables);
        return variables;
    }

    void note_true(Lit lit) override {
        if (slot_of(lit) >= ruled_out_by_.size() || !ruled_out_by_[slot_of(lit)]) return;
        const auto [x, value] = *ruled_out_by_[slot_of(lit)];
        // The solver will find its own conflict if no value is left.
        if (mirror_.domains().is_fixed(x) || !mirror_.domains().narrow_contains(x, value)) return;
        std::ignore = mirror_.remove_narrow(x, value);
        for (const int group : groups_of_[x.index]) enqueue(group);
    }

    void note_decision() override { marks_.push_back(mirror_.changes()); }

    void backtrack(std::size_t level) override {
        if (level >= marks_.size()) return;
        mirror_.undo(marks_[level]);
        marks_.resize(level);
        for (const int group : queue_) groups_[group].is_queued = false;
        queue_.clear();
        implied_.clear();
        conflict_.reset();
    }

    std::optional<Lit> propagate() override {
        while (implied_.empty() && !conflict_ && !queue_.empty()) {
            Group& group = groups_[queue_.back()];
            queue_.pop_back();
            group.is_queued = false;
            revise(group);
        }
        if (implied_.empty()) return std::nullopt;
        const Lit lit = implied_.back();
        implied_.pop_back();
        return lit;
    }

    [[nodiscard]] std::vector<Lit> reason_for(Lit lit) const override {
        std::vector<Lit> clause = *reasons_[slot_of(lit)];
        clause.push_back(lit);
        return clause;
    }

    std::optional<std::vector<Lit>> take_conflict() override {
        return std::exchange(conflict_, std::nullopt);
    }

private:
    struct Candidate {
        int value;
        Lit literal;
    };
    struct Group {
        std::vector<Term> terms;
        ValueRange range;
        bool is_queued = false;
    };
    using Reason = std::shared_ptr<const std::vector<Lit>>;

    static std::size_t slot_of(Lit lit) {
        return 2 * static_cast<std::size_t>(lit.variable()) + (lit.is_positive() ? 1 : 0);
    }

    static bool suits(std::span<const Term> terms, const LiteralStore& literals) {
        constexpr int most_values = 4096;
        const Domains& domains = literals.domains();
        const auto is_listed = [&](Term x) { return domains.size(x.var) > 0 && !literals.is_log(x.var); };
        if (terms.size() < 3 || !std::ranges::all_of(terms, is_listed)) return false;
        const ValueRange range = value_range(terms, domains);
        return range.high - range.low < most_values;
    }

    void add_group(const std::vector<Term>& terms, LiteralStore& literals) {
        const auto group = static_cast<int>(groups_.size());
        groups_.push_back({terms, value_range(terms, literals.domains())});
        enqueue(group);
        for (const Term term : terms) {
            const Var x = term.var;
            groups_of_[x.index].push_back(group);
            if (literals.domains().is_fixed(x) || !candidates_[x.index].empty()) continue;
            literals.domains().for_each_narrow(x, [&](int value) {
                const Lit literal = literals.equals(x, value);
                candidates_[x.index].push_back({value, literal});
                ruled_out_by_.resize(std::max(ruled_out_by_.size(), slot_of(~literal) + 1));
                ruled_out_by_[slot_of(~literal)] = {x, value};
            });
        }
        reasons_.resize(ruled_out_by_.size());
    }

    void enqueue(int group) {
        if (!std::exchange(groups_[group].is_queued, true)) queue_.push_back(group);
    }

    void revise(const Group& group) {
        const std::size_t mark = mirror_.changes();
        const bool is_alive = matching_.filter(group.terms, group.range, mirror_);
        if (is_alive && mirror_.changes() == mark) return;
        std::vector<std::pair<Var, int>> removed;
        mirror_.for_each_removed(mark, [&](Var x, int value) { removed.emplace_back(x, value); });
        mirror_.undo(mark);  // The solver tells of them again, in its own order.
        if (const std::optional<HallSet> crowded =
                finder_.match(group.terms, group.range, mirror_.domains())) {
            conflict_ = ways_out_of(*crowded, group);
        } else {
            explain(removed, group);
        }
    }

    void explain(std::span<const std::pair<Var, int>> removed, const Group& group) {
        std::map<int, std::pair<std::optional<HallSet>, Reason>> by_value;
        for (const auto& [x, value] : removed) {
            const auto term = std::ranges::find(group.terms, x, &Term::var);
            const auto [entry, is_new] = by_value.try_emplace(value + term->offset);
            auto& [set, reason] = entry->second;
            if (is_new) set = finder_.set_that_needs(entry->first);
            // A variable that is in several terms may have lost the value through another.
            if (!set || std::ranges::count(set->terms, term - group.terms.begin()) > 0) continue;
            if (!reason) reason = std::make_shared<const std::vector<Lit>>(ways_out_of(*set, group));
            const Lit lit =
                ~std::ranges::lower_bound(candidates_[x.index], value, {}, &Candidate::value)->literal;
            reasons_[slot_of(lit)] = reason;
            implied_.push_back(lit);
        }
    }

    /// The literals by which one of its terms would take a value beyond its own. All are false.
    [[nodiscard]] std::vector<Lit> ways_out_of(const HallSet& set, const Group& group) const {
        std::vector<Lit> literals;
        for (const int place : set.terms) {
            const Term term = group.terms[place];
            for (const auto [value, literal] : candidates_[term.var.index]) {
                if (!std::ranges::binary_search(set.values, value + term.offset)) literals.push_back(literal);
            }
        }
        return literals;
    }

    DomainStore mirror_;
    std::vector<std::size_t> marks_;  ///< Into its trail, for each decision.
    std::vector<std::vector<Candidate>>
        candidates_;  ///< By variable, rising. Empty if it is fixed or in no group.
    std::vector<std::vector<int>> groups_of_;
    std::vector<Group> groups_;
    std::vector<int> queue_;

    // By the slot of a literal.
    std::vector<std::optional<std::pair<Var, int>>> ruled_out_by_;
    std::vector<Reason> reasons_;

    std::vector<Lit> implied_;
    std::optional<std::vector<Lit>> conflict_;
    MatchingFilter matching_;
    HallSetFinder finder_;
};

}  // namespace

std::unique_ptr<SatPropagator> make_lazy_all_different(const Model& model, LiteralStore& store) {
    return std::make_unique<LazyAllDifferent>(model, store);
}

}  // namespace puzzlesat::engines
