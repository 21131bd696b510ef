// From a program's variables to those of a model.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "frontends/flatzinc/forms.hpp"
#include "frontends/flatzinc/translation.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

constexpr Integer most_values = 4'000'000;
constexpr Integer most_values_in_all = 400'000'000;

/// Half of what the model allows, so that the offset between two variables fits too.
constexpr Integer largest_magnitude = Domains::largest_value / 2;

/// Union-find, where each variable is its root plus an offset. A root is the first of its class.
class Offsets {
public:
    struct Link {
        int to;
        Integer offset;
    };

    explicit Offsets(std::size_t count) {
        links_.reserve(count);
        for (int i = 0; std::cmp_less(i, count); ++i) links_.push_back({i, 0});
    }

    Link root_of(int variable) {
        Integer offset = 0;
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
        Integer constant = 0;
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
        const Integer difference = y.offset - x.offset - constant * open[0].coefficient;
        if (x.to > y.to) links_[x.to] = {y.to, difference};
        if (x.to < y.to) links_[y.to] = {x.to, -difference};
    }

private:
    std::vector<Link> links_;
};

[[noreturn]] void refuse_variable(const Program& program, int index, std::string_view cause) {
    const Variable& variable = program.variables[index];
    throw InputError(program.at(variable.line),
                     fmt::format("the variable {} {}", in_quotes(variable.name), cause));
}

void check_domain(const Program& program, int index, const IntegerSet& domain) {
    // MiniZinc and Gecode write "no bound" as about 2^31.
    if (std::max(-domain.min(), domain.max()) >= (Integer{1} << 31U) - 3)
        refuse_variable(program, index, "is unbounded; give it a range, such as 'var 0..1000'");
    if (domain.size() > most_values)
        refuse_variable(program, index,
                        fmt::format("has {} values, and at most {} can be encoded; give it a smaller range",
                                    domain.size(), most_values));
    if (std::max(-domain.min(), domain.max()) > largest_magnitude)
        refuse_variable(program, index, "has values beyond -2^27 to 2^27");
}

Var add_with_domain(Model& model, const IntegerSet& domain) {
    if (domain.ranges().size() == 1)
        return model.add_variable(static_cast<int>(domain.min()), static_cast<int>(domain.max()));
    std::vector<int> values;
    for (const auto [low, high] : domain.ranges()) {
        for (Integer value = low; value <= high; ++value) values.push_back(static_cast<int>(value));
    }
    return model.add_variable(values);
}

}  // namespace

/// A domain that has come out empty gets one value back, and a false clause says what is wrong. So the
/// constraints can be translated all the same.
Translation translate_variables(const Program& program, const Deadline& deadline) {
    DeadlinePacer pacer(deadline);
    std::vector<IntegerSet> domains = narrowed_domains(program, deadline);
    const int count = static_cast<int>(domains.size());
    bool is_impossible = std::ranges::any_of(domains, &IntegerSet::is_empty);
    for (int i = 0; i < count && !is_impossible; ++i) check_domain(program, i, domains[i]);

    Offsets offsets(domains.size());
    for (const Call& call : program.calls) {
        pacer.tick();
        if (const std::optional<Sum> sum = call.truth || is_impossible ? std::nullopt : sum_of(call))
            offsets.note(*sum);
    }
    for (int i = 0; i < count; ++i) {
        const auto [root, offset] = offsets.root_of(i);
        domains[root] = domains[root].within(domains[i], offset);
        is_impossible = is_impossible || domains[root].is_empty();
    }

    Translation translation;
    Integer total = 0;
    for (int i = 0; i < count; ++i, pacer.tick()) {
        const auto [root, offset] = is_impossible ? Offsets::Link{i, 0} : offsets.root_of(i);
        if (root != i) {
            translation.views.push_back({translation.views[root].var, static_cast<int>(offset)});
            continue;
        }
        if (is_impossible) domains[i] = {0, 0};
        total += std::max(domains[i].size(), (domains[i].max() - domains[i].min()) / 16);
        if (total > most_values_in_all)
            refuse_variable(
                program, i,
                fmt::format("brings the values of all variables to more than {}, which is too many to encode",
                            most_values_in_all));
        translation.views.push_back({add_with_domain(translation.model, domains[i])});
        translation.owners.push_back(i);
    }
    if (is_impossible) translation.model.add({Clause{}});
    return translation;
}

}  // namespace puzzlesat::frontends::flatzinc
