#include "formats/reading.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/csv.hpp"
#include "base/text.hpp"

namespace puzzlesat::formats {

namespace {

class FunctionReader final : public PuzzleReader {
public:
    FunctionReader(std::unique_ptr<LineReader> input, std::function<std::optional<Entry>(LineReader&)> next)
        : input_(std::move(input)), next_(std::move(next)) {}

    std::optional<Entry> next() override { return next_(*input_); }

private:
    std::unique_ptr<LineReader> input_;
    std::function<std::optional<Entry>(LineReader&)> next_;
};

}  // namespace

std::unique_ptr<PuzzleReader> make_reader(std::unique_ptr<LineReader> input,
                                          std::function<std::optional<Entry>(LineReader&)> next) {
    return std::make_unique<FunctionReader>(std::move(input), std::move(next));
}

std::unique_ptr<PuzzleReader> make_queued_reader(std::unique_ptr<LineReader> input,
                                                 std::function<std::vector<Entry>(LineReader&)> next) {
    const auto waiting = std::make_shared<std::vector<Entry>>();  // The next one last.
    return make_reader(std::move(input),
                       [waiting, next = std::move(next)](LineReader& lines) -> std::optional<Entry> {
                           if (waiting->empty()) std::ranges::reverse(*waiting = next(lines));
                           if (waiting->empty()) return std::nullopt;
                           Entry entry = std::move(waiting->back());
                           waiting->pop_back();
                           return entry;
                       });
}

std::unique_ptr<PuzzleReader> make_line_reader(
    std::unique_ptr<LineReader> input, std::function<Entry(std::string_view line, const Location&)> read) {
    return make_reader(std::move(input), [read = std::move(read)](LineReader& lines) -> std::optional<Entry> {
        std::optional<std::string_view> line = lines.next();
        while (line && line->empty()) line = lines.next();
        try {
            return line ? std::optional(read(*line, lines.here())) : std::nullopt;
        } catch (const InputError& error) {
            return Entry::faulty(lines.here(), error.what());
        }
    });
}

std::unique_ptr<PuzzleReader> make_single_reader(std::unique_ptr<LineReader> input,
                                                 std::function<Entry(LineReader&)> read) {
    return make_reader(std::move(input), [read = std::move(read), done = false](LineReader& lines) mutable {
        return std::exchange(done, true) ? std::nullopt : std::optional(read(lines));
    });
}

std::unique_ptr<LineReader> with_plain_characters(std::unique_ptr<LineReader> input) {
    input->use_plain_characters();
    return input;
}

bool is_remark(std::string_view line) {
    return trim(line).starts_with('#') || trim(line).starts_with('%');
}

bool is_status_line(std::string_view line) {
    constexpr std::array<std::string_view, 4> words{"unsatisfiable", "no solution", "unknown", "invalid"};
    return std::ranges::count(words, line.substr(0, line.find(':'))) > 0;
}

bool is_frame(std::string_view line) {
    return line.find("+-") != std::string_view::npos && trim(line, " \t+-").empty();
}

std::optional<std::string_view> next_content(LineReader& input) {
    while (const auto line = input.next()) {
        if (!trim(*line).empty() && !is_remark(*line) && !is_frame(*line)) return trim(*line);
    }
    return std::nullopt;
}

std::optional<std::string_view> next_in_paragraph(LineReader& input) {
    for (auto line = input.next(); line && !trim(*line).empty(); line = input.next()) {
        if (!is_remark(*line) && !is_frame(*line)) return trim(*line);
    }
    return std::nullopt;
}

std::string_view first_content(std::string_view head, std::string_view comment_marks) {
    for (std::size_t start = 0, end = 0; start < head.size(); start = end + 1) {
        end = std::min(head.find_first_of("\r\n", start), head.size());
        const std::string_view text = trim(head.substr(start, end - start));
        if (!text.empty() && comment_marks.find(text.front()) == std::string_view::npos) return text;
    }
    return {};
}

std::string extension_of(const std::string& path) {
    const std::filesystem::path name = lower_case(path);
    const std::string last = name.extension();
    return (last == ".gz" || last == ".xz" || last == ".bz2" ? name.stem() : name).extension();
}

std::size_t Passage::line_at(std::size_t offset) const {
    return first_line + std::ranges::count(std::string_view(text).substr(0, offset), '\n');
}

std::size_t LineCounter::line_at(std::ptrdiff_t offset) {
    const std::size_t end = std::clamp(offset, static_cast<std::ptrdiff_t>(offset_), std::ssize(text_));
    line_ += std::ranges::count(text_.substr(offset_, end - offset_), '\n');
    offset_ = end;
    return line_;
}

Passage read_rest(LineReader& input) {
    Passage passage;
    while (const auto line = input.next()) {
        if (passage.first_line == 0) passage.first_line = input.line_number();
        if (passage.text.size() + line->size() > LineReader::longest_line)
            throw InputError(input.here(), "the document is longer than 256 MiB");
        (passage.text += *line) += '\n';
    }
    return passage;
}

std::string broken_promise(std::uint64_t promised, std::string_view noun,
                           std::optional<std::uint64_t> found) {
    return fmt::format("the header promises {} but the file holds {}", counted(promised, noun),
                       found ? std::to_string(*found) : "more");
}

int read_number(std::string_view word, const LineReader& input) {
    const std::optional<int> number = parse_integer(word);
    if (!number) throw InputError(input.here(), "expected a whole number; got " + in_quotes(word));
    return *number;
}

}  // namespace puzzlesat::formats
