#include "app/books/book.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include <fmt/format.h>
#include <unistd.h>

#include "app/books/pdf_canvas.hpp"
#include "app/command_line/command.hpp"
#include "solve/run.hpp"

namespace puzzlesat::app {

namespace {

class BookMaker {
public:
    BookMaker(const Job& job, const BookOptions& options, Answers answers)
        : job_(job), options_(options), has_answers_(answers == Answers::at_the_back) {}

    ExitCode add(const Entry& entry, Reporter& reporter) {
        if (reporter.place_in_batch() >= most_in_a_book)
            throw UserError(fmt::format("a book holds {} puzzles at most", most_in_a_book));
        const Puzzle& puzzle = *entry.puzzle;
        Leaf leaf{{job_.kind->format.writer.paint(puzzle, {})}, {}};
        leaf.answer.drawing = {{}, leaf.puzzle.drawing.size};

        // Solving a larger one just for its label could take hours.
        constexpr int most_cells_with_grade = 21 * 21;
        const bool is_rated = job_.kind->specialists.rate != nullptr &&
                              puzzle.variable_count() <= most_cells_with_grade &&
                              (!options_.no_grades || options_.easiest_first);
        const ExitCode code =
            has_answers_ || is_rated ? work_out(entry, is_rated, leaf, reporter) : ExitCode::success;
        const std::scoped_lock lock(mutex_);
        leaves_.emplace(reporter.place_in_batch(), std::move(leaf));
        return has_answers_ ? code : ExitCode::success;
    }

    std::string finish() {
        std::vector<Leaf*> order;
        order.reserve(leaves_.size());
        for (auto& [place, leaf] : leaves_) order.push_back(&leaf);
        if (options_.easiest_first) std::ranges::stable_sort(order, {}, &Leaf::difficulty);
        std::vector<Plate> puzzles;
        std::vector<Plate> answers;
        for (Leaf* leaf : order) {
            puzzles.push_back(std::move(leaf->puzzle));
            if (has_answers_) answers.push_back(std::move(leaf->answer));
        }
        return puzzles.empty() ? "" : typeset(puzzles, answers, options_);
    }

private:
    struct Leaf {
        Plate puzzle;
        Plate answer;
        std::pair<int, int> difficulty = {INT_MAX, 0};
    };

    ExitCode work_out(const Entry& entry, bool is_rated, Leaf& leaf, Reporter& reporter) const {
        const Resources resources = job_.fresh_resources(entry);
        const Record record = run_on_puzzle(job_, entry, reporter, resources);
        if (!record.solution) {
            leaf.answer.label = record.status == Status::unsatisfiable ? "no solution" : "not solved";
            reporter.tell(name_of(statuses, record.status),
                          record.message.empty() ? leaf.answer.label : record.message);
            return exit_code_of(record.status);
        }
        if (has_answers_)
            leaf.answer.drawing =
                job_.kind->format.writer.paint(*entry.puzzle, {.solution = &*record.solution});
        try {
            if (is_rated && is_unique(job_, entry, reporter, resources)) {
                label(leaf, job_.kind->specialists.rate(*entry.puzzle, *record.solution, resources.deadline));
            } else if (is_rated ||
                       look_for_another(*job_.kind, *entry.puzzle, *record.solution, resources.deadline)) {
                reporter.tell("note", "it has several solutions; 'explain' shows where two of them differ");
            }
        } catch (const Stopped& stop) {
            reporter.tell("note", fmt::format("it has no grade: {}", stop.what()));
        }
        return ExitCode::success;
    }

    void label(Leaf& leaf, const Rating& rating) const {
        leaf.difficulty = {rating.rank_of_grade, rating.tenths.value_or(INT_MAX)};
        if (options_.no_grades) return;
        std::string& text = leaf.puzzle.label = rating.grade;
        text[0] = to_upper(text[0]);
        if (rating.tenths) text += fmt::format(" {:.1f}", *rating.tenths / 10.0);
    }

    const Job& job_;
    const BookOptions& options_;
    bool has_answers_;
    std::mutex mutex_;
    std::map<std::size_t, Leaf> leaves_;  ///< By their place in the input.
};

}  // namespace

void add_book_options(Command& command, BookOptions& options) {
    command.add_name("--paper", papers, options.paper, "The pages of a PDF: a4, letter or 6x9 (default: a4)");
    command.add_limit("--per-page", options.per_page, "");
    command.describe("--per-page", "How many puzzles a page holds (default: as many as leave room to write)");
    command.add_text("--title", "TEXT", options.title, "The heading of each page of a PDF (default: none)");
    command.add_flag("--no-grades", options.no_grades, "Leave the grades out of a PDF");
    command.add_flag("--easiest-first", options.easiest_first,
                     "Sort the puzzles of a PDF by their grades and ratings");
}

void check_book_options(const BookOptions& options, bool writes_pdf, bool writes_sheets) {
    if (options.per_page > most_on_a_page)
        throw UserError(fmt::format("--per-page: a page holds {} at most", most_on_a_page));
    if (writes_pdf) return PdfCanvas::require_library();
    if (options.per_page && !writes_sheets)
        throw UserError("--per-page needs --output pdf, or in generate --output svg");
    if (options.paper || !options.title.empty() || options.no_grades || options.easiest_first)
        throw UserError("--paper, --title, --no-grades and --easiest-first need --output pdf");
}

ExitCode print_book(const Job& job, const ItemSource& source, const BookOptions& options, Answers answers) {
    if (job.output_path.empty() && isatty(STDOUT_FILENO) != 0)
        throw UserError("a PDF is not for a terminal; pass -o FILE");
    BookMaker maker(job, options, answers);
    return run_batch(
        job, source,
        {.run = [&](const Entry& entry, Reporter& reporter) { return maker.add(entry, reporter); },
         .epilogue = [&](const Layout& /*layout*/) { return maker.finish(); },
         .lends_cores = true});
}

ExitCode print_book(const Job& job, const BookOptions& options, Answers answers) {
    PuzzleStream stream(job);
    return print_book(job, {[&] { return stream.next(); }, [&] { return stream.has_several(); }}, options,
                      answers);
}

}  // namespace puzzlesat::app
