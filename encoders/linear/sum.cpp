#include "encoders/linear/sum.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace puzzlesat::encoders {

namespace {

/// Of the term's excess over its least value.
Ladder ladder_of(const WeightedTerm& term, LiteralStore& store) {
    const auto [coefficient, x] = term;
    std::vector<Value> values = store.domains().values(x);
    if (coefficient < 0) std::ranges::reverse(values);
    Ladder ladder;
    for (const Value value : std::span(values).subspan(1)) {
        const Lit is_reached = values.size() == 2 ? store.equals(x, value)
                               : coefficient > 0  ? ~store.at_most(x, value - 1)
                                                  : store.at_most(x, value);
        ladder.steps.push_back({coefficient * (value - values.front()), is_reached});
    }
    return ladder;
}

/// Of how far it stays below its top.
Ladder reversed(const Ladder& ladder) {
    Ladder gap;
    for (std::size_t i = ladder.steps.size(); i-- > 0;)
        gap.steps.push_back(
            {ladder.top() - (i > 0 ? ladder.steps[i - 1].height : 0), ~ladder.steps[i].is_reached});
    return gap;
}

/// Forbids the steps that are too high alone. Nothing if that is all there is to say.
std::optional<Inequality> normalised(std::vector<Ladder> ladders, std::int64_t bound, ClauseWriter& out) {
    if (bound < 0) {
        out.add({});
        return std::nullopt;
    }
    std::int64_t total = 0;
    std::int64_t factor = 0;
    for (Ladder& ladder : ladders) {
        const auto too_high = std::ranges::upper_bound(ladder.steps, bound, {}, &Ladder::Step::height);
        if (too_high != ladder.steps.end()) out.add({~too_high->is_reached});
        ladder.steps.erase(too_high, ladder.steps.end());
        total += ladder.top();
        for (const Ladder::Step& step : ladder.steps) factor = std::gcd(factor, step.height);
    }
    if (total <= bound) return std::nullopt;
    std::erase_if(ladders, [](const Ladder& ladder) { return ladder.steps.empty(); });
    for (Ladder& ladder : ladders) {
        for (Ladder::Step& step : ladder.steps) step.height /= factor;
    }
    return Inequality{std::move(ladders), bound / factor};
}

}  // namespace

std::vector<Lit> first_steps(const Inequality& count) {
    std::vector<Lit> literals;
    literals.reserve(count.ladders.size());
    for (const Ladder& ladder : count.ladders) literals.push_back(ladder.steps.front().is_reached);
    return literals;
}

InequalityOutline outline_of(const Inequality& inequality) {
    InequalityOutline outline{{}, static_cast<double>(inequality.bound)};
    for (const Ladder& ladder : inequality.ladders)
        outline.terms.push_back(
            {static_cast<double>(ladder.steps.size()), static_cast<double>(ladder.top())});
    return outline;
}

void spell_out_log_terms(Sum& sum, LiteralStore& store) {
    for (const auto [coefficient, x] : sum.terms) {
        if (!store.is_log(x)) continue;
        const LogView& view = store.log_view(x);
        sum.bound -= coefficient * view.base();
        std::int64_t weight = coefficient;
        for (const Lit bit : view.bits()) {
            sum.ladders.push_back({{{std::abs(weight), weight > 0 ? bit : ~bit}}});
            sum.bound -= std::min<std::int64_t>(weight, 0);
            weight *= 2;
        }
    }
    std::erase_if(sum.terms, [&](const WeightedTerm& term) { return store.is_log(term.var); });
}

void encode_as_inequalities(const Sum& sum, LiteralStore& store, ClauseWriter& out,
                            const std::function<void(const Inequality&, ClauseWriter&)>& encode) {
    std::vector<Ladder> ladders = sum.ladders;
    std::int64_t bound = sum.bound;
    for (const WeightedTerm& term : sum.terms) {
        ladders.push_back(ladder_of(term, store));
        bound -= range_of(term, store.domains()).low;
    }
    const auto at_most = [&](std::vector<Ladder> addends, std::int64_t most, ClauseWriter& writer) {
        if (const std::optional<Inequality> rest = normalised(std::move(addends), most, writer))
            encode(*rest, writer);
    };
    if (sum.comparison == Comparison::at_most) return at_most(std::move(ladders), bound, out);

    std::vector<Ladder> gaps;
    std::int64_t total = 0;
    for (const Ladder& ladder : ladders) {
        gaps.push_back(reversed(ladder));
        total += ladder.top();
    }
    if (sum.comparison == Comparison::equal) {
        at_most(std::move(ladders), bound, out);
        at_most(std::move(gaps), total - bound, out);
        return;
    }
    const Lit is_below = out.new_literal();
    ClauseWriter below = out.where(is_below);
    ClauseWriter above = out.where(~is_below);
    at_most(std::move(ladders), bound - 1, below);
    at_most(std::move(gaps), total - bound - 1, above);
}

Forecast forecast_as_inequalities(const Linear& sum, const Domains& domains,
                                  const std::function<Forecast(const InequalityOutline&)>& size) {
    SumRange whole;
    std::int64_t factor = 0;
    for (const WeightedTerm& term : sum.terms) {
        const SumRange range = range_of(term, domains);
        whole = {whole.low + range.low, whole.high + range.high};
        factor = std::gcd(factor, domains.size(term.var) == 2 ? range.high - range.low : term.coefficient);
    }
    const auto at_most = [&](std::int64_t slack) -> Forecast {
        const std::int64_t bound = slack / factor;
        InequalityOutline outline{{}, static_cast<double>(bound)};
        double total = 0;
        for (const WeightedTerm& term : sum.terms) {
            const SumRange range = range_of(term, domains);
            const double top = static_cast<double>(range.high - range.low) / static_cast<double>(factor);
            const double all_steps = domains.size(term.var) - 1;
            const double steps = std::floor(all_steps * std::min(outline.bound / top, 1.0));
            if (steps > 0)
                total +=
                    outline.terms.emplace_back(InequalityOutline::Term{steps, top * steps / all_steps}).top;
        }
        return slack >= 0 && total > outline.bound ? size(outline) : Forecast{0, 1};
    };
    const std::int64_t margin = sum.comparison == Comparison::not_equal ? 1 : 0;
    const Forecast from_above = at_most(sum.bound - whole.low - margin);
    return sum.comparison == Comparison::at_most ? from_above
                                                 : from_above + at_most(whole.high - sum.bound - margin);
}

}  // namespace puzzlesat::encoders
