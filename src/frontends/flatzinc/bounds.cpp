#include <algorithm>
#include <cmath>
#include <limits>

#include "frontends/flatzinc/forms.hpp"
#include "frontends/flatzinc/translation.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

constexpr double infinite = std::numeric_limits<double>::infinity();

/// Doubles are exact below 2^53, and this stays well clear of that.
constexpr double exact_below = 0x1p48;

struct Interval {
    double low = -infinite;
    double high = infinite;

    [[nodiscard]] double magnitude() const { return std::max(-low, high); }
};

Interval product_of(Interval a, Interval b) {
    if (a.magnitude() == infinite || b.magnitude() == infinite) return {};
    const auto [low, high] = std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
    return {low, high};
}

class Narrower {
public:
    explicit Narrower(const Program& program) {
        domains_.reserve(program.variables.size());
        for (const Variable& variable : program.variables) domains_.push_back(variable.domain);
    }

    /// False if no domain has changed.
    bool sweep(const Program& program, bool is_backward, DeadlinePacer& pacer) {
        has_news_ = false;
        for (std::size_t i = 0; i < program.calls.size(); ++i, pacer.tick()) {
            const Call& call = program.calls[is_backward ? program.calls.size() - 1 - i : i];
            if (!call.truth) apply(call);
        }
        return has_news_;
    }

    std::vector<IntegerSet> release() && { return std::move(domains_); }

private:
    [[nodiscard]] Interval interval_of(const Operand& operand) const {
        const auto low =
            static_cast<double>(operand.is_constant() ? operand.value : domains_[operand.variable].min());
        const auto high =
            static_cast<double>(operand.is_constant() ? operand.value : domains_[operand.variable].max());
        Interval interval;
        if (std::abs(low) < exact_below) interval.low = low;
        if (std::abs(high) < exact_below) interval.high = high;
        return interval;
    }

    void restrict(const Operand& operand, const IntegerSet& allowed) {
        if (operand.is_constant()) return;
        IntegerSet narrower = domains_[operand.variable].within(allowed);
        has_news_ = has_news_ || narrower != domains_[operand.variable];
        domains_[operand.variable] = std::move(narrower);
    }

    void restrict(const Operand& operand, Interval allowed) {
        const Interval now = interval_of(operand);
        if (allowed.low <= now.low && allowed.high >= now.high) return;
        restrict(operand,
                 IntegerSet(std::abs(allowed.low) < exact_below ? std::llround(std::ceil(allowed.low))
                                                                : -IntegerSet::endless,
                            std::abs(allowed.high) < exact_below ? std::llround(std::floor(allowed.high))
                                                                 : IntegerSet::endless));
    }

    /// `sign` times the sum is at most 0.
    void apply_at_most(const Sum& sum, double sign) {
        std::vector<double> least;
        double total = 0;
        double magnitude = 0;
        for (const auto& [coefficient, operand] : sum.addends) {
            const double factor = sign * static_cast<double>(coefficient);
            least.push_back(
                factor == 0 ? 0
                            : factor * (factor > 0 ? interval_of(operand).low : interval_of(operand).high));
            total += std::isfinite(least.back()) ? least.back() : 0;
            magnitude += std::isfinite(least.back()) ? std::abs(least.back()) : 0;
        }
        const auto unbounded = std::ranges::count(least, -infinite);
        for (std::size_t i = 0; i < least.size() && unbounded <= 1 && magnitude < exact_below; ++i) {
            const double factor = sign * static_cast<double>(sum.addends[i].coefficient);
            if (factor == 0 || (unbounded == 1 && least[i] != -infinite)) continue;
            const double limit = (unbounded == 1 ? -total : least[i] - total) / factor;
            restrict(sum.addends[i].operand,
                     factor > 0 ? Interval{-infinite, limit} : Interval{limit, infinite});
        }
    }

    void apply_element(const Call& call) {
        const std::span<const Operand> items = call.array(1);
        restrict(call.operand(0), IntegerSet(1, std::ssize(items)));
        std::vector<Integer> constants;
        Interval hull{infinite, -infinite};
        bool are_constant = true;
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (!call.operand(0).is_constant() &&
                !domains_[call.operand(0).variable].contains(static_cast<Integer>(i) + 1))
                continue;
            are_constant = are_constant && items[i].is_constant();
            constants.push_back(items[i].value);
            hull = {std::min(hull.low, interval_of(items[i]).low),
                    std::max(hull.high, interval_of(items[i]).high)};
        }
        are_constant ? restrict(call.operand(2), IntegerSet(std::move(constants)))
                     : restrict(call.operand(2), hull);
    }

    [[nodiscard]] Interval result_of(const Call& call) const {
        const std::vector<Operand> inputs = operands_of(call, call.arguments.size() - 1);
        const Meaning meaning = call.builtin->meaning;
        Interval first = interval_of(inputs.front());
        const Interval last = interval_of(inputs.back());
        if (meaning == Meaning::times) return product_of(first, last);
        if (meaning == Meaning::absolute) return {0, first.magnitude()};
        if (meaning == Meaning::divide) return {-first.magnitude(), first.magnitude()};
        if (meaning == Meaning::modulo) return {-last.magnitude(), last.magnitude()};
        if (meaning == Meaning::power) {
            const double most = std::pow(std::max(first.magnitude(), 1.0), std::max(last.high, 0.0)) + 1;
            return {first.low < 0 ? -most : 0, most};
        }
        const auto pick = [&](double a, double b) {
            return meaning == Meaning::least ? std::min(a, b) : std::max(a, b);
        };
        for (const Operand& input : inputs)
            first = {pick(first.low, interval_of(input).low), pick(first.high, interval_of(input).high)};
        return first;
    }

    void apply(const Call& call) {
        const Meaning meaning = call.builtin->meaning;
        if (const std::optional<Sum> sum = sum_of(call)) {
            if (sum->comparison != Comparison::not_equal) apply_at_most(*sum, 1);
            if (sum->comparison == Comparison::equal) apply_at_most(*sum, -1);
        } else if (meaning == Meaning::member) {
            restrict(call.operand(0), call.set(1));
        } else if (meaning == Meaning::element) {
            apply_element(call);
        } else if (meaning >= Meaning::times && meaning <= Meaning::greatest) {
            restrict(call.operand(call.arguments.size() - 1), result_of(call));
        }
    }

    std::vector<IntegerSet> domains_;
    bool has_news_ = false;
};

}  // namespace

/// Presolve goes on to the fixpoint, so a few sweeps will do.
std::vector<IntegerSet> narrowed_domains(const Program& program, const Deadline& deadline) {
    constexpr int most_sweeps = 8;
    Narrower narrower(program);
    DeadlinePacer pacer(deadline);
    for (int sweep = 0; sweep < most_sweeps && narrower.sweep(program, sweep % 2 == 1, pacer);) ++sweep;
    return std::move(narrower).release();
}

}  // namespace puzzlesat::frontends::flatzinc
