#include "formats/graph/edge_list.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/graph/edge_line.hpp"
#include "formats/graph/stars.hpp"
#include "formats/reading.hpp"

namespace puzzlesat::formats {

namespace {

/// An empty row, a frame, a code fence, or a spreadsheet's note of its delimiter.
bool is_padding(const KeptLine& line) {
    const std::string_view text = trim(line.text, " \t,;\x1a");
    return trim(text, " \t,;\"").empty() || is_frame(text) || text.starts_with("```") ||
           text.starts_with("sep=");
}

bool is_matrix(std::span<const KeptLine> lines) {
    return lines.size() > 2 && std::ranges::all_of(lines, [&](const KeptLine& line) {
               return trim(line.text, "01 \t,;").empty() &&
                      split_words(line.text, " \t,;").size() == lines.size();
           });
}

/// As in `b {'weight': 2}`.
bool is_neighbour_with_data(const KeptLine& line) {
    if (!line.text.ends_with('}') || is_neighbour_list(line.text)) return false;
    const std::vector<std::string_view> words = split_words(line.text, " \t,;");
    return words.size() > 1 && (words[1] == "{}" || words[1].starts_with("{'"));
}

/// Whether each name heads one line, and some line has more than an edge could.
bool is_complete_adjacency(std::span<const KeptLine> lines) {
    const auto is_beyond_an_edge = [](const KeptLine& line) {
        if (std::ranges::count(line.text, ' ') < 2 || line.text.find_first_of(",;:\"#{") != std::string::npos)
            return false;
        const std::vector<std::string_view> words = split_words(line.text);
        return words.size() > 3 || (words.size() == 3 && !parse_real(words[2]));
    };
    if (std::ranges::none_of(lines, is_beyond_an_edge)) return false;
    std::set<std::string_view> heads;
    for (const KeptLine& line : lines) {
        if (!heads.insert(split_words(line.text).front()).second) return false;
    }
    return std::ranges::all_of(lines, [&](const KeptLine& line) {
        return std::ranges::all_of(split_words(line.text),
                                   [&](std::string_view name) { return heads.contains(name); });
    });
}

class EdgeListReader {
public:
    EdgeListReader(std::vector<KeptLine> lines, std::optional<GraphFormat> format, bool is_named,
                   const LineReader& input)
        : lines_(std::move(lines)), format_(format), input_(input), stars_(input), pacer_(input.deadline()) {
        dialect_.is_named = is_named;
    }

    GraphListing read() {
        std::erase_if(lines_, is_padding);
        drop_comments();
        if (is_matrix(lines_))
            refuse(lines_[0].number, "this is an adjacency matrix; list the edges instead");
        if (const auto line = std::ranges::find_if(lines_, is_neighbour_with_data); line != lines_.end())
            refuse(line->number,
                   "this version does not read NetworkX's multiline adjacency list; use write_adjlist");
        if (!format_ && is_complete_adjacency(lines_)) format_ = GraphFormat::adjlist;
        listing_.format = format_.value_or(GraphFormat::edges);
        dialect_.is_adjacency = format_ == GraphFormat::adjlist;
        if (format_.value_or(GraphFormat::edges) == GraphFormat::edges) table_ = find_edge_table(lines_);
        if (!table_ && !lines_.empty() && lines_[0].text.find_first_of(",;") == 0 &&
            split_words(lines_[0].text, ",;").size() > 1)
            refuse(lines_[0].number,
                   "with its empty corner this seems to be a matrix, or a table with an index; list the "
                   "edges below a header 'source,target'");
        read_stars();
        lines_ = {};
        for (const KeptLine& line : glued_comments_) {
            if (!dialect_.marks_start_names && stars_.names.find(std::string(split_words(line.text).front())))
                refuse(line.number,
                       "this comment starts with the name of a vertex; put a name in quotes, or a space "
                       "after the mark");
        }
        stars_.merge_spellings();
        if (format_ == GraphFormat::counted) take_counts();
        if (!format_) refuse_other_formats();
        if (!dialect_.is_named && !dialect_.is_adjacency) refuse_doubts();
        if (!dialect_.is_named || dialect_.is_adjacency) stars_.refuse_lists_as_names();
        stars_.list_into(listing_);
        return std::move(listing_);
    }

private:
    [[noreturn]] void refuse(std::size_t line, const std::string& cause) const {
        throw InputError(input_.at(line), cause);
    }

    /// `#1,#2` is an edge if names have such marks, and `#a,b` is otherwise in doubt.
    void drop_comments() {
        const auto is_glued = [](std::string_view line) {
            return trim(line).size() > 1 && trim(line).find_first_of(" \t#%", 1) != 1;
        };
        for (const KeptLine& line : lines_) {
            pacer_.tick();
            if (is_remark(line.text) && !is_glued(line.text)) continue;
            dialect_.marks_start_names = dialect_.marks_start_names || has_marked_name(line.text);
            dialect_.is_delimited =
                dialect_.is_delimited || (!is_remark(line.text) && is_delimited(line.text));
        }
        dialect_.is_delimited = dialect_.is_delimited || dialect_.marks_start_names;
        std::erase_if(lines_, [&](const KeptLine& line) {
            if (!is_remark(line.text)) return false;
            if (is_glued(line.text)) glued_comments_.push_back(line);
            if (!is_glued(line.text) || !dialect_.is_delimited || !is_delimited(line.text) ||
                find_edge_table({&line, 1}))
                return true;
            if (dialect_.marks_start_names || dialect_.is_named) return !dialect_.marks_start_names;
            refuse(line.number,
                   fmt::format(
                       "{} could be a comment or an edge; put a name in quotes, or a space after the mark",
                       in_quotes(line.text)));
        });
    }

    void read_stars() {
        const std::size_t above = table_ ? table_->height : 0;
        if (above > 1)
            listing_.warnings.emplace_back(
                "what stands above the header of the columns is passed over as a title");
        const auto is_filled = [](const std::string& name) { return !name.empty(); };
        const bool by_columns = table_ && table_->delimiter != ' ' &&
                                std::ranges::count_if(table_->header, is_filled) + table_->source > 2;
        stars_.all.reserve(lines_.size());
        Location where = input_.at(0);
        for (const KeptLine& line : std::span(lines_).subspan(above)) {
            pacer_.tick();
            where.line = input_.is_numbered() ? line.number : 0;
            if (table_ && line.text == lines_[above - 1].text) continue;
            const Star star =
                by_columns ? table_->read_row(line.text, where) : read_star(line.text, dialect_, where);
            note_data(star, line.number);
            stars_.add(star, line.number);
        }
    }

    void note_data(const Star& star, std::size_t line) {
        if (star.data.empty()) return;
        listing_.has_weights = true;
        if (!first_weighted_) first_weighted_ = line;
        const auto is_whole = [](const std::string& word) { return parse_integer(word).has_value(); };
        data_may_be_vertices_ =
            data_may_be_vertices_ && is_whole(star.names[1]) && std::ranges::all_of(star.data, is_whole);
        if (!first_weightless_ && parse_real(star.data.front()) == 0.0) first_weightless_ = line;
    }

    [[nodiscard]] std::optional<int> number_of(int vertex) const {
        return parse_integer(stars_.names[vertex]);
    }

    /// How many stars at the top give the number of vertices and perhaps of edges, and the range of vertices.
    struct Counts {
        std::size_t stars;
        int first;
        int last;
    };

    /// If those fit the edges below them.
    [[nodiscard]] std::optional<Counts> find_counts() const {
        const std::vector<Stars::Numbered>& all = stars_.all;
        if (all.size() < 2 || all[0].is_list || table_) return std::nullopt;
        const std::size_t height = all[0].size == 1 && all[1].size == 1 ? 2 : 1;
        const std::span<const int> top = stars_.vertices_from(0).first(all[0].size + height - 1);
        const int count = number_of(top[0]).value_or(0);
        if (count < 1 || count > most_vertices ||
            (top.size() == 2 && number_of(top[1]) != std::ssize(all) - static_cast<std::int64_t>(height)))
            return std::nullopt;
        if (std::ranges::any_of(std::span(all).subspan(height),
                                [](const Stars::Numbered& star) { return star.size != 2; }))
            return std::nullopt;
        int low = 1;
        int high = 0;
        for (const int vertex : stars_.vertices_from(height)) {
            low = std::min(low, number_of(vertex).value_or(-1));
            high = std::max(high, number_of(vertex).value_or(-1));
        }
        return low >= 0 && high - low < count ? std::optional(Counts{height, low, low + count - 1})
                                              : std::nullopt;
    }

    void take_counts() {
        const std::optional<Counts> counts = find_counts();
        if (!counts)
            refuse(stars_.all.empty() ? 0 : stars_.all[0].line,
                   "expected 'VERTICES EDGES' above so many edges between numbers in that range");
        stars_.all.erase(stars_.all.begin(), stars_.all.begin() + static_cast<std::ptrdiff_t>(counts->stars));
        for (int vertex = counts->first; vertex <= counts->last; ++vertex, pacer_.tick())
            stars_.add({{std::to_string(vertex)}}, 0);
    }

    void refuse_other_formats() const {
        if (find_counts()) {
            refuse(stars_.all[0].line,
                   "this line gives the numbers of vertices and edges, or is part of the graph; pass "
                   "--format counted for the one, or --format edges for the other");
        }
        if (!first_weighted_ || !data_may_be_vertices_ || table_) return;
        std::vector<bool> is_head(stars_.names.count());
        for (const Stars::Numbered& star : stars_.all) {
            if (is_head[stars_.vertices(star).front()]) return;
            is_head[stars_.vertices(star).front()] = true;
        }
        refuse(*first_weighted_,
               "this is an edge with a weight, or a vertex with its neighbours; pass --format edges or "
               "--format adjlist");
    }

    /// Whether no name of the first line comes again, and it is not made as the others are.
    [[nodiscard]] bool may_start_with_header() const {
        if (stars_.all.size() < 2 || stars_.all[0].is_list || table_ || !input_.is_numbered()) return false;
        const std::span<const int> first = stars_.vertices(stars_.all[0]);
        const std::span<const int> later = stars_.vertices_from(1);
        const auto stem = [&](int vertex) {
            const std::string_view name = stars_.names[vertex];
            const std::string_view letters = name.substr(0, name.find_last_not_of("0123456789.-") + 1);
            return name.size() == 1 && !letters.empty() ? "?" : letters;
        };
        const auto is_lone = [](const Stars::Numbered& star) { return star.size == 1; };
        if (first.size() == 1 && std::ranges::count_if(stars_.all, is_lone) > 1) return false;
        return std::ranges::find_first_of(later, first, {}, stem, stem) == later.end();
    }

    /// As in `1:2,3`, where only the first name of each line has a colon.
    [[nodiscard]] bool may_be_lists() const {
        return !stars_.all.empty() && std::ranges::all_of(stars_.all, [&](const Stars::Numbered& star) {
            const auto has_colon = [&](int vertex) {
                return stars_.names[vertex].find(':') != std::string::npos;
            };
            return !star.is_list && has_colon(stars_.vertices(star).front()) &&
                   std::ranges::count_if(stars_.vertices(star), has_colon) == 1;
        });
    }

    void refuse_doubts() {
        constexpr std::string_view otherwise = "or to take it as it stands pass --format edges";
        if (stars_.all.empty()) return;
        const std::size_t top = stars_.all[0].line;
        if (first_weightless_)
            refuse(*first_weightless_,
                   fmt::format("a weight of 0 may mean that there is no edge; leave the line out, {}",
                               otherwise));
        if (may_be_lists())
            refuse(top,
                   fmt::format("this may be a vertex and its neighbours; put a space after the colon, {}",
                               otherwise));
        const bool has_edges = std::ranges::any_of(
            stars_.all, [](const Stars::Numbered& star) { return star.size > 1 || star.is_list; });
        if (!has_edges && (stars_.all.size() > 1 || !std::ranges::all_of(stars_.names[0], is_alphanumeric)))
            refuse(top,
                   fmt::format("no line is an edge; write one as two names with a space between them, {}",
                               otherwise));
        if (may_start_with_header())
            refuse(top, fmt::format("the first row may be a header or a title; if so start it with '# ', {}",
                                    otherwise));
        stars_.refuse_look_alikes();
        if (format_ != GraphFormat::edges || !find_counts()) return;
        if (stars_.vertices(stars_.all[0]).front() == stars_.vertices(stars_.all[0]).back())
            refuse_other_formats();
        listing_.warnings.emplace_back(
            "by the file's name its first line is an edge; if that counts the others, pass --format "
            "counted");
    }

    std::vector<KeptLine> lines_;
    std::vector<KeptLine> glued_comments_;  ///< With no space after their mark.
    std::optional<GraphFormat> format_;
    const LineReader& input_;
    EdgeDialect dialect_;
    std::optional<EdgeTable> table_;
    Stars stars_;
    DeadlinePacer pacer_;
    GraphListing listing_{GraphFormat::edges};

    // The lines of the first edge with a weight, and with one of 0.
    std::optional<std::size_t> first_weighted_;
    std::optional<std::size_t> first_weightless_;
    bool data_may_be_vertices_ = true;
};

}  // namespace

GraphListing list_named_edges(std::vector<KeptLine> lines, std::optional<GraphFormat> format, bool is_named,
                              const LineReader& input) {
    return EdgeListReader(std::move(lines), format, is_named, input).read();
}

}  // namespace puzzlesat::formats
