#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "frontends/flatzinc/flat_model.hpp"
#include "frontends/flatzinc/parser.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/rounds.hpp"
#include "kinds/kind.hpp"

namespace puzzlesat::test {

namespace {

/// Declares variables as they are asked for.
class ProgramWriter {
public:
    explicit ProgramWriter(Random& random) : random_(random) {}

    std::string variable(int low, int high) {
        declarations_ += fmt::format("var {}..{}: v{} :: output_var;\n", low, high, count_);
        return fmt::format("v{}", count_++);
    }
    std::string truth(bool is_printed) {
        declarations_ += fmt::format("var bool: t{}{};\n", truths_, is_printed ? " :: output_var" : "");
        return fmt::format("t{}", truths_++);
    }
    std::string any() { return fmt::format("v{}", random_.between(0, count_ - 1)); }

    /// Constants from `low` to `high`, of which so many percent are variables instead.
    std::string array(int length, int low, int high, int percent) {
        std::vector<std::string> items(length);
        for (std::string& item : items)
            item =
                random_.percent(percent) ? variable(low, high) : std::to_string(random_.between(low, high));
        return fmt::format("[{}]", fmt::join(items, ","));
    }

    void require(std::string_view name, const std::vector<std::string>& arguments) {
        constraints_ += fmt::format("constraint {}({});\n", name, fmt::join(arguments, ","));
    }

    [[nodiscard]] std::string text(std::string_view goal) const {
        return fmt::format("{}{}solve {};\n", declarations_, constraints_, goal);
    }

    /// To minimise a weighted sum of all integers so far.
    std::string text_with_cost() {
        std::vector<std::string> vars;
        vars.reserve(count_);
        for (int i = 0; i < count_; ++i) vars.push_back(fmt::format("v{}", i));
        const std::string weights = array(count_, -2, 3, 0);
        const std::string cost = variable(-3000, 3000);
        require("int_lin_eq",
                {"[-1," + weights.substr(1), fmt::format("[{},{}]", cost, fmt::join(vars, ",")), "0"});
        return text("minimize " + cost);
    }

private:
    Random& random_;
    std::string declarations_;
    std::string constraints_;
    int count_ = 0;
    int truths_ = 0;
};

void write_global(int kind, ProgramWriter& out, Random& random) {
    const int size = random.between(3, 5);
    const int stretch = random.percent(20) ? 6 : 1;
    const std::string starts = out.array(size, 0, kind < 4 ? 6 * stretch : size - 1, 95);
    const std::string durations = out.array(size, random.between(0, 1), 3 * stretch, kind < 4 ? 20 : 0);
    if (kind == 0)
        out.require("fzn_cumulative", {starts, durations, out.array(size, 0, 3, 25),
                                       random.percent(50) ? "3" : out.variable(2, 5)});
    if (kind == 1 || kind == 2)
        out.require(kind == 1 ? "fzn_disjunctive" : "fzn_disjunctive_strict", {starts, durations});
    if (kind == 3)
        out.require("fzn_diffn", {starts, out.array(size, 0, 2, 70), durations, out.array(size, 0, 3, 10)});
    if (kind == 4 || kind == 5)
        out.require(kind == 4 ? "puzzlesat_circuit" : "puzzlesat_subcircuit",
                    {out.array(size + 2, 1, size + 2, 95), "1"});
    if (kind == 6) out.require("array_var_int_element", {out.variable(0, size), starts, out.any()});
    if (kind == 7)
        out.require(random.percent(50) ? "array_int_maximum" : "array_int_minimum",
                    {out.variable(0, size), starts});
    if (kind == 8)
        out.require("int_times", {out.variable(-80, 80), out.variable(-40, 60), out.variable(-90, -50)});
    for (int left = random.between(0, 3); left > 0; --left)
        out.require(random.percent(50) ? "int_ne" : "int_le", {out.any(), out.any()});
}

/// A truth that stands for a random formula on the integers.
std::string write_formula(int depth, std::vector<std::string>& known, ProgramWriter& out, Random& random) {
    if (!known.empty() && random.percent(15)) return known[random.below(known.size())];
    const std::string truth = out.truth(random.percent(5));
    const auto part = [&] { return write_formula(depth - 1, known, out, random); };
    const int kind = depth == 0 ? 0 : random.between(1, 6);
    if (kind == 0)
        out.require(std::array{"int_le_reif", "int_eq_reif", "int_ne_reif", "int_lt_imp"}[random.below(4)],
                    {out.any(), out.any(), truth});
    if (kind == 1 || kind == 2)
        out.require(kind == 1 ? "array_bool_or" : "array_bool_and",
                    {fmt::format("[{},{}]", part(), part()), truth});
    if (kind == 3)
        out.require("bool_clause_reif", {fmt::format("[{}]", part()), fmt::format("[{}]", part()), truth});
    if (kind == 4)
        out.require("bool_lin_le_reif", {"[2,-1]", fmt::format("[{},{}]", part(), part()), "0", truth});
    if (kind >= 5) out.require(kind == 5 ? "bool_xor" : "bool_le_reif", {part(), part(), truth});
    return known.emplace_back(truth);
}

Result answer_to(const std::string& text, const char* options, Use use) {
    const Kind& kind = *find_kind("flatzinc");
    const auto lines = LineReader::from_text(text, {"in", 1});
    flatzinc::Lexer lexer(*lines);
    return solved(kind, FlatModel(flatzinc::parse_program(lexer), std::nullopt), options_of(options, use));
}

}  // namespace

TEST_CASE("each global's own filter and its decomposition reach the same optimum") {
    for (int seed = 0; seed < rounds(630); ++seed) {
        Random random(seed);
        ProgramWriter out(random);
        out.variable(0, 4);
        write_global(seed % 9, out, random);
        const std::string text = out.text_with_cost();
        CAPTURE(text);
        const Result learned = answer_to(text, "--engine backtrack --learning", Use::solve);
        const Result encoded = answer_to(text, "--engine sat", Use::solve);
        REQUIRE(learned.status == encoded.status);
        if (learned.optimum)
            REQUIRE(
                (learned.optimum->is_proved() && learned.optimum->objective == encoded.optimum->objective));
    }
}

TEST_CASE("a resource takes demands of any size") {
    const auto schedules = [](int horizon, std::string_view demands, std::string_view capacity) {
        const std::string text = fmt::format(
            "var {{0,{0}}}: a :: output_var;\nvar {{0,{0}}}: b :: output_var;\nvar {{0,{0}}}: c :: "
            "output_var;\n"
            "var {{1,50000}}: d :: output_var;\n"
            "constraint fzn_cumulative([a,b,c],[1,1,1],[{1}],{2});\nsolve satisfy;\n",
            horizon, demands, capacity);
        return answer_to(text, "--engine sat --presolve none", Use::count).count.value().solutions;
    };
    // Of the 16 cases, those are left out in which three tasks start together.
    const std::string huge = std::to_string((Value{1} << 61U) - 1);
    CHECK(schedules(1, fmt::format("{0},{0},{0}", huge), std::to_string((Value{1} << 62U) - 2)) == "12");
    CHECK(schedules(8000, "d,d,d", "100000") == "14");
}

TEST_CASE("half reification keeps the solutions of the printed variables") {
    for (int seed = 0; seed < rounds(1500); ++seed) {
        Random random(seed);
        ProgramWriter out(random);
        out.array(3, 0, 2, 100);
        std::vector<std::string> known;
        const auto formula = [&] { return write_formula(random.between(0, 2), known, out, random); };
        out.require("bool_clause", {fmt::format("[{},{}]", formula(), formula()),
                                    random.percent(70) ? "[]" : fmt::format("[{}]", formula())});
        if (random.percent(30)) out.require("bool2int", {formula(), out.variable(random.between(0, 1), 1)});
        const std::string text = out.text("satisfy");
        CAPTURE(text);

        // A truth that the search names keeps both directions.
        const std::string whole = out.text(
            fmt::format(":: bool_search([{}],input_order,indomain_min) satisfy", fmt::join(known, ",")));
        REQUIRE(answer_to(text, seed % 2 == 0 ? "--learning" : "--engine sat", Use::count).count->solutions ==
                answer_to(whole, "--engine backtrack", Use::count).count->solutions);
    }
}

TEST_CASE("the assignment bound keeps the best permutation") {
    for (int seed = 0; seed < rounds(300); ++seed) {
        Random random(seed);
        const int size = random.between(4, 6);
        const int sign = random.percent(70) ? 1 : -1;
        std::string text = "var -500..500: total :: output_var;\n";
        std::string lookups;
        std::vector<std::vector<int>> costs(size, std::vector<int>(size));
        std::vector<std::string> places;
        std::vector<std::string> parts;
        for (int row = 0; row < size; ++row) {
            for (int& cost : costs[row]) cost = random.between(-9, 30);
            text += fmt::format("var 1..{0}: p{1} :: output_var; var int: c{1};\n", size, row);
            lookups += fmt::format("constraint array_int_element(p{0},[{1}],c{0});\n", row,
                                   fmt::join(costs[row], ","));
            places.push_back(fmt::format("p{}", row));
            parts.push_back(fmt::format("c{}", row));
        }
        text += fmt::format(
            "{}constraint all_different_int([{}]);\nconstraint int_lin_eq([-1,{}],[total,{}],0);\nsolve {} "
            "total;",
            lookups, fmt::join(places, ","), fmt::join(std::vector(size, 1), ","), fmt::join(parts, ","),
            sign > 0 ? "minimize" : "maximize");
        std::vector<int> order(size);
        std::iota(order.begin(), order.end(), 0);
        int best = 1000;
        do {
            int total = 0;
            for (int row = 0; row < size; ++row) total += costs[row][order[row]];
            best = std::min(best, sign * total);
        } while (std::ranges::next_permutation(order).found);
        CAPTURE(text);
        REQUIRE(answer_to(text, seed % 2 == 0 ? "" : "--engine backtrack", Use::solve).optimum->objective ==
                best);
    }
}

TEST_CASE("the successors of an order of visits keep the shortest tour") {
    for (int seed = 0; seed < rounds(200); ++seed) {
        Random random(seed);
        const int size = random.between(4, 6);
        const int first = random.between(0, 2);
        const bool has_start = random.percent(50);
        std::vector<std::vector<int>> distances(size, std::vector<int>(size * size));
        for (int& each : distances[0]) each = random.between(-3, 30);
        std::string text = "var -500..500: total :: output_var;\n";
        std::string lookups;
        std::vector<std::string> stops;
        std::vector<std::string> legs;
        for (int i = 0; i < size; ++i) {
            distances[i] = distances[0];
            if (random.percent(10)) random.shuffle(distances[i]);
            text += fmt::format("var {0}..{1}: p{2} :: output_var; var int: i{2}; var int: c{2};\n", first,
                                has_start && i == 0 ? first : first + size - 1, i);
            lookups += fmt::format(
                "constraint int_lin_eq([{0},1,-1],[p{1},p{2},i{1}],{3}); constraint "
                "array_int_element(i{1},[{4}],c{1});\n",
                size, i, (i + 1) % size, first * (size + 1) - 1, fmt::join(distances[i], ","));
            stops.push_back(fmt::format("p{}", i));
            legs.push_back(fmt::format("c{}", i));
        }
        text += fmt::format(
            "{}constraint all_different_int([{}]);\nconstraint int_lin_eq([-1,{}],[total,{}],0);\nsolve "
            "minimize total;",
            lookups, fmt::join(stops, ","), fmt::join(std::vector(size, 1), ","), fmt::join(legs, ","));
        std::vector<int> order(size);
        std::iota(order.begin(), order.end(), 0);
        int best = 1000;
        do {
            int total = 0;
            for (int i = 0; i < size; ++i) total += distances[i][order[i] * size + order[(i + 1) % size]];
            best = std::min(best, total);
        } while (std::next_permutation(order.begin() + (has_start ? 1 : 0), order.end()));
        CAPTURE(text);
        REQUIRE(answer_to(text, "", Use::solve).optimum->objective == best);
    }
}

}  // namespace puzzlesat::test
