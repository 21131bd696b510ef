#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "puzzles/coloring/graph.hpp"
#include "puzzles/kind.hpp"

namespace puzzlesat {

/// A colour for each vertex, such that no edge joins two of one colour: from a given number of colours, or
/// else from as few as possible. Colours are numbered from 1.
class Coloring final : public Puzzle {
public:
    Coloring(Graph graph, std::optional<int> colours)
        : Coloring(std::make_shared<const Graph>(std::move(graph)), colours, true) {}

    [[nodiscard]] const Graph& graph() const { return graph_; }

    [[nodiscard]] Model build_model(Use use, const Deadline& deadline) const override;
    [[nodiscard]] int variable_count() const override { return graph_.vertex_count(); }
    [[nodiscard]] std::string variable_name(Var x) const override {
        return 'v' + std::to_string(x.index + 1);
    }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;
    [[nodiscard]] std::string draw(const Picture& picture) const override;
    void describe(Json& object) const override;

    [[nodiscard]] std::string variable_label(Var x) const override {
        return graph_.has_names() ? graph_.name(x.index) : variable_name(x);
    }

    /// For a named heuristic, without the clique and the greedy colouring.
    [[nodiscard]] const Puzzle& as_searched(const Config& config) const override;

    void describe_solution(Json& object, const Assignment& solution) const override;
    [[nodiscard]] std::optional<std::string> contradiction(const Deadline& deadline) const override;
    [[nodiscard]] Premises premises() const override;

    /// With the colours numbered as they first appear.
    [[nodiscard]] Assignment polished(Assignment solution) const override;

    /// DSATUR, where it needs no more colours than are given. Else it closes the gap between the bounds.
    [[nodiscard]] std::optional<KernelAnswer> run_kernel(KernelGoal goal, const Config& config,
                                                         const Resources& resources) const override;

    [[nodiscard]] int cost(const Assignment& solution) const override;
    [[nodiscard]] std::optional<Assignment> head_start() const override {
        return !colours_ && takes_shortcuts_ ? std::optional(greedy_colouring()) : std::nullopt;
    }

private:
    Coloring(std::shared_ptr<const Graph> graph, std::optional<int> colours, bool takes_shortcuts)
        : shared_graph_(std::move(graph)),
          graph_(*shared_graph_),
          colours_(colours),
          takes_shortcuts_(takes_shortcuts && graph_.loops().empty()) {}

    [[nodiscard]] int colours_to_try(const Deadline& deadline) const;

    // Each is found once, when it is first needed, and as well as that deadline allows.
    [[nodiscard]] const std::vector<int>& clique(const Deadline& deadline = {}) const;
    [[nodiscard]] const Assignment& greedy_colouring(const Deadline& deadline = {}) const;

    void break_symmetry(int colours, Relation in_clique, Model& model, const Deadline& deadline) const;

    std::shared_ptr<const Graph> shared_graph_;
    const Graph& graph_;
    std::optional<int> colours_;
    bool takes_shortcuts_;
    mutable std::unique_ptr<const Coloring> without_shortcuts_;
    mutable std::vector<int> clique_;
    mutable Assignment greedy_colouring_;
};

// For `draw`.
std::string draw_graph_svg(const Graph& graph, const Picture& picture);
std::string draw_graph_dot(const Graph& graph, const Picture& picture);

std::unique_ptr<Generator> make_graph_generator(const KindSettings& settings,
                                                std::unique_ptr<LineReader> input);

Kind coloring_kind();

}  // namespace puzzlesat
