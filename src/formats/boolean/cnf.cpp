#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "encoders/dimacs/dimacs.hpp"
#include "formats/boolean/model_counting.hpp"
#include "formats/boolean/solutions.hpp"
#include "formats/catalog.hpp"
#include "formats/detector.hpp"
#include "formats/folding.hpp"
#include "formats/plain_solutions.hpp"
#include "formats/reading.hpp"
#include "puzzles/cnf_formula.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::array cnf_options{
    OptionSpec{"project", "LIST", "Count the ways to assign these variables, such as 1-20,25",
               "as the file's 'c p show' lines say, else all", true},
};

constexpr std::size_t most_xor_lines = 10'000'000;

using Projection = std::optional<std::vector<int>>;

Projection projection_setting(const Settings& settings) {
    if (!settings.contains("project")) return std::nullopt;
    std::vector<int> variables;
    for (const std::string_view word : split_words(settings.at("project"), ", ")) {
        const std::size_t dash = word.find('-');
        const std::optional<int> first = parse_integer(word.substr(0, dash));
        const std::optional<int> last =
            dash == std::string_view::npos ? first : parse_integer(word.substr(dash + 1));
        if (!(first >= 1 && last >= first && last <= most_cnf_variables)) {
            throw UserError("--project: expected variables or ranges, such as 1-20,25; got " +
                            in_quotes(word));
        }
        if (std::ssize(variables) + (*last - *first) >= most_cnf_variables)
            throw UserError("--project: the list is too long");
        for (int variable = *first; variable <= *last; ++variable) variables.push_back(variable);
    }
    if (variables.empty()) throw UserError("--project: expected variables or ranges, such as 1-20,25");
    return variables;
}

/// `c p show` is the model counting competition's spelling, and `c ind` the older one.
void read_projection(std::span<const std::string_view> words, const LineReader& input,
                     Projection& projection) {
    const bool is_show = words.size() >= 4 && words[1] == "p" && words[2] == "show";
    const bool is_ind =
        words.size() >= 3 && words[1] == "ind" && (is_digit(words[2].front()) || parse_integer(words[2]));
    if (!is_show && !is_ind) return;
    if (!projection) projection.emplace();
    for (const std::string_view word : words.subspan(is_show ? 3 : 2)) {
        if (const int variable = read_number(word, input); variable != 0) projection->push_back(variable);
    }
}

Entry read_formula(LineReader& input, const Projection& chosen) {
    Projection stated;
    CountingComments counting;
    const DimacsComments note = [&](std::span<const std::string_view> words) {
        const std::string comment = lower_case(fmt::format("{}", fmt::join(words, " ")));
        counting.read(split_words(comment), input);
        read_projection(split_words(comment), input, stated);
    };
    const FormulaSize size = read_dimacs_header(input, note);
    if (size.variables > most_cnf_variables) {
        throw InputError(input.here(), fmt::format("the limit is {} variables", most_cnf_variables));
    }
    auto formula = std::make_unique<CnfFormula>(size.variables);
    const auto add_clause = [&](std::span<const Lit> clause) {
        if (std::cmp_equal(formula->clause_count(), size.clauses))
            throw InputError(input.here(), broken_promise(size.clauses, "clause"));
        formula->add_clause(clause);
    };
    const auto add_xor = [&](std::span<const Lit> literals) {
        if (formula->xors().size() == most_xor_lines)
            throw InputError(input.here(), fmt::format("the limit is {} XOR lines", most_xor_lines));
        formula->add_xor(literals);
    };
    read_dimacs_clauses(input, size, add_clause, note, "%", add_xor);

    if (const Projection& projection = chosen ? chosen : stated) {
        for (const int variable : *projection) {
            if (variable >= 1 && variable <= size.variables) continue;
            throw InputError(input.at(0),
                             fmt::format("the projection names variable {}, but the formula has {}", variable,
                                         size.variables));
        }
        formula->project(*projection);
    }
    std::vector<std::string> warnings = counting.apply_to(*formula);
    return Entry{input.at(0), std::move(formula), {}, std::move(warnings), "dimacs"};
}

/// Literals up to a 0, on `v` lines or bare. A variable that is left out is false.
Claim read_cnf_claim(const Puzzle& puzzle, LineReader& input) {
    Assignment values(puzzle.variable_count());
    std::vector<bool> is_set(values.size());
    while (const auto line = next_content(input)) {
        const std::vector<std::string_view> words = split_words(*line);
        if (line->starts_with('c') || words.back() == "SATISFIABLE" || words.back() == "SAT") continue;
        if (words[0] == "s" || *line == "UNSAT")
            return {{}, "no solution is given, only " + in_quotes(*line), {}};
        for (const std::string_view word : std::span(words).subspan(words[0] == "v" ? 1 : 0)) {
            const Lit lit(read_dimacs_literal(word, puzzle.variable_count(), input));
            if (lit.dimacs() == 0) return {values, {}, {}};
            const int value = lit.is_positive() ? 1 : 0;
            if (is_set[lit.variable() - 1] && values[lit.variable() - 1] != value) {
                throw InputError(input.here(),
                                 fmt::format("variable {} is both true and false", lit.variable()));
            }
            is_set[lit.variable() - 1] = true;
            values[lit.variable() - 1] = value;
        }
    }
    return {values, {}, {}};
}

std::string formula_of_json(const Json& object) {
    std::string text =
        fmt::format("p cnf {} {}\n", object.at("variables").dump(), object.at("clauses").size());
    if (object.contains("projection"))
        text += fmt::format("c p show {} 0\n", numbers_in(object["projection"]));
    if (object.contains("counting"))
        text += fmt::format("c t {}\n", printable(object["counting"].get<std::string>()));
    for (const Json& pair : object.value("weights", Json::array()))
        text +=
            fmt::format("c p weight {} {} 0\n", pair.at(0).dump(), printable(pair.at(1).get<std::string>()));
    for (const Json& clause : object.at("clauses")) text += numbers_in(clause) + " 0\n";
    for (const Json& literals : object.value("xors", Json::array()))
        text += 'x' + numbers_in(literals) + " 0\n";
    return text;
}

std::string as_dimacs(const CnfFormula& formula) {
    std::string text = fmt::format("p cnf {} {}\n", formula.variable_count(),
                                   formula.clause_count() + formula.xors().size());
    if (formula.shown()) text += "c p show " + ended_by_zero(*formula.shown());
    text += counting_comments(formula);
    for (std::size_t index = 0; index < formula.clause_count(); ++index)
        text += ended_by_zero(formula.clause(index));
    for (const std::vector<int>& literals : formula.xors()) text += 'x' + ended_by_zero(literals);
    return text;
}

std::string draw_cnf(const CnfFormula& formula, const Picture& picture) {
    if (picture.solution == nullptr)
        return picture.form == Form::line ? fold_lines(as_dimacs(formula)) : as_dimacs(formula);
    const std::vector<int> literals = literals_of(*picture.solution);
    if (picture.form == Form::line) return ended_by_zero(literals);

    constexpr std::size_t literals_on_a_line = 16;
    std::string text;
    std::span<const int> rest = literals;
    for (; rest.size() > literals_on_a_line; rest = rest.subspan(literals_on_a_line)) {
        text += fmt::format("v {}\n", fmt::join(rest.first(literals_on_a_line), " "));
    }
    return text + "v " + ended_by_zero(rest);
}

void describe_cnf(const CnfFormula& formula, Json& object) {
    object["variables"] = formula.variable_count();
    Json& clauses = object["clauses"] = Json::array();
    for (std::size_t index = 0; index < formula.clause_count(); ++index) {
        clauses.push_back(std::vector(formula.clause(index).begin(), formula.clause(index).end()));
    }
    if (!formula.xors().empty()) object["xors"] = formula.xors();
    if (formula.shown()) object["projection"] = *formula.shown();
    if (!formula.counting_type().empty()) object["counting"] = formula.counting_type();
    for (const auto& [literal, weight] : formula.literal_weights())
        object["weights"].push_back({literal, weight.exact_text()});
}

}  // namespace

Format cnf_format() {
    const Format::Reader reader{
        .puzzles =
            [](std::unique_ptr<LineReader> input, const Settings& settings) {
                return make_single_reader(
                    unfold_lines(with_plain_characters(std::move(input)), Comments::dimacs),
                    [chosen = projection_setting(settings)](LineReader& lines) {
                        return read_formula(lines, chosen);
                    });
            },
        .solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(
                    unfold_lines(with_plain_characters(std::move(input)), Comments::dimacs),
                    {read_cnf_claim, numbers_in, true});
            },
        .is_inline =
            [](std::string_view argument) {
                return has_several_lines(argument) || argument.starts_with("p cnf ") ||
                       argument.find_first_not_of("0123456789- v") == std::string_view::npos;
            },
        .options = cnf_options,
        .is_slow = true,
    };
    return {"cnf",
            reader,
            {.draw = downcast<draw_cnf>,
             .describe = downcast<describe_cnf>,
             .describe_solution = describe_literals,
             .text_extension = "cnf"},
            {.text_of_json = formula_of_json,
             .json_fields = "variables clauses xors projection counting weights",
             .folding = Comments::dimacs,
             .title = "c puzzle "}};
}

const Protocol sat_competition{
    "c ",           {"s SATISFIABLE\n", "s UNSATISFIABLE\n", "s UNKNOWN\n", "s UNKNOWN\n"},
    {10, 20, 0, 0}, {},
    std::nullopt,   downcast<competition_count>};

}  // namespace puzzlesat::formats
