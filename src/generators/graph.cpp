#include <algorithm>

#include <fmt/format.h>

#include "generators/generating.hpp"
#include "puzzles/graph/coloring.hpp"

namespace puzzlesat::generators {

namespace {

constexpr std::array graph_generator_options{
    size_option,
    density_option,
    ratio_option,
    mode_option,
    OptionSpec{"colors", "K", "The number of colours in a planted solution", "none"},
};

/// The vertices lie in classes of nearly one size, one class after another. Numbers the pairs from different
/// classes; with a class for each vertex, those are all pairs.
class CrossPairs {
public:
    CrossPairs(int vertices, int classes) : vertices_(vertices), classes_(classes) {}

    [[nodiscard]] int class_of(int vertex) const { return static_cast<int>(vertex * classes_ / vertices_); }

    [[nodiscard]] std::uint64_t count() const {
        std::uint64_t pairs = 0;
        for (int vertex = 0; vertex < vertices_; ++vertex) pairs += earlier_than(vertex);
        return pairs;
    }

    /// The numbers must rise.
    [[nodiscard]] std::vector<Graph::Edge> edges(const std::vector<std::uint64_t>& numbers) const {
        std::vector<Graph::Edge> pairs;
        pairs.reserve(numbers.size());
        int vertex = 0;
        std::uint64_t passed = 0;
        for (const std::uint64_t number : numbers) {
            while (number >= passed + earlier_than(vertex)) passed += earlier_than(vertex++);
            pairs.emplace_back(static_cast<int>(number - passed), vertex);
        }
        return pairs;
    }

private:
    /// The vertices in the classes before its own.
    [[nodiscard]] std::int64_t earlier_than(int vertex) const {
        return (class_of(vertex) * vertices_ + classes_ - 1) / classes_;
    }

    std::int64_t vertices_;
    std::int64_t classes_;
};

std::unique_ptr<Generator> make_graph_generator(const Settings& settings, std::unique_ptr<LineReader> input) {
    const int vertices = size_setting(settings, input.get(), 20, most_vertices);
    const std::optional<int> colours = number_setting(settings, "colors", 1, most_vertices);
    const bool is_planted = planted_setting(settings);
    if (is_planted && !colours) throw UserError("--mode planted needs --colors K");
    const CrossPairs pairs(vertices, is_planted ? std::min(*colours, vertices) : vertices);
    const std::uint64_t count = pair_count_setting(settings, vertices);
    const std::uint64_t possible = pairs.count();
    if (count > std::min(possible, most_generated_parts)) {
        throw UserError(fmt::format("that would be {} edges, and the most here is {}", count,
                                    std::min(possible, most_generated_parts)));
    }

    return make_plain_generator(is_planted, [=](Random& random, const Deadline& deadline) {
        std::vector<Graph::Edge> edges = pairs.edges(distinct_numbers(count, possible, random, deadline));
        const std::vector<int> names = random.permutation(vertices);
        DeadlinePacer pacer(deadline);
        for (Graph::Edge& edge : edges) {
            pacer.tick();
            edge = {names[edge.first], names[edge.second]};
        }
        GeneratedPuzzle generated{
            std::make_unique<Coloring>(Graph(vertices, std::move(edges), {}, deadline), colours)};
        if (!is_planted) return generated;
        Assignment& solution = generated.solution.emplace(vertices);
        for (int vertex = 0; vertex < vertices; ++vertex)
            solution[names[vertex]] = pairs.class_of(vertex) + 1;
        return generated;
    });
}

}  // namespace

const GeneratorSpec graph_generator{graph_generator_options,
                                    make_graph_generator,
                                    {.defaults = "size=100 mode=random colors=3 ratio=1.5:3:0.1",
                                     .largest_size = most_vertices,
                                     .ratio_label = "edges / vertices"}};

}  // namespace puzzlesat::generators
