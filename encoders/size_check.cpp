#include "encoders/size_check.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include <fmt/format.h>

#include "encoders/circuits/multiplier.hpp"
#include "encoders/linear/linear.hpp"

namespace puzzlesat::encoders {

namespace {

class Forecaster {
public:
    Forecaster(const Model& model, const Domains& domains, EncodingOptions options)
        : domains_(domains),
          alldiff_(row_of(alldiff_encodings, options.alldiff)),
          amo_(row_of(amo_encodings, options.amo)),
          canonical_(canonical_views(model, domains, options)),
          sums_(model, domains, canonical_, options),
          uses_direct_(domains.variable_count()),
          uses_order_(domains.variable_count()),
          uses_log_(domains.variable_count()) {}

    Forecast operator()(const AllDifferent& constraint) {
        if (is_better_by_pairs(constraint.terms, domains_, canonical_)) {
            const auto count = static_cast<double>(constraint.terms.size());
            const Term largest =
                std::ranges::max(constraint.terms, {}, [&](Term term) { return domains_.size(term.var); });
            return count * (count - 1) / 2 * size_of_comparison(largest.var);
        }
        double open = 0;
        double candidates = 0;
        double widest = 0;
        for (const Term& term : constraint.terms) {
            if (domains_.size(term.var) < 2) continue;
            uses_direct_[term.var.index] = true;
            ++open;
            candidates += domains_.size(term.var);
            widest = std::max<double>(widest, domains_.size(term.var));
        }
        if (open < 2) return {};
        // Each fixed term has taken a value of the range away from the others.
        const ValueRange range = value_range(constraint.terms, domains_);
        const double fixed = static_cast<double>(constraint.terms.size()) - open;
        const double values = std::clamp(range.high - range.low + 1 - fixed, widest, candidates);
        return values * alldiff_.size_for_a_value(candidates / values, amo_);
    }

    Forecast operator()(const NotEqual& constraint) const {
        for (const Term term : {constraint.left, constraint.right}) {
            if (is_log(term.var)) return size_of_comparison(term.var);
        }
        const int fewer = std::min(domains_.size(constraint.left.var), domains_.size(constraint.right.var));
        return {0, fewer < 2 ? 0.0 : fewer};
    }

    Forecast operator()(const Table& table) const {
        const auto tuples = static_cast<double>(std::ranges::count_if(
            table.tuples, [&](const std::vector<int>& tuple) { return table.is_possible(tuple, domains_); }));
        if (table.mode == Table::Mode::forbidden) return {0, tuples};
        return {tuples, tuples * static_cast<double>(table.vars.size())};
    }

    Forecast operator()(const Clause& clause) {
        Forecast size;
        for (const Condition& condition : clause.conditions) size += note_use(condition);
        const auto is_fixed = [&](const Condition& condition) { return domains_.is_fixed(condition.var); };
        return size + Forecast{0, std::ranges::any_of(clause.conditions, is_fixed) ? 0.0 : 1.0};
    }

    Forecast operator()(const Linear& constraint) {
        const SumForecast sum = sums_.forecast(constraint);
        for (const WeightedTerm& term : constraint.terms) {
            if (sum.uses_direct) uses_direct_[term.var.index] = true;
            if (sum.uses_order) uses_order_[term.var.index] = true;
        }
        return sum.size;
    }

    Forecast operator()(const Product& product) {
        for (const Term term : {product.left, product.right, product.result})
            uses_log_[term.var.index] = true;
        return forecast_product(product, domains_);
    }

    /// Returns what the condition takes besides a view.
    Forecast note_use(const Condition& condition) {
        if (condition.relation == Relation::not_equal) return {};
        if (is_log(condition.var)) return size_of_comparison(condition.var);
        (condition.relation == Relation::equal ? uses_direct_ : uses_order_)[condition.var.index] = true;
        return {};
    }

    /// After the constraints, which settle whether it needs a second view.
    [[nodiscard]] Forecast of_variable(Var x) const {
        const double size = domains_.size(x);
        if (is_log(x))
            return size_of_comparison(x) + (uses_direct_[x.index] ? size * Forecast{2, 6} : Forecast{});
        if (!uses_log_[x.index] || size <= 2) return of_views_by_rank(x);
        const double bits = std::log2(size);
        return of_views_by_rank(x) + Forecast{bits, size * (canonical_[x.index] == View::order ? 2 : bits)};
    }

private:
    [[nodiscard]] bool is_log(Var x) const { return canonical_[x.index] == View::log; }

    [[nodiscard]] Forecast size_of_comparison(Var x) const {
        return LogView::shape_for(domains_.min(x), domains_.max(x)).width * Forecast{1, 2};
    }

    [[nodiscard]] Forecast of_views_by_rank(Var x) const {
        const View view = canonical_[x.index];
        const double size = domains_.size(x);
        if (size < 2) return {};
        const Forecast booleans{static_cast<double>(view_width(view, domains_.size(x))), 0};
        if (view != View::direct && size == 2) return booleans;
        const Forecast chain{0, size - 2};
        const Forecast channel{size, 3 * size - 2};
        const bool uses_order = uses_order_[x.index];
        if (view == View::order) return booleans + chain + (uses_direct_[x.index] ? channel : Forecast{});
        const Forecast order = uses_order ? chain + channel : Forecast{};
        if (view == View::direct) return booleans + amo_.size(size) + order;
        // The order view is tied to the bits through the direct one.
        return booleans + order + (uses_order ? Forecast{size, size * booleans.variables} : Forecast{});
    }

    const Domains& domains_;
    const AllDiffRow& alldiff_;
    const AmoRow& amo_;
    std::vector<View> canonical_;
    SumEncoder sums_;
    std::vector<bool> uses_direct_;
    std::vector<bool> uses_order_;
    std::vector<bool> uses_log_;
};

/// "230 million".
std::string in_round_words(double number) {
    constexpr std::array units{"", " thousand", " million", " billion", " trillion"};
    std::size_t unit = 0;
    for (; number >= 1000 && unit + 1 < units.size(); ++unit) number /= 1000;
    return fmt::format("{:.{}f}{}", number, number < 10 && unit > 0 ? 1 : 0, units[unit]);
}

/// Names the first that fits, of some encodings that get smaller and, at the end, weaker.
std::string smaller_encoding(const Model& model, const Domains& domains, EncodingOptions options,
                             const FormulaRoom& room) {
    EncodingOptions plain_sums = options;
    plain_sums.card = CardEncoding::automatic;
    plain_sums.pb = PbEncoding::automatic;
    plain_sums.integers = IntEncoding::automatic;
    if (const Forecast size = forecast_size(model, domains, plain_sums); room.fits(size))
        return fmt::format("; --int auto --card auto --pb auto would fit, with about {} clauses",
                           in_round_words(size.clauses));
    plain_sums.integers = IntEncoding::log;
    if (const Forecast size = forecast_size(model, domains, plain_sums);
        row_of(alldiff_encodings, options.alldiff).mixes_views && room.fits(size))
        return fmt::format("; --int log would fit, with about {} clauses", in_round_words(size.clauses));
    for (const EncodingOptions other : {EncodingOptions{options.alldiff, AmoEncoding::automatic},
                                        EncodingOptions{AllDiffEncoding::dual, AmoEncoding::automatic},
                                        EncodingOptions{AllDiffEncoding::dual, AmoEncoding::product},
                                        EncodingOptions{AllDiffEncoding::log, AmoEncoding::automatic}}) {
        const Forecast size = forecast_size(model, domains, other);
        if (!room.fits(size)) continue;
        return fmt::format("; --alldiff {} --amo {} would fit, with about {} clauses",
                           name_of(alldiff_encodings, other.alldiff), name_of(amo_encodings, other.amo),
                           in_round_words(size.clauses));
    }
    return "; no encoding would fit";
}

}  // namespace

Forecast forecast_size(const Model& model, const Domains& domains, EncodingOptions options) {
    Forecaster forecaster(model, domains, options);
    Forecast total;
    for (const Constraint& constraint : model.constraints()) {
        if (constraint.guard) total += forecaster.note_use(*constraint.guard);
        total += std::visit(forecaster, constraint.body);
    }
    for (int i = 0; i < domains.variable_count(); ++i) total += forecaster.of_variable(Var{i});
    return total;
}

void refuse_oversized_formula(const Model& model, const Domains& domains, EncodingOptions options,
                              const FormulaRoom& room) {
    const Forecast size = forecast_size(model, domains, options);
    if (room.fits(size)) return;
    throw Refusal(fmt::format("the formula, of about {} variables and {} clauses, is too large for {}{}{}{}",
                              in_round_words(size.variables), in_round_words(size.clauses), room.name,
                              smaller_encoding(model, domains, options, room),
                              room.other_way.empty() ? "" : "; ", room.other_way));
}

void refuse_oversized_file(const Model& model, const Domains& domains, EncodingOptions options) {
    const auto fits = [](Forecast size) {
        return size.variables <= FormulaSize::most_variables && size.clauses <= FormulaSize::most_clauses;
    };
    refuse_oversized_formula(model, domains, options, {fits, "a file, which holds a billion of each", ""});
}

}  // namespace puzzlesat::encoders
