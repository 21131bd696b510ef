#include "puzzles/common/saved_puzzles.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "puzzles/common/reading.hpp"
#include "support/csv.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

constexpr std::string_view csv_opening = "name,status,puzzle,";
constexpr std::string_view puzzle_element = R"(<puzzle xmlns="urn:puzzlesat" )";
constexpr std::string_view puzzle_element_end = "</puzzle>";

enum class Wrapper : std::uint8_t { none, titles, folded_lines, json, csv, svg };

std::string_view text_between(std::string_view text, std::string_view opening, char closing) {
    const std::size_t at = text.find(opening);
    if (at == std::string_view::npos) return {};
    text.remove_prefix(at + opening.size());
    return text.substr(0, text.find(closing));
}

std::string_view title_opening(const Kind& kind) {
    return kind.follows_sat_competition ? "c puzzle " : "# puzzle ";
}

Wrapper wrapper_of(const Kind& kind, LineReader& input) {
    constexpr std::size_t room_for_svg_header = 1024;
    if (input.head().starts_with("<?xml") &&
        input.head(room_for_svg_header).find(puzzle_element) != std::string_view::npos) {
        return Wrapper::svg;
    }
    if (kind.text_of_json == nullptr) return Wrapper::none;
    const std::string_view head = input.head();
    const std::string_view first = head.substr(0, head.find_first_of("\r\n"));
    if (first.starts_with(title_opening(kind))) return Wrapper::titles;
    if (first.starts_with('{') && first.find(R"("schema":)") != std::string_view::npos) return Wrapper::json;
    if (first.starts_with(csv_opening)) return Wrapper::csv;
    return kind.folds_lines && is_folded(first, Comments::dimacs_too) ? Wrapper::folded_lines : Wrapper::none;
}

std::string text_of_json_line(const Kind& kind, std::string_view line, const Location& where) {
    constexpr int deepest = 5;
    const auto is_shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        return depth <= deepest;
    };
    try {
        const Json object = Json::parse(line, is_shallow);
        if (object.at("schema") != 1) throw InputError(where, "this version reads JSON of schema 1 only");
        if (object.at("kind") != kind.name)
            throw InputError(where, fmt::format("the object is no puzzle of the kind {}", kind.name));
        return kind.text_of_json(object);
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        throw InputError(
            where, "not a puzzle as 'show' writes it: " + printable(cause.substr(cause.find(' ') + 1, 200)));
    }
}

/// `part` is the lines that hold the element.
std::string puzzle_in_svg(std::string_view part, const Kind& kind, const Location& where) {
    part.remove_prefix(part.find(puzzle_element));
    const std::size_t end = part.find(puzzle_element_end);
    pugi::xml_document document;
    if (end == std::string_view::npos || !document.load_buffer(part.data(), end + puzzle_element_end.size(),
                                                               pugi::parse_default | pugi::parse_ws_pcdata)) {
        throw InputError(where, "the puzzle in the picture's metadata is damaged");
    }
    const pugi::xml_node element = document.first_child();
    if (element.attribute("version").as_int() != 1)
        throw InputError(where, "this version reads pictures of version 1 only");
    if (element.attribute("kind").value() != kind.name)
        throw InputError(where, fmt::format("the picture is no puzzle of the kind {}", kind.name));
    return element.text().get();
}

/// Hands each part of an input to a reader of its own.
class Unwrapper final : public PuzzleReader {
public:
    Unwrapper(const Kind& kind, std::unique_ptr<LineReader> input, KindSettings settings, Wrapper wrapper)
        : kind_(kind), input_(std::move(input)), settings_(std::move(settings)), wrapper_(wrapper) {}

    std::optional<Entry> next() override {
        while (true) {
            // A fault in the input itself ends it, but one in a part costs only that part.
            const std::optional<std::string> text = part_ ? std::nullopt : next_part();
            if (!part_ && !text) return std::nullopt;
            try {
                if (text) open_part(*text);
                if (std::optional<Entry> entry = part_->next()) return placed(std::move(*entry));
                part_.reset();
            } catch (const InputError& error) {
                part_.reset();
                return Entry::faulty(start_, error.what());
            }
        }
    }

private:
    std::optional<std::string> next_part() {
        std::optional<std::string_view> line = input_->next();
        while (line && is_between_parts(*line)) line = input_->next();
        if (!line) return std::nullopt;
        start_ = input_->here();
        if (wrapper_ != Wrapper::titles && wrapper_ != Wrapper::svg) return std::string(*line);

        std::string text = wrapper_ == Wrapper::svg ? fmt::format("{}\n", *line) : "";
        for (line = input_->next(); line; line = input_->next()) {
            if (wrapper_ == Wrapper::titles && line->starts_with(title_opening(kind_))) {
                input_->put_back();
                break;
            }
            text += fmt::format("{}\n", *line);
            if (wrapper_ == Wrapper::svg && line->find(puzzle_element_end) != std::string_view::npos) break;
        }
        return text;
    }

    [[nodiscard]] bool is_between_parts(std::string_view line) const {
        if (wrapper_ == Wrapper::svg) return line.find(puzzle_element) == std::string_view::npos;
        return trim(line).empty() || (wrapper_ == Wrapper::csv && line.starts_with(csv_opening)) ||
               (wrapper_ == Wrapper::folded_lines && is_remark(line));
    }

    void open_part(const std::string& part) {
        std::string text = part;
        Location place = start_;
        if (wrapper_ == Wrapper::titles && place.line != 0) ++place.line;
        if (wrapper_ == Wrapper::svg) text = puzzle_in_svg(part, kind_, start_);
        if (wrapper_ == Wrapper::json) {
            text = text_of_json_line(kind_, part, start_);
            place = {start_.to_string(), 0};
        } else if (wrapper_ == Wrapper::csv) {
            const std::vector<std::string> fields = split_csv(part, ',');
            if (fields.size() < 3 || fields[2].empty()) throw InputError(start_, "column 3 holds no puzzle");
            text = fields[2];
        }
        part_ = kind_.read_puzzles(LineReader::from_text(std::move(text), place), settings_);
    }

    [[nodiscard]] Entry placed(Entry entry) const {
        if (wrapper_ == Wrapper::json) entry.format = "json";
        if (wrapper_ == Wrapper::csv) entry.format = "csv";
        if (wrapper_ == Wrapper::svg) entry.format = "svg";
        if (entry.where.line == 0 &&
            (entry.where.file == start_.file || entry.where.file == start_.to_string()))
            entry.where = start_;
        return entry;
    }

    const Kind& kind_;
    std::unique_ptr<LineReader> input_;
    KindSettings settings_;
    Wrapper wrapper_;
    Location start_;
    std::unique_ptr<PuzzleReader> part_;
};

}  // namespace

std::unique_ptr<PuzzleReader> open_puzzles(const Kind& kind, std::unique_ptr<LineReader> input,
                                           const KindSettings& settings) {
    const bool is_argument_line = input->at(1).line == 0;
    const Wrapper wrapper = is_argument_line ? Wrapper::none : wrapper_of(kind, *input);
    if (wrapper == Wrapper::none) return kind.read_puzzles(std::move(input), settings);
    return std::make_unique<Unwrapper>(kind, std::move(input), settings, wrapper);
}

std::string_view saved_kind_name(std::string_view head) {
    if (head.starts_with("<?xml"))
        return text_between(text_between(head, puzzle_element, '>'), R"(kind=")", '"');
    if (!head.starts_with('{') || head.find(R"("schema":)") == std::string_view::npos) return {};
    return trim(text_between(head, R"("kind":)", ','), " \"");
}

std::string batch_title(const Kind& kind, const Location& where) {
    return fmt::format("{}{}\n", title_opening(kind), printable(where.to_string()));
}

std::string svg_with_puzzle(std::string svg, const Kind& kind, const Puzzle& puzzle) {
    Picture picture;
    picture.form = Form::archive;
    const std::string archive = puzzle.draw(picture);
    std::string metadata = fmt::format(R"(<metadata>{}version="1" kind="{}">)", puzzle_element, kind.name);
    for (const std::string_view line : split_words(archive, "\n")) metadata += '\n' + escape_xml(line);
    metadata += fmt::format("\n{}</metadata>\n", puzzle_element_end);
    return svg.insert(svg.find("<title>"), metadata);
}

}  // namespace puzzlesat
