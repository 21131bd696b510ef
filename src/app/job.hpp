#pragma once

#include <set>

#include "operations/output_format.hpp"
#include "operations/request.hpp"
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

/// Whether two paths lead to one file, which need not exist yet. A folder or a device is none.
bool is_same_file(const std::string& one, const std::string& other);

/// What every command is told.
struct Job : Request {
    static constexpr unsigned most_threads = 1024;

    Job() { executor = Executor(1); }

    std::vector<std::string> inputs;     ///< Paths, "-", or puzzles written out.
    std::set<FileIdentity> input_files;  ///< All that the command reads.
    OutputFormat format = OutputFormat::text;
    std::string output_path;  ///< Empty for standard output.
    bool stats = false;
    std::string trace_path;  ///< Empty for none.
    TraceFormat trace_format = TraceFormat::dot;

    /// The work ends once the flag is raised.
    void heed(CancelFlag& flag) { cancel = stop_flag_ = &flag; }

    /// Ends the work of all threads, as an interrupt does.
    void stop() const {
        if (stop_flag_ != nullptr) *stop_flag_ = true;
    }

    [[nodiscard]] bool can_write(OutputFormat wanted) const {
        return operations::can_write(kind->format, wanted);
    }
    void refuse_missing_form() const { operations::refuse_missing_form(kind->format, format); }

    /// Throws UserError if the file that this option names is an input, or that of `-o`.
    void refuse_overwriting(const std::string& path, std::string_view option) const;

private:
    CancelFlag* stop_flag_ = nullptr;
};

/// For a command that looks for one solution.
constexpr ExitCode exit_code_of(Status status) {
    if (status == Status::solved) return ExitCode::success;
    if (status == Status::unsatisfiable) return ExitCode::no_solution;
    return status == Status::invalid ? ExitCode::bad_input : ExitCode::unknown;
}

}  // namespace puzzlesat::app
