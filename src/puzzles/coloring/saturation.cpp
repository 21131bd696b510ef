#include <algorithm>
#include <queue>
#include <tuple>

#include "puzzles/coloring/graph.hpp"

namespace puzzlesat {

std::vector<int> colour_by_saturation(const Graph& graph) {
    std::vector<int> colours(graph.vertex_count());
    std::vector<std::vector<int>> seen(colours.size());  // The colours of its neighbours, rising.

    // A vertex is queued again whenever it sees a new colour, and its newest entry comes out first.
    std::priority_queue<std::tuple<std::size_t, int, int>> queue;
    const auto enqueue = [&](int vertex) {
        queue.emplace(seen[vertex].size(), graph.degree(vertex), -vertex);
    };
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) enqueue(vertex);
    while (!queue.empty()) {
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
    return colours;
}

}  // namespace puzzlesat
