#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/random_puzzles.hpp"
#include "harness/repeated.hpp"
#include "kinds/kind.hpp"
#include "solve/run.hpp"

namespace puzzlesat::test {

namespace {

/// Runs `check(sample, puzzle)` on random puzzles of every kind after the first.
template <class Check>
void for_each_sample(int count, Check check) {
    for (const Kind& kind : all_kinds().subspan(1)) {
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const Sample sample = random_sample(kind.name, random);
            CAPTURE(kind.name, seed, sample.text);
            const std::vector<Entry> entries = read_entries(kind, sample.text, sample.settings);
            REQUIRE(entries.size() == 1);
            REQUIRE(entries[0].error.empty());
            check(sample, *entries[0].puzzle);
        }
    }
}

/// Every assignment that the puzzle's own checker accepts.
Solutions accepted_by_checker(const Puzzle& puzzle, ValueRange values) {
    Model unconstrained;
    for (int i = 0; i < puzzle.variable_count(); ++i) unconstrained.add_variable(values.low, values.high);
    Solutions accepted = brute_force(unconstrained);
    std::erase_if(accepted, [&](const Assignment& each) { return puzzle.broken_rule(each).has_value(); });
    return accepted;
}

Assignment counted_part(const Puzzle& puzzle, const Assignment& solution) {
    Assignment part;
    for (const Var x : counted_variables(puzzle)) part.push_back(solution[x.index]);
    return part;
}

/// With nothing but the engine that these options name.
Result by_engine(const Puzzle& puzzle, const std::string& text, Use use = Use::solve,
                 const SolutionVisitor& visit = {}) {
    Options options = options_of(text, use);
    options.allows_specialist = false;
    options.is_experiment = true;
    return solved({.format = {}}, puzzle, options, visit);
}

Json described(const Kind& kind, const Puzzle& puzzle) {
    Json object;
    kind.format.writer.describe(puzzle, object);
    return object;
}

std::vector<Form> readable_forms(const Kind& kind) {
    std::vector<Form> forms{Form::text, Form::line};
    if (std::ranges::count(kind.format.writer.forms, Form::grid) > 0) forms.push_back(Form::grid);
    return forms;
}

}  // namespace

TEST_CASE("each kind's model and kernel have exactly the solutions that its checker accepts") {
    for_each_sample(40, [](const Sample& sample, const Puzzle& puzzle) {
        Solutions expected;
        for (const Assignment& solution : accepted_by_checker(puzzle, sample.values))
            expected.insert(counted_part(puzzle, solution));
        if (contradiction(puzzle, {})) REQUIRE(expected.empty());

        for (const char* options :
             {"--presolve none", "--alldiff log", "--inference fc", "--engine backtrack"}) {
            std::multiset<Assignment> found;
            by_engine(puzzle, options, Use::count, [&](const Assignment& solution) {
                found.insert(counted_part(puzzle, solution));
                return true;
            });
            REQUIRE(std::ranges::equal(found, expected));
            REQUIRE(by_engine(puzzle, options).status ==
                    (expected.empty() ? Status::unsatisfiable : Status::solved));
        }
        const Result walked = by_engine(puzzle, "--max-steps 20000 --noise 0.3");
        REQUIRE((walked.status == Status::solved) == !expected.empty());
        REQUIRE(solved(*sample.kind, puzzle, {Use::count}).count.value().solutions ==
                std::to_string(expected.size()));
        REQUIRE(solved(*sample.kind, puzzle).solution.has_value() == !expected.empty());
    });
}

TEST_CASE("each kind reads back its puzzles and solutions from every form") {
    for_each_sample(150, [](const Sample& sample, const Puzzle& puzzle) {
        const Kind& kind = *sample.kind;
        const Result record = by_engine(puzzle, "");
        std::vector<Form> forms = readable_forms(kind);
        forms.push_back(Form::archive);
        for (const Form form : forms) {
            Picture picture;
            picture.form = form;
            const std::string text = kind.format.writer.draw(puzzle, picture);
            CAPTURE(text);
            const std::vector<Entry> again = read_entries(kind, text, sample.settings);
            REQUIRE((again.size() == 1 && again[0].error.empty()));
            REQUIRE(described(kind, *again[0].puzzle) == described(kind, puzzle));
            if (!record.solution || form == Form::archive) continue;

            picture.solution = &*record.solution;
            const std::string answer = kind.format.writer.draw(puzzle, picture);
            CAPTURE(answer);
            const auto reader = kind.format.reader.solutions(
                LineReader::from_text(fmt::format("{0}\n{0}", answer), {"in", 1}));
            REQUIRE(checked_claim(kind, puzzle, reader->next(&puzzle).value()).solution == *record.solution);
            REQUIRE(checked_claim(kind, puzzle, reader->next(&puzzle).value()).solution == *record.solution);
            REQUIRE_FALSE(reader->next(&puzzle).has_value());
        }
    });
}

TEST_CASE("the fewest colours and cuts are those of brute force on every complete engine") {
    for (const std::string_view name : {"coloring", "palindromes"}) {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Sample sample = random_sample(name, random);
            sample.settings = name == "coloring" ? Settings{{"format", "edges"}} : Settings{{"fewest", "on"}};
            const Entry entry = std::move(read_entries(*sample.kind, sample.text, sample.settings).at(0));
            const Puzzle& puzzle = *entry.puzzle;
            Value least = puzzle.variable_count();
            const ValueRange values =
                name == "coloring" ? ValueRange{1, std::min(puzzle.variable_count(), 4)} : sample.values;
            const Solutions solutions = accepted_by_checker(puzzle, values);
            for (const Assignment& solution : solutions)
                least = std::min(least, puzzle.as<HasObjective>()->cost(solution));
            if (solutions.empty()) continue;

            for (const char* options :
                 {"--engine sat", "--presolve none --alldiff order", "--inference fc"}) {
                const Result record = by_engine(puzzle, options);
                CAPTURE(name, seed, options);
                REQUIRE((record.optimum.value().is_proved() && record.optimum->objective == least));
                REQUIRE(puzzle.as<HasObjective>()->cost(*record.solution) == least);
            }
            REQUIRE(solved(*sample.kind, puzzle).optimum.value().objective == least);
        }
    }
}

TEST_CASE("the optimum of OPB and WCNF is that of brute force, by each encoding of sums") {
    for (int seed = 0; seed < 400; ++seed) {
        Random random(seed);
        const Sample sample = random_sample(seed % 2 == 0 ? "opb" : "wcnf", random);
        const Entry entry = std::move(read_entries(*sample.kind, sample.text, {}).at(0));
        const Puzzle& puzzle = *entry.puzzle;
        if (!puzzle.model({Use::solve}).objective()) continue;
        std::optional<Value> least;
        for (const Assignment& solution : accepted_by_checker(puzzle, sample.values))
            least = std::min(least.value_or(largest_value), puzzle.as<HasObjective>()->cost(solution));
        const std::string_view pb = pb_encodings[random.below(pb_encodings.size())].name;
        for (const std::string& options :
             {fmt::format("--pb {}", pb == "weight-counter" && seed % 2 == 1 ? "auto" : pb),
              std::string("--engine backtrack")}) {
            CAPTURE(sample.text, options);
            const Result result = solved(*sample.kind, puzzle, options_of(options));
            REQUIRE(result.optimum.has_value() == least.has_value());
            if (least) REQUIRE((result.optimum->is_proved() && result.optimum->objective == least));
        }
    }
}

TEST_CASE("breaking symmetry keeps a solution, and one of each class of empty Latin squares") {
    const auto broken = [](const Puzzle& puzzle) {
        Model model = puzzle.model({Use::encode});
        puzzle.as<HasSymmetries>()->break_symmetry(model, {});
        return find_all(model, config_of("--engine backtrack")).solutions.size();
    };
    for (int seed = 0; seed < 600; ++seed) {
        Random random(seed);
        Sample sample = random_sample(seed % 2 == 0 ? "coloring" : "latin", random);
        if (seed % 4 == 1) {
            sample.text = "4\n";
            for (int cell = 1; cell <= 16; ++cell)
                sample.text += (random.percent(18) ? std::to_string(random.between(1, 4)) : ".") +
                               (cell % 4 == 0 ? "\n" : " ");
        }
        CAPTURE(sample.text);
        const Entry entry = std::move(read_entries(*sample.kind, sample.text, sample.settings).at(0));
        REQUIRE((broken(*entry.puzzle) > 0) == solved(*sample.kind, *entry.puzzle).solution.has_value());
    }
    const std::string blank = "5\n" + repeated(". . . . .\n", 5);
    CHECK(broken(*read_entries(*find_kind("latin"), blank, {}).at(0).puzzle) == 56);  // The reduced squares.
}

TEST_CASE("a count of magic squares by their orbits is that of the whole list") {
    const Kind& kind = *find_kind("magic");
    for (const char* text : {"1", "2", "3", ". . .\n. 5 .\n. . .", ". 1 .\n. . .\n. . .",
                             "1 . . .\n. . . .\n. . . .\n. . . 16", "1 2 . .\n. . . .\n. . . .\n. . . ."}) {
        const Entry entry = std::move(read_entries(kind, text, {}).at(0));
        int listed = 0;
        solved(kind, *entry.puzzle, {Use::count},
               [&](const Assignment& /*solution*/) { return ++listed > 0; });
        CAPTURE(text);
        CHECK(solved(kind, *entry.puzzle, {Use::count}).count.value().solutions == std::to_string(listed));
        CHECK(solved(kind, *entry.puzzle, {.use = Use::count, .limit = 3}).count.value().solutions ==
              std::to_string(std::min(listed, 3)));
    }
}

}  // namespace puzzlesat::test
