#include "formats/reading.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/csv.hpp"
#include "base/text.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::string_view line_separator = " / ";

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

bool is_folded(std::string_view line, Comments comments) {
    if (find_unquoted(line, line_separator) == std::string_view::npos) return false;
    // A vertex's name may start with c too, but has a colon after it.
    const std::string_view first = trim(line).substr(0, trim(line).find(' '));
    const bool is_comment = is_remark(line) || (comments == Comments::dimacs_too && first.starts_with('c') &&
                                                !first.ends_with(':'));
    return !is_comment && find_any_unquoted(line, ",\t") == std::string_view::npos;
}

void unfold_lines(LineReader& input, Comments comments) {
    const bool is_argument = !input.is_numbered();
    input.cut_lines_with([is_argument, comments](std::string_view line) {
        std::vector<std::string_view> parts;
        if (is_argument ? line.find(line_separator) == std::string_view::npos : !is_folded(line, comments))
            return parts;
        for (std::size_t end = 0; end != std::string_view::npos;) {
            end = find_unquoted(line, line_separator);
            parts.push_back(line.substr(0, end));
            if (end != std::string_view::npos) line.remove_prefix(end + line_separator.size());
        }
        return parts;
    });
}

std::unique_ptr<LineReader> unfold_lines(std::unique_ptr<LineReader> input, Comments comments) {
    unfold_lines(*input, comments);
    return input;
}

std::unique_ptr<LineReader> with_plain_characters(std::unique_ptr<LineReader> input) {
    input->use_plain_characters();
    return input;
}

std::string fold_lines(std::string_view text) {
    // A lone line has a separator too, since that tells a batch of such lines from one puzzle of several.
    const std::vector<std::string_view> lines = split_words(text, "\n");
    return fmt::format("{}{}\n", fmt::join(lines, line_separator), lines.size() == 1 ? line_separator : "");
}

bool has_several_lines(std::string_view argument) {
    return argument.find('\n') != std::string_view::npos ||
           argument.find(line_separator) != std::string_view::npos;
}

bool is_remark(std::string_view line) {
    return trim(line).starts_with('#') || trim(line).starts_with('%');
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

int read_number(std::string_view word, const LineReader& input) {
    const std::optional<int> number = parse_integer(word);
    if (!number) throw InputError(input.here(), "expected a whole number; got " + in_quotes(word));
    return *number;
}

}  // namespace puzzlesat::formats
