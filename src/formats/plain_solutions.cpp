#include "formats/plain_solutions.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "formats/json.hpp"
#include "formats/reading.hpp"

namespace puzzlesat::formats {

namespace {

Claim no_claim(std::string_view status) {
    return {{}, "no solution is given, only the status " + in_quotes(status), {}};
}

class PlainSolutionReader final : public SolutionReader {
public:
    PlainSolutionReader(std::unique_ptr<LineReader> input, SolutionSyntax syntax)
        : input_(std::move(input)), syntax_(syntax) {}

    std::optional<Claim> next(const Puzzle* puzzle) override {
        std::optional<std::string_view> line = next_line();
        if (line && line->starts_with("name,status,")) {
            const std::vector<std::string> header = split_csv(*line, ',');
            csv_column_ = std::ranges::find(header, "solution") - header.begin();
            line = next_line();
        }
        if (!line) return std::nullopt;
        if (puzzle == nullptr) return Claim{};
        if (csv_column_) return from_csv(*puzzle, split_csv(*line, ','));
        if (line->starts_with("{\"")) return from_json(*puzzle, *line);
        if (is_status_line(*line)) return no_claim(*line);
        input_->put_back();
        return syntax_.parse(*puzzle, *input_);
    }

private:
    std::optional<std::string_view> next_line() {
        std::optional<std::string_view> line = next_content(*input_);
        while (line && syntax_.has_dimacs_comments && line->starts_with('c')) line = next_content(*input_);
        return line;
    }

    [[nodiscard]] Claim from_line(const Puzzle& puzzle, std::string line) const {
        return syntax_.parse(puzzle, *LineReader::from_text(std::move(line), input_->here()));
    }

    [[nodiscard]] Claim from_csv(const Puzzle& puzzle, const std::vector<std::string>& fields) const {
        if (*csv_column_ >= fields.size()) throw InputError(input_->here(), "there is no column 'solution'");
        const std::string& field = fields[*csv_column_];
        if (field.empty()) return no_claim(fields[1]);
        return from_line(puzzle, field);
    }

    [[nodiscard]] Claim from_json(const Puzzle& puzzle, std::string_view line) const {
        const Json object = parse_json_object(line, input_->here(), "the line is not a JSON object");
        if (object.contains("solution")) return from_line(puzzle, syntax_.from_json(object["solution"]));
        if (!object.contains("status")) throw InputError(input_->here(), R"(the object has no "solution")");
        return no_claim(trim(object["status"].dump(), "\""));
    }

    std::unique_ptr<LineReader> input_;
    SolutionSyntax syntax_;
    std::optional<std::size_t> csv_column_;
};

}  // namespace

std::string numbers_in(const Json& solution) {
    std::string text = solution.dump();
    std::ranges::replace_if(
        text, [](char c) { return c == '[' || c == ']' || c == ','; }, ' ');
    return text;
}

std::unique_ptr<SolutionReader> read_plain_solutions(std::unique_ptr<LineReader> input,
                                                     SolutionSyntax syntax) {
    return std::make_unique<PlainSolutionReader>(std::move(input), syntax);
}

}  // namespace puzzlesat::formats
