// From a program's variables to those of a model.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "frontends/flatzinc/forms.hpp"
#include "frontends/flatzinc/translation.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

/// Half of what the model allows, so that the offset between two variables fits too.
constexpr Value largest_magnitude = Domains::largest_narrow / 2;

/// Union-find, where each variable is its root plus an offset. A root is the first of its class.
class Offsets {
public:
    struct Link {
        int to;
        Value offset;
    };

    explicit Offsets(std::size_t count) {
        links_.reserve(count);
        for (int i = 0; std::cmp_less(i, count); ++i) links_.push_back({i, 0});
    }

    Link root_of(int variable) {
        Value offset = 0;
        for (; links_[variable].to != variable; variable = links_[variable].to) {
            const Link parent = links_[links_[variable].to];
            links_[variable] = {parent.to, links_[variable].offset + parent.offset};
            offset += links_[variable].offset;
        }
        return {variable, offset};
    }

    /// If the sum says that `x = y + c`.
    void note(const Sum& sum) {
        std::vector<Sum::Addend> open;
        Value constant = 0;
        for (const Sum::Addend& addend : sum.addends) {
            if (std::abs(addend.coefficient) != 1 || std::abs(addend.operand.value) > largest_magnitude ||
                open.size() > 2)
                return;
            constant += addend.coefficient * addend.operand.value;
            if (!addend.operand.is_constant()) open.push_back(addend);
        }
        if (sum.comparison != Comparison::equal || open.size() != 2 ||
            open[0].coefficient == open[1].coefficient)
            return;
        const Link x = root_of(open[0].operand.variable);
        const Link y = root_of(open[1].operand.variable);
        const Value difference = y.offset - x.offset - constant * open[0].coefficient;
        if (x.to > y.to) links_[x.to] = {y.to, difference};
        if (x.to < y.to) links_[y.to] = {x.to, -difference};
    }

private:
    std::vector<Link> links_;
};

/// Of each shared variable, the values that suit all who share it. Nothing if one has none.
std::optional<std::vector<IntegerSet>> shared_domains(const Sharing& sharing,
                                                      std::span<const IntegerSet> domains) {
    std::vector<IntegerSet> shared;
    shared.reserve(sharing.owners.size());
    for (const int owner : sharing.owners) shared.push_back(domains[owner]);
    for (std::size_t i = 0; i < domains.size(); ++i) {
        const auto [x, offset] = sharing.views[i];
        shared[x.index] = shared[x.index].within(domains[i], offset);
        if (shared[x.index].is_empty()) return std::nullopt;
    }
    return shared;
}

/// Nothing if an offset is so large that it leaves no value.
std::optional<Sharing> sharing_by(Offsets offsets, int count) {
    Sharing sharing;
    for (int i = 0; i < count; ++i) {
        const auto [root, offset] = offsets.root_of(i);
        if (std::abs(offset) > Domains::largest_narrow) return std::nullopt;
        sharing.views.push_back(
            {root == i ? Var{static_cast<int>(sharing.owners.size())} : sharing.views[root].var,
             static_cast<int>(offset)});
        if (root == i) sharing.owners.push_back(i);
    }
    return sharing;
}

}  // namespace

/// None are shared if it shows that there is no solution.
Sharing share_variables(const Program& program, std::span<const IntegerSet> domains,
                        const Deadline& deadline) {
    const auto is_small = [&](const Sum::Addend& addend) {
        if (addend.operand.is_constant()) return true;
        const IntegerSet& domain = domains[addend.operand.variable];
        return std::max(-domain.min(), domain.max()) <= largest_magnitude;
    };
    DeadlinePacer pacer(deadline);
    Offsets offsets(domains.size());
    for (const Call& call : program.calls) {
        pacer.tick();
        const std::optional<Sum> sum = call.truth ? std::nullopt : sum_of(call);
        if (sum && std::ranges::all_of(sum->addends, is_small)) offsets.note(*sum);
    }
    const auto count = static_cast<int>(domains.size());
    std::optional<Sharing> sharing = sharing_by(std::move(offsets), count);
    return sharing && shared_domains(*sharing, domains) ? std::move(*sharing)
                                                        : sharing_by(Offsets(count), count).value();
}

/// If a domain is empty, each gets one value, and a false clause says what is wrong. So the constraints can
/// be translated all the same.
Model translate_variables(const Sharing& sharing, std::span<const IntegerSet> domains,
                          const Deadline& deadline) {
    const std::optional<std::vector<IntegerSet>> shared = shared_domains(sharing, domains);
    Domains own;
    Value bits_left = 2'000'000'000;  // For bit sets.
    DeadlinePacer pacer(deadline);
    for (std::size_t i = 0; i < sharing.owners.size(); ++i, pacer.tick()) {
        const IntegerSet domain = shared ? (*shared)[i] : IntegerSet(0, 0);
        const Value span = domain.max() - domain.min();
        const Var x =
            span > std::max<Value>(bits_left, Domains::word_bits) ? own.add_wide(domain) : own.add(domain);
        if (!own.is_wide(x)) bits_left -= span;
    }
    Model model(std::move(own));
    if (!shared) model.add({Clause{}});
    return model;
}

}  // namespace puzzlesat::frontends::flatzinc
