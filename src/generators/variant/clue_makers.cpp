#include "generators/variant/clue_makers.hpp"

#include <set>

#include "base/text.hpp"

namespace puzzlesat::generators {

namespace {

Rule with_usual_number(std::string_view name, Places cells, int side) {
    Rule rule = make_rule(name, std::move(cells));
    if (rule.type->numbers.usual != nullptr) rule.numbers = {rule.type->numbers.usual(side)};
    return rule;
}

/// Draws lines that share no cell and do not cross.
class LineDrawer {
public:
    LineDrawer(std::string_view name, const Filling& solution, Random& random)
        : rule_(with_usual_number(name, {}, solution.board.side())), solution_(solution), random_(random) {}

    /// The longest of some walks, or nothing.
    std::optional<Rule> next() {
        const Places& cells = solution_.board.cells();
        const auto wanted = static_cast<std::size_t>(random_.between(4, 6));
        Places best;
        for (int walks = 0; walks < 400 && best.size() < wanted && (walks < 40 || best.empty()); ++walks) {
            rule_.cells = {cells[random_.below(cells.size())]};
            while (!taken_.contains(doubled(rule_.cells[0])) && rule_.cells.size() < wanted && extend()) {
                if (rule_.cells.size() > std::max<std::size_t>(best.size(), 2) && holds()) best = rule_.cells;
            }
        }
        if (best.empty()) return std::nullopt;
        for (std::size_t i = 0; i < best.size(); ++i)
            taken_.insert({doubled(best[i]), best[i] + best[i == 0 ? 0 : i - 1]});
        rule_.cells = std::move(best);
        return rule_;
    }

private:
    static Place doubled(Place cell) { return cell + cell; }

    [[nodiscard]] bool holds() const { return solution_.breach_of(rule_).empty(); }

    /// By a step with which the rule holds, if there is one. Steps along an edge come first.
    bool extend() {
        std::array<Place, 8> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
        random_.shuffle(std::span(steps).first(4));
        random_.shuffle(std::span(steps).last(4));
        Places& line = rule_.cells;
        std::optional<Place> fallback;
        for (const Place step : steps) {
            const Place next = line.back() + step;
            const auto crosses = [&](Place a, Place b) { return a + b == next + line.back(); };
            if (!solution_.board.contains(next) || taken_.contains(doubled(next)) ||
                taken_.contains(next + line.back()) || std::ranges::count(line, next) > 0 ||
                std::ranges::adjacent_find(line, crosses) != line.end())
                continue;
            line.push_back(next);
            if (holds()) return true;
            line.pop_back();
            if (!fallback) fallback = next;
        }
        if (fallback) line.push_back(*fallback);
        return fallback.has_value();
    }

    Rule rule_;
    const Filling& solution_;
    Random& random_;
    std::set<Place> taken_;  ///< The middles of cells and of steps, with doubled coordinates.
};

Rules line_clues(std::string_view name, const Filling& solution, Random& random) {
    LineDrawer drawer(name, solution, random);
    Rules lines;
    for (std::size_t covered = 0; 2 * covered < solution.board.cells().size();
         covered += lines.back().cells.size()) {
        std::optional<Rule> line = drawer.next();
        if (!line) break;
        lines.push_back(std::move(*line));
    }
    return lines;
}

/// Each pair gets the first mark that fits it.
Rules pair_clues(const ClueFamily& family, const Filling& solution, Random& random) {
    Rules marks;
    for (const std::string_view name : split_words(family.rules))
        marks.push_back(with_usual_number(name, {}, solution.board.side()));
    Rules clues;
    for (const auto& [one, other] : solution.board.pairs({{0, 1}, {1, 0}})) {
        if (!random.percent(family.share)) continue;
        for (Rule& mark : marks) {
            mark.cells = mark.is("greater") && solution.at(one) < solution.at(other) ? Places{other, one}
                                                                                     : Places{one, other};
            if (!solution.breach_of(mark).empty()) continue;
            clues.push_back(mark);
            break;
        }
    }
    return clues;
}

/// The lines that such a clue can stand beside, each from its clue.
std::vector<Places> outside_lines(std::string_view name, int side) {
    std::vector<Places> lines;
    for (int i = 0; i < side; ++i) {
        const int last = side - 1;
        if (name != "little-killer") {
            lines.insert(lines.end(), {run_from({0, i}, {1, 0}, side), run_from({i, 0}, {0, 1}, side)});
            if (name != "sandwich")
                lines.insert(lines.end(),
                             {run_from({last, i}, {-1, 0}, side), run_from({i, last}, {0, -1}, side)});
        } else if (i > 0 && i < last) {
            lines.insert(lines.end(), {run_from({0, i}, {1, -1}, i + 1), run_from({i, last}, {-1, -1}, i + 1),
                                       run_from({last, last - i}, {-1, 1}, i + 1),
                                       run_from({last - i, 0}, {1, 1}, i + 1)});
        }
    }
    return lines;
}

Rules outside_clues(const ClueFamily& family, const Filling& solution, Random& random) {
    Rules clues;
    for (Places& line : outside_lines(family.rules, solution.board.side())) {
        if (!random.percent(family.share)) continue;
        Rule& clue = clues.emplace_back(make_rule(family.rules, std::move(line), {0}));
        while (!solution.breach_of(clue).empty()) ++clue.numbers[0];
    }
    return clues;
}

}  // namespace

std::span<const ClueFamily> clue_families() {
    using enum ClueFamily::Method;
    static constexpr auto families = std::to_array<ClueFamily>({
        {"jigsaw", regions, "region", false},
        {"killer", cages, "cage"},
        {"kenken", cages, "add", false},
        {"kropki", pairs, "white-dot black-dot"},
        {"xv", pairs, "x v"},
        {"futoshiki", pairs, "greater", false, 40},
        {"skyscraper", outside, "skyscraper"},
        {"towers", outside, "skyscraper", false},
        {"sandwich", outside, "sandwich"},
        {"x-sum", outside, "x-sum", true, 50},
        {"little-killer", outside, "little-killer", true, 50},
        {"thermo", lines, "thermo"},
        {"arrow", lines, "arrow"},
        {"renban", lines, "renban"},
        {"whisper", lines, "whisper"},
        {"palindrome", lines, "palindrome"},
        {"between", lines, "between"},
        {"zipper", lines, "zipper"},
        {"modular", lines, "modular"},
    });
    return families;
}

Rules clues_for(const ClueFamily& family, const Filling& solution, Random& random) {
    if (family.method == ClueFamily::Method::lines) return line_clues(family.rules, solution, random);
    return family.method == ClueFamily::Method::pairs ? pair_clues(family, solution, random)
                                                      : outside_clues(family, solution, random);
}

}  // namespace puzzlesat::generators
