#include "puzzles/variant/variant_grid.hpp"

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "puzzles/variant/poster.hpp"

namespace puzzlesat::puzzles {

namespace {

std::optional<std::string> repeat_in_a_house(const Filling& filling) {
    for (const auto& [name, cells] : filling.board.houses()) {
        const Places repeat = filling.repeat_in(cells);
        if (repeat.empty()) continue;
        return fmt::format("{} and {} both hold {} in {}", repeat[0].name(), repeat[1].name(),
                           spell(filling.board.grid().alphabet, filling.at(repeat[0])), name);
    }
    return std::nullopt;
}

/// Removes what the constraint rules out by the givens alone, which are the `values` other than 0.
void check_forward(const Constraint& constraint, Assignment& values, Domains& domains) {
    std::vector<Var> open;
    std::vector<Value> given;
    bool is_on_cells = true;
    for_each_variable(constraint, [&](Var x) {
        is_on_cells = is_on_cells && x.index < std::ssize(values);
        if (is_on_cells && values[x.index] == 0) open.push_back(x);
        if (is_on_cells) given.push_back(values[x.index]);
    });
    sort_distinct(open);
    const bool is_distinct = std::holds_alternative<AllDifferent>(constraint.body);
    if (!is_on_cells || (open.size() > 1 && !is_distinct)) return;
    for (const Var x : open) {
        for (const Value value : domains.values(x)) {
            values[x.index] = value;
            if (is_distinct ? std::ranges::count(given, value) > 0 : !satisfies(values, constraint))
                domains.erase(x, static_cast<int>(value));
        }
        values[x.index] = 0;
    }
}

}  // namespace

Model VariantGrid::premise_model(const Deadline& deadline, std::vector<int>& ends) const {
    const Grid& stated = grid();
    Model model;
    for (int cell = 0; cell < variable_count(); ++cell) {
        if (!board_.contains(board_.place(cell))) {
            model.add_variable(0, 0);
        } else if (stated.marks.empty() || stated.marks[cell].empty()) {
            model.add_variable(1, board_.side());
        } else {
            model.add_variable(stated.marks[cell]);
        }
    }
    Poster poster(board_, model, deadline);
    for (int cell = 0; cell < variable_count(); ++cell) {
        if (stated.givens[cell] == 0) continue;
        poster.add({Clause{{poster.is(board_.place(cell), stated.givens[cell])}}});
        ends.push_back(static_cast<int>(model.constraints().size()));
    }
    for (const Rule& rule : board_.rules()) {
        if (!rule.is_clue()) continue;
        rule.type->post(rule, poster);
        ends.push_back(static_cast<int>(model.constraints().size()));
    }
    return model;
}

Model VariantGrid::model(const ModelRequest& request) const {
    std::vector<int> ends;
    Model model = premise_model(request.deadline, ends);
    Poster poster(board_, model, request.deadline);
    for (const House& house : board_.houses()) poster.distinct(house.cells);
    return model;
}

Premises VariantGrid::premises() const {
    Premises premises = given_premises(grid());
    premises.noun = "clue";
    premises.has_long_names = true;
    static_cast<void>(premise_model({}, premises.ends));
    std::vector<const Rule*> reliant;
    for (const Rule& rule : board_.rules()) {
        if (rule.type->relies_on != nullptr) reliant.push_back(&rule);
    }
    for (const Rule& rule : board_.rules()) {
        if (!rule.is_clue()) continue;
        if (std::ranges::any_of(reliant,
                                [&](const Rule* other) { return other->type->relies_on(*other, rule); }))
            premises.indispensable.push_back(static_cast<int>(premises.names.size()));
        premises.names.push_back(rule.text());
    }
    return premises;
}

std::optional<std::string> VariantGrid::clash() const {
    return repeat_in_a_house({board_, grid().givens});
}

std::optional<std::string> VariantGrid::broken_rule(const Assignment& solution) const {
    const std::vector<int> values = as_ints(solution);
    const auto is_gap = [&](int cell) { return !board_.contains(board_.place(cell)); };
    if (auto misfit = find_misfit(grid(), values, is_gap)) return misfit;
    const Filling filling{board_, values};
    if (auto repeat = repeat_in_a_house(filling)) return repeat;
    for (const Rule& rule : board_.rules()) {
        const Places cells = filling.breach_of(rule);
        if (cells.empty()) continue;
        std::string text = rule.heading() + " is broken by";
        for (const Place cell : cells)
            text += fmt::format(" {}={}", cell.name(), spell(grid().alphabet, filling.at(cell)));
        return text;
    }
    return std::nullopt;
}

Domains VariantGrid::candidates(const Deadline& deadline) const {
    const Model whole = model({Use::count, deadline});
    Assignment values = as_assignment(grid().givens);
    Domains domains;
    for (int cell = 0; cell < variable_count(); ++cell)
        domains.add(
            IntegerSet(values[cell] != 0 ? std::vector{values[cell]} : whole.domains().values(Var{cell})));
    for (const Constraint& constraint : whole.constraints()) check_forward(constraint, values, domains);
    return domains;
}

}  // namespace puzzlesat::puzzles
