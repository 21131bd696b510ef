#include "app/batch/batch.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <new>

#include <fmt/format.h>

#include "app/batch/block_printer.hpp"
#include "base/text.hpp"
#include "platform/executor.hpp"

namespace puzzlesat::app {

namespace {

Layout choose_layout(const Job& job, const ItemSource& source, const Task& task) {
    Layout layout;
    layout.columns = task.columns;
    job.refuse_missing_form();
    std::string_view extension = task.extension;
    if (job.format == OutputFormat::svg) extension = ".svg";
    if (job.format == OutputFormat::dot) extension = ".dot";
    if (job.format == OutputFormat::html) extension = ".html";
    // Formats for programs must not wait for a second puzzle: its writer may be waiting for the first answer.
    if (job.format == OutputFormat::text || !extension.empty() || !job.trace_path.empty() ||
        !job.options.proof.path.empty()) {
        layout.several = source.has_several();
    }
    if (!extension.empty())
        layout.documents = Destination(job, job.output_path, extension, "-o", layout.several);
    if (!job.trace_path.empty())
        layout.traces =
            Destination(job, job.trace_path, fmt::format(".{}", name_of(trace_formats, job.trace_format)),
                        "--trace", layout.several);
    const std::string_view proof_extension =
        job.options.proof.format == ProofFormat::lrat ? ".lrat" : ".drat";
    if (!job.options.proof.path.empty())
        layout.proofs = Destination(job, job.options.proof.path, proof_extension, "--proof", layout.several);
    return layout;
}

class BatchRunner {
public:
    BatchRunner(const Job& job, const ItemSource& source, const Task& task)
        : job_(job),
          source_(source),
          task_(task),
          layout_(choose_layout(job, source, task)),
          file_(layout_.documents.is_set() ? "" : job.output_path),
          output_(file_) {
        layout_.colour = file_.is_terminal() && colour_is_welcome();
    }

    ExitCode run() {
        if (job_.format == OutputFormat::csv && !layout_.columns.empty())
            file_.write(csv_header(layout_.columns));
        job_.executor.run({.count = task_.is_serial ? 1 : job_.executor.cores(),
                           .work = [this] { work(); },
                           .on_tick = [this] { output_.refresh(); },
                           .on_failure = [this] { stop_all(); }});
        output_.close();
        if (const std::string epilogue = task_.epilogue ? task_.epilogue(layout_) : ""; !epilogue.empty()) {
            if (job_.format == OutputFormat::text && file_.has_text()) file_.write("\n");
            file_.write(epilogue);
        }

        // Neither an interrupted run nor one with nothing but bad input costs the user an earlier file.
        if (!job_.is_cancelled()) {
            if (any_puzzle_ || !file_.replaces_file()) file_.commit();
            return highest_;
        }
        std::string message = "stopped after " + counted(output_.finished_count(), "puzzle");
        if (file_.replaces_file()) {
            message += "; the old file is kept, and the results so far are in " + file_.commit_beside();
        } else {
            file_.commit();
        }
        write_to_standard_error(diagnostic("interrupted", message));
        return std::max(highest_, ExitCode::unknown);
    }

private:
    /// What one thread has seen.
    struct Tally {
        ExitCode highest = ExitCode::success;
        bool any_puzzle = false;
    };

    void work() {
        Tally tally;
        while (std::optional<Item> item = take()) {
            item->block ? work_on_block(*item, tally) : work_on(*item, tally);
            // What is slow to read is slow to free, and the answer may be overdue.
            if (item->entry.seconds_to_read > 0.1) job_.executor.dispose(std::move(item->entry.puzzle));
        }
        if (task_.lends_cores && items_taken_ == 1) job_.executor.release_core();
        const std::scoped_lock lock(state_mutex_);
        highest_ = std::max(highest_, tally.highest);
        any_puzzle_ = any_puzzle_ || tally.any_puzzle;
    }

    void work_on(const Item& item, Tally& tally) {
        Reporter reporter(job_, layout_, item, output_);
        tally.highest = std::max(tally.highest, process(item.entry, reporter));
        tally.any_puzzle = tally.any_puzzle || item.entry.puzzle || item.entry.is_unfinished;
        reporter.finish();
    }

    void work_on_block(const Item& item, Tally& tally) {
        PuzzleBlock& block = *item.block;
        block.solve(job_.plan.goal(), task_.asks_if_unique);
        tally.any_puzzle = true;
        const bool is_plain = BlockPrinter::takes(job_.format) && !job_.stats && !task_.asks_if_unique;
        BlockPrinter printer(job_, layout_.columns, block);
        for (std::size_t next = 0; next < block.size(); ++next) {
            OutputChunk lines{{}, {}, item.share_read, 0};
            const std::size_t first = next;
            while (is_plain && next < block.size() && printer.append(next, lines.results)) ++next;
            lines.puzzles = next - first;
            if (lines.puzzles > 0) output_.finish(item.index + first, std::move(lines));
            if (next == block.size()) break;
            auto [where, puzzle, answer] = block.member(next);
            work_on({{std::move(where), std::move(puzzle), {}, {}},
                     item.index + next,
                     item.share_read,
                     nullptr,
                     std::move(answer)},
                    tally);
        }
    }

    std::optional<Item> take() {
        const std::scoped_lock lock(source_mutex_);
        try {
            std::optional<Item> item = job_.is_cancelled() ? std::nullopt : source_.next();
            if (item) ++items_taken_;
            return item;
        } catch (const Stopped&) {
            return std::nullopt;
        }
    }

    ExitCode process(const Entry& entry, Reporter& reporter) const {
        const auto fail = [&](ExitCode code, Status status, const std::string& message) {
            if (status == Status::invalid) reporter.tell_error(message);
            reporter.report(Record(status, message));
            return code;
        };
        if (entry.is_unfinished) return fail(task_.code_for_unknown(), Status::unknown, entry.error);
        if (!entry.puzzle) return fail(ExitCode::bad_input, Status::invalid, entry.error);
        try {
            return task_.run(entry, reporter);
        } catch (const InputError& error) {
            return fail(ExitCode::bad_input, Status::invalid, error.what());
        } catch (const Refusal& error) {
            return fail(ExitCode::bad_input, Status::invalid, InputError(entry.where, error.what()).what());
        } catch (const Stopped& stop) {
            return fail(task_.code_for_unknown(), Status::unknown, stop.what());
        } catch (const std::bad_alloc&) {
            return fail(task_.code_for_unknown(), Status::unknown, "out of memory");
        } catch (const InternalError& error) {
            return fail(ExitCode::internal_error, Status::unknown,
                        fmt::format("internal error: {}", error.what()));
        }
    }

    /// A failure that belongs to no one puzzle, such as a full disk, stops every thread.
    void stop_all() {
        job_.stop();
        output_.close();
    }

    const Job& job_;
    const ItemSource& source_;
    const Task& task_;
    Layout layout_;
    OutputFile file_;
    OrderedOutput output_;

    std::mutex source_mutex_;
    std::atomic<std::size_t> items_taken_ = 0;
    std::mutex state_mutex_;  ///< For all that follows.
    ExitCode highest_ = ExitCode::success;
    bool any_puzzle_ = false;
};

}  // namespace

ExitCode run_batch(const Job& job, const ItemSource& source, const Task& task) {
    return BatchRunner(job, source, task).run();
}

ExitCode run_batch(const Job& job, const Task& task) {
    using enum PuzzleStream::Blocks;
    PuzzleStream stream(job, task.allows_block_solver && job.plan.allows_blocks ? welcome : never);
    return run_batch(job, {[&] { return stream.next(); }, [&] { return stream.has_several(); }}, task);
}

}  // namespace puzzlesat::app
