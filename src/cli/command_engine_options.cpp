// The options that choose and configure an engine.

#include "cli/command.hpp"
#include "cli/option_values.hpp"
#include "workflows/file_names.hpp"

namespace puzzlesat {

namespace {

constexpr std::uint64_t default_trace_limit = 1000;

std::string group_of(EngineChoice engine) {
    return fmt::format("Options of --engine {}", name_of(engine_choices, engine));
}

std::string help_of(const EngineOption& option, const std::string& other_help) {
    std::string help = other_help.empty() ? std::string(option.help) : other_help;
    if (!option.choices.empty()) help += fmt::format(": {}", fmt::join(option.choices, ", "));
    if (option.is_switch()) help += fmt::format(", or not with --no-{}", option.name);
    const std::string_view note = other_help.empty() ? option.default_note : "";
    return fmt::format("{} (default: {}{}{})", help, option.value_text({}), note.empty() ? "" : "; ", note);
}

}  // namespace

void Command::add_engine_option(std::string_view name, const std::string& help) {
    const EngineOption& option = engine_option(name);
    const auto take = [this, &option](const std::string& text) {
        job_.engine_settings.set(option.name, text);
        return true;
    };
    if (option.is_switch()) {
        // Each acts as it is read, so the last one wins. The help of the first covers both.
        const auto add_switch = [&](std::string_view prefix, const std::string& text) {
            return app_
                .add_flag_callback(
                    fmt::format("{}{}", prefix, name), [=] { take(text); }, help_of(option, help))
                ->trigger_on_parse();
        };
        add_switch("--", "on");
        add_switch("--no-", "off")->group("");
    } else {
        add_value(app_, fmt::format("--{}", name), help_of(option, help), option.expected, take)
            ->type_name(std::string(option.value_name));
    }
}

void Command::add_engine_options() {
    for (const EngineOption& option : engine_options()) {
        const std::string name = fmt::format("--{}", option.name);
        if (app_.get_option_no_throw(name) != nullptr) continue;
        add_engine_option(option.name);
        if (option.owner != EngineChoice::automatic) app_.get_option(name)->group(group_of(option.owner));
    }
}

void Command::add_trace_options() {
    add_output_path("--trace", "FILE", job_.trace_path,
                    "Write the search tree as Graphviz DOT; a folder for a batch (default: none)");
    add_limit("--trace-limit", trace_limit_, "");
    describe("--trace-limit", fmt::format("The most nodes to draw (default: {})", default_trace_limit));
    app_.get_option("--trace")->group(group_of(EngineChoice::backtrack));
    app_.get_option("--trace-limit")->group(group_of(EngineChoice::backtrack))->needs("--trace");
}

void Command::resolve_config() {
    Config& config = job_.config =
        job_.engine_settings.resolve(job_.time_limit.has_value(), job_.kind->defaults_for(use_));
    if (job_.trace_path.empty()) return;
    require_format("--trace", job_.trace_path, {"dot"},
                   "call it .dot, and let Graphviz draw it: dot -Tsvg tree.dot");
    if (config.engine != EngineChoice::automatic && config.engine != EngineChoice::backtrack) {
        throw UserError(
            fmt::format("--trace is an option of the backtrack engine, and cannot go with the {} engine",
                        name_of(engine_choices, config.engine)));
    }
    config.engine = EngineChoice::backtrack;
    config.allows_kernel = false;
    config.is_portfolio = false;
    config.backtrack.trace_limit = trace_limit_.value_or(default_trace_limit);
}

}  // namespace puzzlesat
