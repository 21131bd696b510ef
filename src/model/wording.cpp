#include "model/wording.hpp"

#include <array>
#include <cstdlib>

#include <fmt/format.h>

namespace puzzlesat::model {

namespace {

template <class Item, class Say>
std::string short_list(const std::vector<Item>& items, std::string_view separator, const Say& say) {
    constexpr std::size_t most_said = 16;
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) text += separator;
        if (i == most_said) return text + fmt::format("... ({} more)", items.size() - i);
        text += say(items[i]);
    }
    return text;
}

}  // namespace

std::string Wording::of(Term term) const {
    if (term.offset == 0) return of(term.var);
    return fmt::format("{} {} {}", of(term.var), term.offset < 0 ? '-' : '+', std::abs(term.offset));
}

std::string Wording::of(const Condition& condition) const {
    constexpr std::array signs{"=", "!=", "<=", ">"};
    return fmt::format("{} {} {}", of(condition.var), signs[static_cast<std::size_t>(condition.relation)],
                       condition.value);
}

std::string Wording::of(const Constraint& constraint) const {
    const std::string body = std::visit([&](const auto& each) { return of_body(each); }, constraint.body);
    return constraint.guard ? fmt::format("if {} then {}", of(*constraint.guard), body) : body;
}

std::string Wording::of(const IntegerSet& values) {
    return short_list(values.ranges(), " ", [](IntegerSet::Range range) {
        if (range.low == range.high) return std::to_string(range.low);
        return fmt::format("{}{}{}", range.low, range.low + 1 == range.high ? " " : "..", range.high);
    });
}

std::string Wording::of_body(const AllDifferent& body) const {
    return fmt::format("alldifferent({})", short_list(body.terms, ", ", [&](Term term) { return of(term); }));
}

std::string Wording::of_body(const NotEqual& body) const {
    return fmt::format("{} != {}", of(body.left), of(body.right));
}

std::string Wording::of_body(const Table& body) const {
    return fmt::format("a table of {1} values for ({0})", short_list(body.vars, ", ", name_),
                       body.mode == Table::Mode::allowed ? "allowed" : "forbidden");
}

std::string Wording::of_body(const Clause& body) const {
    if (body.conditions.empty()) return "false";
    return short_list(body.conditions, " or ", [&](const Condition& condition) { return of(condition); });
}

std::string Wording::of_body(const Linear& body) const {
    constexpr std::array signs{"=", "<=", "!="};
    const std::string sum = short_list(body.terms, " ", [&](const WeightedTerm& term) {
        const std::int64_t size = std::abs(term.coefficient);
        return fmt::format("{} {}{}", term.coefficient < 0 ? '-' : '+',
                           size == 1 ? "" : fmt::format("{}*", size), of(term.var));
    });
    return fmt::format("{} {} {}", sum.empty() ? "0" : sum.substr(sum.starts_with('+') ? 2 : 0),
                       signs[static_cast<std::size_t>(body.comparison)], body.bound);
}

std::string Wording::of_body(const Product& body) const {
    const auto factor = [&](Term term) {
        return term.offset == 0 ? of(term) : fmt::format("({})", of(term));
    };
    return fmt::format("{} * {} = {}", factor(body.left), factor(body.right), of(body.result));
}

}  // namespace puzzlesat::model
