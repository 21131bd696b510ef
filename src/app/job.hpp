#pragma once

#include <set>

#include "experiments/trial.hpp"
#include "platform/descriptors.hpp"

namespace puzzlesat::app {

/// A batch exits with its highest. A kind's Protocol may have others.
enum class ExitCode : std::uint8_t {
    success = 0,
    no_solution = 1,  ///< Or not a valid solution.
    bad_input = 2,    ///< Or bad usage.
    unknown = 3,
    internal_error = 4,
};

enum class TraceFormat : std::uint8_t { dot, svg, text, html };

/// With the extensions of their files.
inline constexpr std::array<Choice<TraceFormat>, 4> trace_formats{{
    {TraceFormat::dot, "dot"},
    {TraceFormat::svg, "svg"},
    {TraceFormat::text, "txt"},
    {TraceFormat::html, "html"},
}};

enum class OutputFormat : std::uint8_t { text, line, grid, json, csv, svg, dot, fpuzzles, link, pdf, html };

inline constexpr std::array<Choice<OutputFormat>, 11> output_formats{{
    {OutputFormat::text, "text"},
    {OutputFormat::line, "line"},
    {OutputFormat::grid, "grid"},
    {OutputFormat::json, "json"},
    {OutputFormat::csv, "csv"},
    {OutputFormat::svg, "svg"},
    {OutputFormat::dot, "dot"},
    {OutputFormat::fpuzzles, "fpuzzles"},
    {OutputFormat::link, "link"},
    {OutputFormat::pdf, "pdf"},
    {OutputFormat::html, "html"},
}};

/// The form in which a puzzle is written for a format that is no drawing.
constexpr Form form_of(OutputFormat format) {
    if (format == OutputFormat::text) return Form::text;
    if (format == OutputFormat::grid) return Form::grid;
    if (format == OutputFormat::fpuzzles) return Form::fpuzzles;
    if (format == OutputFormat::link) return Form::link;
    return format == OutputFormat::dot ? Form::dot : Form::line;
}

/// Whether two paths lead to one file, which need not exist yet. A folder or a device is none.
bool is_same_file(const std::string& one, const std::string& other);

/// What every command is told.
struct Job {
    static constexpr unsigned most_threads = 1024;

    const Kind* kind = nullptr;
    Settings settings;
    std::vector<std::string> inputs;     ///< Paths, "-", or puzzles written out.
    std::set<FileIdentity> input_files;  ///< All that the command reads.

    OutputFormat format = OutputFormat::text;
    std::string output_path;  ///< Empty for standard output.
    bool stats = false;

    Options options;         ///< As the user gave them.
    Plan plan;               ///< What they come to for the kind as a whole.
    std::string trace_path;  ///< Empty for none.
    TraceFormat trace_format = TraceFormat::dot;
    std::optional<std::uint64_t> trace_limit;
    Executor executor{1};
    CancelFlag* cancel = nullptr;

    [[nodiscard]] bool is_cancelled() const { return cancel != nullptr && *cancel; }

    /// Ends the work of all threads, as an interrupt does.
    void stop() const {
        if (cancel != nullptr) *cancel = true;
    }

    /// The settings without which a puzzle's archive form would be another puzzle.
    [[nodiscard]] Settings settings_beside_archive() const {
        Settings needed = settings;
        std::erase_if(needed, [&](const auto& setting) {
            return find_option(kind->format.reader.options, setting.first)->is_in_archive;
        });
        return needed;
    }

    [[nodiscard]] bool can_write(OutputFormat wanted) const;

    /// Throws UserError if the kind cannot be drawn in the format.
    void refuse_missing_form() const;

    /// Throws UserError if the file that this option names is an input, or that of `-o`.
    void refuse_overwriting(const std::string& path, std::string_view option) const;

    [[nodiscard]] TrialSetup trial_setup() const { return {kind, options, cancel, executor}; }
    /// The deadline and executor of a puzzle that starts now.
    [[nodiscard]] Resources fresh_resources() const { return {{plan.time_limit, cancel}, executor}; }
    /// The same, less the time that reading the puzzle took.
    [[nodiscard]] Resources fresh_resources(const Entry& entry) const {
        return {{plan.time_limit ? std::optional(*plan.time_limit - entry.seconds_to_read) : std::nullopt,
                 cancel},
                executor};
    }
};

}  // namespace puzzlesat::app
