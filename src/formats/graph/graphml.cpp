// GraphML. The nodes and edges of a nested graph belong to the one around it.

#include <set>
#include <utility>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "base/text.hpp"
#include "formats/graph/listing.hpp"
#include "formats/reading.hpp"

namespace puzzlesat::formats {

namespace {

std::string_view local_name(const pugi::xml_node& element) {
    const std::string_view name = element.name();
    return name.substr(name.find(':') + 1);
}

class GraphMlReader {
public:
    GraphMlReader(const Passage& passage, const LineReader& input)
        : input_(input), lines_(passage), pacer_(input.deadline()) {}

    std::vector<GraphListing> read(const pugi::xml_document& document) {
        std::vector<GraphListing> graphs;
        for (const pugi::xml_node root : document.children()) {
            if (local_name(root) != "graphml") refuse(root);
            for (const pugi::xml_node element : root.children()) {
                const std::string_view name = local_name(element);
                const std::string meaning = lower_case(element.attribute("attr.name").value());
                if (name == "key" && (meaning == "label" || meaning == "name"))
                    label_keys_.insert(element.attribute("id").value());
                if (name == "graph") {
                    graphs.push_back(read_graph(element));
                } else if (name != "key" && !is_decoration(element)) {
                    refuse(element);
                }
            }
        }
        return graphs;
    }

private:
    static bool is_decoration(const pugi::xml_node& element) {
        const std::string_view name = local_name(element);
        return element.type() != pugi::node_element || name == "data" || name == "desc" || name == "port";
    }

    [[noreturn]] void refuse(const pugi::xml_node& element) {
        throw InputError(
            input_.at(lines_.line_at(element.offset_debug())),
            fmt::format("the element {} is no node or edge of GraphML, and could change the answer",
                        in_quotes(element.name())));
    }

    [[nodiscard]] std::string_view required(const pugi::xml_node& element, const char* attribute,
                                            std::size_t line) const {
        if (element.attribute(attribute).empty())
            throw InputError(input_.at(line),
                             fmt::format("the {} has no '{}'", local_name(element), attribute));
        return element.attribute(attribute).value();
    }

    /// The next in the order of the document, without recursion.
    static pugi::xml_node after(pugi::xml_node element, const pugi::xml_node& graph) {
        if (!is_decoration(element) && !element.first_child().empty()) return element.first_child();
        while (element != graph && element.next_sibling().empty()) element = element.parent();
        return element == graph ? pugi::xml_node() : element.next_sibling();
    }

    GraphListing read_graph(const pugi::xml_node& graph) {
        GraphListing listing{GraphFormat::graphml, lines_.line_at(graph.offset_debug())};
        LabelledVertices vertices(input_);
        std::vector<std::pair<pugi::xml_node, std::size_t>> edges;  // They may stand above their nodes.
        for (pugi::xml_node element = graph; !element.empty();
             element = after(element, graph), pacer_.tick()) {
            const std::size_t line = lines_.line_at(element.offset_debug());
            if (local_name(element) == "edge") {
                edges.emplace_back(element, line);
            } else if (local_name(element) == "node") {
                const int vertex = vertices.declare(required(element, "id", line), line);
                for (const pugi::xml_node data : element.children()) {
                    if (label_keys_.contains(data.attribute("key").value()))
                        vertices.set_label(vertex, data.text().get());
                }
            } else if (local_name(element) != "graph" && !is_decoration(element)) {
                refuse(element);
            }
        }
        for (const auto& [edge, line] : edges) {
            pacer_.tick();
            listing.add_edge(vertices.find(required(edge, "source", line), line),
                             vertices.find(required(edge, "target", line), line), input_, line);
        }
        std::move(vertices).move_into(listing);
        return listing;
    }

    const LineReader& input_;
    LineCounter lines_;
    DeadlinePacer pacer_;
    std::set<std::string_view> label_keys_;
};

}  // namespace

std::vector<GraphListing> list_graphml(LineReader& input) {
    const Passage passage = read_rest(input);
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(passage.text.data(), passage.text.size(),
                                                               pugi::parse_default, pugi::encoding_utf8);
    if (!result)
        throw InputError(input.at(passage.line_at(result.offset)),
                         "bad XML: " + lower_case(result.description()));
    return GraphMlReader(passage, input).read(document);
}

}  // namespace puzzlesat::formats
