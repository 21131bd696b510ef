#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/boolean/opb_parser.hpp"
#include "formats/boolean/solutions.hpp"
#include "formats/catalog.hpp"
#include "formats/folding.hpp"
#include "formats/reading.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::array opb_options{bound_option};

Entry read_opb(LineReader& input, std::optional<Value> bound) {
    PseudoBooleanProblem::Statement statement = parse_opb(input);
    if (bound && !statement.objective)
        throw InputError(input.at(0), "--bound needs a problem with an objective");
    return {input.at(0), std::make_unique<PseudoBooleanProblem>(std::move(statement), bound), {}, {}, "opb"};
}

std::string as_opb(const PseudoBooleanProblem& problem) {
    const auto& [variables, requirements, objective, maximises] = problem.statement();
    std::string text = fmt::format("* #variable= {} #constraint= {}\n", variables, requirements.size());
    if (objective) text += fmt::format("{}: {};\n", maximises ? "max" : "min", to_text(*objective));
    for (const PseudoBooleanProblem::Requirement& requirement : requirements)
        text += to_text(requirement) + " ;\n";
    return text;
}

std::string draw_opb(const PseudoBooleanProblem& problem, const Picture& picture) {
    if (picture.solution == nullptr)
        return picture.form == Form::line ? fold_lines(as_opb(problem)) : as_opb(problem);
    if (picture.solution->empty()) return "v\n";
    constexpr int literals_on_a_line = 16;
    std::string text;
    for (int i = 0; i < problem.variable_count(); ++i) {
        text += picture.form == Form::text && i % literals_on_a_line == 0 ? "\nv " : " ";
        text += ((*picture.solution)[i] == 1 ? "" : "-") + problem.variable_name(Var{i});
    }
    return text.substr(1) + '\n';
}

void describe_opb(const PseudoBooleanProblem& problem, Json& object) {
    object["variables"] = problem.variable_count();
    object["constraints"] = problem.statement().requirements.size();
    object["opb"] = as_opb(problem);
}

}  // namespace

Format opb_format() {
    const Format::Reader reader{
        .puzzles =
            [](std::unique_ptr<LineReader> input, const Settings& settings) {
                return make_single_reader(
                    unfold_lines(with_plain_characters(std::move(input)), Comments::opb),
                    [bound = bound_setting(settings)](LineReader& lines) { return read_opb(lines, bound); });
            },
        .solutions = read_optimiser_solutions,
        .is_inline =
            [](std::string_view argument) {
                return has_several_lines(argument) || argument.find(';') != std::string_view::npos ||
                       is_like_literals(argument);
            },
        .options = opb_options,
        .is_slow = true,
    };
    return {"opb",
            reader,
            {.draw = downcast<draw_opb>,
             .describe = downcast<describe_opb>,
             .describe_solution = describe_literals,
             .text_extension = "opb"},
            {.text_of_json = [](const Json& object) { return object.at("opb").get<std::string>(); },
             .json_fields = "variables constraints opb",
             .folding = Comments::opb,
             .title = "* puzzle ",
             .opening = "* #variable="}};
}

const Protocol optimiser_competition{
    .comment = "c ",
    .lines = {"s SATISFIABLE\n", "s UNSATISFIABLE\n", "s UNKNOWN\n", "s UNKNOWN\n"},
    .exit_codes = {10, 20, 0, 0},
    .optimisation = {{"o ", "s OPTIMUM FOUND\n", 30}}};

}  // namespace puzzlesat::formats
