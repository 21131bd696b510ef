#include "app/batch/ordered_output.hpp"

#include <utility>

#include "base/text.hpp"

namespace puzzlesat::app {

namespace {

constexpr std::size_t most_held_bytes = std::size_t{1} << 23U;

std::size_t weight(const OutputChunk& chunk) {
    return sizeof(chunk) + chunk.results.size() + chunk.diagnostics.size();
}

}  // namespace

void OrderedOutput::offer(std::size_t index, OutputChunk& chunk) {
    std::unique_lock lock(mutex_);
    if (weight(chunk) > most_held_bytes) turn_changed_.wait(lock, [&] { return turn_ == index || closed_; });
    if (turn_ == index || closed_) write(chunk);
}

void OrderedOutput::finish(std::size_t index, OutputChunk chunk) {
    std::unique_lock lock(mutex_);
    turn_changed_.wait(lock, [&] { return turn_ == index || early_bytes_ < most_held_bytes || closed_; });
    early_bytes_ += weight(chunk);
    early_.emplace(index, std::move(chunk));
    if (index != turn_) return;
    status_.clear();

    for (auto due = early_.begin(); due != early_.end() && due->first == turn_; due = early_.erase(due)) {
        early_bytes_ -= weight(due->second);
        share_done_ = due->second.share_done;
        write(due->second);
        turn_ += due->second.puzzles;
    }
    turn_changed_.notify_all();
}

void OrderedOutput::write(OutputChunk& chunk) {
    if (!closed_) {
        if (!chunk.diagnostics.empty()) {
            progress_.clear();
            file_.flush();
            write_to_standard_error(chunk.diagnostics);
        }
        if (file_is_terminal_ && !chunk.results.empty()) progress_.clear();
        file_.write(chunk.results);
    }
    chunk.results.clear();
    chunk.diagnostics.clear();
}

void OrderedOutput::show_status(std::size_t index, std::string status) {
    const std::scoped_lock lock(mutex_);
    if (index == turn_) status_ = std::move(status);
}

void OrderedOutput::refresh() {
    const std::scoped_lock lock(mutex_);
    if (closed_) return;
    file_.flush();
    progress_.draw(status_.empty() ? counted(turn_, "puzzle") + " done" : status_,
                   status_.empty() ? share_done_ : std::nullopt);
}

void OrderedOutput::close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    progress_.clear();
    turn_changed_.notify_all();
}

std::size_t OrderedOutput::finished_count() {
    const std::scoped_lock lock(mutex_);
    return turn_;
}

}  // namespace puzzlesat::app
