#include "engines/counting/counter.hpp"

#include <algorithm>
#include <tuple>

#include "engines/counting/branching_order.hpp"

namespace puzzlesat::engines {

ComponentCounter::ComponentCounter(const Model& model, std::span<const Var> counted, const Weights* weights,
                                   const Deadline& deadline)
    : propagator_(model, model.domains(), {.inference = Inference::ac3, .hidden_singles = true}, deadline),
      finder_(propagator_, weights == nullptr),
      is_counted_(model.variable_count()),
      vars_(model.variable_count()) {
    for (int i = 0; i < model.variable_count(); ++i) vars_[i] = {i};
    for (const Var x : counted) is_counted_[x.index] = true;
    if (weights != nullptr) {
        weights_.resize(model.variable_count());
        for (const auto& [x, by_value] : weights->numerators) weights_[x.index] = &by_value;
    }
    // The whole model is a component with one case, in which nothing is decided.
    Frame& root = frames_.emplace_back(Frame{{vars_, {}, false}, true, 0, 0, {}});
    enter_case(root, 1, deadline);
    if (!parts_.empty()) ranks_ = ranks_for_cutting(propagator_.graph(), propagator_.domains(), deadline);
}

std::optional<ComponentCounter::Total> ComponentCounter::run(double seconds, const Deadline& deadline) {
    const Stopwatch watch;
    DeadlinePacer pacer(deadline);
    for (unsigned step = 0; step % 16 != 15 || watch.seconds() < seconds; ++step, pacer.tick()) {
        Frame& frame = frames_.back();
        if (frame.product.solutions.is_zero()) parts_.resize(frame.first_part);
        if (parts_.size() > frame.first_part) {
            take_part(frame);
            continue;
        }
        if (frames_.size() == 1) return frame.product;

        frame.sum.solutions += frame.product.solutions;
        frame.sum.weight += frame.product.weight;
        propagator_.undo(frame.before);
        if (!frame.has_counted && !frame.sum.solutions.is_zero()) cases_.resize(frame.first_case);
        if (cases_.size() > frame.first_case) {
            const auto [decision, copies] = cases_.back();
            cases_.pop_back();
            propagator_.enforce(decision);
            enter_case(frame, frame.has_counted ? copies : 1, deadline);
            continue;
        }
        const Total total = std::move(frame.sum);
        remember(frame.component.signature, total);
        frames_.pop_back();
        multiply(frames_.back().product, total);
    }
    return std::nullopt;
}

void ComponentCounter::enter_case(Frame& frame, int copies, const Deadline& deadline) {
    frame.product = {};
    if (!propagator_.propagate(deadline)) return;
    frame.product = {BigCount(copies), BigCount(weights_.empty() ? 0 : 1)};
    for (const Var x : finder_.split(frame.component.vars, parts_)) {
        if (!weights_.empty() && weights_[x.index] != nullptr)
            frame.product.weight *= (*weights_[x.index])[propagator_.domains().min(x)];
    }
    // The smallest is taken first: if it has no solution, that spares the rest.
    std::ranges::sort(std::span(parts_).subspan(frame.first_part), std::greater(),
                      [](const Component& part) { return part.vars.size(); });
}

void ComponentCounter::take_part(Frame& frame) {
    const Component part = parts_.back();
    parts_.pop_back();
    const Var first = part.vars.front();
    if (part.vars.size() == 1 && finder_.ties_of(first) == 0)
        return multiply(frame.product, free_total(first));
    const auto known = cache_.find(part.signature);
    known != cache_.end() ? multiply(frame.product, known->second) : open(part);
}

ComponentCounter::Total ComponentCounter::free_total(Var x) const {
    const Domains& domains = propagator_.domains();
    const BigCount size(!is_counted_[x.index] ? 1
                        : domains.is_wide(x)  ? domains.intervals(x).size()
                                              : domains.size(x));
    const auto* weights = weights_.empty() ? nullptr : weights_[x.index];
    return {size, weights != nullptr ? (*weights)[0] + (*weights)[1] : size};
}

void ComponentCounter::multiply(Total& product, const Total& factor) const {
    product.solutions *= factor.solutions;
    if (!weights_.empty()) product.weight *= factor.weight;
}

/// Counted variables go first. Among them a fixed order lets more components come again than one that suits
/// each of them.
Var ComponentCounter::choose(const Component& component) const {
    return std::ranges::max(component.vars, {}, [&](Var x) {
        const bool is_counted = is_counted_[x.index];
        const int urgency = !ranks_.empty() ? ranks_[x.index]
                            : is_counted    ? finder_.ties_of(x)
                                            : -propagator_.domains().size(x);
        return std::tuple(is_counted, urgency, -x.index);
    });
}

void ComponentCounter::open(const Component& component) {
    constexpr int most_cases = 64;
    const Domains& domains = propagator_.domains();
    const Var x = choose(component);
    frames_.push_back({component, is_counted_[x.index], cases_.size(), parts_.size(), propagator_.mark()});
    if (component.is_symmetric) {
        const std::vector<std::pair<Signature, Value>> classes = finder_.value_classes(x, component.vars);
        for (std::size_t i = 0; i < classes.size(); ++i) {
            if (i == 0 || classes[i].first != classes[i - 1].first)
                cases_.push_back({{x, Relation::equal, classes[i].second}, 0});
            ++cases_.back().copies;
        }
    } else if (domains.size(x) > most_cases) {
        const Condition lower_half{x, Relation::at_most,
                                   domains.min(x) + (domains.max(x) - domains.min(x)) / 2};
        cases_.insert(cases_.end(), {{negation(lower_half), 1}, {lower_half, 1}});
    } else {
        domains.for_each(x, [&](Value value) { cases_.push_back({{x, Relation::equal, value}, 1}); });
    }
}

/// A cache that is full starts again.
void ComponentCounter::remember(Signature signature, const Total& total) {
    constexpr std::uint64_t bytes_of_an_entry = 104;
    constexpr std::uint64_t most_bytes = std::uint64_t{2} << 30U;
    if (!claim_->grow(bytes_of_an_entry + total.solutions.bytes() + total.weight.bytes()) ||
        claim_->bytes() > most_bytes) {
        cache_ = {};
        claim_ = std::make_unique<MemoryClaim>();
    }
    cache_.emplace(signature, total);
}

}  // namespace puzzlesat::engines
