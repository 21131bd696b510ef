#include <filesystem>
#include <utility>

#include "app/commands/commands.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/relay.hpp"
#include "kinds/kind.hpp"

namespace puzzlesat::test {

namespace {

enum class Fault : std::uint8_t { denies_all, loses_one, repeats_one, corrupts };

/// Backtracking, with a fault in what it reports.
class FaultyEngine final : public Relay {
public:
    FaultyEngine(std::unique_ptr<Engine> sound, Fault fault) : Relay(std::move(sound)), fault_(fault) {}

    Enumeration enumerate(std::span<const Var> vars, const Budget& budget,
                          const SolutionVisitor& visit) override {
        Assignment first;
        return Relay::enumerate(vars, budget, [&](Assignment values) {
            const bool is_first = first.empty();
            if (is_first) first = values;
            if (fault_ == Fault::denies_all || (fault_ == Fault::loses_one && is_first)) return true;
            if (fault_ == Fault::corrupts) values[0] = values[1];
            return visit(fault_ == Fault::repeats_one ? first : values);
        });
    }

    Verdict solve(std::span<const Condition> assumptions, const Budget& budget) override {
        return fault_ == Fault::denies_all ? Verdict::unsatisfiable : Relay::solve(assumptions, budget);
    }

private:
    Fault fault_;
};

/// Two faulty runs, which agree with each other.
Outcome compare_with(Fault fault, bool count, const std::string& folder,
                     OutputFormat format = OutputFormat::json) {
    const Scratch scratch;
    Job job;
    job.kind = find_kind("sudoku");
    job.inputs = {two_solutions};
    job.format = format;
    job.output_path = scratch.path("out");
    job.options.engine.set("seed", "7");
    CompareOptions options;
    options.with = {"--inference fc", "--inference ac3"};
    options.count = count;
    options.save_to = folder;
    options.load = [&](const Model& model, Domains domains, const Config& config,
                       const Resources& resources) {
        std::unique_ptr<Engine> engine = load_engine(model, std::move(domains), config, resources);
        if (config.engine == EngineType::backtrack)
            engine = std::make_unique<FaultyEngine>(std::move(engine), fault);
        return engine;
    };
    const ExitCode code = compare_engines(job, options);
    return {static_cast<int>(code), read_file(job.output_path), {}};
}

}  // namespace

TEST_CASE("compare exposes each kind of faulty engine") {
    const std::vector<std::tuple<Fault, bool, std::string>> cases{
        {Fault::denies_all, false,
         "'--inference fc' finds no solution, but '--engine sat --presolve none' finds"},
        {Fault::loses_one, true,
         "finds exactly 1 solution, but '--engine sat --presolve none' finds exactly 2"},
        {Fault::repeats_one, true, "a solution came twice"},
        {Fault::corrupts, false, "'--inference fc': an answer failed its check"},
    };
    for (const auto& [fault, count, message] : cases) {
        const Scratch scratch;
        const Outcome outcome = compare_with(fault, count, scratch.path("saved"));
        const Object result = Object::parse(outcome.out);
        CHECK(outcome.code == 4);
        CHECK(result["agree"] == false);
        CHECK(result["status"] == "unknown");
        CHECK_FALSE(result.contains("solution"));
        CHECK_CONTAINS(result["message"].get<std::string>(), message);
        CHECK(puzzlesat({"show", result["saved"], "--output", "line"}).out ==
              std::string(two_solutions) + '\n');
    }
}

TEST_CASE("the saved command and its script run the disagreeing pair again") {
    const Scratch scratch;
    const Object result =
        Object::parse(compare_with(Fault::loses_one, true, scratch.path("it's $(here) `x`")).out);
    const std::string script =
        std::filesystem::path(result["saved"].get<std::string>()).replace_extension(".sh");
    const std::string path =
        "PATH=" + std::filesystem::path(PUZZLESAT_PROGRAM).parent_path().string() + ":/usr/bin:/bin";

    const Outcome again =
        run({"env", path, "sh", "-c", result["reproduce"].get<std::string>() + " --output json"});
    const Object runs = Object::parse(again.out)["runs"];
    REQUIRE(runs.size() == 2);
    CHECK(runs[0]["config"] == result["runs"][0]["config"]);
    CHECK(runs[1]["config"] == result["runs"][2]["config"]);
    CHECK(runs[0]["config"]["seed"] == 7);
    CHECK(runs[0]["count"] == 2);
    CHECK_CONTAINS(run({"env", path, "sh", script}).out, "All 2 answers agree");
}

TEST_CASE("a disagreement exits 4 even where it cannot be saved") {
    Scratch scratch;
    const Outcome outcome =
        compare_with(Fault::corrupts, false, scratch.write("file", "") + "/folder", OutputFormat::text);
    CHECK(outcome.code == 4);
    CHECK_CONTAINS(outcome.out, "WRONG");
    CHECK_CONTAINS(outcome.out, "The runs disagree");
}

}  // namespace puzzlesat::test
