#include "app/batch/batch.hpp"

#include <atomic>
#include <thread>

#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/program.hpp"
#include "harness/sudokus.hpp"
#include "kinds/kind.hpp"
#include "solve/run.hpp"

namespace puzzlesat::test {

namespace {

/// A Sudoku whose model forgets every constraint.
class MismodelledSudoku final : public Puzzle {
public:
    [[nodiscard]] Model model(const ModelRequest& /*request*/) const override {
        Model model;
        for (int cell = 0; cell < variable_count(); ++cell) model.add_variable(1, 4);
        return model;
    }
    [[nodiscard]] int variable_count() const override { return real_.variable_count(); }
    [[nodiscard]] std::string variable_name(Var x) const override { return real_.variable_name(x); }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& values) const override {
        return real_.broken_rule(values);
    }

private:
    LatinGrid real_{read_grid(".2.4.4.221434321")};
};

/// Runs `action` on `count` entries, whose lines number them from 1, and returns the exit code and output.
Outcome run_numbered(std::size_t count, unsigned threads,
                     const std::function<ExitCode(const Entry&, Reporter&)>& action) {
    const Scratch scratch;
    Job job;
    job.kind = find_kind("sudoku");
    job.format = OutputFormat::json;
    job.output_path = scratch.path("out");
    job.executor = Executor(threads);
    std::size_t supplied = 0;
    const auto next = [&]() -> std::optional<Item> {
        if (supplied == count) return std::nullopt;
        const std::size_t index = supplied++;
        return Item{{{"in", index + 1}, std::make_unique<MismodelledSudoku>(), {}, {}}, index, {}};
    };
    const ExitCode code = run_batch(job, {next, [] { return true; }}, {action, {}, {}});
    return {static_cast<int>(code), read_file(job.output_path), {}};
}

}  // namespace

TEST_CASE("a wrong answer from an engine is an internal error and is not printed") {
    const Outcome outcome = run_numbered(1, 1, [](const Entry& entry, Reporter& reporter) {
        reporter.report(solve::run({}, *entry.puzzle, {}));
        return ExitCode::success;
    });
    CHECK(outcome.code == 4);
    CHECK_CONTAINS(outcome.out,
                   R"("status":"unknown","message":"internal error: an answer failed its check)");
}

TEST_CASE("an interrupted run keeps its results and the file that they would replace") {
    Scratch scratch;
    CancelFlag cancel = false;
    Job job;
    job.kind = find_kind("sudoku");
    job.inputs = {".2.4.4.221434321", "................"};
    job.format = OutputFormat::line;
    job.output_path = scratch.write("out", "old");
    job.heed(cancel);
    const auto interrupt_after_one = [&](const Entry& /*entry*/, Reporter& reporter) {
        reporter.report(Record(Status::unsatisfiable));
        cancel = true;
        return ExitCode::no_solution;
    };
    CHECK(run_batch(job, {interrupt_after_one, {}, {}}) == ExitCode::unknown);
    CHECK(read_file(job.output_path) == "old");
    CHECK(read_file(job.output_path + ".partial") == "unsatisfiable\n");
}

TEST_CASE("threads cannot run far ahead of a slow puzzle and order is kept") {
    constexpr std::size_t count = 200;
    std::atomic<std::size_t> started = 0;
    std::size_t started_before_first_ended = 0;
    const Outcome outcome = run_numbered(count, 4, [&](const Entry& entry, Reporter& reporter) {
        ++started;
        if (entry.where.line == 1) {
            // Wait until the others have made a start and then come to rest.
            for (std::size_t seen = 0; seen < 4 || seen != started;) {
                seen = started;
                std::this_thread::sleep_for(std::chrono::milliseconds(200));
            }
            started_before_first_ended = started;
        }
        reporter.report(Record(Status::unknown, std::string(200'000, 'x')));
        return entry.where.line == 77 ? ExitCode::unknown : ExitCode::no_solution;
    });
    CHECK(outcome.code == 3);
    CHECK(started_before_first_ended < count / 2);
    const std::vector<std::string> lines = lines_of(outcome.out);
    REQUIRE(lines.size() == count);
    for (std::size_t i = 0; i < count; ++i) {
        CHECK_CONTAINS(lines[i].substr(0, 60), fmt::format("\"in:{}\"", i + 1));
    }
}

}  // namespace puzzlesat::test
