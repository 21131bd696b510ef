#include "formats/boolean/solutions.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "encoders/dimacs/dimacs.hpp"
#include "formats/folding.hpp"
#include "formats/plain_solutions.hpp"
#include "formats/reading.hpp"
#include "puzzles/pseudo_boolean_problem.hpp"

namespace puzzlesat::formats {

namespace {

class ValueLines {
public:
    explicit ValueLines(int variables) : values_(variables, unset), missing_(variables) {}

    /// Whether each variable has a value now.
    bool read(std::span<const std::string_view> words, const LineReader& input) {
        const bool may_be_bits =
            missing_ == std::ssize(values_) && (words.size() == 1 || words.size() == values_.size());
        const std::string bits = may_be_bits ? fmt::to_string(fmt::join(words, "")) : "";
        const bool is_bits = may_be_bits && bits.size() == values_.size() && trim(bits, "01").empty();
        for (int i = 0; is_bits && i < std::ssize(values_); ++i) set(bits[i] == '1' ? i + 1 : -i - 1, input);
        for (std::size_t i = 0; !is_bits && i < words.size(); ++i) {
            const bool is_negative = words[i].starts_with('-') || words[i].starts_with('~');
            const std::string_view name = words[i].substr(is_negative ? 1 : 0);
            const int variable = read_dimacs_literal(name.substr(name.find_first_of("xX") == 0 ? 1 : 0),
                                                     static_cast<int>(values_.size()), input);
            if (variable != 0) set(is_negative ? -variable : variable, input);
        }
        return missing_ == 0;
    }

    [[nodiscard]] Claim claim() && {
        if (missing_ == 0) return {std::move(values_)};
        return {{}, fmt::format("x{} has no value", std::ranges::find(values_, unset) - values_.begin() + 1)};
    }

private:
    static constexpr Value unset = -1;

    void set(int literal, const LineReader& input) {
        Value& value = values_[std::abs(literal) - 1];
        if (value == (literal > 0 ? 0 : 1))
            throw InputError(input.here(),
                             fmt::format("variable {} is both true and false", std::abs(literal)));
        if (std::exchange(value, literal > 0 ? 1 : 0) == unset) --missing_;
    }

    Assignment values_;
    int missing_;
};

/// With a flaw if its objective is not that of its `o` line.
Claim with_objective_checked(Claim claim, std::optional<Value> stated, const Puzzle& puzzle) {
    const auto* objective = puzzle.as<HasObjective>();
    const auto* sums = puzzle.as<PseudoBooleanProblem>();
    if (!stated || objective == nullptr || (sums != nullptr && !sums->statement().objective)) return claim;
    const Value actual = objective->cost(claim.solution) * (objective->maximises() ? -1 : 1);
    if (actual == stated) return claim;
    return {{}, fmt::format("its objective is {}, but its 'o' line says {}", actual, *stated)};
}

/// Above its `s` line, a solver may print values below each `o` line. The last ones count.
Claim read_optimiser_claim(const Puzzle& puzzle, LineReader& input) {
    std::optional<Claim> complete;
    ValueLines values(puzzle.variable_count());
    std::optional<Value> objective;
    bool has_status = false;
    while (const auto line = next_content(input)) {
        const std::vector<std::string_view> words = split_words(*line);
        if (line->starts_with('c')) continue;
        if (complete && words[0] != "v" && (has_status || !is_one_of(words[0], "o s"))) {
            input.put_back();
            break;
        }
        if (words[0] == "o") {
            objective = parse_integer<Value>(words.back());
        } else if (words[0] == "s") {
            if (!complete && !is_one_of(words.back(), "SATISFIABLE FOUND"))
                return {{}, "no solution is given, only " + in_quotes(*line)};
            has_status = true;
        } else if (values.read(std::span(words).subspan(words[0] == "v" ? 1 : 0), input)) {
            complete = with_objective_checked(
                std::exchange(values, ValueLines(puzzle.variable_count())).claim(), objective, puzzle);
            if (has_status || !objective) break;
        }
    }
    return complete ? std::move(*complete) : std::move(values).claim();
}

}  // namespace

std::vector<int> literals_of(const Assignment& solution) {
    std::vector<int> literals(solution.size());
    for (int i = 0; i < std::ssize(solution); ++i) literals[i] = solution[i] != 0 ? i + 1 : -(i + 1);
    return literals;
}

std::string ended_by_zero(std::span<const int> numbers) {
    return numbers.empty() ? "0\n" : fmt::format("{} 0\n", fmt::join(numbers, " "));
}

void describe_literals(const Puzzle& /*puzzle*/, const Assignment& solution, Json& object) {
    object["solution"] = literals_of(solution);
}

std::unique_ptr<SolutionReader> read_optimiser_solutions(std::unique_ptr<LineReader> input) {
    const auto from_json = [](const Json& solution) { return "v " + numbers_in(solution); };
    return read_plain_solutions(unfold_lines(with_plain_characters(std::move(input)), Comments::dimacs),
                                {read_optimiser_claim, from_json, true});
}

bool is_like_literals(std::string_view argument) {
    return argument.find_first_not_of("0123456789- vxX") == std::string_view::npos;
}

}  // namespace puzzlesat::formats
