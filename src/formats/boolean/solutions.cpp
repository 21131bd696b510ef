#include "formats/boolean/solutions.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "encoders/dimacs/dimacs.hpp"
#include "formats/plain_solutions.hpp"
#include "formats/reading.hpp"

namespace puzzlesat::formats {

namespace {

class ValueLines {
public:
    explicit ValueLines(int variables) : values_(variables, unset), missing_(variables) {}

    void read(std::span<const std::string_view> words, const LineReader& input) {
        const bool is_bits = words.size() == 1 && words[0].size() == values_.size() &&
                             missing_ == std::ssize(values_) && trim(words[0], "01").empty();
        for (int i = 0; is_bits && i < std::ssize(values_); ++i)
            set(words[0][i] == '1' ? i + 1 : -i - 1, input);
        for (std::size_t i = 0; !is_bits && i < words.size(); ++i) {
            const bool is_negative = words[i].starts_with('-') || words[i].starts_with('~');
            const std::string_view name = words[i].substr(is_negative ? 1 : 0);
            const int variable = read_dimacs_literal(name.substr(name.starts_with('x') ? 1 : 0),
                                                     static_cast<int>(values_.size()), input);
            if (variable != 0) set(is_negative ? -variable : variable, input);
        }
    }

    [[nodiscard]] bool is_complete() const { return missing_ == 0; }

    [[nodiscard]] Claim claim() && {
        if (is_complete()) return {std::move(values_)};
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

Claim read_optimiser_claim(const Puzzle& puzzle, LineReader& input) {
    ValueLines values(puzzle.variable_count());
    while (const auto line = next_content(input)) {
        const std::vector<std::string_view> words = split_words(*line);
        if (words[0] == "s" && words.back() != "SATISFIABLE" && words.back() != "FOUND")
            return {{}, "no solution is given, only " + in_quotes(*line)};
        if (line->starts_with('c') || words[0] == "o" || words[0] == "s") continue;
        values.read(std::span(words).subspan(words[0] == "v" ? 1 : 0), input);
        if (values.is_complete()) break;
    }
    return std::move(values).claim();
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
    return read_plain_solutions(unfold_lines(with_plain_characters(std::move(input)), Comments::dimacs_too),
                                {read_optimiser_claim, from_json, true});
}

bool is_like_literals(std::string_view argument) {
    return argument.find_first_not_of("0123456789- vx") == std::string_view::npos;
}

}  // namespace puzzlesat::formats
