// Graphviz DOT, as far as it states vertices and edges.

#include <algorithm>
#include <cstdint>
#include <utility>

#include "puzzles/coloring/graph_reader.hpp"
#include "puzzles/coloring/vertex_names.hpp"
#include "puzzles/common/reading.hpp"
#include "support/plain_characters.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

struct DotToken {
    enum class Type : std::uint8_t { word, quoted, sign, end };
    Type type = Type::end;
    std::string text;

    [[nodiscard]] bool is_name() const { return type == Type::word || type == Type::quoted; }
    [[nodiscard]] bool is_sign(std::string_view sign) const { return type == Type::sign && text == sign; }
    [[nodiscard]] bool is_keyword(std::string_view word) const {
        return type == Type::word && lower_case(text) == word;
    }
};

class DotScanner {
public:
    explicit DotScanner(LineReader& input) : input_(input) { take(); }

    [[nodiscard]] const DotToken& peek() const { return next_; }
    DotToken take() { return std::exchange(next_, scan()); }

    bool take_sign(std::string_view sign) {
        if (!next_.is_sign(sign)) return false;
        take();
        return true;
    }

    std::string take_name() {
        if (!next_.is_name())
            fail("expected a name; got " +
                 (next_.type == DotToken::Type::end ? "the end" : in_quotes(next_.text)));
        return take().text;
    }

    [[noreturn]] void fail(const std::string& cause) const { throw InputError(input_.here(), cause); }

private:
    DotToken scan() {
        if (!skip_space()) return {};
        if (rest_.starts_with('"')) return {DotToken::Type::quoted, scan_quoted()};
        const bool is_edge = rest_.starts_with("--") || rest_.starts_with("->");
        const auto is_in_word = [](char c) {
            return is_alphanumeric(c) || c == '_' || c == '.' || static_cast<unsigned char>(c) >= 0x80;
        };
        const bool is_word = !is_edge && (is_in_word(rest_.front()) || rest_.front() == '-');
        const std::size_t length =
            is_word ? std::find_if_not(rest_.begin() + 1, rest_.end(), is_in_word) - rest_.begin()
                    : 1 + (is_edge ? 1 : 0);
        DotToken token{is_word ? DotToken::Type::word : DotToken::Type::sign,
                       std::string(is_edge ? "--" : rest_.substr(0, length))};
        rest_.remove_prefix(length);
        return token;
    }

    /// Passes over comments too; false at the end.
    bool skip_space() {
        for (bool in_comment = false;;) {
            if (!in_comment) rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
            in_comment = in_comment || rest_.starts_with("/*");
            if (const std::size_t end = in_comment ? rest_.find("*/") : std::string_view::npos;
                end != std::string_view::npos) {
                rest_.remove_prefix(end + 2);
                in_comment = false;
                continue;
            }
            if (!in_comment && !rest_.empty() && !rest_.starts_with("//") && !rest_.starts_with('#'))
                return true;
            rest_ = {};
            const std::optional<std::string_view> line = input_.next();
            if (!line) return false;
            line_ = with_plain_spaces(*line);
            rest_ = line_;
        }
    }

    std::string scan_quoted() {
        std::string text;
        for (rest_.remove_prefix(1); !rest_.starts_with('"');) {
            if (rest_.empty()) fail("the quotes are not closed on this line");
            if (rest_.starts_with("\\\"") || rest_.starts_with("\\\\")) rest_.remove_prefix(1);
            text += rest_.front();
            rest_.remove_prefix(rest_.starts_with("&amp;") ? std::string_view("&amp;").size() : 1);
        }
        rest_.remove_prefix(1);
        return text;
    }

    LineReader& input_;
    std::string line_;
    std::string_view rest_;
    DotToken next_;
};

class DotReader {
public:
    explicit DotReader(LineReader& input) : input_(input), tokens_(input), names_(input) {}

    GraphListing read() {
        while (tokens_.peek().is_name()) tokens_.take();
        if (!tokens_.take_sign("{")) tokens_.fail("expected 'graph {'");
        for (int depth = 1; depth > 0;) {
            if (tokens_.take_sign("{")) {
                ++depth;
            } else if (tokens_.take_sign("}")) {
                --depth;
            } else if (!tokens_.take_sign(";") && !tokens_.take_sign(",")) {
                read_statement();
            }
        }
        if (tokens_.peek().type != DotToken::Type::end) tokens_.fail("there is more after the graph");
        // Labels are the names, unless they fail to tell vertices apart.
        VertexNames labels(input_);
        for (const std::string& label : labels_) labels.number_of(label, 0);
        listing_.vertex_count = names_.count();
        listing_.names = std::move(labels.count() == names_.count() ? labels : names_).release();
        return std::move(listing_);
    }

private:
    void read_statement() {
        const DotToken& first = tokens_.peek();
        if (first.is_keyword("subgraph")) {
            tokens_.take();
            if (tokens_.peek().is_name()) tokens_.take();
            return;
        }
        const bool sets_defaults =
            first.is_keyword("graph") || first.is_keyword("node") || first.is_keyword("edge");
        const std::string name = tokens_.take_name();
        if (sets_defaults) {
            read_label();
        } else if (tokens_.take_sign("=")) {
            tokens_.take_name();
        } else if (int last = vertex(name); tokens_.peek().is_sign("--")) {
            while (tokens_.take_sign("--")) {
                const int next = vertex(tokens_.take_name());
                listing_.add_edge(std::exchange(last, next), next, input_.line_number());
            }
            read_label();
        } else if (const std::optional<std::string> label = read_label(); label && label != "\\N") {
            labels_[last] = *label;
        }
    }

    /// Passes over lists of attributes.
    std::optional<std::string> read_label() {
        std::optional<std::string> label;
        while (tokens_.take_sign("[")) {
            while (!tokens_.take_sign("]")) {
                const std::string attribute = tokens_.take_name();
                const std::string value = tokens_.take_sign("=") ? tokens_.take_name() : "";
                if (attribute == "label" && printable(value) == value) label = value;
                if (!tokens_.take_sign(",")) tokens_.take_sign(";");
            }
        }
        return label;
    }

    int vertex(const std::string& name) {
        const int number = names_.number_of(name, input_.line_number());
        if (number == std::ssize(labels_)) labels_.push_back(name);
        return number;
    }

    LineReader& input_;
    DotScanner tokens_;
    GraphListing listing_;
    std::vector<std::string> labels_;
    VertexNames names_;
};

}  // namespace

bool is_dot_header(std::string_view head) {
    const std::string line = lower_case(first_content(head, "#/"));
    const std::vector<std::string_view> words = split_words(line, " \t{");
    const std::size_t keyword = !words.empty() && words[0] == "strict" ? 1 : 0;
    return keyword < words.size() && (words[keyword] == "graph" || words[keyword] == "digraph") &&
           head.find('{') != std::string_view::npos;
}

GraphListing list_dot_edges(LineReader& input) {
    return DotReader(input).read();
}

}  // namespace puzzlesat
