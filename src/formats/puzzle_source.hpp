#pragma once

#include "formats/format.hpp"

namespace puzzlesat::formats {

/// The puzzles of one input, read as one kind in whichever form `show` may have saved them. A file of another
/// kind, or in a format that none reads, is refused as what it seems to be.
class PuzzleSource {
public:
    /// The format must outlive it.
    PuzzleSource(const Format& format, std::unique_ptr<LineReader> input, const Settings& settings);

    /// As `PuzzleReader::next`.
    std::optional<Entry> next();
    [[nodiscard]] PuzzleReader& reader() const { return *reader_; }

private:
    std::string_view kind_;
    Location file_;
    std::optional<std::string> head_;  ///< Kept until the first entry shows whether the kind is right.
    std::unique_ptr<PuzzleReader> reader_;
};

}  // namespace puzzlesat::formats
