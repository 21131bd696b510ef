#include "specialists/chromatic/order_solver.hpp"

#include <algorithm>
#include <queue>
#include <tuple>

#include "encoders/formula.hpp"
#include "specialists/chromatic/lower_bounds.hpp"

namespace puzzlesat::specialists {

namespace {

/// Each connected part as a list: the clique first, and then always the vertex with the most neighbours
/// listed.
std::vector<std::vector<int>> parts_in_search_order(const Graph& graph, std::span<const int> clique,
                                                    const Deadline& deadline) {
    constexpr int listed = -1;
    std::vector<int> links(graph.vertex_count());
    std::priority_queue<std::tuple<int, int, int>> queue;
    std::vector<std::vector<int>> parts;
    DeadlinePacer pacer(deadline);
    const auto list = [&](int vertex) {
        if (links[vertex] == listed) return;
        pacer.tick();
        if (links[vertex] == 0) parts.emplace_back();
        parts.back().push_back(vertex);
        links[vertex] = listed;
        for (const int neighbour : graph.neighbours(vertex)) {
            if (links[neighbour] != listed)
                queue.emplace(++links[neighbour], graph.degree(neighbour), neighbour);
        }
    };
    for (const int vertex : clique) list(vertex);
    for (const int start : by_falling_degree(graph)) {
        for (queue.emplace(0, 0, start); !queue.empty();) {
            const int vertex = std::get<2>(queue.top());
            queue.pop();
            list(vertex);
        }
    }
    return parts;
}

class OrderEncoder {
public:
    OrderEncoder(const Graph& graph, int colours, Formula& formula, std::vector<Lit>& has_colour)
        : graph_(graph),
          colours_(colours),
          out_(ClauseWriter::for_definitions(formula)),
          has_colour_(has_colour) {}

    void encode(std::span<const int> clique, const Deadline& deadline) {
        const std::size_t count = static_cast<std::size_t>(graph_.vertex_count()) * colours_;
        has_colour_.assign(count, Lit::constant(true));
        for (int colour = 0; colour < std::ssize(clique); ++colour) {
            for (const int neighbour : graph_.neighbours(clique[colour]))
                has(neighbour, colour) = Lit::constant(false);
        }
        for (const std::vector<int>& part : parts_in_search_order(graph_, clique, deadline))
            encode_part(part);
        for (const auto& [u, v] : graph_.edges()) {
            for (int colour = 0; colour < colours_; ++colour) out_.add({~has(u, colour), ~has(v, colour)});
        }
        use_all_colours_in_full_cliques(deadline);
    }

private:
    /// Any colouring of a connected part can be renumbered so that the colours first appear in order. That is
    /// demanded of its first vertices, where it counts.
    void encode_part(const std::vector<int>& part) {
        constexpr int ordered_beyond_colours = 40;
        for (int place = 0; place < std::ssize(part); ++place) {
            const int vertex = part[place];
            for (int colour = place + 1; colour < colours_; ++colour)
                has(vertex, colour) = Lit::constant(false);
            define_colour(vertex);
            for (int colour = 1; colour < colours_ && place < colours_ + ordered_beyond_colours; ++colour) {
                std::vector<Lit> clause{~has(vertex, colour)};
                if (clause[0].is_true()) continue;
                for (int before = colour - 1; before < place; ++before)
                    clause.push_back(has(part[before], colour - 1));
                out_.add(clause);
            }
        }
    }

    /// A colour is the vertex's own if the vertex has reached it and not the next that is open.
    void define_colour(int vertex) {
        const std::span<Lit> colours(&has(vertex, 0), colours_);
        auto open = std::ranges::count_if(colours, &Lit::is_true);
        if (open == 0) out_.add({});
        Lit reached = Lit::constant(true);
        for (Lit& is_own : colours) {
            if (is_own.is_false()) continue;
            const Lit passed = --open == 0 ? Lit::constant(false) : out_.new_literal();
            if (reached.is_true() || passed.is_false()) {
                is_own = reached.is_true() ? ~passed : reached;
            } else {
                is_own = out_.new_literal();
                out_.add({~is_own, reached});
                out_.add({~is_own, ~passed});
                out_.add({is_own, ~reached, passed});
                out_.add({~passed, reached});
            }
            reached = passed;
        }
    }

    /// These clauses follow from the others, but only by the pigeonhole principle, which CDCL is bad at.
    void use_all_colours_in_full_cliques(const Deadline& deadline) {
        int cliques_left = graph_.vertex_count();
        const std::int64_t effort = OrderSolver::effort_to_load(graph_, colours_) / 2;
        visit_cliques(graph_, colours_, effort, deadline, [&](std::span<const int> clique) {
            for (int colour = 0; colour < colours_; ++colour) {
                std::vector<Lit> somewhere;
                for (const int vertex : clique) somewhere.push_back(has(vertex, colour));
                out_.add(somewhere);
            }
            return --cliques_left > 0 ? colours_ : graph_.vertex_count() + 1;
        });
    }

    Lit& has(int vertex, int colour) {
        return has_colour_[static_cast<std::size_t>(vertex) * colours_ + colour];
    }

    const Graph& graph_;
    int colours_;  ///< Numbered from 0 here.
    ClauseWriter out_;
    std::vector<Lit>& has_colour_;  ///< Until a vertex is defined: true if the colour is open to it.
};

}  // namespace

OrderSolver::OrderSolver(const Graph& graph, int colours, std::span<const int> clique, std::uint64_t seed,
                         const Resources& resources)
    : colours_(colours), solver_(SatTuning::puzzles, seed, resources) {
    Formula formula(solver_, resources.deadline);
    OrderEncoder(graph, colours, formula, has_colour_).encode(clique, resources.deadline);
    variables_ = formula.size().variables;
}

std::int64_t OrderSolver::effort_to_load(const Graph& graph, int colours) {
    constexpr std::int64_t effort_of_a_clause = 100;
    return effort_of_a_clause * colours *
           (std::ssize(graph.edges()) + 6 * std::int64_t{graph.vertex_count()});
}

Verdict OrderSolver::run(std::int64_t effort, const Deadline& deadline) {
    const std::int64_t effort_of_a_conflict = 20'000 + 4 * std::int64_t{variables_};
    return solver_.solve({}, deadline, static_cast<int>(effort / effort_of_a_conflict) + 1);
}

Colouring OrderSolver::colouring() const {
    Colouring colours;
    for (std::size_t i = 0; i < has_colour_.size(); ++i) {
        const Lit lit = has_colour_[i];
        if (lit.is_constant() ? lit.is_true() : solver_.is_true(lit.variable()) == lit.is_positive())
            colours.push_back(static_cast<int>(i % colours_) + 1);
    }
    return colours;
}

}  // namespace puzzlesat::specialists
