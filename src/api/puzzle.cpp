// A puzzle, and its forms as text.

#include "puzzlesat/puzzle.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "api/bridge.hpp"
#include "base/distinct.hpp"

namespace puzzlesat::api {

namespace {

OutputFormat drawing_format(std::string_view name) {
    using enum OutputFormat;
    const std::optional<OutputFormat> format = value_named(output_formats, name);
    if (!format || format == csv || format == pdf || format == html)
        refuse_choice("output", {"text", "line", "grid", "json", "svg", "dot", "fpuzzles", "link"}, name);
    return *format;
}

std::string drawn(const PuzzleData& data, const Record& record, std::string_view name) {
    const OutputFormat format = drawing_format(name);
    refuse_missing_form(data.kind->format, format);
    if (format == OutputFormat::json) return json_line(record_fields({data.kind}, data.entry, record));
    return picture_of(*data.kind, format, false, data.entry, record);
}

}  // namespace

Puzzle::Puzzle(const Model& model, const std::vector<Variable>& distinct) {
    std::vector<Var> vars;
    vars.reserve(distinct.size());
    for (const Variable x : distinct) {
        std::ignore = model.bounds(x);
        vars.push_back({x.index});
    }
    sort_distinct(vars);
    auto copy = std::make_shared<const StatedModel>(ModelData::of(model));
    Entry entry;
    entry.where.file = "<model>";
    entry.puzzle = std::make_unique<ModelPuzzle>(std::move(copy), std::move(vars));
    *this = PuzzleData::wrap(bare_model_kind(), {}, std::move(entry));
}

std::string Puzzle::kind() const {
    return std::string(data_->kind->name);
}

std::string Puzzle::name() const {
    return data_->entry.where.to_string();
}

std::vector<std::string> Puzzle::warnings() const {
    return data_->entry.warnings;
}

std::string Puzzle::caveat() const {
    return data_->entry.caveat;
}

int Puzzle::variable_count() const {
    return data_->puzzle().variable_count();
}

std::string Puzzle::label(Variable x) const {
    return with_public_errors(
        [&] { return data_->kind->format.writer.label(data_->puzzle(), data_->known(x)); });
}

std::optional<std::string> broken_rule(const Puzzle& puzzle, const Solution& solution) {
    const Assignment values = inner_solution(solution);
    if (std::ssize(values) != puzzle.variable_count())
        return fmt::format("it has {}, and not {}", counted(values.size(), "value"), puzzle.variable_count());
    return PuzzleData::of(puzzle).puzzle().broken_rule(values);
}

std::optional<std::string> broken_rule(const Puzzle& puzzle, const std::string& solution) {
    const PuzzleData& data = PuzzleData::of(puzzle);
    return with_public_errors([&] {
        if (data.kind->format.reader.solutions == nullptr)
            throw UserError("a model's solutions have no form as text");
        const auto reader =
            data.kind->format.reader.solutions(LineReader::from_text(solution, {"<solution>", 1}));
        std::optional<Claim> stated = reader->next(&data.puzzle());
        if (!stated) throw UserError("the text holds no solution");
        const Claim claim = checked_claim(*data.kind, data.puzzle(), std::move(*stated));
        if (!claim.error.empty()) throw UserError(claim.error);
        if (reader->next(nullptr)) throw UserError("the text goes on after its solution");
        return claim.flaw.empty() ? std::nullopt : std::optional(claim.flaw);
    });
}

std::string draw(const Puzzle& puzzle, std::string_view format) {
    Record record;
    record.shows_puzzle = true;
    return with_public_errors([&] { return drawn(PuzzleData::of(puzzle), record, format); });
}

std::string draw(const Puzzle& puzzle, const Solution& solution, std::string_view format) {
    if (const std::optional<std::string> broken = broken_rule(puzzle, solution))
        throw Error("this is no solution: " + *broken);
    Record record(solve::Status::solved);
    record.solution = inner_solution(solution);
    return with_public_errors([&] { return drawn(PuzzleData::of(puzzle), record, format); });
}

std::pair<std::string, ReadOptions> archive(const Puzzle& puzzle) {
    const PuzzleData& data = PuzzleData::of(puzzle);
    if (data.kind == &bare_model_kind()) throw Error("a model has no form as text");
    const Settings needed = Request{data.kind, data.settings}.settings_beside_archive();
    return {data.kind->format.writer.draw(data.puzzle(), {.form = Form::archive}),
            {puzzle.kind(), {needed.begin(), needed.end()}}};
}

bool can_draw(const Puzzle& puzzle, std::string_view format) {
    return with_public_errors(
        [&] { return can_write(PuzzleData::of(puzzle).kind->format, drawing_format(format)); });
}

}  // namespace puzzlesat::api
