#include "operations/explanation.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/saved_puzzles.hpp"
#include "formats/svg.hpp"

namespace puzzlesat::operations {

namespace {

/// Indented lines of a readable length.
std::string wrapped(const std::vector<std::string>& words) {
    constexpr std::size_t longest_line = 100;
    std::string text;
    std::string line;
    for (const std::string& word : words) {
        if (!line.empty() && line.size() + word.size() >= longest_line)
            text += ' ' + std::exchange(line, {}) + '\n';
        line += ' ' + printable(word);
    }
    return line.empty() ? text : text + ' ' + line + '\n';
}

class ExplanationWriter {
public:
    ExplanationWriter(const Kind& kind, const Puzzle& puzzle, const Explanation& explanation, bool colour)
        : writer_(kind.format.writer),
          puzzle_(puzzle),
          explanation_(explanation),
          noun_(explanation.premises.noun),
          is_board_(std::ranges::count(kind.format.writer.forms, Form::grid) > 0),
          colour_(colour) {}

    [[nodiscard]] std::string text() const {
        std::string text = explanation_.grade ? fmt::format("grade: {}\n", *explanation_.grade) : "";
        if (explanation_.conflict) {
            text += conflict(*explanation_.conflict);
        } else if (explanation_.suggestions) {
            text += suggestions(*explanation_.suggestions);
        } else if (explanation_.ambiguity) {
            text += ambiguity(*explanation_.ambiguity);
        } else if (explanation_.redundancy) {
            text += redundancy(*explanation_.redundancy);
        } else if (explanation_.record.solution) {
            text += explanation_.is_unique ? "one solution:\n" : "a solution:\n";
            text += writer_.draw(puzzle_, {.solution = &*explanation_.record.solution, .colour = colour_});
        }
        if (explanation_.is_complete) return text;
        return text + fmt::format("{}: {}\n", text.empty() ? "unknown" : "not complete",
                                  printable(explanation_.record.message));
    }

private:
    [[nodiscard]] std::string conflict(const Conflict& conflict) const {
        if (explanation_.premises.names.empty() || conflict.premises.empty()) {
            const std::string& reason = explanation_.record.message;
            if (!explanation_.premises.names.empty())
                return fmt::format("no solution, even without any {}\n", noun_);
            return fmt::format("no solution{}{}\n", reason.empty() ? "" : ": ", printable(reason));
        }
        const std::string_view remark =
            conflict.is_minimal ? ", and none can be spared" : ", though perhaps fewer do";
        const std::string headline = conflict.premises.size() == 1
                                         ? fmt::format("no solution: this {} alone rules one out\n", noun_)
                                         : fmt::format("no solution: these {} conflict{}\n",
                                                       counted(conflict.premises.size(), noun_), remark);
        return headline + names_of(conflict.premises) + board_with(conflict.premises);
    }

    [[nodiscard]] std::string ambiguity(const Ambiguity& ambiguity) const {
        std::string text =
            "several solutions; these two differ in\n" + wrapped(names_of(ambiguity.differing));
        for (const Assignment* solution : {&explanation_.record.solution.value(), &ambiguity.other.value()}) {
            text += writer_.draw(
                        puzzle_,
                        {.solution = solution, .colour = colour_, .marked_variables = ambiguity.differing}) +
                    '\n';
        }
        if (!ambiguity.is_complete) return text;

        const std::set given(explanation_.premises.names.begin(), explanation_.premises.names.end());
        std::vector<std::string> fixed = names_of(ambiguity.fixed);
        const bool has_givens =
            std::erase_if(fixed, [&](const std::string& name) { return given.contains(name); }) > 0;
        return text + fmt::format("the same in all solutions{}:{}\n{}",
                                  has_givens ? ", besides the givens" : "", fixed.empty() ? " nothing" : "",
                                  wrapped(fixed));
    }

    [[nodiscard]] std::string suggestions(const Suggestions& found) const {
        std::vector<std::string> givens;
        givens.reserve(found.givens.size());
        for (const Condition& given : found.givens)
            givens.push_back(fmt::format("{}={}", writer_.label(puzzle_, given.var), given.value));
        const std::string headline =
            found.solutions_left == 1 ? "any one of these givens makes the puzzle unique"
            : found.is_lower_bound
                ? fmt::format(
                      "no one given makes it unique. These were the rarest in a sample, and each leaves more "
                      "than {}",
                      found.solutions_left)
                : fmt::format(
                      "no one given makes it unique. Each of these leaves {}, {}", found.solutions_left,
                      found.is_best ? "and none leaves fewer" : "the fewest of those that were tried");
        return fmt::format("several solutions; {}\n{}", headline, wrapped(givens));
    }

    [[nodiscard]] std::string redundancy(const Redundancy& redundancy) const {
        const std::size_t total = explanation_.premises.names.size();
        if (redundancy.is_complete && redundancy.each_alone.empty())
            return fmt::format("one solution, and no {} can go: the puzzle is minimal\n", noun_);
        std::string text =
            fmt::format("one solution, which stays unique without any one of these {} of the {}{}\n",
                        redundancy.each_alone.size(), counted(total, noun_),
                        redundancy.has_all_alone ? "" : ", and perhaps others") +
            names_of(redundancy.each_alone) + board_with(redundancy.each_alone);
        if (!redundancy.is_complete) return text;
        return text +
               fmt::format("these {} can go together, which leaves a minimal puzzle\n",
                           redundancy.together.size()) +
               names_of(redundancy.together);
    }

    [[nodiscard]] std::string board_with(const PremiseSet& marked) const {
        return is_board_ ? writer_.draw(puzzle_, {.colour = colour_, .marked_premises = marked}) : "";
    }

    [[nodiscard]] std::string names_of(const PremiseSet& premises) const {
        std::vector<std::string> names;
        for (const int premise : premises) names.push_back(explanation_.premises.names[premise]);
        if (!explanation_.premises.has_long_names) return wrapped(names);
        const auto clues = std::ranges::find_if(
            names, [](const std::string& name) { return name.find_first_of(" -") != std::string::npos; });
        std::string text = wrapped({names.begin(), clues});
        for (const std::string& clue : std::span(clues, names.end())) text += wrapped({clue});
        return text;
    }

    [[nodiscard]] std::vector<std::string> names_of(const std::vector<Var>& vars) const {
        std::vector<std::string> names;
        names.reserve(vars.size());
        for (const Var x : vars) names.push_back(writer_.label(puzzle_, x));
        return names;
    }

    const Format::Writer& writer_;
    const Puzzle& puzzle_;
    const Explanation& explanation_;
    std::string_view noun_;
    bool is_board_;
    bool colour_;
};

}  // namespace

std::string explanation_as_text(const Kind& kind, const Puzzle& puzzle, const Explanation& explanation,
                                bool colour) {
    return ExplanationWriter(kind, puzzle, explanation, colour).text();
}

Picture explanation_picture(const Explanation& explanation, std::vector<Var>& marked) {
    Picture picture;
    if (explanation.conflict) {
        picture.marked_premises = explanation.conflict->premises;
    } else if (explanation.redundancy) {
        picture.marked_premises = explanation.redundancy->each_alone;
    } else if (explanation.record.solution) {
        picture.solution = &*explanation.record.solution;
    }
    marked = explanation.ambiguity ? explanation.ambiguity->differing : std::vector<Var>();
    if (explanation.suggestions) {
        marked.clear();
        for (const Condition& given : explanation.suggestions->givens) marked.push_back(given.var);
        picture.solution = nullptr;
    }
    picture.marked_variables = marked;
    return picture;
}

std::string explanation_as_picture(const Kind& kind, const Entry& entry, const Explanation& explanation,
                                   OutputFormat format) {
    const Puzzle& puzzle = *entry.puzzle;
    const std::string title = entry.where.to_string();
    const bool is_svg = format == OutputFormat::svg;
    std::vector<Var> marked;
    Picture picture = explanation_picture(explanation, marked);
    picture.form = form_of(format);
    picture.title = title;
    std::string first =
        is_svg ? svg_with_puzzle(kind.format, puzzle, picture) : kind.format.writer.draw(puzzle, picture);
    if (!explanation.ambiguity || explanation.suggestions) return first;

    picture.solution = &explanation.ambiguity->other.value();
    if (!is_svg) return first + kind.format.writer.draw(puzzle, picture);
    const std::array entries{
        SheetEntry{first, "One solution"},
        SheetEntry{svg_page(kind.format.writer.paint(puzzle, picture), title), "Another"}};
    return svg_sheet(entries, 2, title);
}

void add_explanation(Json& fields, const Kind& kind, const Puzzle& puzzle, const Explanation& explanation) {
    const auto premise_names = [&](const PremiseSet& premises) {
        Json names = Json::array();
        for (const int premise : premises) names.push_back(explanation.premises.names[premise]);
        return names;
    };
    const auto variable_names = [&](const std::vector<Var>& vars) {
        Json names = Json::array();
        for (const Var x : vars) names.push_back(kind.format.writer.label(puzzle, x));
        return names;
    };
    fields["complete"] = explanation.is_complete;
    if (explanation.grade) fields["grade"] = *explanation.grade;
    if (explanation.is_unique) fields["unique"] = *explanation.is_unique;
    if (const auto& conflict = explanation.conflict) {
        fields["conflict"] = premise_names(conflict->premises);
        fields["minimal"] = conflict->is_minimal;
    }
    if (const auto& ambiguity = explanation.ambiguity) {
        Json other;
        kind.format.writer.describe_solution(puzzle, ambiguity->other.value(), other);
        fields["other_solution"] = std::move(other["solution"]);
        fields["differing"] = variable_names(ambiguity->differing);
        if (ambiguity->is_complete) fields["fixed"] = variable_names(ambiguity->fixed);
    }
    if (const auto& found = explanation.suggestions) {
        for (const Condition& given : found->givens)
            fields["suggestions"].push_back(
                {{"cell", kind.format.writer.label(puzzle, given.var)}, {"value", given.value}});
        fields["solutions_left"] = found->is_lower_bound ? Json() : Json(found->solutions_left);
        fields["optimal"] = found->is_best;
    }
    if (const auto& redundancy = explanation.redundancy) {
        fields[redundancy->has_all_alone ? "redundant" : "redundant_so_far"] =
            premise_names(redundancy->each_alone);
        if (redundancy->is_complete) fields["removable_together"] = premise_names(redundancy->together);
    }
}

}  // namespace puzzlesat::operations
