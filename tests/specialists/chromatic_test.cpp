#include <algorithm>
#include <functional>
#include <map>
#include <numeric>

#include "harness/catch.hpp"
#include "harness/random_puzzles.hpp"
#include "harness/rounds.hpp"
#include "puzzles/graph/coloring.hpp"
#include "specialists/chromatic/bounds.hpp"
#include "specialists/chromatic/class_cover.hpp"
#include "specialists/chromatic/colour_walk.hpp"
#include "specialists/chromatic/core.hpp"
#include "specialists/chromatic/lower_bounds.hpp"
#include "specialists/chromatic/order_solver.hpp"

namespace puzzlesat::test {

namespace {

constexpr std::int64_t ample_effort = 1'000'000'000;

/// Tries every way, the vertex with the fewest open colours first.
bool can_colour(const Graph& graph, int colours, Colouring& partial) {
    int chosen = -1;
    unsigned open = ~0U;
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        if (partial[vertex] != 0) continue;
        unsigned own = (2U << std::min(colours, std::ranges::max(partial) + 1)) - 2;
        for (const int neighbour : graph.neighbours(vertex)) own &= ~(1U << partial[neighbour]);
        if (std::popcount(own) >= std::popcount(open)) continue;
        chosen = vertex;
        open = own;
    }
    if (chosen < 0) return true;
    for (; open != 0; open &= open - 1) {
        partial[chosen] = std::countr_zero(open);
        if (can_colour(graph, colours, partial)) return true;
    }
    partial[chosen] = 0;
    return false;
}

Colouring best_colouring(const Graph& graph) {
    Colouring colouring(graph.vertex_count());
    for (int colours = 1; !can_colour(graph, colours, colouring);) ++colours;
    return colouring;
}

int chromatic_number(const Graph& graph) {
    return std::ranges::max(best_colouring(graph));
}

bool is_proper(const Graph& graph, const Colouring& colouring, int colours) {
    return !Coloring(graph, colours).broken_rule(as_assignment(colouring));
}

Graph mycielskian(const Graph& base, int layers) {
    const int count = base.vertex_count();
    std::vector<Graph::Edge> edges(base.edges().begin(), base.edges().end());
    for (int below = 0; below < layers * count; below += count) {
        for (const auto& [u, v] : base.edges()) {
            edges.emplace_back(below + u, below + count + v);
            edges.emplace_back(below + v, below + count + u);
        }
    }
    for (int vertex = 0; vertex < count; ++vertex)
        edges.emplace_back(layers * count + vertex, (layers + 1) * count);
    return {(layers + 1) * count + 1, edges};
}

/// In a random order, with so many edges moved elsewhere.
Graph disturbed(const Graph& graph, int changes, Random& random) {
    std::vector<Graph::Edge> edges(graph.edges().begin(), graph.edges().end());
    for (; changes > 0 && !edges.empty(); --changes) {
        const int v = random.between(1, graph.vertex_count() - 1);
        edges[random.below(edges.size())] = {random.between(0, v - 1), v};
    }
    std::vector<int> order(graph.vertex_count());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    return Graph(graph.vertex_count(), edges).subgraph(order);
}

/// Random, nearly a Mycielski graph, or in two parts.
Graph varied_graph(int seed) {
    Random random(seed);
    if (seed % 3 == 0) return random_graph(random.between(1, 26), random.between(5, 80), random);
    if (seed % 3 == 1) {
        const Graph base = random_graph(random.between(3, 7), 65, random);
        return disturbed(mycielskian(base, random.between(1, 2)), random.between(0, 2), random);
    }
    const Graph whole = random_graph(22, random.between(40, 85), random);
    std::vector<Graph::Edge> edges;
    std::ranges::copy_if(whole.edges(), std::back_inserter(edges),
                         [](Graph::Edge edge) { return (edge.first + edge.second) % 2 == 0; });
    return {whole.vertex_count(), edges};
}

std::size_t largest_clique_from(const Graph& graph, std::span<const int> candidates) {
    if (candidates.empty()) return 0;
    std::vector<int> near;
    std::ranges::set_intersection(candidates, graph.neighbours(candidates[0]), std::back_inserter(near));
    return std::max(1 + largest_clique_from(graph, near), largest_clique_from(graph, candidates.subspan(1)));
}

}  // namespace

TEST_CASE("the clique search finds the largest clique") {
    for (int seed = 0; seed < rounds(100); ++seed) {
        Random random(seed);
        const Graph graph =
            seed % 2 == 0 ? varied_graph(seed) : random_graph(170, random.between(2, 45), random);
        std::size_t largest = 0;
        REQUIRE(visit_cliques(graph, 1, ample_effort, {}, [&](std::span<const int> clique) {
            largest = clique.size();
            REQUIRE(2 * graph.subgraph(clique).edges().size() == largest * (largest - 1));
            return static_cast<int>(largest) + 1;
        }));
        std::vector<int> all(graph.vertex_count());
        std::iota(all.begin(), all.end(), 0);
        REQUIRE(largest == largest_clique_from(graph, all));
    }
}

TEST_CASE("a colouring of the core extends to the graph without more colours") {
    int shrunk = 0;
    for (int seed = 0; seed < rounds(500); ++seed) {
        const Graph graph = varied_graph(seed);
        const int colours = 1 + seed % 5;
        const Core core(graph, colours, {});
        const Colouring part = best_colouring(core.graph());
        const int most = std::max(colours, part.empty() ? 0 : std::ranges::max(part));
        CAPTURE(seed);
        REQUIRE(is_proper(graph, core.extended(part), most));
        REQUIRE(most == std::max(colours, chromatic_number(graph)));
        shrunk += colours == 1 && core.graph().edges().size() < graph.edges().size() ? 1 : 0;
    }
    CHECK(shrunk > 5);  // With one colour, only dominated vertices take edges along.
}

TEST_CASE("the Mycielski bound is never too high and is tight on nested Mycielski graphs") {
    int above_clique = 0;
    for (int seed = 0; seed < rounds(900); ++seed) {
        const Graph graph = varied_graph(seed);
        const int bound = mycielski_bound(graph, {});
        CAPTURE(seed);
        REQUIRE(bound <= chromatic_number(graph));
        above_clique += bound > std::ssize(find_clique(graph)) ? 1 : 0;
    }
    CHECK(above_clique > 10);

    Random random(1);
    for (int layers = 1; layers <= 5; ++layers) {
        Graph graph(2, {{0, 1}});
        for (int colours = 3; colours <= 5; ++colours) {
            graph = disturbed(mycielskian(graph, layers), 0, random);
            CHECK(mycielski_bound(graph, {}) == colours);
        }
    }
}

TEST_CASE("the order encoding is satisfiable just where the colours are enough") {
    for (int seed = 0; seed < rounds(600); ++seed) {
        const Graph graph = varied_graph(seed);
        const int least = chromatic_number(graph);
        std::vector<int> clique = find_clique(graph);
        if (seed % 4 == 0) clique.resize(clique.size() / 2);
        for (int colours = std::max(1, static_cast<int>(clique.size())); colours <= least + 1; ++colours) {
            CAPTURE(seed, colours);
            OrderSolver solver(graph, colours, clique, seed, {});
            REQUIRE(solver.run(ample_effort, {}) ==
                    (colours < least ? Verdict::unsatisfiable : Verdict::solved));
            if (colours >= least) REQUIRE(is_proper(graph, solver.colouring(), colours));
        }
    }
}

namespace {

/// The cells of a square are joined if they share a row or a column, or if `are_joined` says so.
Graph board_graph(int side, const std::function<bool(int, int)>& are_joined) {
    std::vector<Graph::Edge> edges;
    for (int v = 0; v < side * side; ++v) {
        for (int u = 0; u < v; ++u) {
            if (u / side == v / side || u % side == v % side || are_joined(u, v)) edges.emplace_back(u, v);
        }
    }
    return {side * side, edges};
}

Verdict verdict_by_classes(const Graph& graph, int colours) {
    const std::unique_ptr<ClassCover> cover = ClassCover::start(graph, colours, {});
    const Verdict verdict = cover ? cover->run(ample_effort, {}) : Verdict::unknown;
    if (verdict == Verdict::solved) REQUIRE(is_proper(graph, cover->colouring(), colours));
    return verdict;
}

}  // namespace

TEST_CASE("the cover by classes finds a colouring just where there is one") {
    std::map<Verdict, int> seen;
    for (int seed = 0; seed < rounds(1500); ++seed) {
        Random random(seed);
        const int side = random.between(2, 5);
        const int percent = random.between(0, 30);
        // With a half turn or without.
        const auto is_drawn = [&](int u, int v) {
            return Random(hash_of(std::array{seed, u, v})).percent(percent / 2);
        };
        const auto are_joined = [&](int u, int v) {
            return is_drawn(u, v) ||
                   (seed % 2 == 0 ? is_drawn(side * side - 1 - v, side * side - 1 - u) : is_drawn(v, u));
        };
        const Graph graph = seed % 3 == 0 ? varied_graph(seed) : board_graph(side, are_joined);
        const int colours = seed % 3 == 0 ? std::max(1, static_cast<int>(find_clique(graph).size())) : side;
        const Verdict verdict = verdict_by_classes(graph, colours);
        ++seen[verdict];
        Colouring partial(graph.vertex_count());
        CAPTURE(seed);
        if (verdict != Verdict::unknown)
            REQUIRE((verdict == Verdict::solved) == can_colour(graph, colours, partial));
    }
    CHECK(std::min(seen[Verdict::solved], seen[Verdict::unsatisfiable]) > rounds(150));
}

TEST_CASE(
    "the cover by classes knows that a cyclic Latin square has an orthogonal mate just if its order is odd") {
    for (int side = 4; side <= 10; ++side) {
        const auto symbol = [&](int cell) { return (cell / side + cell % side) % side; };
        const Graph graph = board_graph(side, [&](int u, int v) { return symbol(u) == symbol(v); });
        CAPTURE(side);
        CHECK(verdict_by_classes(graph, side) == (side % 2 == 1 ? Verdict::solved : Verdict::unsatisfiable));
    }
}

TEST_CASE("each colouring walk finds the fewest colours and never fewer") {
    for (int seed = 0; seed < rounds(150); ++seed) {
        const Graph graph = varied_graph(seed);
        const int least = chromatic_number(graph);
        if (least < 3) continue;
        for (const auto start : {start_tabu_duet, start_eviction_walk}) {
            CAPTURE(seed);
            const Colouring none(graph.vertex_count());
            REQUIRE(is_proper(graph, start({graph, least, none, 1})->run(ample_effort, {}).value(), least));
            REQUIRE_FALSE(start({graph, least - 1, none, 1})->run(2'000'000, {}).has_value());
        }
    }
}

TEST_CASE("closing the gap finds the least number of colours on any number of threads") {
    for (int seed = 0; seed < rounds(600); ++seed) {
        const Graph graph = varied_graph(seed);
        const int least = chromatic_number(graph);
        ColourBounds known{Colouring(graph.vertex_count()), 1};
        std::iota(known.best.begin(), known.best.end(), 1);
        CAPTURE(seed);
        const ColourBounds bounds = close_gap(graph, known, {}, {});
        REQUIRE(bounds.lower == least);
        REQUIRE(is_proper(graph, bounds.best, least));
        REQUIRE(close_gap(graph, known, {std::nullopt, 0}, {{}, Executor(3)}).best == bounds.best);
        REQUIRE(is_proper(graph, close_gap(graph, known, {least}, {}).best, least));
        REQUIRE(close_gap(graph, known, {least - 1}, {}).lower == least);
    }
}

}  // namespace puzzlesat::test
