#include "formats/detector.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/graph/graph_reader.hpp"
#include "formats/reading.hpp"
#include "formats/saved_puzzles.hpp"
#include "formats/unread_rules.hpp"
#include "formats/variant/readers.hpp"

namespace puzzlesat::formats {

namespace {

using TextLines = std::vector<std::string_view>;

constexpr std::string_view decimal_digits = "0123456789";

/// In lower case.
constexpr auto foreign_openings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"*vertices", "a Pajek network"},
    {"*network", "a Pajek network"},
    {"leda.graph", "a LEDA graph"},
    {"nodedef>", "a GDF graph"},
    {"dl n=", "a UCINET network"},
    {"(tlp ", "a Tulip graph"},
    {"33d32945", "a SteinLib graph"},
    {">>digraph6<<", "a digraph6 file"},
    {"flowchart ", "a Mermaid diagram"},
    {"(set-logic", "an SMT-LIB script"},
    {"<!doctype html", "a web page"},
    {"<html", "a web page"},
    {"{\\rtf", "an RTF document; save it as plain text"},
});

constexpr auto marks_in_documents = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"<gexf", "a GEXF graph"},
    {"format=\"XCSP3\"", "an XCSP3 model"},
    {"ipuz.org/crossword", "an ipuz crossword"},
});

bool consists_of(std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

/// Without blank lines, comments, and a last line that the block may have cut short.
TextLines content_lines(std::string_view head) {
    constexpr std::size_t most = 200;
    TextLines lines = split_words(head, "\r\n");
    std::erase_if(lines, [](std::string_view line) { return trim(line).empty() || is_remark(line); });
    if (lines.size() > most) lines.resize(most);
    return lines;
}

bool is_hodoku_case(std::string_view line) {
    return line.starts_with(':') && line.size() > 81 && consists_of(line.substr(1, 4), decimal_digits) &&
           std::ranges::count(line, ':') >= 6;
}

/// A vertex may have any name, and head its list of neighbours.
bool starts_like_variant(std::string_view head) {
    const std::string_view first = first_content(head, "#%");
    return variant_format_of(first).value_or(GridFormat::jigsaw) != GridFormat::jigsaw &&
           (!first.substr(0, first.find(' ')).ends_with(':') || first.starts_with("3x3:"));
}

/// Numbered vertices with their labels, above a line `#`.
bool is_trivial_graph_format(std::string_view head) {
    int count = 0;
    for (const std::string_view line : split_words(head, "\r\n")) {
        if (trim(line) == "#") return count > 1;
        const std::vector<std::string_view> words = split_words(line);
        ++count;
        if (words.size() < 2 || parse_integer(words[0]) != count || parse_integer(words[1])) break;
    }
    return false;
}

bool is_like_edges(const TextLines& lines) {
    constexpr std::size_t shortest_grid = 16;
    return lines.size() > 1 && std::ranges::all_of(lines, [](std::string_view line) {
               const std::vector<std::string_view> fields =
                   split_words(line, line.find_first_of(",;\t") == std::string_view::npos ? " " : ",;\t");
               const auto is_cells = [](std::string_view field) {
                   return field.find_first_of("._|") == 0 || field.find("E+") != std::string_view::npos ||
                          (field.size() >= shortest_grid && consists_of(field, "0123456789."));
               };
               return fields.size() >= 2 && fields.size() <= 3 && std::ranges::none_of(fields, is_cells) &&
                      !has_variant_among_words(line);
           });
}

bool is_like_magic_square(const TextLines& lines) {
    const int order = static_cast<int>(lines.size());
    std::multiset<int> numbers;
    for (const std::string_view line : lines) {
        const std::vector<std::string_view> cells = split_words(line, " \t,;");
        if (std::ssize(cells) != order) return false;
        for (const std::string_view cell : cells) {
            if (parse_integer(cell) > 0) numbers.insert(*parse_integer(cell));
        }
    }
    return numbers.size() > 1 && std::ranges::adjacent_find(numbers) == numbers.end() &&
           *std::next(numbers.rbegin()) > order && *numbers.rbegin() <= order * order;
}

/// Whether it starts with three lines such as `SEARCH_START=0`. A solver's log may show a grid, but that is
/// its answer.
bool is_solver_log(std::string_view text) {
    for (int lines = 0; lines < 3; ++lines) {
        const std::size_t line_end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view line = trim(text.substr(0, line_end));
        const std::size_t end = line.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
        if (line.ends_with(';') || end == std::string_view::npos || end < 2 || line[end] != '=') return false;
        text.remove_prefix(
            std::min(line_end + (text.substr(line_end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    return true;
}

struct Resemblance {
    std::string_view what;
    std::string_view kind;
};

/// For a file that is no Sudoku, and has no header to name its kind.
std::optional<Resemblance> resemblance_of(std::string_view head) {
    const TextLines lines = content_lines(head);
    const auto all_consist_of = [&](std::string_view characters) {
        return lines.size() > 1 && std::ranges::all_of(lines, [&](std::string_view line) {
                   return consists_of(line, characters);
               });
    };
    if (lines.empty() || starts_like_variant(head)) return std::nullopt;
    if (all_consist_of("Qq._- \t,;|") && head.find_first_of("Qq") != std::string_view::npos)
        return {{"a board of queens", "queens"}};
    if (is_like_magic_square(lines)) return {{"a magic square", "magic"}};
    if (is_like_edges(lines) || field_key(lines.front()).starts_with("sourcetarget"))
        return {{"a list of edges", "coloring"}};
    const std::vector<std::string_view> top = split_words(lines.front());
    if (all_consist_of("0123456789 \t") && top.size() == 2 && parse_integer(top[0]) == std::ssize(lines) - 1)
        return {{"a graph in METIS's format", "coloring"}};
    const bool is_square = std::ssize(lines) == std::ranges::count_if(lines.front(), is_upper);
    if (lower_case(head).find("\nwords:") != std::string::npos ||
        (!is_square && all_consist_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ \t,;")))
        return {{"a grid of letters", "wordsearch"}};
    return std::nullopt;
}

std::string_view text_between(std::string_view text, std::string_view opening, char closing) {
    const std::size_t at = text.find(opening);
    if (at == std::string_view::npos) return {};
    text.remove_prefix(at + opening.size());
    return text.substr(0, text.find(closing));
}

/// The kind that JSON lines or a picture name; else empty.
std::string_view saved_kind_name(std::string_view head) {
    if (head.starts_with("<?xml"))
        return text_between(text_between(head, puzzle_element, '>'), R"(kind=")", '"');
    if (!head.starts_with('{') || head.find(R"("schema":)") == std::string_view::npos) return {};
    return trim(text_between(head, R"("kind":)", ','), " \"");
}

bool starts_like_flatzinc(std::string_view text) {
    const std::string_view line = first_content(text, "%");
    constexpr std::array openings{"var ", "predicate ", "array [", "constraint ", "solve "};
    return line.find(';') != std::string_view::npos &&
           std::ranges::any_of(openings, [&](const char* each) { return line.starts_with(each); });
}

/// Those of other dialects too, so that the reader can name them.
bool starts_like_cnf(std::string_view head) {
    const std::vector<std::string_view> words = split_words(first_content(head, "cC"));
    return words.size() > 1 && words[0] == "p" && words[1] != "wcnf" &&
           (words[1].ends_with("nf") || words[1] == "cnf+");
}

bool starts_like_wcnf(std::string_view head) {
    const std::vector<std::string_view> words = split_words(first_content(head, "cC"));
    if (words.size() > 1 && lower_case(words[0]) == "p") return lower_case(words[1]) == "wcnf";
    const auto is_hard_clause = [](std::string_view line) {
        return trim(line).ends_with('0') && to_upper(trim(line).front()) == 'H' &&
               consists_of(trim(line).substr(1), "-0123456789 \t");
    };
    return words.size() > 2 && words.back() == "0" &&
           std::ranges::any_of(split_words(head, "\r\n"), is_hard_clause);
}

bool starts_like_opb(std::string_view head) {
    if (lower_case(first_content(head, "").substr(0, 11)) == "* #variable") return true;
    const std::string line = lower_case(first_content(head, "*"));
    const std::string_view sum =
        std::string_view(line).substr(line.starts_with("min:") || line.starts_with("max:") ? 4 : 0);
    if (sum.size() < line.size() && trim(sum) == ";") return true;
    const std::size_t x = sum.find('x');
    return sum.ends_with(';') && x != std::string_view::npos && is_digit(sum[x + 1]) &&
           consists_of(sum, "0123456789+-*~x<=>; \t") &&
           (sum.size() < line.size() || sum.find_first_of("<=>") != std::string_view::npos);
}

/// How the files of a kind are known beyond doubt. A kind without a row must be named by the user.
struct Signature {
    std::string_view kind;
    bool (*has_extension)(std::string_view extension);
    bool (*has_content)(std::string_view head);
};

constexpr std::array signatures{
    Signature{"latin", [](std::string_view extension) { return extension == ".pls"; },
              [](std::string_view head) { return first_content(head, "#%").starts_with("order "); }},
    Signature{"coloring",
              [](std::string_view extension) {
                  return extension == ".col" || graph_format_of_extension(extension);
              },
              [](std::string_view head) { return graph_format_shown_by(head).has_value(); }},
    Signature{
        "cnf",
        [](std::string_view extension) {
            return (extension.ends_with("cnf") && extension != ".wcnf") || extension == ".xnf" ||
                   extension == ".qdimacs";
        },
        [](std::string_view head) { return head.starts_with("c puzzlesat-cnf") || starts_like_cnf(head); }},
    Signature{"csp", [](std::string_view extension) { return extension == ".csp"; },
              [](std::string_view head) { return first_content(head, "#%").starts_with("puzzlesat-csp"); }},
    Signature{"flatzinc",
              [](std::string_view extension) { return extension == ".fzn" || extension == ".mzn"; },
              starts_like_flatzinc},
    Signature{"opb", [](std::string_view extension) { return extension == ".opb" || extension == ".wbo"; },
              starts_like_opb},
    Signature{"wcnf", [](std::string_view extension) { return extension == ".wcnf"; }, starts_like_wcnf},
};

}  // namespace

std::optional<std::string_view> unread_format_of(std::string_view head) {
    constexpr std::size_t enough = 8192;
    head = head.substr(0, enough);
    if (head.starts_with("# vertices: ") || head.starts_with("# puzzle ")) return std::nullopt;  // Our own.
    const std::string_view first = first_content(head, "#%");
    const std::string opening = lower_case(first.substr(0, 20));
    for (const auto& [start, name] : foreign_openings) {
        if (opening.starts_with(start) && !heads_a_list(first)) return name;
    }
    const bool is_document = first.find_first_of("<{") == 0 && !heads_a_list(first);
    for (const auto& [mark, name] : marks_in_documents) {
        if (is_document && head.find(mark) != std::string_view::npos) return name;
    }
    if (opening.starts_with("min: ") && first.ends_with(';') && !starts_like_opb(head))
        return "a linear program, or OPB with variables other than x1, x2, ...";
    if (is_hodoku_case(first)) return "a library of HoDoKu's cases";
    const TextLines lines = content_lines(head);
    if (std::ranges::any_of(lines, [](std::string_view line) {
            return trim(line) == "EDGE_DATA_SECTION" || trim(line) == "NODE_COORD_SECTION";
        }))
        return "a TSPLIB graph";
    if (is_trivial_graph_format(head)) return "a graph in the Trivial Graph Format";
    return std::nullopt;
}

std::vector<std::string_view> kinds_shown_by(const std::string& path, std::string_view head) {
    std::vector<std::string_view> kinds;
    if (const std::string_view saved = saved_kind_name(head); !saved.empty()) kinds.push_back(saved);
    for (const Signature& each : signatures) {
        if (each.has_content(head)) kinds.push_back(each.kind);
    }
    for (const Signature& each : signatures) {
        if (each.has_extension(extension_of(path))) kinds.push_back(each.kind);
    }
    return kinds;
}

void refuse_other_kind(std::string_view kind, const Location& file, std::string_view head) {
    if (std::ranges::count(kinds_shown_by(file.file, head), kind) > 0) return;
    for (const Signature& other : signatures) {
        if (other.has_content(head))
            throw InputError(file,
                             fmt::format("this is not of the kind {}: it seems to be {}", kind, other.kind));
    }
    if (const auto like = kind == "sudoku" ? resemblance_of(head) : std::nullopt)
        throw InputError(file, fmt::format("this seems to be {}; to read it so, name the kind {}", like->what,
                                           like->kind));
}

std::optional<Entry> foreign_file(std::string_view kind, LineReader& input) {
    const auto fault = [&](std::size_t line, const std::string& cause) {
        return Entry::faulty(input.at(line), InputError(input.at(line), cause).what());
    };
    const std::string_view head = input.head();
    if (const auto format = unread_format_of(head))
        return fault(0, fmt::format("this version does not read {}", *format));
    const std::string_view first = first_content(head, "#%");
    const bool is_grid = kind == "sudoku" || kind == "latin";
    if (!is_grid && !head.starts_with("# vertices: ") && !head.starts_with("# puzzle ") &&
        starts_like_variant(head))
        return fault(0, fmt::format("this is not of the kind {}: it seems to be a variant Sudoku", kind));
    if (!is_grid || first.empty() || !is_solver_log(head.substr(first.data() - head.data())))
        return std::nullopt;
    return fault(1 + std::ranges::count(head.substr(0, first.data() - head.data()), '\n'),
                 "not a puzzle: this is a log of NAME=value lines");
}

}  // namespace puzzlesat::formats
