// Reads the lines of forcing chains as a person would, with nothing but the candidates on the grid.

#include <algorithm>
#include <bit>
#include <map>

#include "base/text.hpp"
#include "generators/generator.hpp"
#include "harness/catch.hpp"
#include "harness/rounds.hpp"
#include "harness/sudokus.hpp"
#include "specialists/catalog.hpp"
#include "specialists/human_steps/deducer.hpp"

namespace puzzlesat::test {

namespace {

/// The pencil marks of a 9x9 grid.
class Worksheet {
public:
    explicit Worksheet(const Domains& candidates) {
        for (int cell = 0; cell < 81; ++cell)
            candidates.for_each_narrow(Var{cell}, [&](int value) { marks_[cell] |= 1U << value; });
    }

    static bool is_in(int cell, std::string_view shape, int number) {
        return number - 1 == (shape == "row"      ? cell / 9
                              : shape == "column" ? cell % 9
                                                  : cell / 27 * 3 + cell % 9 / 3);
    }

    void cross_out(int cell, int value) { marks_[cell] &= ~(1U << value); }
    void fill(int cell, int value) {
        marks_[cell] &= 1U << value;
        for (int other = 0; other < 81; ++other) {
            if (other != cell && (other / 9 == cell / 9 || other % 9 == cell % 9 ||
                                  is_in(other, "box", cell / 27 * 3 + cell % 9 / 3 + 1)))
                cross_out(other, value);
        }
    }

    [[nodiscard]] bool has(int cell, int value) const { return (marks_[cell] >> value) % 2 == 1; }
    [[nodiscard]] bool has_only(int cell, int value) const { return (marks_[cell] & ~(1U << value)) == 0; }
    [[nodiscard]] std::vector<int> places(int value, std::string_view shape, int number) const {
        std::vector<int> cells;
        for (int cell = 0; cell < 81; ++cell) {
            if (is_in(cell, shape, number) && has(cell, value)) cells.push_back(cell);
        }
        return cells;
    }

    [[nodiscard]] bool is_broken() const { return std::ranges::count(marks_, 0U) > 0 || has_house_with(0); }

    /// Whether two rounds of singles break it. That is all it takes once a pattern of two has been violated.
    bool breaks_soon() {
        for (int round = 0; round < 2; ++round) {
            std::vector<std::pair<int, int>> singles;
            static_cast<void>(has_house_with(1, &singles));
            for (int cell = 0; cell < 81; ++cell) {
                if (std::has_single_bit(marks_[cell]))
                    singles.emplace_back(cell, std::countr_zero(marks_[cell]));
            }
            for (const auto& [cell, value] : singles) fill(cell, value);
        }
        return is_broken();
    }

private:
    bool has_house_with(std::size_t place_count, std::vector<std::pair<int, int>>* singles = nullptr) const {
        bool is_found = false;
        for (const char* shape : {"row", "column", "box"}) {
            for (int i = 0; i < 81; ++i) {
                const std::vector<int> cells = places(i % 9 + 1, shape, i / 9 + 1);
                is_found = is_found || cells.size() == place_count;
                if (cells.size() == 1 && singles != nullptr) singles->emplace_back(cells[0], i % 9 + 1);
            }
        }
        return is_found;
    }

    std::array<unsigned, 81> marks_{};
};

/// `r1c2 is 5` or `r1c2 is not 5`.
struct Sentence {
    int cell = 0;
    int value = 0;
    bool is_negative = false;

    explicit Sentence(std::span<const std::string_view> words)
        : cell(9 * (words[0][1] - '1') + words[0][3] - '1'),
          value(words[words[2] == "not" ? 3 : 2][0] - '0'),
          is_negative(words[2] == "not") {}
    Sentence(Condition candidate, bool is_removed)
        : cell(candidate.var.index), value(static_cast<int>(candidate.value)), is_negative(is_removed) {}

    void write_on(Worksheet& sheet) const {
        is_negative ? sheet.cross_out(cell, value) : sheet.fill(cell, value);
    }
    [[nodiscard]] Sentence denied() const {
        Sentence opposite = *this;
        opposite.is_negative = !is_negative;
        return opposite;
    }
    friend bool operator==(const Sentence&, const Sentence&) = default;
};

class ArgumentReader {
public:
    ArgumentReader(const SolvingStep& step, const Domains& candidates)
        : lines_(step.reasons), start_(candidates) {}

    void require_proof_of(Sentence conclusion) {
        Worksheet without_cases = start_;
        while (at_ < lines_.size()) {
            Worksheet sheet = start_;
            const Sentence supposed = read_branch(sheet);
            if (has_failed_) {
                REQUIRE(supposed == conclusion.denied());
                return;
            }
            REQUIRE((conclusion.is_negative ? !sheet.has(conclusion.cell, conclusion.value)
                                            : sheet.has_only(conclusion.cell, conclusion.value)));
            supposed.denied().write_on(without_cases);
        }
        REQUIRE(without_cases.is_broken());
    }

private:
    Sentence read_branch(Worksheet& sheet) {
        const int depth = lines_[at_].depth;
        const std::vector<std::string_view> words = split_words(lines_[at_++].text);
        REQUIRE(words[0] == "suppose");
        const Sentence supposed{std::span(words).subspan(1)};
        supposed.write_on(sheet);
        for (has_failed_ = false; !has_failed_ && at_ < lines_.size() && lines_[at_].depth > depth;) {
            if (!lines_[at_].text.starts_with("suppose")) {
                read_line(lines_[at_++].text, sheet);
                continue;
            }
            Worksheet inner = sheet;
            read_branch(inner).denied().write_on(sheet);
            REQUIRE(std::exchange(has_failed_, false));
        }
        return supposed;
    }

    void read_line(const std::string& line, Worksheet& sheet) {
        INFO(line);
        const std::vector<std::string_view> words = split_words(line);
        const auto places_of = [&](int value) {
            return sheet.places(value, words.rbegin()[1], words.back()[0] - '0');
        };
        if (words[1] == "has") {
            has_failed_ = true;
            REQUIRE((words[3] == "place" ? places_of(words[0][0] - '0').empty()
                                         : sheet.has_only(9 * (words[0][1] - '1') + words[0][3] - '1', 0)));
            return;
        }
        const Sentence fact{std::span(words).subspan(words[0] == "so" ? 1 : 0)};
        if (words[0] == "so") {
            REQUIRE_FALSE(sheet.has(fact.cell, fact.value));
        } else if (fact.is_negative) {
            Worksheet otherwise = sheet;
            otherwise.fill(fact.cell, fact.value);
            REQUIRE(otherwise.breaks_soon());
        } else if (words.back() == "candidate") {
            REQUIRE(sheet.has_only(fact.cell, fact.value));
        } else {
            REQUIRE(std::ranges::all_of(places_of(fact.value), [&](int cell) { return cell == fact.cell; }));
        }
        fact.write_on(sheet);
    }

    const std::vector<SolvingStep::Reason>& lines_;
    Worksheet start_;
    std::size_t at_ = 0;
    bool has_failed_ = false;
};

void require_checkable(const SolvingStep& step, const Domains& before) {
    INFO(step.text);
    for (const auto& [from, to, is_strong] : step.links) {
        Worksheet sheet(before);
        Sentence(from, is_strong).write_on(sheet);
        Sentence(to, is_strong).write_on(sheet);
        REQUIRE(sheet.is_broken());
    }
    if (step.reasons.empty()) return;
    ArgumentReader(step, before)
        .require_proof_of(step.placed ? Sentence(*step.placed, false) : Sentence(step.removed.at(0), true));
}

}  // namespace

TEST_CASE("each line of a forcing chain follows from those above it, and each link holds") {
    using human::Technique;
    const Deadline never;
    std::vector<PuzzleSeed> seeds;
    seeds.reserve(rounds(10));
    for (int index = 0; index < rounds(10); ++index) seeds.push_back(puzzle_seed(2, index));
    std::map<std::string_view, int> deepest;
    for (const GeneratedPuzzle& made :
         find_kind("sudoku")->generator->make({{"rating", "8.8..9.0"}}, nullptr)->make(seeds, {})) {
        human::Deducer deducer =
            human::Deducer::of(*made.puzzle->as<GridPuzzle>(), *made.solution, true, never);
        human::Deductions found(deducer.map(), human::Deductions::Keep::simplest, Alphabet::decimal, never);
        const auto check = [&](human::Deduction& deduction, const Domains& before) {
            const SolvingStep step = told(std::move(deduction));
            require_checkable(step, before);
            for (const SolvingStep::Reason& reason : step.reasons)
                deepest[step.technique] = std::max(deepest[step.technique], reason.depth);
        };
        // The harder means are put to the first position that is stuck, whether it needs them or not.
        while (deducer.find_easiest(Technique::x_wing, found)) deducer.apply(found.found().front());
        human::Deductions all(deducer.map(), human::Deductions::Keep::all_allowed, Alphabet::decimal, never);
        all.allowed = 200;
        for (int nesting = 1; nesting <= 4; ++nesting) {
            all.clear();
            deducer.find(Technique::nested_chain, all, nesting);
            for (std::size_t i = 0; i < all.found().size(); i += 25) check(all.found()[i], deducer.domains());
        }
        while (deducer.find_easiest(Technique::nested_chain, found)) {
            const Domains before = deducer.domains();
            deducer.apply(found.found().front());
            check(found.found().front(), before);
        }
        REQUIRE(deducer.is_solved());
    }
    CHECK(deepest["forcing-chain"] == 1);
    CHECK(deepest["dynamic-chain"] == 1);
    CHECK(deepest["nested-chain"] == 2);
}

}  // namespace puzzlesat::test
