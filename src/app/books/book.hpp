#pragma once

#include "app/batch/batch.hpp"
#include "app/books/typesetting.hpp"

namespace puzzlesat::app {

class Command;

/// A book is held in memory until its last answer is known.
inline constexpr std::uint64_t most_in_a_book = 10'000;

void add_book_options(Command& command, BookOptions& options);

/// Throws UserError if they ask for what will not be written, or if no PDF can be.
void check_book_options(const BookOptions& options, bool writes_pdf, bool writes_sheets = false);

enum class Answers : std::uint8_t { none, at_the_back };

/// Writes one PDF of all the puzzles. Those that come without an answer are solved, where that is needed.
ExitCode print_book(const Job& job, const ItemSource& source, const BookOptions& options, Answers answers);

/// The same for the puzzles in the job's inputs.
ExitCode print_book(const Job& job, const BookOptions& options, Answers answers);

}  // namespace puzzlesat::app
