#pragma once

#include <functional>
#include <string_view>

#include "app/batch/destination.hpp"
#include "app/batch/ordered_output.hpp"
#include "app/batch/puzzle_stream.hpp"
#include "base/text.hpp"
#include "operations/record.hpp"

namespace puzzlesat::app {

/// How the output of one run is laid out.
struct Layout {
    Columns columns;        ///< With none, CSV has no rows for puzzles.
    Destination documents;  ///< Set if each puzzle's result is a document of its own, such as a CNF.
    Destination traces;
    Destination proofs;
    bool several = false;  ///< Text has a title above each puzzle.
    bool colour = false;
};

/// Everything that is said about one puzzle goes through here, and comes out in its place in the batch.
class Reporter final : public TextSink {
public:
    Reporter(const Job& job, const Layout& layout, const Item& item, OrderedOutput& output);

    /// Prints the record in the job's format. A message for which the format has no room goes to
    /// standard error.
    void report(const Record& record);

    /// Prints text as it is.
    void write(std::string_view text) override;

    /// Prints a block of text, which in a batch is set apart and has the puzzle's name above it.
    void print_titled(std::string_view text);

    /// Prints a line at once, which the record will follow without a gap.
    void write_progress(std::string_view line);

    /// On a terminal, in the line that shows progress.
    void show_status(std::string status) { output_.show_status(item_.index, std::move(status)); }

    /// A line on standard error that names the puzzle.
    void tell(std::string_view label, std::string_view text);
    /// For a puzzle that has no solution, or several.
    void tell_caveat() {
        if (!item_.entry.caveat.empty()) tell("note", item_.entry.caveat);
    }

    /// A line on standard error that already names its file.
    void tell_error(std::string_view text) { chunk_.diagnostics += diagnostic("error", text); }

    /// Writes the puzzle's document. If that goes to a file, it appears whole or not at all.
    void write_document(const std::function<void(TextSink&)>& compose);

    /// Shows what there is so far, if the puzzle's turn has come.
    void flush() { output_.offer(item_.index, chunk_); }

    /// The block solver's answer, if any.
    [[nodiscard]] const std::optional<Answer>& known_answer() const { return item_.answer; }
    [[nodiscard]] std::size_t place_in_batch() const { return item_.index; }
    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] std::string trace_path() const { return layout_.traces.path_for(item_); }
    [[nodiscard]] std::string proof_path() const { return layout_.proofs.path_for(item_); }

    void finish() { output_.finish(item_.index, std::move(chunk_)); }

private:
    void report_plainly(const Record& record);

    const Job& job_;
    const Layout& layout_;
    const Item& item_;
    OrderedOutput& output_;
    OutputChunk chunk_;
    std::size_t unoffered_bytes_ = 0;
    bool is_in_progress_ = false;
    bool titled_ = false;
};

}  // namespace puzzlesat::app
