#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "puzzles/cnf/cnf_formula.hpp"
#include "puzzles/common/reading.hpp"

namespace puzzlesat {

namespace {

std::vector<int> literals_of(const Assignment& solution) {
    std::vector<int> literals(solution.size());
    for (int i = 0; i < std::ssize(solution); ++i) literals[i] = solution[i] != 0 ? i + 1 : -(i + 1);
    return literals;
}

std::string ended_by_zero(std::span<const int> numbers) {
    return numbers.empty() ? "0\n" : fmt::format("{} 0\n", fmt::join(numbers, " "));
}

}  // namespace

std::string CnfFormula::as_dimacs() const {
    std::string text = fmt::format("p cnf {} {}\n", variables_, clause_count());
    if (projection_) text += "c p show " + ended_by_zero(*projection_);
    for (std::size_t index = 0; index < clause_count(); ++index) text += ended_by_zero(clause(index));
    return text;
}

std::string CnfFormula::draw(const Picture& picture) const {
    if (picture.solution == nullptr)
        return picture.form == Form::line ? fold_lines(as_dimacs()) : as_dimacs();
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

void CnfFormula::describe(Json& object) const {
    object["variables"] = variables_;
    Json& clauses = object["clauses"] = Json::array();
    for (std::size_t index = 0; index < clause_count(); ++index) {
        clauses.push_back(std::vector(clause(index).begin(), clause(index).end()));
    }
    if (projection_) object["projection"] = *projection_;
}

void CnfFormula::describe_solution(Json& object, const Assignment& solution) const {
    object["solution"] = literals_of(solution);
}

}  // namespace puzzlesat
