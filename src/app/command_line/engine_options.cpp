// The options that say how to solve.
#include "app/command_line/command.hpp"
#include "app/command_line/option_values.hpp"
#include "app/commands/commands.hpp"
#include "app/file_names.hpp"
#include "engines/sat/cadical_solver.hpp"

namespace puzzlesat::app {

namespace {

constexpr std::uint64_t default_trace_limit = 1000;

std::string group_of(EngineType engine) {
    return fmt::format("Options of --engine {}", name_of(engine_types, engine));
}

std::string help_of(const EngineOption& option, const std::string& other_help, std::string_view other_note) {
    std::string help = other_help.empty() ? std::string(option.help) : other_help;
    if (!option.choices.empty()) help += fmt::format(": {}", fmt::join(option.choices, ", "));
    if (option.is_switch()) help += fmt::format(", or not with --no-{}", option.name);
    const std::string_view note = other_help.empty() ? option.default_note : other_note;
    return fmt::format("{} (default: {}{}{})", help, option.value_text({}), note.empty() ? "" : "; ", note);
}

}  // namespace

void Command::add_engine_option(std::string_view name, const std::string& help,
                                std::string_view default_note) {
    const EngineOption& option = engine_option(name);
    const auto take = [this, &option](const std::string& text) {
        job_.options.engine.set(option.name, text);
        return true;
    };
    if (option.is_switch()) {
        // Each acts as it is read, so the last one wins. The help of the first covers both.
        const auto add_switch = [&](std::string_view prefix, const std::string& text) {
            return app_
                .add_flag_callback(
                    fmt::format("{}{}", prefix, name), [=] { take(text); },
                    help_of(option, help, default_note))
                ->trigger_on_parse();
        };
        add_switch("--", "on");
        add_switch("--no-", "off")->group("");
    } else {
        add_value(app_, fmt::format("--{}", name), help_of(option, help, default_note), option.expected, take)
            ->type_name(std::string(option.value_name));
    }
}

void Command::add_engine_options() {
    for (const EngineOption& option : engine_options()) {
        const std::string name = fmt::format("--{}", option.name);
        if (!may_need(option.name) || app_.get_option_no_throw(name) != nullptr) continue;
        if (option.name == "components" && job_.options.use != Use::count) continue;
        add_engine_option(option.name);
        if (option.owner) app_.get_option(name)->group(group_of(*option.owner));
    }
}

void Command::add_trace_options() {
    add_output_path("--trace", "FILE", job_.trace_path,
                    "Write the steps of the search (.html, .txt) or its tree (.svg, .dot); a folder for a "
                    "batch (default: none)");
    add_limit("--trace-limit", trace_limit_, "");
    describe("--trace-limit",
             fmt::format("The most steps to show, or nodes in .dot (default: {})", default_trace_limit));
    app_.get_option("--trace")->group(group_of(EngineType::backtrack));
    app_.get_option("--trace-limit")->group(group_of(EngineType::backtrack))->needs("--trace");
}

void Command::resolve_trace() {
    if (job_.trace_path.empty()) return;
    require_format("--trace", job_.trace_path, {"dot", "svg", "text", "html"},
                   "call it .html or .txt for each step, or .svg or .dot for the tree");
    const std::string_view promised = format_promised_by(job_.trace_path);
    job_.trace_format =
        value_named(trace_formats, promised == "text" ? "txt" : promised).value_or(TraceFormat::dot);
    job_.options.trace_limit = trace_limit_.value_or(default_trace_limit);
    job_.options.traces_events = job_.trace_format != TraceFormat::dot;
}

void Command::add_proof_options(std::string_view what_is_proved) {
    add_output_path(
        "--proof", "FILE", job_.options.proof.path,
        fmt::format("Write a proof that {} to FILE, and its formula to FILE.cnf; a folder for a batch "
                    "(default: none)",
                    what_is_proved));
    add_value(app_, "--proof-format",
              "drat, or lrat from CaDiCaL 1.7 on (default: lrat for a FILE.lrat, else drat)", "drat or lrat",
              [this](const std::string& text) {
                  proof_format_ = value_named(proof_formats, text);
                  return proof_format_.has_value();
              })
        ->type_name("NAME")
        ->needs("--proof");
    add_flag("--certify", job_.options.proof.certifies,
             fmt::format("Have CaDiCaL's checker verify that {}", what_is_proved));
    for (const char* name : {"--proof", "--proof-format", "--certify"})
        app_.get_option(name)->group("Proofs");
}

void Command::resolve_proof() {
    ProofRequest& proof = job_.options.proof;
    if (!proof.is_set()) return;
    proof.format = proof_format_.value_or(format_promised_by(proof.path) == "lrat" ? ProofFormat::lrat
                                                                                   : ProofFormat::drat);
    const std::string_view format = name_of(proof_formats, proof.format);
    require_format("--proof", proof.path, {format, "text"}, fmt::format("call it .{}", format));
    if (!CadicalSolver::can_write(proof.format))
        throw UserError(fmt::format("CaDiCaL {} cannot write LRAT; ask for DRAT", CadicalSolver::version()));
}

void Command::add_minizinc_flags(MiniZincFlags& options) {
    const std::string group = "MiniZinc's flags";
    const auto add_number = [&](const std::string& name, const std::string& help,
                                const std::function<void(std::uint64_t)>& take) {
        add_value(app_, name, help, "a whole number from 0 up",
                  [take](const std::string& text) {
                      const auto number = parse_integer<std::uint64_t>(text);
                      if (number) take(*number);
                      return number.has_value();
                  })
            ->type_name("N")
            ->group(group);
    };
    app_.add_flag("-a", options.all, "Print all solutions of a FlatZinc model, or each improving one")
        ->group(group);
    app_.add_flag("-i", options.intermediate, "Print each improving solution")->group(group);
    add_number("-n", "Print up to so many solutions; 0 is -a (default: 1)",
               [&options](std::uint64_t count) { options.most = count == 0 ? UINT64_MAX : count; });
    app_.add_flag("-f", job_.options.is_search_free,
                  "Free search: no engine need follow the model's search annotations")
        ->group(group);
    app_.add_flag("-s", job_.stats, "The same as --stats")->group(group);
    add_number("-p", "The same as --threads (default: one for each CPU that it may use)",
               [this](std::uint64_t count) {
                   threads_ = static_cast<unsigned>(std::clamp<std::uint64_t>(count, 1, Job::most_threads));
               });
    add_number("-r", "The same as --seed (default: 0)",
               [this](std::uint64_t seed) { job_.options.engine.set("seed", std::to_string(seed)); });
    add_number("-t", "The time limit in milliseconds; 0 for none (default: none)",
               [this](std::uint64_t milliseconds) {
                   job_.options.time_limit = milliseconds == 0
                                                 ? std::nullopt
                                                 : std::optional(static_cast<double>(milliseconds) / 1000);
               });
}

}  // namespace puzzlesat::app
