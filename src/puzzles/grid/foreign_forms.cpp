#include <string_view>
#include <utility>

#include "puzzles/grid/grid_reader.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

/// A line such as `SEARCH_START=0`.
bool is_log_line(const Line* line) {
    if (line == nullptr) return false;
    const std::size_t end = line->text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    return end != std::string::npos && end > 1 && line->text[end] == '=';
}

/// Why the file cannot be read, if its first line gives away another form; else empty.
std::string_view refusal(LineWindow& window) {
    const std::size_t at = window.next_content(0);
    if (window.peek(at) == nullptr) return {};
    const std::string first = lower_case(trim(window.peek(at)->text));
    // A solver's log may show a grid, but that is its answer.
    if (is_log_line(window.peek(at)) && is_log_line(window.peek(at + 1)) &&
        is_log_line(window.peek(at + 2))) {
        return "not a puzzle: this is a log of NAME=value lines";
    }
    if (first.starts_with("c puzzlesat-cnf") || first.starts_with("p cnf ")) {
        return "not a puzzle: this is a CNF formula; give it to a SAT solver, then to 'puzzlesat decode'";
    }
    if (first.starts_with('<')) return "puzzlesat cannot read XML";
    if (first == "[puzzle]" || first == "[options]") return "puzzlesat cannot read .sdk files with sections";
    if (first.find("array2d(") != std::string::npos ||
        (first.find('=') != std::string::npos && first.ends_with(';'))) {
        return "puzzlesat cannot read MiniZinc data";
    }
    return {};
}

class OneFault final : public GridReader {
public:
    explicit OneFault(RawGrid fault) : fault_(std::move(fault)) {}

    std::optional<RawGrid> next(std::optional<int> /*expected_side*/) override {
        return std::exchange(fault_, std::nullopt);
    }

private:
    std::optional<RawGrid> fault_;
};

}  // namespace

std::unique_ptr<GridReader> refuse_file(std::size_t line, std::string cause) {
    return std::make_unique<OneFault>(RawGrid::faulty(line, std::move(cause)));
}

std::unique_ptr<GridReader> open_foreign_form(LineWindow& window, Wanted /*wanted*/) {
    const std::string_view cause = refusal(window);
    return cause.empty() ? nullptr
                         : refuse_file(window.peek(window.next_content(0))->number, std::string(cause));
}

}  // namespace puzzlesat
