#pragma once

#include <optional>

#include "app/generation/sheets.hpp"
#include "platform/output_file.hpp"

namespace puzzlesat::app {

/// The file of `--answers`: in the format that its name promises, or else in that of the puzzles.
class AnswerKey {
public:
    /// For so many puzzles. Throws UserError if the format or the file cannot be written.
    AnswerKey(const Job& job, const GenerateOptions& options, std::uint64_t total);

    [[nodiscard]] bool is_on_sheets() const { return sheets_.has_value(); }

    void add(const Entry& entry, const Assignment& solution);
    void finish();

private:
    const Job& job_;
    OutputFormat format_;
    std::optional<Sheets> sheets_;
    std::optional<OutputFile> file_;
};

}  // namespace puzzlesat::app
