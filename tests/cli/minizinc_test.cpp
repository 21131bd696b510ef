#include <filesystem>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"

namespace puzzlesat::test {

namespace {

bool have_minizinc() {
    return have_program("minizinc") && have_program("fzn-gecode");
}

Outcome minizinc_with(const std::string& solver, const Arguments& more) {
    const std::filesystem::path solvers =
        std::filesystem::path(PUZZLESAT_PROGRAM).parent_path() / "share/minizinc/solvers";
    Arguments command{"env", "MZN_SOLVER_PATH=" + solvers.string(), "minizinc", "--solver", solver};
    command.insert(command.end(), more.begin(), more.end());
    return run(command);
}

/// The solutions, and then what follows the last.
std::vector<std::string> blocks_of(const Outcome& outcome) {
    INFO(outcome.err);
    REQUIRE(outcome.code == 0);
    std::vector<std::string> blocks(1);
    for (const std::string& line : lines_of(outcome.out)) {
        if (line == "----------") {
            blocks.emplace_back();
        } else {
            blocks.back() += line + '\n';
        }
    }
    return blocks;
}

/// Returns how many there are.
std::size_t require_solutions_as_by_gecode(Arguments inputs) {
    CAPTURE(inputs);
    inputs.insert(inputs.end(), {"-a", "--output-mode", "dzn"});
    const std::vector<std::string> theirs = blocks_of(minizinc_with("gecode", inputs));
    inputs.emplace_back("--non-unique");  // Else MiniZinc would hide a repeat.
    const std::vector<std::string> ours = blocks_of(minizinc_with("puzzlesat", inputs));
    REQUIRE(std::multiset(ours.begin(), ours.end()) == std::multiset(theirs.begin(), theirs.end()));
    return ours.size() - 1;
}

/// Each is a model of its own, with those of the variables that it mentions.
void require_calls_as_by_gecode(std::string_view calls) {
    Scratch scratch;
    for (const std::string_view call : split_words(calls)) {
        std::string model = "include \"table.mzn\"; include \"alldifferent.mzn\";\n";
        for (const std::string_view word : split_words(call, "()[],|")) {
            const bool is_new = word.size() == 1 && is_lower(word[0]) &&
                                model.find(fmt::format(": {};", word)) == std::string::npos;
            if (is_new) model += fmt::format("var {}: {};\n", word >= "x" ? "-4..4" : "bool", word);
        }
        CAPTURE(call);
        CHECK(require_solutions_as_by_gecode(
                  {scratch.write("call.mzn", fmt::format("{}constraint {};\n", model, call))}) > 0);
    }
}

}  // namespace

TEST_CASE("through MiniZinc, each integer builtin has the solutions that Gecode finds") {
    if (!have_minizinc()) return;
    require_calls_as_by_gecode(
        "int_abs(x,y) int_div(x,y,z) int_div(x,-2,z) int_mod(x,y,z) int_mod(x,-3,z) int_plus(x,y,z) "
        "int_times(x,y,z) "
        "int_max(x,y,z) int_min(x,y,z) array_int_maximum(z,[x,y,-1]) array_int_minimum(z,[x,y,1]) "
        "int_pow_fixed(x,3,z) "
        "int_eq(x,y) int_ne(x,y) int_le(x,y) int_lt(x,y) int_eq_reif(x,y,a) int_ne_reif(x,y,a) "
        "int_le_reif(x,y,a) "
        "int_lt_reif(x,y,a) int_lin_eq([2,-3],[x,y],1) int_lin_ne([2,-3],[x,y],1) int_lin_le([2,-3],[x,y],1) "
        "int_lin_eq_reif([2,-3],[x,y],1,a) int_lin_ne_reif([2,-3],[x,y],1,a) "
        "int_lin_le_reif([2,-3],[x,y],1,a) "
        "set_in(x,{-3,0,1}) set_in_reif(x,{-3,0,1},a) array_int_element(x,[2,-1,2],y) "
        "array_var_int_element(x,[y,2,-1],z) alldifferent([x,y,z]) table([x,y],[|1,-2|-4,4|9,0|])");
}

TEST_CASE("through MiniZinc, each Boolean builtin has the solutions that Gecode finds") {
    if (!have_minizinc()) return;
    require_calls_as_by_gecode(
        "array_bool_and([a,b,c],d) array_bool_or([a,b,c],d) array_bool_xor([a,b,c]) bool2int(a,x) "
        "bool_and(a,b,c) "
        "bool_or(a,b,c) bool_xor(a,b,c) bool_xor(a,b) bool_not(a,b) bool_eq(a,b) bool_le(a,b) bool_lt(a,b) "
        "bool_eq_reif(a,b,c) bool_le_reif(a,b,c) bool_lt_reif(a,b,c) bool_clause([a,b],[c]) "
        "bool_clause_reif([a,b],[c],d) "
        "bool_lin_eq([2,-3],[a,b],x) bool_lin_le([2,-3],[a,b],-1) array_bool_element(x,[true,false,true],a) "
        "array_var_bool_element(x,[a,false,b],c) table([a,b],[|true,false|true,true|])");
}

TEST_CASE("powers are those that MiniZinc's own arithmetic gives") {
    if (!have_minizinc()) return;
    Scratch scratch;
    const std::string head = "var -3..3: x; var -3..3: y; var -30..30: z;\nconstraint ";
    const std::string by_cases =
        "exists(b, e in -3..3 where b != 0 \\/ e >= 0)(x = b /\\ y = e /\\ z = if e < 0 then 1 div pow(b, "
        "-e) else pow(b, e) endif);";
    const auto ours =
        blocks_of(minizinc_with("puzzlesat", {"-a", scratch.write("ours.mzn", head + "int_pow(x, y, z);")}));
    const auto theirs =
        blocks_of(minizinc_with("gecode", {"-a", scratch.write("theirs.mzn", head + by_cases)}));
    CHECK(ours.size() == 7 * 7 - 3 + 1);
    CHECK(std::set(ours.begin(), ours.end()) == std::set(theirs.begin(), theirs.end()));
}

TEST_CASE("each example model has the solutions or the optimum that Gecode finds") {
    if (!have_minizinc()) return;
    for (const auto& file : std::filesystem::directory_iterator(source_path("examples/minizinc"))) {
        if (file.path().extension() != ".mzn") continue;
        Arguments inputs{file.path()};
        if (const auto data = std::filesystem::path(file).replace_extension(".dzn"); exists(data))
            inputs.push_back(data);
        if (read_file(file.path()).find("\nsolve m") == std::string::npos) {
            CHECK(require_solutions_as_by_gecode(inputs) > 0);
        } else {
            const std::vector<std::string> ours = blocks_of(minizinc_with("puzzlesat", inputs));
            CHECK(ours == blocks_of(minizinc_with("gecode", inputs)));
            CHECK(ours.back() == "==========\n");
        }
    }
}

TEST_CASE("MiniZinc hands over all_different and table whole, and passes its flags on") {
    if (!have_minizinc()) return;
    const auto flat = [](const char* name) {
        return minizinc_with("puzzlesat",
                             {"-c", "--output-fzn-to-stdout", "--no-output-ozn", source_path(name)})
            .out;
    };
    CHECK_CONTAINS(flat("examples/minizinc/seating.mzn"), "constraint fzn_table_int(");
    const std::string langford = flat("examples/minizinc/langford.mzn");
    CHECK_CONTAINS(langford, "constraint fzn_all_different_int(");
    CHECK(json_from({"solve", "-", "--alldiff", "dual", "--amo", "pairwise", "--presolve", "none"}, langford)
              .at(0)["stats"]["variables"] == 12 + 11 + 10 + 9 + 8 + 7 + 6);

    const Outcome two =
        minizinc_with("puzzlesat", {"-n", "2", "-f", "-s", "-p", "2", "-r", "7", "-t", "60000", "--engine",
                                    "backtrack", source_path("examples/minizinc/langford.mzn")});
    CHECK(blocks_of(two).size() == 3);
    CHECK_CONTAINS(two.out, "%%%mzn-stat: nodes=");
}

TEST_CASE("a model with sets or option types has its own solutions, each once") {
    if (!have_minizinc()) return;
    const std::vector<std::pair<std::string, std::size_t>> models{
        {"array[1..3] of var opt bool: x;", 27},
        {"var set of 1..2: s; var set of 1..2: t; constraint s = s diff t;", 9},
        {"var opt 1..3: x; var opt {0,2}: y; var opt bool: p; constraint absent(p);", 12},
        {"var opt 0..1: y; constraint occurs(y); constraint y = 0;", 1},
        {"var opt bool: q; var opt 1..2: x; var opt 0..1: y; constraint occurs(q) <-> x = y;", 11}};
    Scratch scratch;
    for (const auto& [text, count] : models) {
        CAPTURE(text);
        const std::string model = scratch.write("m.mzn", text);
        const std::vector<std::string> blocks = blocks_of(puzzlesat({"solve", model, "-a"}));
        CHECK(blocks.size() == count + 1);
        CHECK(std::set(blocks.begin(), blocks.end()).size() == count + 1);
        CHECK(json_from({"count", model}).at(0)["count"] == count);
        CHECK(puzzlesat({"verify", model, "-"}, puzzlesat({"solve", model, "--output", "json"}).out).code ==
              0);
    }
}

TEST_CASE("one output step prints every solution, whatever it prints") {
    if (!have_minizinc()) return;
    Scratch scratch;
    const std::string spy = scratch.write("minizinc", R"(#!/bin/sh
echo "$1" >>"$0.log"; PATH=${PATH#*:} exec minizinc "$@")");
    std::filesystem::permissions(spy, std::filesystem::perms::owner_all);
    const std::string model =
        scratch.write("m.mzn", R"(var 1..4: x; output ["----------\n", show(x div 5)];)");
    const Outcome outcome =
        puzzlesat_in_shell(fmt::format(R"(PATH='{}':$PATH "$0" solve '{}' -a)", scratch.path(""), model));
    CHECK(std::ranges::count(lines_of(outcome.out), "0") == 4);
    CHECK(std::ranges::count(lines_of(read_file(spy + ".log")), "--ozn-file") == 1);
}

TEST_CASE("puzzlesat flattens a model itself, and prints it by its output item") {
    if (!have_program("minizinc")) return;
    CHECK(puzzlesat({"solve", source_path("examples/minizinc/send-more.mzn")}).out ==
          "9567 + 1085 = 10652\n----------\n");
    const std::string timetable = source_path("examples/minizinc/timetable.");
    CHECK(json_from({"solve", timetable + "mzn", timetable + "dzn"}).at(0)["solution"]["period"].size() == 6);
    CHECK_CONTAINS(puzzlesat({"solve", timetable + "mzn"}).err, "minizinc says");
    Scratch scratch;
    CHECK(puzzlesat({"solve", scratch.write("o.mzn", "var opt 1..2: o; constraint absent(o) \\/ o > 5;")})
              .out == "o = <>;\n----------\n");
    const std::string unshown_set =
        R"mzn(var set of 1..3: s; var int: n = sum(i in s)(i); solve maximize n; output ["\(n)"];)mzn";
    CHECK(puzzlesat({"solve", scratch.write("s.mzn", unshown_set)}).out == "6\n----------\n==========\n");
    CHECK_CONTAINS(
        puzzlesat({"solve", scratch.write("f.mzn", "var 0.0..1.0: speed; constraint speed * speed > 0.5;")})
            .err,
        "'speed' is a float");
    CHECK_CONTAINS(run({"env", "PATH=/nowhere", PUZZLESAT_PROGRAM, "solve", timetable + "mzn"}).err,
                   "needs the minizinc program");
}

TEST_CASE("each global arrives whole, and has the solutions of MiniZinc's own decomposition") {
    if (!have_program("minizinc")) return;
    Scratch scratch;
    const std::vector<std::pair<const char*, const char*>> cases{
        {"fzn_cumulative", "cumulative([x[2],x[3],x[4]],[2,x[5],1],[2,1,2],3)"},
        {"fzn_disjunctive", "disjunctive([x[2],x[3],x[4]],[2,x[5]-2,1])"},
        {"fzn_diffn", "diffn([x[2],x[3]],[x[4],x[5]],[2,1],[2,3])"},
        {"puzzlesat_circuit", "circuit(x)"},
        {"puzzlesat_subcircuit", "subcircuit(x)"},
        {"puzzlesat_inverse", "inverse(array1d(2..3,[x[2],x[3]]),array1d(4..5,[x[4],x[5]]))"},
        {"fzn_global_cardinality", "global_cardinality(x,[2,4],[1,0],[2,1])"},
        {"fzn_count_eq", "count(x,x[2],x[5])"},
        {"puzzlesat_bin_capacities", "bin_packing(5,x,array1d(2..5,[2,3,4,1]))"},
        {"puzzlesat_bin_loads", "bin_packing_load(array1d(2..3,[x[4],x[5]]),[x[2],x[3]],[3,4])"},
        {"fzn_lex_less_int", "lex_less([x[2],x[3]],[x[4],x[5]])"},
        {"puzzlesat_value_precede_chain", "value_precede_chain([4,2,3],x)"},
        {"fzn_alldifferent_except", "alldifferent_except_0([each-2|each in x])"},
        {"puzzlesat_regular", "regular(x,2,5,[|0,1,2,1,0|0,2,0,2,1|],1,{2})"},
        {"puzzlesat_mdd", "mdd([x[2],x[3]],3,[1,2,2],4,[1,1,2,3],[{2},{3,5},{2,4},{5}],[2,3,0,0])"},
    };
    for (const auto& [name, call] : cases) {
        CAPTURE(call);
        const std::string model = scratch.write(
            "global.mzn",
            fmt::format("include \"globals.mzn\"; array[2..5] of var 2..5: x; constraint {};", call));
        const std::string plain = scratch.path("plain.fzn");
        REQUIRE(minizinc_with("puzzlesat", {"-c", "-G", "std", "-O-", "--fzn", plain, model}).code == 0);
        CHECK(read_file(plain).find(name) == std::string::npos);
        const std::string whole = scratch.write("whole.fzn", puzzlesat({"show", model}).out);
        CHECK_CONTAINS(read_file(whole), fmt::format("constraint {}(", name));
        const std::vector<std::string> ours = blocks_of(puzzlesat({"solve", whole, "-a"}));
        const std::vector<std::string> theirs =
            blocks_of(puzzlesat({"solve", plain, "-a", "--engine", "sat"}));
        CHECK(ours.size() > 1);
        CHECK(std::multiset(ours.begin(), ours.end()) == std::multiset(theirs.begin(), theirs.end()));
    }
}

TEST_CASE("the option -D sets the parameters of a model, and is refused for FlatZinc") {
    if (!have_program("minizinc")) return;
    Scratch scratch;
    const std::string model =
        scratch.write("sum.mzn", "int: n; array[int] of int: a; var int: x; constraint x = n + sum(a);");
    CHECK(puzzlesat({"solve", model, "-D", "n=4;", "-Da=[1,2]"}).out == "x = 7;\n----------\n");
    CHECK(puzzlesat({"count", model, "-D", "n=4", "--define", "a=[]"}).out == "1 solution\n");
    CHECK_CONTAINS(puzzlesat({"solve", scratch.write("none.fzn", "solve satisfy;"), "-D", "n=4"}).err,
                   "-D is for a .mzn");
}

TEST_CASE("explain names the constraints of a model that conflict, by file and line") {
    if (!have_program("minizinc")) return;
    Scratch scratch;
    const std::string included = scratch.write(
        "more.mzn", "constraint y != 7;\nconstraint let { var 0..9: z; constraint z = x } in y > z;\n");
    const std::string model = scratch.write("clash.mzn", R"mzn(include "more.mzn"; int: n;
var 0..9: x; var 0..9: y; % constraint x = 0;
constraint x > n;
constraint x + y < 19;
output ["constraint \(x); \(concat([";"]))"];
constraint
    y < 7)mzn");
    const Object found = objects_in(puzzlesat({"explain", model, "-D", "n=5", "--output", "json"}).out).at(0);
    CHECK(found["minimal"] == true);
    CHECK(found["conflict"].get<std::vector<std::string>>() ==
          std::vector{included + ":2: constraint let { var 0..9: z; constraint z = x } in y > z",
                      model + ":3: constraint x > n", model + ":6: constraint y < 7"});
}

}  // namespace puzzlesat::test
