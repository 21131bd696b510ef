#pragma once

#include <array>
#include <functional>
#include <unordered_map>
#include <vector>

#include "encoders/at_most_one.hpp"
#include "encoders/circuits/log_view.hpp"
#include "encoders/view.hpp"
#include "model/model.hpp"

namespace puzzlesat::encoders {

/// The literals that stand for the model's variables.
///
/// Each variable that is not fixed gets its canonical view at once; these are the first variables of the
/// formula, and each of their models is one assignment. Other views are made on demand and channelled to
/// the canonical one, so that encodings mix; from a log view, literal by literal. What the domain decides
/// comes back as a constant.
class LiteralStore {
public:
    /// `domains` and `formula` must outlive the store. With `mixes_views`, any constraint on equality may
    /// use the direct view of a small domain, whatever the canonical one is. The variables are numbered by
    /// falling `priorities`, or without those by rising size.
    LiteralStore(const Domains& domains, std::vector<View> canonical, AmoEncoder at_most_one,
                 Formula& formula, bool mixes_views = false, std::span<const float> priorities = {});

    Lit equals(Var x, Value value);
    Lit at_most(Var x, Value value);
    Lit literal(const Condition& condition);

    /// Bit `position` of the rank of x's value in its domain.
    Lit bit(Var x, int position);

    /// It lives as long as the store.
    const LogView& log_view(Var x);

    /// New bits that spell `number(value)`, for a variable that has a view by rank.
    Bits tabulate(Var x, const std::function<std::uint64_t(Value)>& number);

    /// The literals of the canonical view that are true where x has the value, which must be in its domain.
    [[nodiscard]] std::vector<Lit> spelling(Var x, Value value) const;

    /// Appends literals whose disjunction says `x != value`, from the canonical view, unless the store
    /// mixes views and x has at most `largest_mixed` values.
    void append_differs(Var x, Value value, std::vector<Lit>& clause);

    static constexpr int largest_mixed = 1024;

    [[nodiscard]] const Domains& domains() const { return domains_; }
    [[nodiscard]] View canonical_view(Var x) const { return canonical_[x.index]; }
    [[nodiscard]] std::span<const View> canonical_views() const { return canonical_; }
    [[nodiscard]] bool is_log(Var x) const { return canonical_view(x) == View::log; }
    [[nodiscard]] int canonical_width(Var x) const;

    /// The first Boolean variable of the canonical view of a variable that is not fixed.
    [[nodiscard]] int first_canonical(Var x) const {
        return first_[x.index][static_cast<std::size_t>(canonical_view(x))];
    }

    /// The assignment that a model of the formula stands for.
    [[nodiscard]] Assignment decode(const std::function<bool(int variable)>& is_true) const;

private:
    /// A variable with two values and one Boolean needs no further view.
    [[nodiscard]] bool has_one_boolean(Var x) const {
        return canonical_view(x) != View::direct && domains_.size(x) == 2;
    }
    [[nodiscard]] Lit is_larger(Var x) const {
        return Lit(canonical_view(x) == View::bits ? first_canonical(x) : -first_canonical(x));
    }

    /// `Domains::rank`, which would take too long on a large domain.
    [[nodiscard]] int rank_of(Var x, Value value) const;

    /// The first Boolean variable of the view, which is made if need be.
    int first(Var x, View view);
    int allocate(Var x, View view);

    void constrain_canonical(Var x, AmoEncoder at_most_one);
    void chain_order(Var x);
    void channel_order(Var x);
    void channel_bits(Var x);
    std::vector<Lit> direct_literals(Var x);

    const Domains& domains_;
    std::vector<View> canonical_;
    bool mixes_views_;
    Formula& formula_;
    ClauseWriter out_;
    std::vector<std::array<int, views.size()>> first_;  ///< By variable and view; 0 until it is made.
    std::unordered_map<int, std::vector<Value>> listed_values_;  ///< Of the large domains.
    std::unordered_map<int, LogView> log_views_;
};

}  // namespace puzzlesat::encoders
