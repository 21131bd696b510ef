#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzles/graph/graph.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::puzzles {

/// A colour for each vertex, such that no edge joins two of one colour: from a given number of colours, or
/// else from as few as possible. Colours are numbered from 1.
class Coloring final : public Puzzle,
                       public HasObjective,
                       public HasShortcuts,
                       public HasCanonicalForm,
                       public HasSymmetries,
                       public HasPremises {
public:
    Coloring(Graph graph, std::optional<int> colours) : graph_(std::move(graph)), colours_(colours) {}

    [[nodiscard]] const Graph& graph() const { return graph_; }
    [[nodiscard]] std::optional<int> colours() const { return colours_; }

    [[nodiscard]] int variable_count() const override { return graph_.vertex_count(); }
    [[nodiscard]] std::string variable_name(Var x) const override {
        return 'v' + std::to_string(x.index + 1);
    }
    [[nodiscard]] Model model(const ModelRequest& request) const override;
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;
    [[nodiscard]] std::optional<std::string> clash() const override;

    [[nodiscard]] Value cost(const Assignment& solution) const override;
    [[nodiscard]] bool maximises() const override { return false; }
    [[nodiscard]] std::optional<std::string> refutation(const Deadline& deadline) const override;
    [[nodiscard]] std::optional<Assignment> initial_solution() const override {
        return !colours_ && graph_.loops().empty() ? std::optional(as_assignment(greedy_colouring()))
                                                   : std::nullopt;
    }
    /// With the colours numbered as they first appear.
    [[nodiscard]] Assignment canonical(Assignment solution) const override;
    void break_symmetry(Model& model, const Deadline& deadline) const override;
    [[nodiscard]] Premises premises() const override;

    // Each is found once, when it is first needed, and as well as that deadline allows.
    [[nodiscard]] const std::vector<int>& clique(const Deadline& deadline = {}) const;
    [[nodiscard]] const Colouring& greedy_colouring(const Deadline& deadline = {}) const;

private:
    [[nodiscard]] int colours_to_try(bool takes_shortcuts, const Deadline& deadline) const;
    void order_colours(int colours, Relation in_clique, Model& model, const Deadline& deadline) const;

    Graph graph_;
    std::optional<int> colours_;
    mutable std::vector<int> clique_;
    mutable Colouring greedy_colouring_;
};

}  // namespace puzzlesat::puzzles
