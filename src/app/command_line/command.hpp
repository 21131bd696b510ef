#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/job.hpp"

namespace CLI {
class App;
}

namespace puzzlesat::app {

/// Which solutions of a FlatZinc model to print, as MiniZinc's flags say.
struct MiniZincFlags {
    bool all = false;
    bool intermediate = false;
    std::optional<std::uint64_t> most;
};

/// One subcommand: its options as they are declared, and what they were set to. CLI11 stays behind this
/// class, because it is slow to compile.
class Command {
public:
    /// `arguments` are all of the program's, in one text.
    Command(CLI::App& program, const std::string& name, const std::string& summary, std::string arguments,
            CancelFlag& cancel);
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    ~Command() = default;

    /// `[KIND] INPUT...`, and the options of every kind.
    void add_puzzle_inputs(const std::string& name = "INPUT", const std::string& help = "");

    /// `[KIND] [INPUT]`, and the options of every kind's generator.
    void add_generator_inputs();

    /// The same for the generators that can be swept. An input that is a file or a folder makes them puzzles
    /// instead, with the options of their readers.
    void add_study_inputs();

    /// The last input is not a puzzle.
    void expect_solutions() { ends_with_solutions_ = true; }

    /// Its text is puzzles, so `-o` may have the extension of the kind's files.
    void print_puzzles() { prints_puzzles_ = true; }

    /// Picks the kind's defaults for it, which are otherwise those for solving.
    void set_use(Use use) { job_.options.use = use; }

    /// `--output`, limited to these formats.
    void add_formats(const std::vector<OutputFormat>& formats);

    /// One of `engine_options()`, with its own help and note on the default unless other help is given.
    void add_engine_option(std::string_view name, const std::string& help = "",
                           std::string_view default_note = {});

    /// All that bear on the command's use.
    void add_engine_options();
    void add_trace_options();

    void add_minizinc_flags(MiniZincFlags& options);

    /// `--proof` and its fellows.
    void add_proof_options(std::string_view what_is_proved);

    // The targets of these must outlive the run.
    void add_presolve_option(PresolveLevel& target, const std::string& help, const std::string& needs = "");
    void add_flag(const std::string& name, bool& target, const std::string& help);
    void add_limit(const std::string& name, std::optional<std::uint64_t>& target, const std::string& help);
    void add_path(const std::string& name, std::string& target, const std::string& help);
    void add_paths(const std::string& name, std::vector<std::string>& target, const std::string& help);
    void add_text(const std::string& name, const std::string& value_name, std::string& target,
                  const std::string& help);
    void add_texts(const std::string& name, const std::string& value_name, std::vector<std::string>& target,
                   const std::string& help);
    void add_output_path(const std::string& name, const std::string& value_name, std::string& target,
                         const std::string& help);

    /// One of the names in a table of choices.
    template <class Table, class Enum>
    void add_name(const std::string& name, const Table& table, std::optional<Enum>& target,
                  const std::string& help) {
        add_one_of(name, names_in(table), help,
                   [&table, &target](const std::string& text) { target = value_named(table, text); });
    }

    /// Replaces the help of an option.
    void describe(const std::string& name, const std::string& help);

    void add_examples(const std::vector<std::string>& examples);
    /// The options that only this command has. They live as long as it does.
    template <class Values>
    Values& own_options() {
        const auto values = std::make_shared<Values>();
        own_options_ = values;
        return *values;
    }
    /// For options that bear on the plan, which is made before the action runs.
    Options& options() { return job_.options; }
    void on_run(std::function<ExitCode(Job&)> action) { action_ = std::move(action); }

    [[nodiscard]] bool was_chosen() const;
    ExitCode run();

private:
    /// Whether the arguments could name this option, or ask for help. Declaring all options of the kinds and
    /// the engines would take longer than solving a puzzle.
    [[nodiscard]] bool may_need(std::string_view option, std::string_view short_name = {}) const {
        if (!short_name.empty()) return true;
        if (generates_ || may_read_instead_) return true;  // Those commands go on to describe some of them.
        return std::ranges::any_of(std::array<std::string_view, 2>{option, "-h"}, [&](std::string_view word) {
            return arguments_.find(word) != std::string::npos;
        });
    }

    void add_one_of(const std::string& name, const std::vector<std::string>& choices, const std::string& help,
                    const std::function<void(const std::string&)>& take);
    void add_common_options();
    [[nodiscard]] std::span<const OptionSpec> offered_options(const Kind& kind) const;
    [[nodiscard]] std::string group_of_option(std::string_view key) const;
    void add_kind_option(const OptionSpec& option);
    void add_kind_options();
    void resolve_inputs();
    void resolve_kind();
    void resolve_generator_kind();
    void protect_inputs();
    void resolve_format();
    void resolve_trace();
    void resolve_proof();

    CLI::App& app_;
    std::string arguments_;
    Job job_;
    unsigned threads_ = 0;    ///< 0 unless it is given.
    bool generates_ = false;  ///< The kind's options are those of its generator, not of its reader.
    bool may_read_instead_ = false;
    std::optional<ProofFormat> proof_format_;
    bool ends_with_solutions_ = false;
    bool prints_puzzles_ = false;
    std::vector<Choice<OutputFormat>> formats_;
    std::optional<OutputFormat> named_format_;
    std::vector<std::string> path_arguments_;  ///< Those that name inputs, besides the job's.
    std::vector<std::pair<std::string, const std::string*>> output_paths_;  ///< By option, besides `-o`.
    std::optional<std::uint64_t> trace_limit_;
    std::shared_ptr<void> own_options_;
    std::function<ExitCode(Job&)> action_;
};

}  // namespace puzzlesat::app
