#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "encoders/dimacs/dimacs_reader.hpp"
#include "puzzles/cnf/cnf_formula.hpp"
#include "puzzles/common/generating.hpp"
#include "puzzles/common/plain_solutions.hpp"
#include "puzzles/common/reading.hpp"

namespace puzzlesat {

namespace {

constexpr std::array cnf_options{
    KindOption{"project", "LIST", "Count the ways to assign these variables, such as 1-20,25",
               "as the file's 'c p show' lines say, else all", true},
};

constexpr std::array cnf_generator_options{
    size_option,
    KindOption{"width", "K", "The number of literals in each clause", "3"},
    KindOption{"clauses", "M", "The number of clauses", "by --ratio"},
    ratio_option,
    mode_option,
};

using Projection = std::optional<std::vector<int>>;

Projection projection_setting(const KindSettings& settings) {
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
        words.size() >= 3 && words[1] == "ind" && parse_integer(words[2]) && parse_integer(words.back());
    if (!is_show && !is_ind) return;
    if (!projection) projection.emplace();
    for (const std::string_view word : words.subspan(is_show ? 3 : 2)) {
        if (const int variable = read_number(word, input); variable != 0) projection->push_back(variable);
    }
}

/// The model counting competition states these in comments, which other solvers pass over.
void refuse_weights(std::span<const std::string_view> words, const LineReader& input) {
    if (words.size() < 3) return;
    const bool is_weight =
        (words[1] == "p" && words[2] == "weight") || (words[1] == "weights" && parse_real(words[2])) ||
        (words[1] == "w" && words.size() <= 5 && parse_integer(words[2]) && parse_real(words.back()));
    if (is_weight ||
        (words[1] == "t" && (words[2] == "wmc" || words[2] == "pwmc" || words[2].starts_with("amc"))))
        throw InputError(input.here(),
                         "this version does not read weights of literals, for a weighted count");
    if (words[1] == "MUST" && words[2] == "MULTIPLY")
        throw InputError(input.here(), "this version does not read a factor for the count");
}

/// Those of other dialects too, so that the reader can name them.
bool starts_like_a_formula(std::string_view head) {
    const std::vector<std::string_view> words = split_words(first_content(head, "c"));
    if (words.size() > 1 && words[0] == "p") return words[1].ends_with("nf") || words[1] == "cnf+";
    const auto is_hard_clause = [](std::string_view line) {
        return line.starts_with("h ") && trim(line).ends_with(" 0") && trim(line, "h-0123456789 ").empty();
    };
    return words.size() > 2 && words.back() == "0" &&
           std::ranges::any_of(split_words(head, "\r\n"), is_hard_clause);
}

Entry read_formula(LineReader& input, const Projection& chosen) {
    Projection stated;
    const DimacsComments note = [&](std::span<const std::string_view> words) {
        refuse_weights(words, input);
        read_projection(words, input, stated);
    };
    const bool has_header = first_content(input.head(ByteSource::block_size), "c").starts_with('p');
    if (!has_header && (extension_of(input.at(0).file) == ".wcnf" || starts_like_a_formula(input.head())))
        throw InputError(input.at(0), "this version does not read WCNF, with its weighted clauses");
    const FormulaSize size = read_dimacs_header(input, note);
    if (size.variables > most_cnf_variables) {
        throw InputError(input.here(), fmt::format("the limit is {} variables", most_cnf_variables));
    }
    auto formula = std::make_unique<CnfFormula>(size.variables);
    read_dimacs_clauses(
        input, size, [&](std::span<const Lit> clause) { formula->add_clause(clause); }, note);

    if (const Projection& projection = chosen ? chosen : stated) {
        for (const int variable : *projection) {
            if (variable >= 1 && variable <= size.variables) continue;
            throw InputError(input.at(0),
                             fmt::format("the projection names variable {}, but the formula has {}", variable,
                                         size.variables));
        }
        formula->project(*projection);
    }
    return Entry{input.at(0), std::move(formula), {}, {}, "dimacs"};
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
    for (const Json& clause : object.at("clauses")) text += numbers_in(clause) + " 0\n";
    return text;
}

}  // namespace

Kind cnf_kind() {
    return {
        .name = "cnf",
        .alias = "3sat",
        .options = cnf_options,
        .text_extension = "cnf",
        .recognises =
            [](std::string_view extension, std::string_view head) {
                return extension.ends_with("cnf") || extension == ".qdimacs" ||
                       head.starts_with("c puzzlesat-cnf") || starts_like_a_formula(head);
            },
        .is_inline =
            [](std::string_view argument) {
                return has_several_lines(argument) || argument.starts_with("p cnf ") ||
                       argument.find_first_not_of("0123456789- v") == std::string_view::npos;
            },
        // CaDiCaL's own preprocessing and settings are made for formulas of unknown origin.
        .solve_defaults = "--presolve none --tuning stock --walk walksat",
        .count_defaults = "--presolve none --tuning stock --walk walksat",
        .follows_sat_competition = true,
        .is_slow_to_read = true,
        .folds_lines = true,
        .read_puzzles =
            [](std::unique_ptr<LineReader> input, const KindSettings& settings) {
                return make_single_reader(
                    unfold_lines(with_plain_characters(std::move(input)), Comments::dimacs_too),
                    [chosen = projection_setting(settings)](LineReader& lines) {
                        return read_formula(lines, chosen);
                    });
            },
        .read_solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(
                    unfold_lines(with_plain_characters(std::move(input)), Comments::dimacs_too),
                    {read_cnf_claim, numbers_in, true});
            },
        .text_of_json = formula_of_json,
        .json_fields = "variables clauses projection",
        .generator_options = cnf_generator_options,
        .make_generator = make_formula_generator,
        .study_defaults = "size=50 mode=random ratio=3:6:0.25",
    };
}

}  // namespace puzzlesat
