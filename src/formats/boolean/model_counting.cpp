#include "formats/boolean/model_counting.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::formats {

void CountingComments::read(std::span<const std::string_view> words, const LineReader& input) {
    if (words.size() < 3) return;
    const auto refuse = [&](const std::string& cause) { throw InputError(input.here(), cause); };
    if ((words[1] == "weights" && parse_real(words[2])) ||
        (words[1] == "w" && words.size() <= 5 && parse_integer(words[2]) && parse_real(words.back())))
        refuse("weights are read only from lines such as 'c p weight 1 0.3 0'");
    if (words[1] == "t" && words[2].starts_with("amc")) refuse("this version does not read complex weights");
    if (words[1] == "must" && words[2] == "multiply")
        refuse("this version does not read a factor for the count");
    has_type_ = has_type_ || (words[1] == "t" && is_one_of(words[2], " mc pmc wmc pwmc wpmc "));
    if (words[1] != "p" || words[2] != "weight") return;

    const bool has_end = words.size() == 5 || (words.size() == 6 && words[5] == "0");
    const int literal = has_end ? parse_integer(words[3]).value_or(0) : 0;
    const std::optional<Fraction> weight = has_end ? Fraction::parse(words[4]) : std::nullopt;
    if (literal == 0 || literal < -most_cnf_variables || !weight)
        refuse("expected a literal and its weight, as in 'c p weight -1 0.3 0' or 'c p weight 2 1/3 0'");
    const auto [known, is_new] = weights_.try_emplace(literal, StatedWeight{weight.value(), input.here()});
    if (!is_new && known->second.weight.exact_text() != weight->exact_text())
        refuse(
            fmt::format("the literal {} has another weight on line {}", literal, known->second.where.line));
}

std::vector<std::string> CountingComments::apply_to(CnfFormula& formula) const {
    if (has_type_) formula.mark_for_counting();
    std::map<int, Fraction> all;
    std::vector<std::string> warnings;
    for (const auto& [literal, stated] : weights_) {
        const int variable = std::abs(literal);
        if (variable > formula.variable_count())
            throw InputError(stated.where, fmt::format("a weight for variable {}, but the formula has {}",
                                                       variable, formula.variable_count()));
        if (formula.shown() && !std::ranges::binary_search(*formula.shown(), variable))
            throw InputError(
                stated.where,
                fmt::format("a weight for variable {}, which the projection leaves out", variable));
        all[literal] = stated.weight;
        if (weights_.contains(-literal)) continue;
        const Fraction rest = all[-literal] = stated.weight.one_minus();
        if (stated.weight.above < BigCount() || rest.above < BigCount())
            throw InputError(
                stated.where,
                fmt::format("the literal {} needs a weight too, as this one is no probability", -literal));
        if (warnings.empty())
            warnings.push_back(
                fmt::format("the literal {} has no weight, so it gets 1 minus that of its opposite, as do "
                            "others without one",
                            -literal));
    }
    formula.set_weights(std::move(all));
    return warnings;
}

std::string counting_comments(const CnfFormula& formula) {
    std::string text =
        formula.counting_type().empty() ? "" : fmt::format("c t {}\n", formula.counting_type());
    for (const auto& [literal, weight] : formula.literal_weights())
        text += fmt::format("c p weight {} {} 0\n", literal, weight.exact_text());
    return text;
}

std::string competition_count(const CnfFormula& formula, const std::string& solutions,
                              const std::optional<Fraction>& weighted) {
    if (formula.counting_type().empty()) return {};
    constexpr std::size_t leading_digits = 17;
    const std::string lead = solutions.substr(0, leading_digits);
    const double logarithm =
        weighted ? weighted->log10()
                 : std::log10(parse_real(lead).value()) + static_cast<double>(solutions.size() - lead.size());
    return fmt::format("s {}SATISFIABLE\nc s type {}\nc s {}log10-estimate {:.12g}\nc s exact arb {} {}\n",
                       solutions == "0" ? "UN" : "", formula.counting_type(),
                       weighted && weighted->above < BigCount() ? "neg" : "", logarithm,
                       weighted ? "float" : "int", weighted ? weighted->decimal_text() : solutions);
}

}  // namespace puzzlesat::formats
