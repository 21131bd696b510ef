#include "model/constraint_graph.hpp"

#include <optional>
#include <utility>

namespace puzzlesat::model {

namespace {

/// Only if one pass of its filter leaves no value that breaks it.
bool is_unary(const Constraint& constraint, const Domains& domains) {
    std::optional<Var> first;
    bool another = false;
    for_each_variable(constraint, [&](Var x) {
        if (!first) first = x;
        another = another || x != *first;
    });
    const bool is_plain_clause = !constraint.guard && std::holds_alternative<Clause>(constraint.body);
    return !another && !std::holds_alternative<Product>(constraint.body) &&
           (!first || is_plain_clause || !domains.is_wide(*first));
}

}  // namespace

ConstraintGraph::ConstraintGraph(const Model& model, const Deadline& deadline) {
    DeadlinePacer pacer(deadline);
    std::vector<const NotEqual*> differences;
    for (const Constraint& constraint : model.constraints()) {
        pacer.tick();
        const Constraint::Body* plain = constraint.guard ? nullptr : &constraint.body;
        if (is_unary(constraint, model.domains())) {
            unary_.push_back(&constraint);
        } else if (const auto* group = std::get_if<AllDifferent>(plain)) {
            groups_.emplace_back(group->terms);
        } else if (const auto* difference = std::get_if<NotEqual>(plain)) {
            differences.push_back(difference);
        } else {
            general_.push_back(&constraint);
        }
    }
    differences_ = FlatLists<Term>(model.variable_count(), [&](auto add) {
        for (const NotEqual* difference : differences) {
            pacer.tick();
            const auto [left, right] = *difference;
            add(left.var.index, Term{right.var, right.offset - left.offset});
            add(right.var.index, Term{left.var, left.offset - right.offset});
        }
    });
    list_memberships(model.variable_count(), pacer);
    list_general(model.variable_count(), pacer);
}

void ConstraintGraph::list_memberships(int variable_count, DeadlinePacer& pacer) {
    memberships_ = FlatLists<Membership>(variable_count, [&](auto add) {
        for (int group = 0; group < std::ssize(groups_); ++group, pacer.tick()) {
            for (const Term& term : groups_[group]) add(term.var.index, Membership{group, term.offset});
        }
    });
    // A variable's memberships of one group stand side by side.
    for (int i = 0; i < variable_count; ++i) {
        const std::span<const Membership> own = memberships_[i];
        for (auto first = own.begin(); first != own.end(); ++first) {
            for (auto later = first + 1; later != own.end() && later->group == first->group; ++later) {
                repeats_a_term_ = repeats_a_term_ || later->offset == first->offset;
            }
        }
    }
}

void ConstraintGraph::list_general(int variable_count, DeadlinePacer& pacer) {
    const auto count = static_cast<int>(general_.size());
    scopes_ = FlatLists<Var>(count, [&](auto add) {
        std::vector<int> last_seen_in(count == 0 ? 0 : variable_count, -1);
        for (int index = 0; index < count; ++index, pacer.tick()) {
            for_each_variable(*general_[index], [&](Var x) {
                if (std::exchange(last_seen_in[x.index], index) != index) add(index, x);
            });
        }
    });
    general_on_ = FlatLists<int>(variable_count, [&](auto add) {
        for (int index = 0; index < count; ++index, pacer.tick()) {
            for (const Var x : scopes_[index]) add(x.index, index);
        }
    });
}

}  // namespace puzzlesat::model
