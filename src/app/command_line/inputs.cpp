// The kind of puzzle, its options and its inputs.

#include <algorithm>
#include <filesystem>

#include "app/command_line/command.hpp"
#include "app/command_line/option_values.hpp"
#include "experiments/study/instance_set.hpp"
#include "formats/detector.hpp"
#include "kinds/kind.hpp"
#include "operations/kind_choice.hpp"

namespace puzzlesat::app {

namespace {

/// A plain word that names no file, before other inputs, was meant as a kind.
void refuse_unknown_kind(const std::string& word) {
    std::error_code ignored;
    if (!std::ranges::all_of(word, is_lower) || all_kinds().front().format.reader.is_inline(word) ||
        std::filesystem::exists(word, ignored)) {
        return;
    }
    throw UserError(
        fmt::format("{} is neither a file nor a kind of puzzle ({})", in_quotes(word), kind_names()));
}

/// Of a folder, a model if it has one, or else its first file.
std::string telling_file(const std::string& path) {
    const std::vector<std::string> files = files_at(path);
    const auto model = std::ranges::find_if(files, [](const std::string& file) {
        return std::ranges::any_of(kinds_shown_by(file, ""), [](std::string_view name) {
            return find_kind(name) != nullptr && !find_kind(name)->format.reader.parameters.empty();
        });
    });
    return model != files.end() ? *model : files.front();
}

/// By the first input's first lines or its name; else by the options; else the first kind.
const Kind& guess_kind(const Job& job, bool takes_folders) {
    const std::string first = takes_folders ? telling_file(job.inputs.front()) : job.inputs.front();
    if (job.inputs.size() > 1) refuse_unknown_kind(first);
    // Bad options should not have to wait for standard input.
    const std::string head = first == "-" && !job.settings.empty() ? "" : LineReader::peek(first, job.cancel);
    return *likely_kind(first, head, job.settings);
}

/// Moves the inputs that belong to the kind's trailing option there.
void gather_trailing(Job& job, std::size_t last_inputs) {
    if (job.kind->format.reader.trailing.takes == nullptr || job.inputs.size() <= last_inputs) return;
    const auto end = job.inputs.end() - static_cast<std::ptrdiff_t>(last_inputs);
    const auto moved = std::stable_partition(job.inputs.begin() + 1, end, [&](const std::string& input) {
        return !job.kind->format.reader.trailing.takes(input);
    });
    for (auto input = moved; input != end; ++input)
        job.settings[std::string(job.kind->format.reader.trailing.option)] += ',' + *input;
    job.inputs.erase(moved, end);
}

}  // namespace

std::span<const OptionSpec> Command::offered_options(const Kind& kind) const {
    const bool sweeps = generates_ && may_read_instead_;
    if (sweeps && kind.generator != nullptr && kind.generator->sweep.largest_size == 0) return {};
    return options_of(kind, generates_);
}

std::string Command::group_of_option(std::string_view key) const {
    std::vector<std::string_view> owners;
    for (const Kind& kind : all_kinds()) {
        if (find_option(offered_options(kind), key) != nullptr) owners.push_back(kind.name);
    }
    return fmt::format("Options of {}", fmt::join(owners, owners.size() > 2 ? ", " : " and "));
}

void Command::add_kind_option(const OptionSpec& option) {
    const std::string key(option.name);
    const auto take = [this, key, &option](const std::string& text) {
        std::string& value = job_.settings[key];
        if (!option.is_repeatable) value.clear();
        if (!value.empty() && !trim(value).ends_with(option.joiner)) value += option.joiner;
        value += text;
        return true;
    };
    const std::string text = fmt::format("{} (default: {})", option.help, option.default_text);
    CLI::Option* added =
        option.is_switch()
            ? app_.add_flag_callback(
                  "--" + key, [take] { take("on"); }, text)
            : add_value(app_,
                        fmt::format("{}{}--{}", option.short_name, option.short_name.empty() ? "" : ",", key),
                        text, "a value", take)
                  ->type_name(std::string(option.value_name));
    if (option.is_repeatable) added->trigger_on_parse();
    added->group(group_of_option(key));
}

void Command::add_kind_options() {
    for (const Kind& kind : all_kinds()) {
        for (const OptionSpec& option : offered_options(kind)) {
            const std::string key(option.name);
            if (!may_need(key, option.short_name) || app_.get_option_no_throw("--" + key) != nullptr)
                continue;
            add_kind_option(option);
        }
    }
}

void Command::add_generator_inputs() {
    generates_ = true;
    add_kind_options();
    app_.add_option(
            "KIND", job_.inputs,
            fmt::format("The kind ({}; default: {}); then perhaps a size, a Sudoku's file of N p q M, or "
                        "puzzles to shuffle",
                        generator_names(), all_kinds().front().name))
        ->type_name("");
}

void Command::add_study_inputs() {
    may_read_instead_ = true;
    add_generator_inputs();
    generates_ = false;
    add_kind_options();
    generates_ = true;
}

void Command::add_puzzle_inputs(const std::string& name, const std::string& help) {
    add_kind_options();
    const std::string what = help.empty() ? "files, '-' for standard input, or puzzles on one line" : help;
    app_.add_option(
            name, job_.inputs,
            fmt::format("The kind ({}), which may be left out for a grid, a graph or a formula; then {}",
                        kind_names(), what))
        ->type_name("")
        ->required();
}

void Command::resolve_inputs() {
    const auto is_path = [](const std::string& input) {
        std::error_code ignored;
        const auto is_alias = [&](const Kind& kind) {
            return kind.generator != nullptr && kind.generator->alias == input;
        };
        return find_kind(input) == nullptr && std::ranges::none_of(all_kinds(), is_alias) &&
               std::filesystem::exists(input, ignored);
    };
    if (may_read_instead_ && std::ranges::any_of(job_.inputs, is_path)) generates_ = false;
    generates_ ? resolve_generator_kind() : resolve_kind();
}

void Command::resolve_kind() {
    for (std::string& input : job_.inputs) input = unmarked(input);
    job_.kind = job_.inputs.empty() ? &all_kinds().front() : find_kind(job_.inputs.front());
    if (job_.inputs.empty()) return;
    if (job_.kind != nullptr) job_.inputs.erase(job_.inputs.begin());
    if (job_.inputs.empty())
        throw UserError("no input: give a file, '-' for standard input, or a puzzle on one line");
    if (job_.kind == nullptr) job_.kind = &guess_kind(job_, may_read_instead_);

    refuse_foreign_options(*job_.kind, job_.settings, generates_);
    gather_trailing(job_, ends_with_solutions_ ? 1 : 0);
}

void Command::resolve_generator_kind() {
    std::vector<std::string>& inputs = job_.inputs;
    for (std::string& input : inputs) input = unmarked(input);
    for (const Kind& kind : all_kinds()) {
        if (!inputs.empty() && kind.generator != nullptr && !inputs.front().empty() &&
            inputs.front() == kind.generator->alias)
            inputs.front() = kind.name;
    }
    job_.kind = inputs.empty() ? nullptr : find_kind(inputs.front());
    if (job_.kind != nullptr) {
        inputs.erase(inputs.begin());
    } else {
        if (!inputs.empty()) refuse_unknown_kind(inputs.front());
        job_.kind = &all_kinds().front();
    }
    require_generator(*job_.kind);
    if (inputs.size() > 1) {
        if (!std::ranges::all_of(inputs,
                                 [](const std::string& word) { return parse_integer(word).has_value(); }))
            throw UserError("generate takes one input at most; got also " + in_quotes(inputs.back()));
        inputs = {fmt::format("{}", fmt::join(inputs, " "))};
    }
    refuse_foreign_options(*job_.kind, job_.settings, generates_);
}

}  // namespace puzzlesat::app
