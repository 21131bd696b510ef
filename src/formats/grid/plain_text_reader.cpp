#include <algorithm>
#include <deque>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/grid/extras.hpp"
#include "formats/grid/grid_reader.hpp"
#include "formats/grid/header.hpp"
#include "formats/grid/layouts.hpp"
#include "formats/grid/line.hpp"
#include "formats/variant/building.hpp"
#include "formats/variant/readers.hpp"

namespace puzzlesat::formats {

namespace {

constexpr const char* lone_header = "not a puzzle: a header with no grid below it";

class PlainTextReader final : public GridReader {
public:
    PlainTextReader(LineWindow& window, GridRequest request)
        : window_(window), request_(std::move(request)) {}

    std::optional<RawGrid> next(std::optional<int> expected_side) override {
        while (ready_.empty() && !is_refused_ && window_.peek() != nullptr) step(expected_side);
        look_below(expected_side);
        if (ready_.empty() && header_line_ != 0) {
            ready_.push_back(
                RawGrid::faulty(header_line_, above_.fault.empty() ? lone_header : above_.fault));
            header_line_ = 0;
        }
        if (ready_.empty()) return std::nullopt;
        RawGrid grid = std::move(ready_.front());
        ready_.pop_front();
        return grid;
    }

    [[nodiscard]] bool is_below_classic_line() const override {
        return ready_.empty() && is_below_plain_nine_ && !is_refused_;
    }

private:
    /// What follows a puzzle may be its rules. A writer that waits for the answer is not kept waiting.
    void look_below(std::optional<int> expected_side) {
        if (request_.wanted == Wanted::solutions) return;
        if (is_below_plain_nine_ && window_.is_empty() &&
            is_classic_line(window_.unscanned().substr(0, classic_line_length)))
            return;
        try {
            while (ready_.size() == 1 && !is_refused_ && !window_.would_wait() && window_.peek() != nullptr)
                step(expected_side);
        } catch (const InputError&) {
            return;  // The window throws it again, once the grid before it is out.
        }
    }

    /// There is no telling which of the puzzles a rule is for, so the reading ends.
    void refuse_the_rest(RawGrid fault) {
        ready_.clear();
        ready_.push_back(std::move(fault));
        header_line_ = 0;
        is_refused_ = true;
    }

    /// Looks through the lines of some grids, or of the fault in their place.
    std::optional<RawGrid> find_rule(const std::vector<RawGrid>& grids, std::size_t lines) {
        const bool has_fault =
            std::ranges::any_of(grids, [](const RawGrid& grid) { return !grid.fault.empty(); });
        for (std::size_t at = 0; at < lines && !grids.empty(); ++at) {
            const Line& line = *window_.peek(at);
            std::optional<std::string> objection;
            if (has_fault && line.remarks.empty()) objection = objection_to_text(line, request_);
            if (!has_fault && lines > 1 && grids.front().marks.empty())
                objection = objection_to_remarks(line, grids.front().side, request_);
            if (objection) return RawGrid::faulty(line.number, *objection);
        }
        for (std::size_t i = 0; i < grids.size() && request_.wanted == Wanted::puzzles; ++i) {
            if (i == 0 && ready_.empty()) continue;
            if (auto fault = objection_to_pair(i == 0 ? ready_.back() : grids[i - 1], grids[i])) return fault;
        }
        return std::nullopt;
    }

    /// Reads what `step` finds to be no comment and no gap, if it has a layout of its own.
    bool take_special(std::optional<int> expected_side) {
        const Line& line = *window_.peek();
        std::optional<FoundGrid> found;
        if (std::optional<RawGrid> variant = take_variant(window_, request_)) {
            is_refused_ = variant->fault == too_long_variant;  // Its end was not found.
            found = {std::move(*variant), 0};
        } else {
            found = find_special_grid(line, expected_side);
            if (!found) return false;
            if (const auto note = read_note(line)) remember(*note, line.number);
        }
        one_liner_width_ = 0;
        finish({std::move(found->grid)}, found->lines);
        return true;
    }

    /// Takes at least one line from the window.
    void step(std::optional<int> expected_side) {
        const Line& line = *window_.peek();
        is_below_plain_nine_ = false;
        if (line.kind == Line::Kind::status) {
            finish({RawGrid::status(line.number, in_quotes(line.text))}, 1);
        } else if (line.kind == Line::Kind::comment) {
            if (const auto objection = objection_to_text(line, request_))
                return refuse_the_rest(RawGrid::faulty(line.number, *objection));
            if (const auto note = read_note(line)) remember(*note, line.number);
            if (!line.comment.empty()) stands_alone_ = !announces_solution(line.comment);
            window_.drop();
        } else if (line.kind == Line::Kind::blank || line.kind == Line::Kind::rule ||
                   (below_nine_rows_ && is_saved_move(line.text))) {
            window_.drop();
        } else if (take_special(expected_side)) {
            return;
        } else if (const auto header =
                       is_awaited_row(line) ? std::nullopt : read_header(window_, 0, request_.boxes)) {
            take_header(*header);
        } else if (line.kind == Line::Kind::text || is_caption(line)) {
            take_text(line);
        } else {
            if (const auto note = read_note(line)) remember(*note, line.number);
            take_cells(line, above_.stated.side ? above_.stated.side : expected_side);
        }
    }

    std::optional<FoundGrid> find_special_grid(const Line& line, std::optional<int> expected_side) {
        if (std::optional<FoundGrid> samurai = above_.stated.side ? std::nullopt : read_samurai(window_))
            return samurai;
        if (request_.format == GridFormat::lines) return std::nullopt;
        Stated stated = above_.stated;
        if (const auto note = read_note(line)) stated.update(note->stated);
        if (!stated.side) stated.side = expected_side;
        std::optional<FoundGrid> found = read_pencil_marks(window_, request_, stated);
        if (!found && !above_.stated.side) found = read_labelled_grid(window_, request_.boxes);
        return found;
    }

    [[nodiscard]] bool is_awaited_row(const Line& line) const {
        return line.may_be_row() && above_.stated.side && line.fits(*above_.stated.side);
    }

    void remember(const Header& header, std::size_t line) {
        above_.stated.update(header.stated);
        if (above_.fault.empty()) {
            above_.fault = header.fault;
            if (!header.fault.empty() || header.stated.zero_is_blank) header_line_ = line;
        }
    }

    void take_header(const Header& header) {
        const Line& line = *window_.peek();
        if (above_.stated.zero_is_blank) {
            finish({RawGrid::faulty(header_line_, lone_header)}, 0);
        }
        remember(header, line.number);
        if (const auto note = read_note(line)) remember(*note, line.number);
        window_.drop(header.lines);
    }

    /// A short number, such as a size or a serial number, on a line of its own above rows.
    bool is_caption(const Line& line) {
        return line.kind == Line::Kind::cells && line.tokens.size() == 1 &&
               line.width() < smallest_boxed_side && !above_.stated.side && is_above_rows();
    }

    bool is_above_rows() {
        const Line* below = window_.peek(window_.next_content(1));
        return below != nullptr && below->may_be_row() && !is_too_long_for_a_row(*below) &&
               below->width() != one_liner_width_ && below->width() >= smallest_boxed_side;
    }

    /// How many lines from the top have the first one's width, and could be rows with strange symbols.
    std::size_t lines_of_one_width() {
        const int width = window_.peek()->width();
        std::size_t count = 0;
        for (const Line* line = window_.peek(); line != nullptr && width >= smallest_boxed_side;
             line = window_.peek(++count)) {
            if (line->width() != width || line->text.find(':') != std::string::npos ||
                is_too_long_for_a_row(*line)) {
                break;
            }
        }
        return count;
    }

    /// Text is a title, unless passing over it could lose a puzzle.
    void take_text(const Line& line) {
        if (const auto objection = objection_to_text(line, request_))
            return refuse_the_rest(RawGrid::faulty(line.number, *objection));
        const std::size_t alike = lines_of_one_width();
        const auto is_text = [&](std::size_t at) { return window_.peek(at)->kind == Line::Kind::text; };
        if (alike > 0 && alike % line.width() == 0) {
            const Block block = top_square(line.width());
            finish(read_block(window_, block), block.end);
        } else if (alike >= smallest_boxed_side && is_text(1) && is_text(alike - 1)) {
            finish({RawGrid::faulty(line.number,
                                    fmt::format("{} lines look like a grid, but {} is no row of cells", alike,
                                                in_quotes(line.text)))},
                   alike);
        } else if (line.is_json() || (one_liner_width_ != 0 && !is_above_rows())) {
            finish({RawGrid::faulty(line.number, in_quotes(line.text) + " is not a puzzle")}, 1);
        } else {
            if (title_line_ == 0) title_line_ = line.number;
            stands_alone_ = !announces_solution(line.text);
            window_.drop();
        }
    }

    /// A line of dashes is an empty puzzle only beside others that use them, or on its own.
    bool may_be_whole_puzzle(const Line& line) {
        if (line.kind == Line::Kind::cells) return true;
        const Line* below = window_.peek(window_.next_content(1));
        if (below == nullptr && !any_grid_ && title_line_ == 0) return true;
        const std::string_view mark = line.cells(line.width()).front();
        if (below != nullptr && below->fits(line.width()) && below->text.find(mark) != std::string::npos) {
            return true;
        }
        return line.width() == one_liner_width_ && last_one_liner_.find(mark) != std::string::npos;
    }

    bool is_one_liner(const Line& line, std::optional<int> side) {
        if (request_.format == GridFormat::rows || line.width() == 0 || !may_be_whole_puzzle(line))
            return false;
        return request_.format == GridFormat::lines ||
               (line.width() == one_liner_width_ && !above_.stated.side) ||
               starts_with_one_liner(window_, side, request_.boxes, warnings_);
    }

    void take_cells(const Line& line, std::optional<int> side) {
        if (is_one_liner(line, side)) {
            take_one_liner(line);
            return;
        }
        // An expected side that the rows do not have is for the caller to report.
        const Block block =
            find_block(window_, above_.stated.side || (side && line.fits(*side)) ? side : std::nullopt);
        const Line* after = window_.peek(window_.next_content(block.end));
        const bool among_one_liners =
            one_liner_width_ != 0 || (after != nullptr && after->kind == Line::Kind::cells &&
                                      is_too_long_for_a_row(*after) && !is_too_long_for_a_row(line));
        const bool is_grid = block.has_whole_grids() && block.width >= smallest_boxed_side;
        const bool is_stub = !is_grid && !above_.stated.side && (among_one_liners || block.rows.size() == 1);
        if (block.rows.empty()) {
            window_.drop(std::max<std::size_t>(block.end, 1));
        } else if (is_stub) {
            const std::string cause =
                line.kind == Line::Kind::filler
                    ? in_quotes(line.text) + " is not a puzzle"
                    : fmt::format("the line has {}: no whole puzzle, and no grid follows",
                                  counted(line.width(), "cell"));
            finish({RawGrid::faulty(line.number, cause)}, 1);
        } else {
            one_liner_width_ = 0;
            finish(read_block(window_, block), block.end);
        }
    }

    void take_one_liner(const Line& line) {
        if (title_line_ != 0 && stands_alone_) {
            warnings_.push_back(fmt::format("the text from line {} on was skipped as a title", title_line_));
        }
        if (line.width() < one_liner_width_ && side_of(line.width()) && !above_.stated.side) {
            warnings_.push_back(fmt::format("this line has {} cells and the one before {}; is it cut short?",
                                            line.width(), one_liner_width_));
        }
        std::vector<RawGrid> grids;
        grids.push_back(read_one_liner(line, request_));
        if (grids.front().fault.empty() || one_liner_width_ == 0) one_liner_width_ = line.width();
        last_one_liner_ = line.text;
        is_below_plain_nine_ = is_classic_line(line.text);
        finish(std::move(grids), 1);
    }

    /// A map of regions makes a jigsaw of the grid above it.
    void apply_region_maps(std::vector<RawGrid>& grids) {
        for (auto map = grids.begin(); map != grids.end();) {
            RawGrid* above = map != grids.begin() ? &map[-1] : ready_.empty() ? nullptr : &ready_.back();
            if (above == nullptr || above->side != map->side || !above->fault.empty() ||
                above->rules.has("region") || !is_region_map(map->cells, map->side) ||
                is_region_map(above->cells, above->side)) {
                ++map;
                continue;
            }
            add_region_map(*above, map->cells, map->line);
            above->format = GridFormat::jigsaw;
            map = grids.erase(map);
        }
    }

    /// Queues the grids with what was said above them, and drops their lines.
    void finish(std::vector<RawGrid> grids, std::size_t lines) {
        if (request_.wanted == Wanted::puzzles) apply_region_maps(grids);
        if (std::optional<RawGrid> fault = find_rule(grids, lines)) return refuse_the_rest(std::move(*fault));
        for (RawGrid& grid : grids) {
            if (!above_.fault.empty()) grid = RawGrid::faulty(header_line_, above_.fault);
            Stated stated = above_.stated;
            if (stated.box && !grid.stated.side) grid.stated.box.reset();  // A header outranks a drawing.
            stated.update(grid.stated);
            grid.stated = stated;
            grid.stands_alone = stands_alone_ || above_.stated.side;
            below_nine_rows_ = grid.row_lines.size() == 9;
            if (header_line_ != 0 && &grid == grids.data() && !grid.row_lines.empty()) {
                grid.line = header_line_;
            }
            grid.warnings.insert(grid.warnings.end(), warnings_.begin(), warnings_.end());
            warnings_.clear();
            ready_.push_back(std::move(grid));
        }
        window_.drop(lines);
        above_ = {};
        header_line_ = title_line_ = 0;
        stands_alone_ = false;
        any_grid_ = true;
    }

    LineWindow& window_;
    GridRequest request_;
    std::deque<RawGrid> ready_;
    bool is_refused_ = false;

    // What stands above the next grid.
    Header above_;
    std::size_t header_line_ = 0;
    std::size_t title_line_ = 0;
    bool stands_alone_ = false;
    std::vector<std::string> warnings_;

    // What came before it.
    bool any_grid_ = false;
    bool below_nine_rows_ = false;
    bool is_below_plain_nine_ = false;
    int one_liner_width_ = 0;  ///< 0 unless the last grid was on one line.
    std::string last_one_liner_;
};

}  // namespace

std::unique_ptr<GridReader> open_plain_text(LineWindow& window, const GridRequest& request) {
    return std::make_unique<PlainTextReader>(window, request);
}

}  // namespace puzzlesat::formats
