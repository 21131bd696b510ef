#include "solve/options.hpp"

#include <algorithm>
#include <limits>
#include <mutex>
#include <set>
#include <type_traits>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "platform/outside_program.hpp"
#include "solve/plan.hpp"

namespace puzzlesat::solve {

namespace {

using Count = std::optional<std::uint64_t>;

constexpr std::uint64_t no_bound = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint64_t longest_tabu = 1000;

struct Heading {
    std::string_view name;
    std::optional<EngineType> owner;
    std::string_view help;
    std::string_view default_note = {};
    bool (*is_shown)(const Config&) = nullptr;
};

template <bool Config::*Switch>
bool is_on(const Config& config) {
    return config.*Switch;
}

template <EngineType Limited>
bool is_limited(const Config& config) {
    return config.engine == Limited && config.has_effort_limit();
}

bool has_outside_solver(const Config& config) {
    return !config.outside_solver.empty();
}

bool has_walk(const Config& config) {
    return config.engine == EngineType::local || config.is_portfolio;
}

bool has_noisy_walk(const Config& config) {
    return config.engine == EngineType::local && !needs_amo_groups(config.local.walk);
}

/// `field(plan)` gives the member, and `read(text)` its new value, or nothing for a bad text.
template <class Field, class Read, class Show>
EngineOption option(Heading heading, std::string_view value_name, std::string expected, Field field,
                    Read read, Show show) {
    const auto parse = [=](Plan& plan, std::string_view text) {
        const auto value = read(text);
        if (value)
            field(plan) = *value;  // NOLINT(bugprone-optional-value-conversion): not every field is one
        return value.has_value();
    };
    return {heading.name, heading.owner,
            heading.help, heading.default_note,
            value_name,   std::move(expected),
            parse,        [=](const Plan& plan) { return EngineOption::Value(show(field(plan))); },
            {},           heading.is_shown};
}

template <class Table, class Field>
EngineOption choice(Heading heading, const Table& table, Field field) {
    EngineOption made = option(
        heading, "NAME", fmt::format("one of {}", fmt::join(names_in(table), ", ")), field,
        [&table](std::string_view text) { return value_named(table, text); },
        [&table](auto value) { return name_of(table, value); });
    made.choices = names_in(table);
    return made;
}

/// `lazy` is no encoding, since no formula can hold it.
EngineOption or_lazy(EngineOption encodings) {
    static constexpr std::string_view lazy = "lazy";
    encodings.choices.emplace_back(lazy);
    encodings.expected += ", lazy";
    encodings.parse = [parse = encodings.parse](Plan& plan, std::string_view text) {
        plan.config.is_all_different_lazy = text == lazy;
        return parse(plan, text == lazy ? "dual" : text);
    };
    encodings.value = [value = encodings.value](const Plan& plan) {
        return plan.config.is_all_different_lazy ? EngineOption::Value(lazy) : value(plan);
    };
    return encodings;
}

template <class Field>
EngineOption on_or_off(Heading heading, Field field) {
    const auto read = [](std::string_view text) {
        return text == "on" || text == "off" ? std::optional(text == "on") : std::nullopt;
    };
    return option(heading, "", "on or off", field, read, std::identity());
}

template <class Field>
EngineOption count(Heading heading, std::uint64_t least, std::uint64_t most, Field field) {
    const auto read = [=](std::string_view text) {
        const Count value = parse_integer<std::uint64_t>(text);
        return value && *value >= least && *value <= most ? value : std::nullopt;
    };
    const std::string upper_end = most == no_bound ? "up" : fmt::format("to {}", most);
    return option(heading, "N", fmt::format("a whole number from {} {}", least, upper_end), field, read,
                  [](Count value) { return value; });
}

template <class Field>
EngineOption chance(Heading heading, Field field) {
    const auto read = [](std::string_view text) {
        const std::optional<double> value = parse_real(text);
        return value >= 0.0 && value <= 1.0 ? value : std::nullopt;
    };
    return option(heading, "P", "a number from 0 to 1", field, read, std::identity());
}

/// A Config only points to its text, so each is kept for good.
std::string_view kept_for_good(std::string_view text) {
    static std::mutex mutex;
    static std::set<std::string> texts;
    const std::scoped_lock lock(mutex);
    return *texts.emplace(text).first;
}

template <class Field>
EngineOption command_line(Heading heading, Field field) {
    const auto read = [](std::string_view text) {
        const std::vector<std::string> words = split_command(text);
        return !words.empty() && is_program(words.front()) ? std::optional(kept_for_good(text))
                                                           : std::nullopt;
    };
    return option(heading, "'COMMAND'", "a program that is installed, with any options", field, read,
                  [](std::string_view text) { return text.empty() ? "none" : text; });
}

std::vector<EngineOption> make_options() {
    using enum EngineType;
    constexpr std::nullopt_t every_engine = std::nullopt;
    // clang-format off
    return {
        choice({"engine", every_engine, "The method, where auto goes by the kind and by the options given"},
               engine_choices, [](auto& p) -> auto& { return p.named_engine; }),
        choice({"presolve", every_engine, "What to deduce first",
                "singles for FlatZinc, OPB and WCNF; none for CNF, and once a backtracking heuristic or a walk is named"},
               presolve_levels, [](auto& p) -> auto& { return p.config.presolve; }),

        on_or_off({"relaxation", every_engine, "Draw bounds from the sums over the real numbers, if the search is slow",
                   "on for FlatZinc, OPB and WCNF, unless there is no presolve"},
                  [](auto& p) -> auto& { return p.config.relaxation; }),
        on_or_off({"bit-sets", every_engine, "Backtrack with bit-set propagators, beside SAT or in place of the usual search",
                   "on for variants up to 16x16 and for FlatZinc, unless SAT, a heuristic or a presolve is named", is_on<&Config::bit_sets>},
                  [](auto& p) -> auto& { return p.config.bit_sets; }),
        on_or_off({"learning", every_engine, "Let searches that learn clauses on bounds take turns, with SAT or in place of the usual search",
                   "on for FlatZinc, OPB and WCNF, unless an engine, one of its options or a presolve is named", is_on<&Config::learning>},
                  [](auto& p) -> auto& { return p.config.learning; }),
        on_or_off({"components", every_engine, "Count many solutions by independent components, without visiting each",
                   "on for count, unless an engine, one of its options or a limit is named", is_on<&Config::components>},
                  [](auto& p) -> auto& { return p.config.components; }),
        on_or_off({"shuffle", every_engine, "Put the variables and the constraints in an order that depends on --seed", "", is_on<&Config::shuffles>},
                  [](auto& p) -> auto& { return p.config.shuffles; }),
        count({"conflict-limit", every_engine, "Stop SAT after this many conflicts, on any machine alike", "", is_limited<sat>},
              1, no_bound, [](auto& p) -> auto& { return p.config.conflict_limit; }),
        count({"node-limit", every_engine, "Stop backtracking after this many nodes, on any machine alike", "", is_limited<backtrack>},
              1, no_bound, [](auto& p) -> auto& { return p.config.backtrack.node_limit; }),

        command_line({"solver", sat, "Run this SAT solver in place of the built-in one, such as kissat or minisat", "", has_outside_solver},
                     [](auto& p) -> auto& { return p.config.outside_solver; }),
        or_lazy(choice({"alldiff", sat, "The AllDifferent encoding, where lazy is dual with a propagator", "mixed for FlatZinc, OPB and WCNF"},
                       alldiff_encodings, [](auto& p) -> auto& { return p.config.encoding.alldiff; })),
        choice({"int", sat, "The encoding of an integer, where auto goes by its size and by --alldiff"},
               int_encodings, [](auto& p) -> auto& { return p.config.encoding.integers; }),
        choice({"amo", sat, "The at-most-one encoding, where auto goes by the group's size"},
               amo_encodings, [](auto& p) -> auto& { return p.config.encoding.amo; }),
        choice({"card", sat, "The encoding of a sum that counts true literals, where auto goes by --pb or by its size"},
               card_encodings, [](auto& p) -> auto& { return p.config.encoding.card; }),
        choice({"pb", sat, "The encoding of a weighted sum, where auto goes by its size"},
               pb_encodings, [](auto& p) -> auto& { return p.config.encoding.pb; }),
        choice({"tuning", sat, "CaDiCaL's settings, where stock leaves them as they come",
                "stock for CNF, FlatZinc, OPB and WCNF"},
               sat_tunings, [](auto& p) -> auto& { return p.config.tuning; }),

        choice({"consistency", backtrack, "What to establish before search"},
               consistencies, [](auto& p) -> auto& { return p.config.backtrack.consistency; }),
        choice({"inference", backtrack, "What to deduce at each node"},
               inferences, [](auto& p) -> auto& { return p.config.backtrack.techniques.inference; }),
        on_or_off({"hidden-singles", backtrack, "Place a value that has one place left"},
                  [](auto& p) -> auto& { return p.config.backtrack.techniques.hidden_singles; }),
        on_or_off({"naked-pairs", backtrack, "Let two variables with the same two values claim them"},
                  [](auto& p) -> auto& { return p.config.backtrack.techniques.naked_pairs; }),
        choice({"var-order", backtrack, "Which variable to branch on"},
               var_orders, [](auto& p) -> auto& { return p.config.backtrack.var_order; }),
        choice({"value-order", backtrack, "Which value to try first",
                "static once an inference or an order is named"},
               value_orders, [](auto& p) -> auto& { return p.config.backtrack.value_order; }),
        on_or_off({"restarts", backtrack, "Restart on the Luby schedule",
                   "off once an inference or an order is named"},
                  [](auto& p) -> auto& { return p.config.backtrack.restarts; }),
        count({"restart-unit", backtrack, "Dead ends in the shortest run between restarts"},
              1, no_bound, [](auto& p) -> auto& { return p.config.backtrack.restart_unit; }),

        choice({"walk", local, "The kind of local search",
                "reinforce for Sudoku and Latin squares unless --noise or --tabu is named, walksat for CNF", has_walk},
               walks, [](auto& p) -> auto& { return p.config.local.walk; }),
        chance({"noise", local, "The chance that a step takes a random value", "0.4 for walksat", has_noisy_walk},
               [](auto& p) -> auto& { return p.config.local.noise; }),
        count({"tabu", local, "Steps for which a variable may not go back to a value", "", has_noisy_walk},
              0, longest_tabu, [](auto& p) -> auto& { return p.config.local.tabu; }),
        count({"restart-after", local, "Restart after this many steps without progress, or never if 0"},
              0, no_bound, [](auto& p) -> auto& { return p.config.local.restart_after; }),
        count({"max-steps", local, "Give up after this many steps", "none with --time-limit"},
              1, no_bound, [](auto& p) -> auto& { return p.config.local.max_steps; }),

        count({"seed", every_engine, "For random choices"},
              0, no_bound, [](auto& p) -> auto& { return p.config.seed; }),
    };
    // clang-format on
}

struct ValueText {
    std::string operator()(std::string_view name) const { return std::string(name); }
    std::string operator()(bool on) const { return on ? "on" : "off"; }
    std::string operator()(Count count) const { return count ? std::to_string(*count) : "none"; }
    std::string operator()(double chance) const { return fmt::format("{}", chance); }
};

}  // namespace

std::string EngineOption::value_text(const Plan& plan) const {
    return std::visit(ValueText(), value(plan));
}

std::span<const EngineOption> engine_options() {
    static const std::vector<EngineOption> options = make_options();
    return options;
}

const EngineOption& engine_option(std::string_view name) {
    for (const EngineOption& option : engine_options()) {
        if (option.name == name) return option;
    }
    throw UserError(in_quotes("--" + std::string(name)) + " is not an option of any engine");
}

void EngineSettings::set(std::string_view name, std::string_view text) {
    const EngineOption& option = engine_option(name);
    if (Plan trial; !option.parse(trial, text)) {
        throw UserError(fmt::format("--{}: expected {}; got {}", name, option.expected, in_quotes(text)));
    }
    texts_[option.name] = text;
}

void EngineSettings::set_all(std::string_view options) {
    const std::vector<std::string> words = split_command(options);
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (!words[i].starts_with("--")) {
            throw UserError("expected an option such as --engine; got " + in_quotes(words[i]));
        }
        const std::string_view word = std::string_view(words[i]).substr(2);
        if (const std::size_t equals = word.find('='); equals != std::string_view::npos) {
            set(word.substr(0, equals), word.substr(equals + 1));
        } else if (word.starts_with("no-") && engine_option(word.substr(3)).is_switch()) {
            set(word.substr(3), "off");
        } else if (engine_option(word).is_switch()) {
            set(word, "on");
        } else {
            set(word, ++i < words.size() ? std::string_view(words[i]) : "");
        }
    }
}

std::string EngineSettings::spelled(std::string_view left_out) const {
    std::vector<std::string> words;
    for (const EngineOption& option : engine_options()) {
        if (!has(option.name) || option.name == left_out) continue;
        const std::string text = command_word(texts_.at(option.name));
        words.push_back(option.is_switch() ? fmt::format("--{}{}", text == "off" ? "no-" : "", option.name)
                                           : fmt::format("--{} {}", option.name, text));
    }
    return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace puzzlesat::solve
