#include <algorithm>
#include <queue>
#include <tuple>

#include "puzzles/coloring/graph.hpp"

namespace puzzlesat {

std::vector<int> colour_by_saturation(const Graph& graph, const Deadline& deadline) {
    std::vector<int> colours(graph.vertex_count());
    std::vector<std::vector<int>> seen(colours.size());  // The colours of its neighbours, rising.

    // A vertex is queued again whenever it sees a new colour, and its newest entry comes out first.
    std::priority_queue<std::tuple<std::size_t, int, int>> queue;
    const auto enqueue = [&](int vertex) {
        queue.emplace(seen[vertex].size(), graph.degree(vertex), -vertex);
    };
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) enqueue(vertex);
    for (unsigned turn = 1; !queue.empty() && (turn % 4096 != 0 || !deadline.expired()); ++turn) {
        const int vertex = -std::get<2>(queue.top());
        queue.pop();
        if (colours[vertex] != 0) continue;
        int colour = 1;
        while (colour <= std::ssize(seen[vertex]) && seen[vertex][colour - 1] == colour) ++colour;
        colours[vertex] = colour;
        for (const int neighbour : graph.neighbours(vertex)) {
            std::vector<int>& near = seen[neighbour];
            const auto place = std::ranges::lower_bound(near, colour);
            if (colours[neighbour] != 0 || (place != near.end() && *place == colour)) continue;
            near.insert(place, colour);
            enqueue(neighbour);
        }
    }

    std::vector<int> rest;
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        if (colours[vertex] == 0) rest.push_back(vertex);
    }
    colour_first_fit(graph, rest, colours);
    return colours;
}

void colour_first_fit(const Graph& graph, std::span<const int> vertices, std::vector<int>& colours) {
    std::vector<bool> is_near;
    for (const int vertex : vertices) {
        is_near.assign(graph.degree(vertex) + 2, false);
        for (const int neighbour : graph.neighbours(vertex)) {
            if (colours[neighbour] < std::ssize(is_near)) is_near[colours[neighbour]] = true;
        }
        colours[vertex] = 1;
        while (is_near[colours[vertex]]) ++colours[vertex];
    }
}

}  // namespace puzzlesat
