#pragma once

#include <condition_variable>
#include <cstddef>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "platform/output_file.hpp"
#include "platform/terminal.hpp"

namespace puzzlesat::app {

/// What a puzzle, or a run of them, has to say.
struct OutputChunk {
    std::string results;
    std::string diagnostics;
    std::optional<double> share_done;  ///< Of the whole batch, once this chunk is out.
    std::size_t puzzles = 1;
};

/// Writes the chunks of a batch in index order, whichever thread finishes first. Memory stays bounded: a
/// thread that runs too far ahead of the slowest puzzle waits for it.
class OrderedOutput {
public:
    explicit OrderedOutput(OutputFile& file) : file_(file), file_is_terminal_(file.is_terminal()) {}

    /// Writes and empties an unfinished chunk if its turn has come. A very large one waits for its turn.
    void offer(std::size_t index, OutputChunk& chunk);

    /// Every index from 0 up must be finished once, by its own chunk or by that of a run.
    void finish(std::size_t index, OutputChunk chunk);

    /// For the progress line, until the puzzle is finished, if its turn has come.
    void show_status(std::size_t index, std::string status);

    /// Pushes out buffered results and redraws the progress line.
    void refresh();

    /// Releases waiting threads and drops all further output.
    void close();

    [[nodiscard]] std::size_t finished_count();

private:
    void write(OutputChunk& chunk);

    OutputFile& file_;
    bool file_is_terminal_;
    ProgressLine progress_;
    std::string status_;

    std::mutex mutex_;
    std::condition_variable turn_changed_;
    std::size_t turn_ = 0;
    std::optional<double> share_done_;
    std::map<std::size_t, OutputChunk> early_;
    std::size_t early_bytes_ = 0;
    bool closed_ = false;
};

}  // namespace puzzlesat::app
