#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "puzzles/common/plain_solutions.hpp"
#include "puzzles/common/reading.hpp"
#include "puzzles/flatzinc/flat_model.hpp"
#include "puzzles/flatzinc/minizinc.hpp"
#include "puzzles/flatzinc/output_model.hpp"
#include "puzzles/flatzinc/parser.hpp"

namespace puzzlesat {

namespace {

constexpr std::array flatzinc_options{
    bound_option,
    KindOption{"data", "FILES",
               "Data for a .mzn model, between commas; .dzn and .json files may also follow its name", "none",
               true},
};

/// An input may hold one model after another.
class FlatZincReader final : public PuzzleReader {
public:
    FlatZincReader(std::unique_ptr<LineReader> input, const KindSettings& settings)
        : input_(std::move(input)),
          lexer_(*input_),
          bound_(number_setting(settings, "bound", -Domains::largest_value, Domains::largest_value)),
          data_(settings.contains("data") ? settings.at("data") : "") {}

    std::optional<Entry> next() override {
        const bool is_first = !std::exchange(has_started_, true);
        if (lower_case(input_->at(0).file).ends_with(".mzn"))
            return is_first ? std::optional(flattened()) : std::nullopt;
        if (lexer_.type() == flatzinc::Lexer::Type::end) return std::nullopt;
        const Location start = is_first ? input_->at(0) : input_->here();
        return Entry{start,
                     std::make_unique<FlatModel>(flatzinc::parse_program(lexer_), bound_, input_->deadline()),
                     {},
                     {}};
    }

private:
    [[nodiscard]] Entry flattened() const {
        const Location where = input_->at(0);
        flatzinc::Flattened flat = flatzinc::flatten(where.file, split_words(data_, ","), input_->deadline());
        const std::set<std::string> added = flatzinc::mend_outputs(flat);
        const auto lines = input_->part(std::move(flat.flatzinc), where);
        flatzinc::Lexer lexer(*lines);
        flatzinc::Program program = flatzinc::parse_program(lexer);
        for (flatzinc::Output& output : program.outputs) output.is_required = !added.contains(output.name);
        Entry entry{where,
                    std::make_unique<FlatModel>(std::move(program), bound_, input_->deadline(),
                                                std::move(flat.output_model)),
                    {},
                    {}};
        if (!flat.warnings.empty()) entry.warnings.push_back("minizinc says: " + flat.warnings);
        return entry;
    }

    std::unique_ptr<LineReader> input_;
    flatzinc::Lexer lexer_;
    std::optional<int> bound_;
    std::string data_;
    bool has_started_ = false;
};

bool starts_like_flatzinc(std::string_view text) {
    const std::string_view line = first_content(text, "%");
    constexpr std::array openings{"var ", "predicate ", "array [", "constraint ", "solve "};
    return line.find(';') != std::string_view::npos &&
           std::ranges::any_of(openings, [&](const char* each) { return line.starts_with(each); });
}

Claim read_flatzinc_claim(const Puzzle& puzzle, LineReader& input) {
    return dynamic_cast<const FlatModel&>(puzzle).read_claim(input);
}

std::string assignments_in(const Json& solution) {
    std::string text;
    for (const auto& [name, value] : solution.items()) text += fmt::format("{} = {};", name, value.dump());
    return text;
}

}  // namespace

Kind flatzinc_kind() {
    return {
        .name = "flatzinc",
        .options = flatzinc_options,
        .text_extension = "fzn",
        .recognises =
            [](std::string_view extension, std::string_view head) {
                return extension == ".fzn" || extension == ".mzn" || starts_like_flatzinc(head);
            },
        .is_inline = [](std::string_view argument) { return argument.find(';') != std::string_view::npos; },
        .trailing_option = "data",
        .is_trailing =
            [](std::string_view argument) {
                return argument.ends_with(".dzn") || argument.ends_with(".json");
            },
        .solve_defaults = flatzinc_defaults,
        .count_defaults = flatzinc_defaults,
        .cost_unit = "objective",
        .has_all_different = true,
        .follows_minizinc = true,
        .is_slow_to_read = true,
        .read_puzzles = [](std::unique_ptr<LineReader> input,
                           const KindSettings& settings) -> std::unique_ptr<PuzzleReader> {
            return std::make_unique<FlatZincReader>(std::move(input), settings);
        },
        .read_solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(std::move(input), {read_flatzinc_claim, assignments_in});
            },
        .text_of_json = [](const Json& object) { return object.at("flatzinc").get<std::string>(); },
        .json_fields = "variables constraints flatzinc",
    };
}

}  // namespace puzzlesat
