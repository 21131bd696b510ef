// Node-link JSON, as NetworkX and D3 have it.

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/graph/listing.hpp"
#include "formats/json.hpp"
#include "formats/reading.hpp"

namespace puzzlesat::formats {

namespace {

/// An id may be any value, and 1 is not "1". Without ids, links give the places of their nodes.
void declare_node(const Json& node, std::size_t place, LabelledVertices& vertices) {
    const Json id = !node.is_object() ? node : node.contains("id") ? node["id"] : Json(place);
    const Json& label = !node.contains("id") && node.contains("name") ? node["name"] : id;
    const int vertex = vertices.declare(id.dump(), 0);
    if (label.is_string()) vertices.set_label(vertex, printable(label.get<std::string>()));
}

}  // namespace

GraphListing list_node_link(LineReader& input) {
    const Location file = input.at(0);
    const Json object =
        parse_json_object(read_rest(input).text, file, "not a graph in node-link JSON", input.deadline());
    const auto list_named = [&](const char* name) -> const Json& {
        if (!object.contains(name) || !object[name].is_array())
            throw InputError(file, R"(a graph in JSON has a list of "nodes", and one of "links" or "edges")");
        return object[name];
    };
    const Json& nodes = list_named("nodes");
    refuse_unread_fields(object, "nodes links edges directed multigraph graph", file);

    LabelledVertices vertices(input);
    DeadlinePacer pacer(input.deadline());
    for (std::size_t place = 0; place < nodes.size(); ++place, pacer.tick())
        declare_node(nodes[place], place, vertices);

    GraphListing listing{GraphFormat::json};
    for (const char* name : {"links", "edges"}) {
        if (!object.contains(name) && object.contains(name == std::string_view("links") ? "edges" : "links"))
            continue;
        for (const Json& link : list_named(name)) {
            pacer.tick();
            const bool is_pair = link.is_array() && link.size() == 2;
            if (!is_pair && !(link.contains("source") && link.contains("target")))
                throw InputError(file, R"(each link needs a "source" and a "target")");
            listing.add_edge(vertices.find((is_pair ? link[0] : link["source"]).dump(), 0),
                             vertices.find((is_pair ? link[1] : link["target"]).dump(), 0), input, 0);
        }
    }
    std::move(vertices).move_into(listing);
    return listing;
}

}  // namespace puzzlesat::formats
