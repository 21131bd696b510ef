#include "formats/boolean/opb_parser.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/reading.hpp"
#include "puzzles/cnf_formula.hpp"
#include "puzzles/linear_objective.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::size_t most_opb_literals = 100'000'000;

class OpbParser {
public:
    using Problem = PseudoBooleanProblem;

    explicit OpbParser(LineReader& input) : input_(input) {}

    Problem::Statement parse() && {
        while (has_more()) read_statement();
        if (!promised_ && stated_.requirements.empty() && !stated_.objective)
            throw InputError(input_.at(0), "there is no constraint and no objective");
        // Some writers count an equation as two.
        const std::size_t count = stated_.requirements.size();
        const std::size_t equations =
            std::ranges::count(stated_.requirements, Problem::Sense::equal, &Problem::Requirement::sense);
        if (promised_ > count && (promised_ != count + equations || promised_equations_ > equations))
            fail(broken_promise(*promised_, "constraint", count));
        return std::move(stated_);
    }

private:
    [[noreturn]] void fail(const std::string& cause) const { throw InputError(input_.here(), cause); }

    [[noreturn]] void fail_expecting(std::string_view what) {
        fail(fmt::format("expected {}; got {}", what,
                         has_more() ? in_quotes(split_words(rest_).front()) : "the end of the file"));
    }

    /// Moves on to the next character that is no space and in no comment.
    bool has_more() {
        for (rest_ = trim(rest_); rest_.empty();) {
            const std::optional<std::string_view> line = input_.next();
            if (!line) return false;
            rest_ = trim(*line);
            if (rest_.starts_with('*')) read_comment(std::exchange(rest_, {}));
        }
        return true;
    }

    void read_comment(std::string_view comment) {
        const std::string_view text = trim(comment, "* \t~");
        if (is_inside_statement_ && text.size() > 1 && to_upper(text[0]) == 'X' && is_digit(text[1]))
            fail(
                "this line may be a comment or go on with a product; move its '*' to the line above, or "
                "remove the line");
        const std::vector<std::string_view> words = split_words(comment, " \t=*,;");
        for (std::size_t i = 1; i < words.size() && lower_case(words[0]) == "#variable"; ++i) {
            if (i == 1) note_variable(parse_integer<std::uint64_t>(words[i]).value_or(0));
            if (lower_case(words[i - 1]) == "#constraint") promised_ = parse_integer<std::size_t>(words[i]);
            if (lower_case(words[i - 1]) == "#equal")
                promised_equations_ = parse_integer<std::size_t>(words[i]);
        }
    }

    int note_variable(std::uint64_t number) {
        if (number > most_cnf_variables) fail(fmt::format("the limit is {} variables", most_cnf_variables));
        stated_.variables = std::max(stated_.variables, static_cast<int>(number));
        return static_cast<int>(number);
    }

    /// In either letter case.
    bool accept(std::string_view text) {
        if (!has_more() || !std::ranges::equal(rest_.substr(0, text.size()), text, {}, to_upper, to_upper))
            return false;
        rest_.remove_prefix(text.size());
        return true;
    }

    std::optional<Value> accept_digits() {
        const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
        if (digits.empty()) return std::nullopt;
        rest_.remove_prefix(digits.size());
        return parse_integer<Value>(digits).value_or(std::numeric_limits<Value>::max());
    }

    std::optional<int> accept_sign() {
        const std::optional<int> first = accept("-") ? -1 : accept("+") ? std::optional(1) : std::nullopt;
        return first == 1 && accept("-") ? -1 : first;
    }

    std::optional<Value> accept_weight() {
        const std::optional<Value> weight = has_more() ? accept_digits() : std::nullopt;
        if (weight && (rest_.starts_with('.') || rest_.starts_with(',')))
            fail("weights and bounds must be whole numbers");
        weight_so_far_ += weight.value_or(1);
        if (weight_so_far_ > most_weight) fail("the numbers of this statement add up to 2^62 or more");
        return weight;
    }

    std::optional<int> accept_literal() {
        const bool is_negated = accept("~");
        if (!accept("x")) {
            if (is_negated) fail_expecting("a variable such as x1");
            return std::nullopt;
        }
        const Value number = accept_digits().value_or(0);
        if (number == 0 || (!rest_.empty() && rest_.front() == '_'))
            fail("a variable is x and a number from 1 up, such as x1");
        if (++literal_count_ > most_opb_literals)
            fail(fmt::format("the limit is {} literals in all", most_opb_literals));
        return note_variable(number) * (is_negated ? -1 : 1);
    }

    Problem::Polynomial read_sum() {
        Problem::Polynomial sum;
        while (has_more() && (is_digit(rest_.front()) || is_upper(to_upper(rest_.front())) ||
                              std::string_view("+-~").find(rest_.front()) != std::string_view::npos)) {
            const int sign = accept_sign().value_or(1);
            Problem::Monomial& monomial =
                sum.emplace_back(Problem::Monomial{sign * accept_weight().value_or(1), {}});
            do {
                accept("*");
                const std::optional<int> literal = accept_literal();
                if (!literal) fail_expecting("a variable such as x1, since a sum holds no constant");
                monomial.literals.push_back(*literal);
            } while (has_more() && std::string_view("*~xX").find(rest_.front()) != std::string_view::npos);
        }
        return sum;
    }

    void read_requirement() {
        Problem::Requirement& requirement =
            stated_.requirements.emplace_back(Problem::Requirement{read_sum(), Problem::Sense::equal, 0});
        if (accept(">")) {
            requirement.sense = Problem::Sense::at_least;
            requirement.bound = accept("=") ? 0 : 1;
        } else if (accept("<")) {
            requirement.sense = Problem::Sense::at_most;
            requirement.bound = accept("=") ? 0 : -1;
        } else if (!accept("==") && !accept("=")) {
            fail_expecting("'>=', '=' or '<='");
        }
        weight_so_far_ += std::abs(requirement.bound);
        const int sign = accept_sign().value_or(1);
        const std::optional<Value> bound = accept_weight();
        if (!bound) fail_expecting("a whole number");
        requirement.bound += sign * *bound;
    }

    void read_statement() {
        weight_so_far_ = 0;
        is_inside_statement_ = true;
        if (accept("soft:") || accept("[")) fail("this version does not read WBO, with its soft constraints");
        if (accept("preserved:")) fail("this version does not read a list of preserved variables");
        const bool maximises = accept("max");
        if (maximises || accept("min")) {
            if (!accept(":")) fail_expecting("':'");
            if (stated_.objective) fail("this is a second objective");
            stated_.objective = read_sum();
            stated_.maximises = maximises;
        } else {
            read_requirement();
        }
        if (!accept(";")) fail_expecting("';'");
        is_inside_statement_ = false;
        if (trim(rest_).starts_with('*')) rest_ = {};
    }

    LineReader& input_;
    std::string_view rest_;  ///< Of the current line.
    Problem::Statement stated_;
    std::optional<std::size_t> promised_;
    std::optional<std::size_t> promised_equations_;
    std::size_t literal_count_ = 0;
    bool is_inside_statement_ = false;
    Int128 weight_so_far_ = 0;
};

}  // namespace

PseudoBooleanProblem::Statement parse_opb(LineReader& input) {
    return OpbParser(input).parse();
}

}  // namespace puzzlesat::formats
