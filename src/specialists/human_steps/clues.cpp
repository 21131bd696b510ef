// What one clue of a variant rules out: a cage, a sum of innies or outies, or any other rule.

#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "propagation/presolve.hpp"
#include "specialists/human_steps/candidate_grid.hpp"

namespace puzzlesat::specialists::human {

namespace {

using VariantCandidates = CandidateGrid<NarrowSet>;

/// The ways to fill the open cells of a sum.
class SumFillings {
public:
    SumFillings(const VariantCandidates& grid, const Clue& clue)
        : grid_(grid), is_cage_(clue.technique == Technique::cage_combinations), total_(clue.total) {
        for (const int cell : clue.cells) {
            total_ -= grid.value(cell);
            if (grid.value(cell) == 0) cells.push_back(cell);
        }
        used.resize(cells.size());
        chosen_.resize(cells.size());
    }

    /// False if there are too many for a person to see.
    bool list(Deductions& out) {
        constexpr std::size_t most_loose_cells = 5;
        if (cells.empty() || (!is_cage_ && cells.size() > most_loose_cells)) return false;
        fill(0, total_, {});
        out.spend(10 * nodes_);
        return nodes_ < most_nodes;
    }

    std::vector<int> cells;
    std::vector<NarrowSet> used;       ///< By each of those cells, in any filling.
    std::set<NarrowSet> combinations;  ///< The digits of each filling of a cage.

private:
    static constexpr int most_nodes = 50'000;

    bool fill(std::size_t depth, int rest, NarrowSet taken) {
        const int left = static_cast<int>(cells.size() - depth);
        if (rest < left || rest > left * grid_.side() || ++nodes_ >= most_nodes) return false;
        if (left == 0 && is_cage_) combinations.insert(taken);
        if (left == 0) return true;
        // In a cage, the order in which the digits were taken makes no difference to the other cells.
        if (const auto known = can_finish_.find(taken); known != can_finish_.end()) return known->second;

        NarrowSet free = grid_.digits(cells[depth]);
        for (std::size_t i = 0; i < depth; ++i) {
            if (grid_.map().sees(cells[i], cells[depth])) free -= NarrowSet::of(chosen_[i]);
        }
        NarrowSet fitting;
        for (const int digit : free) {
            chosen_[depth] = digit;
            if (fill(depth + 1, rest - digit - 1, taken | NarrowSet::of(digit)))
                fitting |= NarrowSet::of(digit);
        }
        used[depth] |= fitting;
        if (is_cage_) can_finish_[taken] = !fitting.empty();
        return !fitting.empty();
    }

    const VariantCandidates& grid_;
    bool is_cage_;
    int total_;
    int nodes_ = 0;
    std::vector<int> chosen_;
    std::map<NarrowSet, bool> can_finish_;
};

std::string cage_contents(const Clue& cage, const SumFillings& fillings, Story& story) {
    constexpr std::size_t most_listed = 12;
    story.mark(cage.cells);
    const std::string start = fmt::format("in {}, {}", cage.text, story.cells(fillings.cells));
    if (fillings.combinations.empty()) return start + " cannot make up the total";
    if (fillings.combinations.size() > most_listed)
        return fmt::format("{} can make up the total with {} sets of digits", start,
                           fillings.combinations.size());
    std::vector<std::string> sums;
    for (const NarrowSet digits : fillings.combinations) {
        std::string& sum = sums.emplace_back(story.digits(digits.members()));
        std::ranges::replace(sum, ' ', '+');
    }
    return fmt::format("{} can be only {}", start, listed(sums, "or"));
}

/// A digit that is in each combination goes from the cells that see all its places in the cage.
void use_needed_digits(const VariantCandidates& grid, const Clue& cage, const SumFillings& fillings,
                       Deductions& out) {
    NarrowSet needed = fillings.combinations.empty() ? NarrowSet() : *fillings.combinations.begin();
    for (const NarrowSet digits : fillings.combinations) needed = needed & digits;
    for (const int digit : needed) {
        std::vector<int> holders;
        for (std::size_t i = 0; i < fillings.cells.size(); ++i) {
            if (fillings.used[i].has(digit)) holders.push_back(fillings.cells[i]);
        }
        grid.remove_where_seen(holders, digit, out);
        if (Story* story = out.conclude(cage.technique)) {
            story->step.text =
                fmt::format("{}, so {} is in {}", cage_contents(cage, fillings, *story), story->digit(digit),
                            grid.show(holders, NarrowSet::of(digit), *story));
        }
    }
}

void use_sum(const VariantCandidates& grid, const Clue& clue, Deductions& out) {
    SumFillings fillings(grid, clue);
    if (!fillings.list(out)) return;
    const bool is_cage = clue.technique == Technique::cage_combinations;
    for (std::size_t i = 0; i < fillings.cells.size(); ++i)
        grid.remove_in(fillings.cells[i], grid.digits(fillings.cells[i]) - fillings.used[i], out);
    if (Story* story = out.conclude(clue.technique)) {
        story->mark(clue.cells);
        story->step.text = is_cage ? cage_contents(clue, fillings, *story)
                                   : fmt::format("{}, so {} {} {}", clue.text, story->cells(clue.cells),
                                                 clue.cells.size() == 1 ? "is" : "add up to", clue.total);
    }
    if (is_cage) use_needed_digits(grid, clue, fillings, out);
}

/// The rule alone, on the candidates of its cells, and with what their units say of them.
Model model_of(const VariantCandidates& grid, const Clue& clue) {
    Domains domains = grid.map().clue_variables();
    std::map<int, AllDifferent> in_units;
    for (const int cell : clue.cells) {
        const NarrowSet kept =
            grid.value(cell) != 0 ? NarrowSet::of(grid.value(cell) - 1) : grid.digits(cell);
        for (const int digit : NarrowSet::below(grid.side()) - kept) domains.erase(Var{cell}, digit + 1);
        for (const UnitMap::Seat seat : grid.map().seats(cell))
            in_units[seat.unit].terms.push_back({Var{cell}});
    }
    Model model(std::move(domains));
    for (const Constraint& constraint : clue.constraints) model.add(constraint);
    for (auto& [unit, distinct] : in_units) {
        if (distinct.terms.size() > 1) model.add({std::move(distinct)});
    }
    return model;
}

void use_rule(const VariantCandidates& grid, const Clue& clue, Deductions& out) {
    out.spend(100 * grid.map().clue_variables().variable_count());
    for (const Constraint& constraint : clue.constraints) {
        const auto* table = std::get_if<Table>(&constraint.body);
        out.spend(table != nullptr ? 60 * std::ssize(table->tuples) * std::ssize(table->vars) : 1000);
    }
    const std::optional<Domains> left =
        presolve(model_of(grid, clue), PresolveLevel::probe, {out.deadline(), {}});
    for (const int cell : clue.cells) {
        for (const int digit : grid.digits(cell)) {
            if (!left || !left->contains(Var{cell}, digit + 1)) out.remove({cell, digit});
        }
    }
    if (Story* story = out.conclude(clue.technique)) {
        story->mark(clue.cells);
        story->step.text =
            fmt::format("some candidates would break the rule {} on {}", clue.text, story->cells(clue.cells));
        story->step.reasons.push_back({0, std::string(clue.meaning)});
    }
}

}  // namespace

void find_by_clues(const VariantCandidates& grid, Technique technique, std::vector<int>& last_looks,
                   Deductions& out) {
    const std::vector<Clue>& clues = grid.map().clues();
    last_looks.resize(clues.size());
    for (std::size_t i = 0; i < clues.size() && !out.is_content(); ++i) {
        if (clues[i].technique != technique) continue;
        int candidates = 0;
        for (const int cell : clues[i].cells) candidates += grid.digits(cell).size();
        if (candidates == last_looks[i]) continue;
        technique == Technique::rule ? use_rule(grid, clues[i], out) : use_sum(grid, clues[i], out);
        if (out.found().empty()) last_looks[i] = candidates;
    }
}

}  // namespace puzzlesat::specialists::human
