#include "frontends/flatzinc/format.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/plain_solutions.hpp"
#include "formats/reading.hpp"
#include "frontends/flatzinc/flat_model.hpp"
#include "frontends/flatzinc/minizinc.hpp"
#include "frontends/flatzinc/parser.hpp"

namespace puzzlesat::frontends {

namespace {

constexpr std::array flatzinc_options{
    bound_option,
    OptionSpec{"data", "FILES",
               "Data for a .mzn model, between commas; .dzn and .json files may also follow its name", "none",
               true},
    OptionSpec{.name = "define",
               .value_name = "TEXT",
               .help = "Data for a .mzn model, such as 'n=8'; it may be repeated",
               .default_text = "none",
               .is_in_archive = true,
               .is_repeatable = true,
               .joiner = ';',
               .short_name = "-D"},
};

/// An input may hold one model after another.
class FlatZincReader final : public PuzzleReader {
public:
    FlatZincReader(std::unique_ptr<LineReader> input, const Settings& settings)
        : input_(std::move(input)),
          lexer_(*input_),
          bound_(bound_setting(settings)),
          data_(settings.contains("data") ? settings.at("data") : ""),
          definitions_(settings.contains("define") ? settings.at("define") : "") {}

    std::optional<Entry> next() override {
        const bool is_first = !std::exchange(has_started_, true);
        if (lower_case(input_->at(0).file).ends_with(".mzn"))
            return is_first ? std::optional(flattened()) : std::nullopt;
        if (lexer_.type() == flatzinc::Lexer::Type::end) return std::nullopt;
        if (!definitions_.empty())
            throw InputError(input_->at(0), "-D is for a .mzn model; FlatZinc has no parameters left to set");
        const Location start = is_first ? input_->at(0) : input_->here();
        return Entry{
            start, std::make_unique<FlatModel>(flatzinc::parse_program(lexer_), bound_, input_->deadline())};
    }

private:
    [[nodiscard]] Entry flattened() const {
        const Location where = input_->at(0);
        const std::vector<std::string_view> data = split_words(data_, ",");
        auto [model, warnings] = FlatModel::from_minizinc(
            {where.file, {data.begin(), data.end()}, definitions_}, bound_, input_->deadline());
        Entry entry{where, std::move(model)};
        if (!warnings.empty()) entry.warnings.push_back("minizinc says: " + warnings);
        return entry;
    }

    std::unique_ptr<LineReader> input_;
    flatzinc::Lexer lexer_;
    std::optional<Value> bound_;
    std::string data_;
    std::string definitions_;
    bool has_started_ = false;
};

std::string assignments_in(const Json& solution) {
    std::string text;
    for (const auto& [name, value] : solution.items()) text += fmt::format("{} = {};", name, value.dump());
    return text;
}

std::string as_assignments(const FlatModel& model, const Assignment& solution, char separator) {
    std::string text;
    for (const auto& [name, items, dimensions, is_required] : model.program().outputs) {
        text += dimensions.empty() ? fmt::format("{} = ", name)
                                   : fmt::format("{} = array{}d(", name, dimensions.size());
        for (const auto [low, high] : dimensions) text += fmt::format("{}..{}, ", low, high);
        if (!dimensions.empty()) text += '[';
        for (const flatzinc::Operand& item : items) {
            if (&item != items.data()) text += ", ";
            const Value value = model.value_of(item, solution);
            text += item.is_boolean ? fmt::format("{}", value == 1) : std::to_string(value);
        }
        text += fmt::format("{};{}", dimensions.empty() ? "" : "])", separator);
    }
    return text;
}

std::string draw_flatzinc(const FlatModel& model, const Picture& picture) {
    if (picture.solution != nullptr && picture.form != Form::line) {
        const std::string text = as_assignments(model, *picture.solution, '\n');
        return (model.output_step() != nullptr ? model.output_step()->format(text) : text) + "----------\n";
    }
    std::string text =
        picture.solution != nullptr ? as_assignments(model, *picture.solution, ' ') : model.program().text;
    if (picture.form == Form::line) std::ranges::replace(text, '\n', ' ');
    if (text.empty()) return "----------\n";
    text.back() = '\n';
    return text;
}

void describe_flatzinc(const FlatModel& model, Json& object) {
    object["variables"] = model.program().variables.size();
    object["constraints"] = model.program().calls.size();
    object["flatzinc"] = model.program().text;
}

/// An array nests by its dimensions, from the last outward.
void describe_flatzinc_solution(const FlatModel& model, const Assignment& solution, Json& object) {
    Json::object_t fields;  // Appended to, since inserting would look through all the names each time.
    for (const auto& [name, items, dimensions, is_required] : model.program().outputs) {
        std::vector<Json> level;
        level.reserve(items.size());
        for (const flatzinc::Operand& item : items)
            level.push_back(item.is_boolean ? Json(model.value_of(item, solution) == 1)
                                            : Json(model.value_of(item, solution)));
        for (auto range = dimensions.rbegin(); range != dimensions.rend() && !level.empty(); ++range) {
            const auto length = static_cast<std::size_t>(range->high - range->low + 1);
            std::vector<Json> outer(level.size() / length, Json::array());
            for (std::size_t i = 0; i < level.size(); ++i) outer[i / length].push_back(std::move(level[i]));
            level = std::move(outer);
        }
        fields.emplace_back(name, level.empty() ? Json::array() : std::move(level.front()));
    }
    object["solution"] = std::move(fields);
}

}  // namespace

Format flatzinc_format() {
    const Format::Reader reader{
        .puzzles = [](std::unique_ptr<LineReader> input,
                      const Settings& settings) -> std::unique_ptr<PuzzleReader> {
            return std::make_unique<FlatZincReader>(std::move(input), settings);
        },
        .solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(std::move(input),
                                            {downcast<read_flatzinc_claim>, assignments_in});
            },
        .is_inline = [](std::string_view argument) { return argument.find(';') != std::string_view::npos; },
        .options = flatzinc_options,
        .trailing = {"data",
                     [](std::string_view argument) {
                         return argument.ends_with(".dzn") || argument.ends_with(".json");
                     }},
        .parameters = "define",
        .is_slow = true,
    };
    return {"flatzinc",
            reader,
            {.draw = downcast<draw_flatzinc>,
             .describe = downcast<describe_flatzinc>,
             .describe_solution = downcast<describe_flatzinc_solution>,
             .text_extension = "fzn"},
            {.text_of_json = [](const Json& object) { return object.at("flatzinc").get<std::string>(); },
             .json_fields = "variables constraints flatzinc",
             // A model's own comment may well start with `% puzzle`.
             .title = "% puzzlesat puzzle "}};
}

const Protocol minizinc_protocol{
    "% ",
    {"", "=====UNSATISFIABLE=====\n", "=====UNKNOWN=====\n", "=====ERROR=====\n"},
    {0, 0, 0, 3},
    "==========\n"};

}  // namespace puzzlesat::frontends
