#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "app/job.hpp"
#include "formats/puzzle_source.hpp"
#include "specialists/specialist.hpp"

namespace puzzlesat::app {

/// An entry with its place among all the inputs of a job.
struct Item {
    Entry entry;
    std::size_t index = 0;
    std::optional<double> share_read;  ///< From 0 to 1; nothing where an input's size is not known.
    std::unique_ptr<PuzzleBlock> block = nullptr;  ///< If set, it stands for the entries from `index` on.
    std::optional<Answer> answer = std::nullopt;   ///< If the puzzle was in such a block.
};

/// Opens a path, "-", or an argument that is itself a puzzle of the job's kind. Throws InputError.
std::unique_ptr<LineReader> open_input(const Job& job, const std::string& argument);

/// The puzzles of all inputs, in order. An input that cannot be read, or holds none, is one bad entry.
class PuzzleStream {
public:
    enum class Blocks : std::uint8_t { never, welcome };

    /// The first entry of an input always comes on its own.
    explicit PuzzleStream(const Job& job, Blocks blocks = Blocks::never);

    /// Throws Stopped if the job is cancelled while it waits for input.
    std::optional<Item> next();

    /// Whether there is more than one entry. Call it before `next`.
    bool has_several();

private:
    std::optional<Item> read();
    std::optional<Entry> read_from_current_input();
    void start_reading_clock();
    std::unique_ptr<PuzzleBlock> read_block();
    Item numbered(Item item);

    const Job& job_;
    Blocks blocks_;
    std::deque<Item> read_ahead_;
    std::size_t items_ = 0;

    std::size_t input_ = 0;
    std::optional<PuzzleSource> source_;
    LineReader* lines_ = nullptr;  ///< Owned by the source.
    bool input_had_entry_ = false;
    std::string_view last_format_;

    std::uintmax_t total_bytes_ = 0;  ///< 0 unless every input is a file.
    std::uintmax_t finished_bytes_ = 0;
};

}  // namespace puzzlesat::app
