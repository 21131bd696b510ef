#include "formats/saved_puzzles.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "formats/folding.hpp"
#include "formats/json.hpp"
#include "formats/reading.hpp"
#include "formats/svg.hpp"
#include "formats/unread_rules.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::string_view puzzle_element_end = "</puzzle>";

constexpr std::string_view not_as_shown = "not a puzzle as 'show' writes it";

enum class Wrapper : std::uint8_t { none, titles, folded_lines, json, csv, svg };

struct CsvLayout {
    char delimiter = ',';
    std::size_t puzzle_column = 0;
    std::vector<std::string> names = {};
};

/// If the line is the header that `show` writes, perhaps saved again by a spreadsheet.
std::optional<CsvLayout> layout_of_header(std::string_view line) {
    constexpr std::size_t longest_header = 1000;
    if (line.size() > longest_header) return std::nullopt;
    const std::string header = lower_case(line);
    if (header.find("status") == std::string::npos) return std::nullopt;
    for (const char delimiter : {',', ';', '\t'}) {
        const std::vector<std::string> names = split_csv(header, delimiter);
        const auto column = [&](std::string_view name) -> std::size_t {
            return std::ranges::find(names, name) - names.begin();
        };
        if (std::max({column("name"), column("status"), column("puzzle")}) < names.size())
            return CsvLayout{delimiter, column("puzzle"), names};
    }
    return std::nullopt;
}

/// Version 1 of a batch of FlatZinc has the plain comment in place of the kind's own.
bool is_batch_title(const Format& format, std::string_view line) {
    return line.starts_with(format.saved.title) || line.starts_with("# puzzle ");
}

Wrapper wrapper_opened_by(const Format& format, std::string_view first) {
    if (is_batch_title(format, first)) return Wrapper::titles;
    if (first.starts_with('{') && first.find(R"("schema":)") != std::string_view::npos) return Wrapper::json;
    if (layout_of_header(first)) return Wrapper::csv;
    const bool is_document =
        first.find_first_of("/<") == 0 || find_unquoted(first, " {") != std::string_view::npos;
    return format.saved.folding && !is_document && is_folded(first, *format.saved.folding)
               ? Wrapper::folded_lines
               : Wrapper::none;
}

/// As a JSON formatter leaves one of our lines.
bool is_indented_object(LineReader& input) {
    constexpr std::size_t room_for_indentation = 24;
    if (!input.head().starts_with("{\n") && !input.head().starts_with("{\r")) return false;
    return trim(input.head(room_for_indentation).substr(1), " \t\r\n").starts_with('"');
}

Wrapper wrapper_of(const Format& format, LineReader& input) {
    constexpr std::size_t room_for_svg_header = 1024;
    if (input.head().starts_with("<?xml") &&
        input.head(room_for_svg_header).find(puzzle_element) != std::string_view::npos) {
        return Wrapper::svg;
    }
    if (format.saved.text_of_json == nullptr) return Wrapper::none;
    if (is_indented_object(input)) return Wrapper::json;
    const std::string_view head = input.head();
    const std::string_view first = head.substr(0, head.find_first_of("\r\n"));
    return wrapper_opened_by(format, first);
}

std::string text_of_record(const Format& format, const Json& object, const Location& where) {
    try {
        if (object.at("schema") != 1) throw InputError(where, "this version reads JSON of schema 1 only");
        if (object.at("kind") != format.kind)
            throw InputError(where, fmt::format("the object is no puzzle of the kind {}", format.kind));
        return format.saved.text_of_json(object);
    } catch (const Json::exception& error) {
        throw InputError(where, fmt::format("{}: {}", not_as_shown, cause_of(error)));
    }
}

/// `part` is the lines that hold the element.
std::string puzzle_in_svg(std::string_view part, const Format& format, const Location& where) {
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
    if (element.attribute("kind").value() != format.kind)
        throw InputError(where, fmt::format("the picture is no puzzle of the kind {}", format.kind));
    return element.text().get();
}

/// Hands each part of an input to a reader of its own.
class Unwrapper final : public PuzzleReader {
public:
    Unwrapper(const Format& format, std::unique_ptr<LineReader> input, Settings settings, Wrapper wrapper)
        : format_(format), input_(std::move(input)), settings_(std::move(settings)), wrapper_(wrapper) {}

    std::optional<Entry> next() override {
        while (true) {
            // A fault in the input itself ends it, but one in a part costs only that part.
            std::optional<std::string> text = part_ ? std::nullopt : next_part();
            if (!part_ && !text) return std::nullopt;
            try {
                if (text) open_part(std::move(*text));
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
        while (line && (take_csv_header(*line) || is_between_parts(*line))) line = input_->next();
        if (!line) return std::nullopt;
        start_ = input_->here();
        const bool is_indented = wrapper_ == Wrapper::json && *line == "{";
        if (wrapper_ != Wrapper::titles && wrapper_ != Wrapper::svg && !is_indented)
            return std::string(*line);

        std::string text = wrapper_ != Wrapper::titles ? fmt::format("{}\n", *line) : "";
        for (line = input_->next(); line; line = input_->next()) {
            if (wrapper_ == Wrapper::titles && is_batch_title(format_, *line)) {
                refuse_doubtful_title(*line, text);
                input_->put_back();
                break;
            }
            text += fmt::format("{}\n", *line);
            if (wrapper_ == Wrapper::svg && line->find(puzzle_element_end) != std::string_view::npos) break;
            if (is_indented && *line == "}") break;
        }
        return text;
    }

    void refuse_doubtful_title(std::string_view title, std::string_view text_above) const {
        if (text_above.starts_with(format_.saved.opening)) return;
        const std::string_view name = trim(title.substr(std::min(title.size(), format_.saved.title.size())));
        if (parse_integer(name.substr(name.rfind(':') + 1))) return;
        throw InputError(
            input_->here(),
            fmt::format("{} may start another puzzle or be a comment within this one; write '{}2' "
                        "for the first, or other words for the second",
                        in_quotes(title), format_.saved.title));
    }

    bool take_csv_header(std::string_view line) {
        const std::optional<CsvLayout> layout =
            wrapper_ == Wrapper::csv ? layout_of_header(line) : std::nullopt;
        if (layout) csv_ = *layout;
        return layout.has_value();
    }

    [[nodiscard]] bool is_between_parts(std::string_view line) const {
        if (wrapper_ == Wrapper::svg) return line.find(puzzle_element) == std::string_view::npos;
        if (wrapper_ == Wrapper::csv) return trim(line, " \t,;").empty();
        return trim(line).empty() || (wrapper_ == Wrapper::folded_lines && is_remark(line));
    }

    void open_part(std::string text) {
        Location place = start_;
        if (wrapper_ == Wrapper::titles && place.line != 0) ++place.line;
        if (wrapper_ == Wrapper::svg) text = puzzle_in_svg(text, format_, start_);
        if (wrapper_ == Wrapper::json) {
            const Json object = parse_json_object(text, start_, not_as_shown, input_->deadline());
            if (object.contains("schema") || !format_.saved.reads_other_json) {
                text = text_of_record(format_, object, start_);
                refuse_unread_fields(object, format_.saved.json_fields, start_);
                place = {start_.to_string(), 0};
            }
        } else if (wrapper_ == Wrapper::csv) {
            const std::vector<std::string> fields = split_csv(text, csv_.delimiter);
            const std::size_t column = csv_.puzzle_column;
            if (column >= fields.size() || fields[column].empty())
                throw InputError(start_, fmt::format("column {} holds no puzzle", column + 1));
            for (std::size_t other = 0; other < fields.size(); ++other) {
                const std::string name =
                    other < csv_.names.size() ? csv_.names[other] : std::to_string(other + 1);
                if (other == column || is_record_field(name)) continue;
                if (const auto objection = objection_to({"column", name, fields[other]}))
                    throw InputError(start_, *objection);
            }
            text = fields[column];
        }
        part_ = format_.reader.puzzles(input_->part(std::move(text), place), settings_);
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

    const Format& format_;
    std::unique_ptr<LineReader> input_;
    Settings settings_;
    Wrapper wrapper_;
    CsvLayout csv_;
    Location start_;
    std::unique_ptr<PuzzleReader> part_;
};

}  // namespace

std::unique_ptr<PuzzleReader> open_saved_puzzles(const Format& format, std::unique_ptr<LineReader>& input,
                                                 const Settings& settings) {
    const bool is_argument_line = !input->is_numbered();
    const Wrapper wrapper = is_argument_line ? Wrapper::none : wrapper_of(format, *input);
    if (wrapper == Wrapper::none) return nullptr;
    return std::make_unique<Unwrapper>(format, std::move(input), settings, wrapper);
}

bool opens_saved_puzzles(const Format& format, std::string_view line) {
    return wrapper_opened_by(format, line) != Wrapper::none ||
           (line.starts_with("<?xml") && line.find(puzzle_element) != std::string_view::npos);
}

std::string batch_title(const Format& format, const Location& where) {
    return fmt::format("{}{}\n", format.saved.title, printable(where.to_string()));
}

std::string svg_with_puzzle(const Format& format, const Puzzle& puzzle, const Picture& picture) {
    std::string svg = svg_page(format.writer.paint(puzzle, picture), picture.title);
    const std::string archive = format.writer.draw(puzzle, {.form = Form::archive});
    std::string metadata = fmt::format(R"(<metadata>{}version="1" kind="{}">)", puzzle_element, format.kind);
    for (const std::string_view line : split_words(archive, "\n")) metadata += '\n' + escape_xml(line);
    metadata += fmt::format("\n{}</metadata>\n", puzzle_element_end);
    return svg.insert(svg.find("<title>"), metadata);
}

}  // namespace puzzlesat::formats
