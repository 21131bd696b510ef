#include <array>
#include <climits>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/folding.hpp"
#include "formats/plain_solutions.hpp"
#include "formats/reading.hpp"
#include "puzzles/binary_csp.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::string_view csp_format_name = "puzzlesat-csp";
constexpr int csp_format_version = 1;

int read_within(std::string_view word, int least, int most, std::string_view what, const LineReader& input) {
    const int number = read_number(word, input);
    if (number >= least && number <= most) return number;
    throw InputError(input.here(),
                     fmt::format("{} must be from {} to {}; got {}", what, least, most, number));
}

/// `X Y: (a b) (c d)`
BinaryCsp::Restriction read_restriction(std::string_view line, int variables, int values,
                                        const LineReader& input) {
    const auto refuse = [&] {
        throw InputError(input.here(),
                         "expected two variables and the pairs of values that they may not take, "
                         "as in '1 2: (1 1) (2 3)'");
    };
    const std::size_t colon = line.find(':');
    const std::vector<std::string_view> scope = split_words(line.substr(0, colon));
    if (colon == std::string_view::npos || scope.size() != 2) refuse();
    const auto variable = [&](std::string_view word) {
        return Var{read_within(word, 1, variables, "a variable", input) - 1};
    };
    BinaryCsp::Restriction restriction{variable(scope[0]), variable(scope[1]), {}};
    if (restriction.first == restriction.second)
        throw InputError(input.here(), "the two variables must differ");

    for (std::string_view rest = trim(line.substr(colon + 1)); !rest.empty();) {
        const std::size_t end = rest.find(')');
        if (!rest.starts_with('(') || end == std::string_view::npos) refuse();
        const std::vector<std::string_view> pair = split_words(rest.substr(1, end - 1), " \t,");
        if (pair.size() != 2) refuse();
        const int first = read_within(pair[0], 1, values, "a value", input);
        restriction.forbidden.emplace_back(first, read_within(pair[1], 1, values, "a value", input));
        rest = trim(rest.substr(end + 1));
    }
    return restriction;
}

/// The next line with content, up to any comment.
std::optional<std::string_view> next_statement(LineReader& input) {
    const std::optional<std::string_view> line = next_content(input);
    return line ? std::optional(line->substr(0, line->find('#'))) : std::nullopt;
}

Entry read_csp(LineReader& input) {
    std::vector<std::string_view> words = split_words(next_statement(input).value_or(""));
    if (words.size() != 2 || words[0] != csp_format_name)
        throw InputError(input.here(),
                         fmt::format("expected the line '{} {}'", csp_format_name, csp_format_version));
    if (parse_integer(words[1]) != csp_format_version) {
        throw InputError(input.here(),
                         fmt::format("the file has version {}, and this puzzlesat reads version {}",
                                     in_quotes(words[1]), csp_format_version));
    }
    words = split_words(next_statement(input).value_or(""));
    if (words.size() != 6 || words[0] != "variables" || words[2] != "values" || words[4] != "constraints")
        throw InputError(input.here(), "expected the line 'variables N values D constraints M'");
    const int variables =
        read_within(words[1], 1, BinaryCsp::most_variables, "the number of variables", input);
    const int values = read_within(words[3], 1, BinaryCsp::most_values, "the number of values", input);
    const int promised = read_within(words[5], 0, INT_MAX, "the number of constraints", input);

    std::vector<BinaryCsp::Restriction> restrictions;
    while (const auto line = next_statement(input))
        restrictions.push_back(read_restriction(*line, variables, values, input));
    if (std::ssize(restrictions) != promised) {
        throw InputError(input.here(), fmt::format("the header promises {}, but there are {}",
                                                   counted(promised, "constraint"), restrictions.size()));
    }
    return Entry{input.at(0), std::make_unique<BinaryCsp>(variables, values, std::move(restrictions))};
}

Claim read_csp_claim(const Puzzle& puzzle, LineReader& input) {
    Claim claim;
    while (std::ssize(claim.solution) < puzzle.variable_count()) {
        const auto line = next_in_paragraph(input);
        if (!line) break;
        for (const std::string_view word : split_words(*line, " \t,"))
            claim.solution.push_back(read_number(word, input));
    }
    return claim;
}

std::string csp_of_json(const Json& object) {
    std::string text = fmt::format("{} {}\nvariables {} values {} constraints {}\n", csp_format_name,
                                   csp_format_version, object.at("variables").dump(),
                                   object.at("values").dump(), object.at("constraints").size());
    for (const Json& constraint : object.at("constraints")) {
        text += numbers_in(constraint.at("scope")) + ':';
        for (const Json& pair : constraint.at("forbidden")) text += fmt::format(" ({})", numbers_in(pair));
        text += '\n';
    }
    return text;
}

std::string draw_csp(const BinaryCsp& csp, const Picture& picture) {
    if (picture.solution != nullptr) return fmt::format("{}\n", fmt::join(*picture.solution, " "));
    std::string text =
        fmt::format("puzzlesat-csp {}\nvariables {} values {} constraints {}\n", csp_format_version,
                    csp.variable_count(), csp.values(), csp.restrictions().size());
    for (const auto& [first, second, forbidden] : csp.restrictions()) {
        text += fmt::format("{} {}:", first.index + 1, second.index + 1);
        for (const auto& [a, b] : forbidden) text += fmt::format(" ({} {})", a, b);
        text += '\n';
    }
    return picture.form == Form::line ? fold_lines(text) : text;
}

void describe_csp(const BinaryCsp& csp, Json& object) {
    object["variables"] = csp.variable_count();
    object["values"] = csp.values();
    Json& constraints = object["constraints"] = Json::array();
    for (const auto& [first, second, forbidden] : csp.restrictions())
        constraints.push_back({{"scope", {first.index + 1, second.index + 1}}, {"forbidden", forbidden}});
}

}  // namespace

Format csp_format() {
    const Format::Reader reader{
        .puzzles =
            [](std::unique_ptr<LineReader> input, const Settings& /*settings*/) {
                return make_single_reader(unfold_lines(with_plain_characters(std::move(input))), read_csp);
            },
        .solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(unfold_lines(std::move(input)), {read_csp_claim});
            },
        .is_inline =
            [](std::string_view argument) {
                return has_several_lines(argument) ||
                       argument.find_first_not_of("0123456789 ,") == std::string_view::npos;
            },
        .is_slow = true,
    };
    return {"csp",
            reader,
            {.draw = downcast<draw_csp>, .describe = downcast<describe_csp>, .text_extension = "csp"},
            {.text_of_json = csp_of_json,
             .json_fields = "variables values constraints",
             .folding = Comments::whole_lines}};
}

}  // namespace puzzlesat::formats
