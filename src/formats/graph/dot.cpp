// The grammar of Graphviz's DOT. Directions, ports and all attributes but a node's label are passed over.

#include <map>
#include <utility>

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "base/text.hpp"
#include "formats/graph/dot_scanner.hpp"
#include "formats/graph/listing.hpp"

namespace puzzlesat::formats {

namespace {

/// The opposite of `escape_dot`.
std::string as_drawn(std::string_view text) {
    std::string drawn;
    while (!text.empty()) {
        drawn += text.front();
        text.remove_prefix(text.starts_with("&amp;")  ? std::string_view("&amp;").size()
                           : text.starts_with("\\\\") ? 2
                                                      : 1);
    }
    return drawn;
}

/// The start of a graph, up to its opening brace.
bool take_dot_header(DotScanner& tokens) {
    tokens.take_keyword("strict");
    if (!tokens.take_keyword("graph") && !tokens.take_keyword("digraph")) return false;
    if (tokens.peek().is_id()) tokens.take_id();
    return tokens.peek().is_sign("{");
}

class DotReader {
public:
    DotReader(DotScanner& tokens, const LineReader& input)
        : tokens_(tokens), input_(input), vertices_(input), pacer_(input.deadline()) {}

    GraphListing read() && {
        listing_.line = tokens_.peek().line;
        if (!take_dot_header(tokens_)) tokens_.expected("'graph {'");
        read_body();
        std::move(vertices_).move_into(listing_);
        return std::move(listing_);
    }

private:
    static constexpr std::size_t deepest = 100;

    /// One side of an edge: a list of nodes, or a subgraph.
    struct Side {
        std::vector<int> nodes = {};
        std::optional<std::size_t> subgraph = std::nullopt;
    };

    void read_body() {
        if (!tokens_.take_sign("{")) tokens_.expected("'{'");
        while (!tokens_.take_sign("}")) {
            if (!tokens_.take_sign(";") && !tokens_.take_sign(",")) read_statement();
        }
    }

    void read_statement() {
        if (tokens_.take_keyword("graph") || tokens_.take_keyword("node") || tokens_.take_keyword("edge")) {
            if (!tokens_.peek().is_sign("[")) tokens_.expected("'['");
            read_label();
            return;
        }
        std::optional<DotToken> first;
        if (tokens_.peek().is_id()) first = tokens_.take_id();
        if (first && tokens_.take_sign("=")) {
            tokens_.take_id();
            return;
        }
        const std::size_t line = first ? first->line : tokens_.peek().line;
        std::vector<Side> sides{first ? read_nodes(*first) : read_side()};
        while (tokens_.take_sign("--")) sides.push_back(read_side());
        const std::optional<std::string> label = read_label();
        for (const int node : sides.front().nodes) {
            if (label && sides.size() == 1) vertices_.set_label(node, *label);
        }
        for (std::size_t i = 1; i < sides.size(); ++i) {
            // Listing the other side would be work that no limit on edges bounds.
            if (!is_empty(sides[i - 1]) && !is_empty(sides[i]))
                join(nodes_of(sides[i - 1]), nodes_of(sides[i]), line);
        }
    }

    void join(const std::vector<int>& tails, const std::vector<int>& heads, std::size_t line) {
        if (tails.size() * heads.size() > most_listed_edges) refuse_too_many_edges(input_.at(line));
        for (const int tail : tails) {
            for (const int head : heads) listing_.add_edge(tail, head, input_, line);
            pacer_.tick();
        }
    }

    [[nodiscard]] bool is_empty(const Side& side) const {
        return side.subgraph && members_[*side.subgraph].empty();
    }

    const std::vector<int>& nodes_of(const Side& side) {
        if (!side.subgraph) return side.nodes;
        sort_distinct(members_[*side.subgraph]);
        return members_[*side.subgraph];
    }

    Side read_side() { return tokens_.peek().is_id() ? read_nodes(tokens_.take_id()) : read_subgraph(); }

    Side read_nodes(DotToken id) {
        Side side;
        for (;; id = tokens_.take_id()) {
            side.nodes.push_back(vertices_.mention(id.text, id.line));
            if (side.nodes.back() == node_count_ && id.type == DotToken::Type::quoted)
                vertices_.set_label(node_count_, as_drawn(id.text));
            node_count_ = std::max(node_count_, side.nodes.back() + 1);
            for (const std::size_t subgraph : open_) members_[subgraph].push_back(side.nodes.back());
            while (tokens_.take_sign(":")) tokens_.take_id();
            if (!tokens_.take_sign(",") || !tokens_.peek().is_id()) return side;
        }
    }

    /// A name that comes again in the same place opens the same subgraph, with the nodes that it had.
    Side read_subgraph() {
        if (!tokens_.peek().is_keyword("subgraph") && !tokens_.peek().is_sign("{"))
            tokens_.expected("a name");
        if (open_.size() == deepest)
            throw InputError(input_.here(), fmt::format("subgraphs are nested more than {} deep", deepest));
        std::size_t subgraph = members_.size();
        if (tokens_.take_keyword("subgraph") && tokens_.peek().is_id())
            subgraph = named_.try_emplace({open_, tokens_.take_id().text}, subgraph).first->second;
        if (subgraph == members_.size()) members_.emplace_back();
        open_.push_back(subgraph);
        read_body();
        open_.pop_back();
        return {{}, subgraph};
    }

    /// Passes over lists of attributes.
    std::optional<std::string> read_label() {
        std::optional<std::string> label;
        while (tokens_.take_sign("[")) {
            while (!tokens_.take_sign("]")) {
                const std::string attribute = tokens_.take_id().text;
                const DotToken value = tokens_.take_sign("=") ? tokens_.take_id() : DotToken();
                if (attribute == "label" && value.type != DotToken::Type::html && value.text != "\\N")
                    label = as_drawn(value.text);
                if (!tokens_.take_sign(",")) tokens_.take_sign(";");
            }
        }
        return label;
    }

    DotScanner& tokens_;
    const LineReader& input_;
    LabelledVertices vertices_;
    int node_count_ = 0;
    DeadlinePacer pacer_;
    GraphListing listing_{GraphFormat::dot};
    std::vector<std::vector<int>> members_;  ///< Of each subgraph.
    std::vector<std::size_t> open_;
    std::map<std::pair<std::vector<std::size_t>, std::string>, std::size_t> named_;
};

}  // namespace

bool is_dot_header(std::string_view head) {
    const std::unique_ptr<LineReader> lines = LineReader::from_text(std::string(head), {});
    try {
        DotScanner tokens(*lines);
        return take_dot_header(tokens);
    } catch (const InputError&) {
        return false;
    }
}

std::vector<GraphListing> list_dot(LineReader& input) {
    std::vector<GraphListing> graphs;
    for (DotScanner tokens(input); tokens.peek().type != DotToken::Type::end; tokens.take_sign(";"))
        graphs.push_back(DotReader(tokens, input).read());
    return graphs;
}

}  // namespace puzzlesat::formats
