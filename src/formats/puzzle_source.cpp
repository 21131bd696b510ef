#include "formats/puzzle_source.hpp"

#include <utility>

#include "formats/detector.hpp"
#include "formats/reading.hpp"
#include "formats/saved_puzzles.hpp"

namespace puzzlesat::formats {

PuzzleSource::PuzzleSource(const Format& format, std::unique_ptr<LineReader> input, const Settings& settings)
    : kind_(format.kind), file_(input->at(0)), reader_(open_saved_puzzles(format, input, settings)) {
    if (reader_) return;
    const bool may_be_foreign = !format.reader.takes_any_text && !settings.contains("format");
    if (may_be_foreign && foreign_file(kind_, *input)) {
        reader_ = make_single_reader(std::move(input), [kind = kind_](LineReader& lines) {
            return foreign_file(kind, lines).value();
        });
        return;
    }
    if (!format.reader.takes_any_text) head_ = input->head();
    reader_ = format.reader.puzzles(std::move(input), settings);
}

std::optional<Entry> PuzzleSource::next() {
    const std::optional<std::string> head = std::exchange(head_, std::nullopt);
    std::optional<Entry> entry;
    try {
        entry = reader_->next();
    } catch (const InputError&) {
        if (head) refuse_other_kind(kind_, file_, *head);
        throw;
    }
    if (head && (!entry || !entry->puzzle)) refuse_other_kind(kind_, file_, *head);
    return entry;
}

}  // namespace puzzlesat::formats
