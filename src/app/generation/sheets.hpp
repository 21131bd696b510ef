#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/batch/destination.hpp"
#include "app/books/typesetting.hpp"
#include "app/job.hpp"
#include "formats/svg.hpp"
#include "platform/output_file.hpp"

namespace puzzlesat::app {

struct GenerateOptions {
    std::optional<std::uint64_t> count;
    BookOptions book;
    std::string answers_path;
};

/// SVG pages to print, of puzzles or of their answers. Each is written once it is full.
class Sheets {
public:
    enum class Content : std::uint8_t { puzzles, answers };

    /// For so many puzzles, at `-o` or at `--answers`. Throws UserError if they do not fit there.
    Sheets(const Job& job, const GenerateOptions& options, std::uint64_t total, Content content);

    /// A page of answers needs the solution.
    void add(const Puzzle& puzzle, const Assignment* solution);

    /// Writes the page that is begun, if there is one.
    void finish_page();

private:
    const Kind& kind_;
    bool shows_answers_;
    std::uint64_t room_;
    Destination destination_;
    std::vector<SheetEntry> entries_;
    std::size_t pages_ = 0;
};

/// The file of `--answers`: in the format that its name promises, or else in that of the puzzles.
class AnswerKey {
public:
    /// For so many puzzles. Throws UserError if the format or the file cannot be written.
    AnswerKey(const Job& job, const GenerateOptions& options, std::uint64_t total);

    [[nodiscard]] OutputFormat format() const { return format_; }

    void add(const Entry& entry, const Assignment& solution);
    void finish();

private:
    const Job& job_;
    const BookOptions& book_;
    OutputFormat format_;
    std::vector<Plate> plates_;  ///< For a PDF.
    std::optional<Sheets> sheets_;
    std::optional<OutputFile> file_;
};

}  // namespace puzzlesat::app
