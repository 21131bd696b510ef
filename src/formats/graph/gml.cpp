// GML: keys with values, where a value may be a list of more in square brackets.

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "base/text.hpp"
#include "formats/graph/listing.hpp"
#include "formats/reading.hpp"

namespace puzzlesat::formats {

namespace {

/// Takes a word, a bracket or a string with its quotes off the text. Empty at the end.
std::string_view take_gml_token(std::string_view& text) {
    const auto take = [&](std::size_t length) {
        const std::string_view token = text.substr(0, length);
        text.remove_prefix(token.size());
        return token;
    };
    for (take(text.find_first_not_of(" \t\r\n")); text.starts_with('#');
         take(text.find_first_not_of(" \t\r\n")))
        take(text.find_first_of("\r\n"));
    if (text.starts_with('"')) return take(std::min(text.find('"', 1), text.size()) + 1);
    return take(std::max<std::size_t>(text.find_first_of(" \t\r\n[]\""), 1));
}

/// Strings spell other characters than ASCII as XML does.
std::string gml_value(std::string_view token) {
    if (!token.starts_with('"')) return std::string(token);
    const std::string text(trim(token, "\""));
    pugi::xml_document document;
    const bool has_entities =
        text.find('&') != std::string::npos && document.load_string(fmt::format("<a b={}/>", token).c_str());
    return has_entities ? document.first_child().first_attribute().value() : text;
}

class GmlReader {
public:
    explicit GmlReader(LineReader& input)
        : input_(input),
          document_(read_rest(input)),
          rest_(document_.text),
          lines_(document_),
          pacer_(input.deadline()) {}

    std::vector<GraphListing> read() {
        std::vector<GraphListing> graphs;
        for (std::string key = take_key(); !key.empty(); key = take_key()) {
            if (key == "]") fail("this bracket closes nothing");
            key == "graph" ? graphs.push_back(read_graph()) : skip_value(key);
        }
        return graphs;
    }

private:
    struct Item {
        std::size_t line;
        std::array<std::optional<std::string>, 2> values = {};
    };

    [[noreturn]] void fail(const std::string& cause) { throw InputError(input_.at(line()), cause); }
    std::size_t line() {
        return lines_.line_at(std::ssize(document_.text) - std::ssize(rest_) - (rest_.empty() ? 1 : 0));
    }

    std::string_view take() {
        pacer_.tick();
        const std::string_view token = take_gml_token(rest_);
        if (token.starts_with('"') && (token.size() == 1 || !token.ends_with('"')))
            fail("the quotes are not closed");
        return token;
    }

    /// Or a closing bracket, or nothing at the end.
    std::string take_key() {
        const std::string_view key = take();
        if (!key.empty() && key != "]" && !is_upper(to_upper(key.front())) && key.front() != '_')
            fail("expected a key of GML; got " + in_quotes(key));
        return lower_case(key);
    }

    /// Nothing at the end of the list.
    std::optional<std::string> take_inner_key() {
        std::string key = take_key();
        if (key.empty()) fail("a list is not closed");
        return key == "]" ? std::nullopt : std::optional(std::move(key));
    }

    void open_list() {
        if (take() != "[") fail("expected '['");
    }

    void skip_value(std::string key) {
        const std::string outermost = key;
        bool has_source = false;
        bool has_target = false;
        for (std::size_t depth = 0;;) {
            has_source = has_source || key == "source";
            has_target = has_target || key == "target";
            if (has_source && has_target)
                fail(fmt::format("{} has a source and a target, but GML calls that 'edge'",
                                 in_quotes(outermost)));
            if (key == "node" || key == "edge" || key == "graph")
                fail(fmt::format("this '{}' is not where GML has one", key));
            const std::string_view value = take();
            if (value.empty() || value == "]") fail(fmt::format("the key {} has no value", in_quotes(key)));
            if (value == "[") ++depth;
            std::optional<std::string> next;
            while (depth > 0 && !(next = take_inner_key())) --depth;
            if (!next) return;
            key = std::move(*next);
        }
    }

    /// A node or an edge, with the values of two of its keys.
    Item read_item(std::array<std::string_view, 2> keys) {
        Item item{line()};
        open_list();
        while (const std::optional<std::string> key = take_inner_key()) {
            const std::size_t place = std::ranges::find(keys, *key) - keys.begin();
            if (place == keys.size()) {
                skip_value(*key);
                continue;
            }
            const std::string_view value = take();
            if (value == "[" || value == "]" || item.values[place])
                fail(fmt::format("expected one '{}' with a value", *key));
            item.values[place] = gml_value(value);
        }
        return item;
    }

    GraphListing read_graph() {
        GraphListing listing{GraphFormat::gml, line()};
        LabelledVertices vertices(input_);
        std::vector<Item> edges;  // They may stand above their nodes.
        open_list();
        while (const std::optional<std::string> key = take_inner_key()) {
            if (key == "edge") {
                const auto& [source, target] = edges.emplace_back(read_item({"source", "target"})).values;
                if (!source || !target) fail("the edge lacks its 'source' or its 'target'");
            } else if (key == "node") {
                const Item node = read_item({"id", "label"});
                const auto& [id, label] = node.values;
                if (!id) fail("the node has no 'id'");
                const int vertex = vertices.declare(*id, node.line);
                if (label) vertices.set_label(vertex, *label);
            } else {
                skip_value(*key);
            }
        }
        for (const auto& [at, ends] : edges) {
            pacer_.tick();
            listing.add_edge(vertices.find(ends[0].value(), at), vertices.find(ends[1].value(), at), input_,
                             at);
        }
        std::move(vertices).move_into(listing);
        return listing;
    }

    const LineReader& input_;
    Passage document_;
    std::string_view rest_;
    LineCounter lines_;
    DeadlinePacer pacer_;
};

}  // namespace

bool is_gml_header(std::string_view head) {
    constexpr int most_keys_above = 8;
    for (int keys = 0; keys <= most_keys_above; ++keys) {
        const std::string key = lower_case(take_gml_token(head));
        if (take_gml_token(head) == "[") return key == "graph";
    }
    return false;
}

std::vector<GraphListing> list_gml(LineReader& input) {
    return GmlReader(input).read();
}

}  // namespace puzzlesat::formats
