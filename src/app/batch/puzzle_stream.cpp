#include "app/batch/puzzle_stream.hpp"

#include <filesystem>
#include <new>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/detector.hpp"
#include "formats/puzzle_source.hpp"

namespace puzzlesat::app {

std::unique_ptr<LineReader> open_input(const Job& job, const std::string& argument) {
    std::error_code ignored;
    const bool is_file =
        std::filesystem::exists(argument, ignored) && !std::filesystem::is_directory(argument, ignored);
    if (argument != "-" && !is_file &&
        (job.kind->format.reader.is_inline(argument) || unread_format_of(argument))) {
        const bool one_line = argument.find('\n') == std::string::npos;
        // A link or a list of constraints is too long to serve as its own name.
        const bool is_verbose = argument.size() > 120 && std::ranges::any_of(argument, is_lower) &&
                                argument.find_first_of("~:/") != std::string::npos &&
                                argument.find(" / ") == std::string::npos;
        return LineReader::from_text(argument,
                                     {one_line && !is_verbose ? argument : "<argument>", one_line ? 0U : 1U});
    }
    return LineReader::open(argument, job.cancel);
}

PuzzleStream::PuzzleStream(const Job& job, Blocks blocks) : job_(job), blocks_(blocks) {
    // A bad setting is the command's fault, and must not wait for a puzzle to show up.
    job.kind->format.reader.puzzles(LineReader::from_text("", {}), job.settings);

    std::uintmax_t total = 0;
    for (const std::string& input : job.inputs) {
        std::error_code error;
        total += std::filesystem::file_size(input, error);
        if (error) return;
    }
    total_bytes_ = total;
}

bool PuzzleStream::has_several() {
    if (job_.inputs.size() > 1) return true;
    while (read_ahead_.size() < 2) {
        std::optional<Item> item = read();
        if (!item) return false;
        read_ahead_.push_back(std::move(*item));
    }
    return true;
}

std::optional<Item> PuzzleStream::next() {
    if (read_ahead_.empty()) return read();
    Item item = std::move(read_ahead_.front());
    read_ahead_.pop_front();
    return item;
}

/// On a pipe the time may be the writer's. Other readers are quick, unless a small file unpacks to a huge
/// one.
void PuzzleStream::start_reading_clock() {
    constexpr double share_for_reading = 0.9;  // Freeing what was read takes the rest.
    constexpr double time_to_look_ahead = 0.09;
    if (!job_.plan.time_limit || !lines_->is_complete()) return;
    const double seconds = share_for_reading * *job_.plan.time_limit;
    if (job_.kind->format.reader.is_slow) {
        lines_->set_deadline({seconds, job_.cancel});
    } else {
        const bool may_be_compressed = !source_ || lines_->is_compressed();
        lines_->set_deadline(
            {may_be_compressed ? std::optional(std::max(seconds, time_to_look_ahead)) : std::nullopt,
             job_.cancel});
    }
}

std::optional<Entry> PuzzleStream::read_from_current_input() {
    const Stopwatch watch;
    std::unique_ptr<LineReader> lines = source_ ? nullptr : open_input(job_, job_.inputs[input_]);
    if (lines) lines_ = lines.get();
    start_reading_clock();
    if (lines) source_.emplace(job_.kind->format, std::move(lines), job_.settings);
    std::optional<Entry> entry = source_->next();
    if (entry && lines_->deadline().has_limit() && job_.kind->format.reader.is_slow)
        entry->seconds_to_read = watch.seconds();
    if (!entry && !input_had_entry_) throw InputError(lines_->here(), "no puzzle was found");
    if (entry && entry->puzzle && std::exchange(last_format_, entry->format) != entry->format) {
        const std::string packing = lines_->packing();
        entry->reading = fmt::format("read as {} in the format {}{}", job_.kind->name, entry->format,
                                     packing.empty() ? "" : fmt::format(" ({})", packing));
    }
    return entry;
}

std::unique_ptr<PuzzleBlock> PuzzleStream::read_block() {
    if (blocks_ != Blocks::welcome || !source_) return nullptr;
    start_reading_clock();
    return job_.kind->specialists.block(source_->reader());
}

Item PuzzleStream::numbered(Item item) {
    item.index = items_;
    items_ += item.block ? item.block->size() : 1;
    const std::uintmax_t bytes = finished_bytes_ + (source_ ? lines_->bytes_consumed() : 0);
    if (total_bytes_ > 0) item.share_read = static_cast<double>(bytes) / static_cast<double>(total_bytes_);
    return item;
}

std::optional<Item> PuzzleStream::read() {
    while (input_ < job_.inputs.size()) {
        std::optional<Entry> entry;
        bool input_is_done = true;
        try {
            if (auto block = read_block()) return numbered({{}, 0, std::nullopt, std::move(block)});
            entry = read_from_current_input();
            input_is_done = !entry;
        } catch (const InputError& error) {
            entry = Entry::faulty(source_ ? lines_->here() : Location{job_.inputs[input_], 0}, error.what());
        } catch (const Stopped& stop) {
            if (job_.is_cancelled()) throw;
            entry = Entry::unfinished({job_.inputs[input_], 0}, stop.what());
        } catch (const std::bad_alloc&) {
            source_.reset();
            entry = Entry::unfinished({job_.inputs[input_], 0}, "memory ran out");
        }

        input_had_entry_ = !input_is_done;
        if (input_is_done) {
            if (source_) finished_bytes_ += lines_->bytes_consumed();
            source_.reset();
            last_format_ = {};
            ++input_;
        }
        if (entry) return numbered({std::move(*entry), 0, std::nullopt});
    }
    return std::nullopt;
}

}  // namespace puzzlesat::app
