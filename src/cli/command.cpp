#include "cli/command.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "puzzles/registry.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

constexpr unsigned most_threads = 1024;

/// An option whose text is converted by `take`, which returns false for a bad one. CLI11's own conversions
/// differ between its versions, and read "-1" or "010" in ways that users do not mean.
CLI::Option* add_value(CLI::App& app, const std::string& name, const std::string& help,
                       const std::string& expected, const std::function<bool(const std::string&)>& take) {
    CLI::callback_t convert = [=](const CLI::results_t& texts) {
        if (take(texts.back())) return true;
        throw UserError(fmt::format("{}: expected {}; got {}", name, expected, in_quotes(texts.back())));
    };
    return app.add_option(name, std::move(convert), help)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

template <class Table, class Enum>
CLI::Option* add_choice(CLI::App& app, const std::string& name, const Table& table, Enum& target,
                        const std::string& help) {
    const std::string names = fmt::format("{}", fmt::join(names_in(table), ", "));
    const auto take = [table, &target](const std::string& text) {
        const auto value = value_named(table, text);
        target = value.value_or(target);
        return value.has_value();
    };
    const std::string full_help = fmt::format("{}: {} (default: {})", help, names, name_of(table, target));
    return add_value(app, name, full_help, "one of " + names, take)->type_name("NAME");
}

std::optional<double> parse_seconds(const std::string& text) {
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    return *end == '\0' && std::isfinite(seconds) && seconds > 0 ? std::optional(seconds) : std::nullopt;
}

std::string kind_names() {
    return fmt::format("{}", fmt::join(names_in(all_kinds()), ", "));
}

/// A plain word that names no file, before other inputs, was meant as a kind.
void refuse_unknown_kind(const std::string& word) {
    std::error_code ignored;
    if (!std::ranges::all_of(word, is_lower) || all_kinds().front().is_inline(word) ||
        std::filesystem::exists(word, ignored)) {
        return;
    }
    throw UserError(
        fmt::format("{} is neither a file nor a kind of puzzle ({})", in_quotes(word), kind_names()));
}

}  // namespace

Command::Command(CLI::App& program, const std::string& name, const std::string& summary, CancelFlag& cancel)
    : app_(*program.add_subcommand(name, summary)) {
    job_.cancel = &cancel;
    job_.threads = std::clamp(std::thread::hardware_concurrency(), 1U, most_threads);
    add_common_options();
}

void Command::add_common_options() {
    const std::string group = "Options of every command";
    add_value(app_, "-o",
              "Write to this file, or folder for a batch of CNF or SVG (default: standard output)", "a path",
              [this](const std::string& path) {
                  job_.output_path = path == "-" ? "" : path;
                  return !path.empty();
              })
        ->type_name("FILE")
        ->group(group);
    add_value(app_, "--time-limit", "For each puzzle, presolve and encoding included (default: none)",
              "seconds above 0",
              [this](const std::string& text) {
                  job_.time_limit = parse_seconds(text);
                  return job_.time_limit.has_value();
              })
        ->type_name("SECONDS")
        ->group(group);
    add_value(app_, "--threads", "Puzzles to work on at once (default: one for each core)",
              fmt::format("a number from 1 to {}", most_threads),
              [this](const std::string& text) {
                  job_.threads = parse_integer<unsigned>(text).value_or(0);
                  return job_.threads >= 1 && job_.threads <= most_threads;
              })
        ->type_name("N")
        ->group(group);
    add_value(app_, "--seed", "For random choices (default: 0)", "a whole number from 0 up",
              [this](const std::string& text) {
                  const auto seed = parse_integer<std::uint64_t>(text);
                  job_.config.seed = seed.value_or(0);
                  return seed.has_value();
              })
        ->type_name("N")
        ->group(group);
    app_.add_flag("--stats", job_.stats, "Print sizes, counters and times to standard error")->group(group);
}

void Command::add_puzzle_inputs(const std::string& name, const std::string& help) {
    for (const Kind& kind : all_kinds()) {
        for (const KindOption& option : kind.options) {
            const std::string key(option.name);
            add_value(app_, "--" + key, fmt::format("{} (default: {})", option.help, option.default_text),
                      "a value",
                      [this, key](const std::string& text) {
                          job_.settings[key] = text;
                          return true;
                      })
                ->type_name(std::string(option.value_name))
                ->group(fmt::format("Options of {}", kind.name));
        }
    }
    const std::string what = help.empty() ? "files, '-' for standard input, or puzzles on one line" : help;
    app_.add_option(name, job_.inputs,
                    fmt::format("The kind, which may be left out ({}); then {}", kind_names(), what))
        ->type_name("")
        ->required();
}

void Command::add_formats(const std::vector<OutputFormat>& formats) {
    std::vector<Choice<OutputFormat>> table;
    table.reserve(formats.size());
    for (const OutputFormat format : formats) table.push_back(row_of(output_formats, format));
    add_choice(app_, "--output", table, job_.format, "The format");
}

void Command::add_presolve_option(PresolveLevel& target, const std::string& help, const std::string& needs) {
    CLI::Option* option = add_choice(app_, "--presolve", presolve_levels, target, help);
    if (!needs.empty()) option->needs(needs);
}

void Command::add_encoding_options() {
    add_presolve_option(job_.config.presolve, "What to deduce before encoding");
    add_choice(app_, "--alldiff", alldiff_encodings, job_.config.encoding.alldiff,
               "The AllDifferent encoding");
    add_choice(app_, "--amo", amo_encodings, job_.config.encoding.amo,
               "The at-most-one encoding, where auto goes by the group's size");
}

void Command::add_engine_options() {
    add_choice(app_, "--engine", engine_choices, job_.config.engine, "The method");
    add_encoding_options();
    add_choice(app_, "--tuning", sat_tunings, job_.config.tuning,
               "CaDiCaL's settings, where stock leaves them as they come");
}

void Command::add_flag(const std::string& name, bool& target, const std::string& help) {
    app_.add_flag(name, target, help);
}

void Command::add_limit(const std::string& name, std::optional<std::uint64_t>& target,
                        const std::string& help) {
    add_value(app_, name, help + " (default: none)", "a whole number from 1 up",
              [&target](const std::string& text) {
                  target = parse_integer<std::uint64_t>(text);
                  return target.value_or(0) > 0;
              })
        ->type_name("K");
}

void Command::add_path(const std::string& name, std::string& target, const std::string& help) {
    app_.add_option(name, target, help)->type_name("")->required();
}

void Command::add_examples(const std::vector<std::string>& examples) {
    app_.footer(fmt::format("Examples:\n  {}", fmt::join(examples, "\n  ")));
}

bool Command::was_chosen() const {
    return app_.parsed();
}

ExitCode Command::run() {
    if (!job_.inputs.empty()) {
        job_.kind = find_kind(job_.inputs.front());
        if (job_.kind != nullptr) job_.inputs.erase(job_.inputs.begin());
        if (job_.kind == nullptr && job_.inputs.size() > 1) refuse_unknown_kind(job_.inputs.front());
        if (job_.inputs.empty()) {
            throw UserError("no input: give a file, '-' for standard input, or a puzzle on one line");
        }
    }
    if (job_.kind == nullptr) job_.kind = &all_kinds().front();
    return action_(job_);
}

}  // namespace puzzlesat
