#include <algorithm>
#include <utility>
#include <vector>

#include "model/value_graph.hpp"
#include "propagation/filters/filter.hpp"

namespace puzzlesat::propagation {

namespace {

/// For an AllDifferent behind a guard. The propagator runs the same rules on the others itself.
class AllDifferentFilter final : public Filter {
public:
    AllDifferentFilter(std::span<const Term> terms, const Domains& domains, AllDifferentRules& rules)
        : terms_(terms.begin(), terms.end()), range_(value_range(terms, domains)), rules_(rules) {
        const auto key = [](const Term& term) { return std::pair(term.var.index, term.offset); };
        std::ranges::sort(terms_, {}, key);
        repeats_a_term_ = std::ranges::adjacent_find(terms_, {}, key) != terms_.end();
    }

    bool revise(DomainStore& store) override {
        if (repeats_a_term_) return false;
        // A rule has its turn once all the cheaper ones find nothing.
        for (int rule = naked_singles; rule < rules_.count();) {
            const std::size_t before = store.changes();
            const bool alive =
                rule == naked_singles ? remove_fixed(store) : rules_.apply(rule, terms_, range_, store);
            if (!alive) return false;
            rule = store.changes() == before ? rule + 1 : naked_singles;
        }
        return true;
    }

private:
    static constexpr int naked_singles = -1;

    bool remove_fixed(DomainStore& store) {
        const std::span<const Term> open = std::ranges::partition(
            terms_, [&](const Term& term) { return store.domains().is_fixed(term.var); });
        return remove_fixed_values(std::span(terms_).first(terms_.size() - open.size()), open, range_, store);
    }

    std::vector<Term> terms_;
    ValueRange range_;
    AllDifferentRules& rules_;
    bool repeats_a_term_;
};

}  // namespace

std::unique_ptr<Filter> make_all_different_filter(std::span<const Term> terms, const Domains& domains,
                                                  AllDifferentRules& rules) {
    return std::make_unique<AllDifferentFilter>(terms, domains, rules);
}

}  // namespace puzzlesat::propagation
