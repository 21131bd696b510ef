#include "engines/bit_sets/bit_search.hpp"

#include "propagation/implied_sums.hpp"

namespace puzzlesat::engines {

namespace {

constexpr std::uint32_t unit_score = 64;
constexpr std::uint64_t dead_ends_between_decays = 512;

}  // namespace

BitSearch::BitSearch(const Model& model, const Domains& domains, const Deadline& deadline)
    : network_(model, domains, deadline),
      propagator_(network_),
      scores_(model.variable_count(), unit_score),
      hints_(model.variable_count()),
      solution_(model.variable_count()) {
    settle_root();
    if (const std::optional<Domains> root = root_domains(domains)) {
        for (Linear& sum : implied_sums(model, *root, deadline)) network_.add({std::move(sum)});
        settle_root();
    }
    for (const auto& [body, vars, guard] : network_.filters) {
        const bool is_sum = std::holds_alternative<BitNetwork::Sum>(body);
        for (const int x : vars)
            scores_[x] += is_sum ? 10 * unit_score / static_cast<std::uint32_t>(vars.size()) : unit_score / 5;
    }
    for (int x = 0; x < model.variable_count(); ++x)
        scores_[x] += unit_score * static_cast<std::uint32_t>(network_.arcs[x].size());
}

/// An empty first mask marks a model without solutions.
void BitSearch::settle_root() {
    propagator_.attach(network_.masks.data());
    if (!propagator_.wake_all() || !propagator_.propagate()) network_.masks[0] = 0;
}

std::optional<Domains> BitSearch::root_domains(Domains domains) const {
    if (network_.masks[0] == 0) return std::nullopt;
    for (Var x; x.index < domains.variable_count(); ++x.index) {
        const int base = network_.bases[x.index];
        const Domains::Word gone = domains.window(x, base) & ~Domains::Word{network_.masks[x.index]};
        if (gone != 0) domains.erase(x, base, gone);
    }
    return domains;
}

void BitSearch::add_clause(const Clause& clause) {
    network_.add({clause});
    settle_root();
}

void BitSearch::start(std::span<const Condition> assumptions, std::span<const Var> leading) {
    stack_.resize(std::max(stack_.size(), network_.masks.size()));
    std::ranges::copy(network_.masks, stack_.begin());
    decisions_.clear();
    is_at_solution_ = false;
    propagator_.reset();
    propagator_.attach(masks_at(0));
    const auto assume = [&](const Condition& each) {
        return propagator_.narrow(each.var.index, network_.literal_for(each).values);
    };
    is_exhausted_ =
        network_.masks[0] == 0 || !std::ranges::all_of(assumptions, assume) || !propagator_.propagate();
    is_leading_.assign(network_.masks.size(), false);
    for (const Var x : leading) is_leading_[x.index] = true;
    leading_.clear();
    trailing_.clear();
    for (int x = 0; x < network_.variable_count(); ++x) {
        if (!is_single(stack_[x])) (is_leading_[x] ? leading_ : trailing_).push_back(x);
    }
}

/// The highest score for the square of its number of values, or -1 if all are fixed.
int BitSearch::choose_variable(const ValueMask* masks, std::span<const int> among) const {
    static constexpr auto weights = [] {
        std::array<std::uint64_t, BitNetwork::mask_bits + 1> by_size{};
        for (std::size_t size = 2; size < by_size.size(); ++size) by_size[size] = 65536 / (size * size);
        return by_size;
    }();
    int best = -1;
    std::uint64_t best_score = 0;
    for (const int x : among) {
        const std::uint64_t score = (scores_[x] + 1) * weights[count_bits(masks[x])];
        best = score > best_score ? x : best;
        best_score = std::max(best_score, score);
    }
    return best;
}

void BitSearch::decide(int x) {
    const std::size_t count = network_.masks.size();
    stack_.resize(std::max(stack_.size(), (decisions_.size() + 2) * count));
    const ValueMask* above = masks_at(decisions_.size());
    decisions_.push_back({x, (above[x] & hints_[x]) != 0 ? hints_[x] : above[x] & -above[x]});
    std::copy_n(above, count, masks_at(decisions_.size()));
    ++nodes_;
}

/// A dead end raises the score of the variable, and of those that it fixed on the way.
bool BitSearch::descend(int x, ValueMask kept) {
    propagator_.reset();
    propagator_.attach(masks_at(decisions_.size()));
    if (propagator_.narrow(x, kept) && propagator_.propagate()) return true;
    scores_[x] += 3 * unit_score / 2;
    const std::span<const int> fixed = propagator_.fixed();
    for (const int y : fixed) scores_[y] += 6 * unit_score / static_cast<std::uint32_t>(fixed.size());
    if (++dead_ends_ % dead_ends_between_decays == 0) {
        for (std::uint32_t& score : scores_) score -= score / 4;
    }
    return false;
}

/// Takes back decisions until one can be refuted.
bool BitSearch::backtrack() {
    while (!decisions_.empty()) {
        const Decision last = decisions_.back();
        decisions_.pop_back();
        if (descend(last.var, ~last.value)) return true;
    }
    return false;
}

Verdict BitSearch::next(const Deadline& deadline, std::uint64_t work_limit) {
    if (std::exchange(is_at_solution_, false)) {
        while (!decisions_.empty() && !is_leading_[decisions_.back().var]) decisions_.pop_back();
        is_exhausted_ = !backtrack();
    }
    while (!is_exhausted_) {
        if (work() >= work_limit || (nodes_ % 64 == 0 && deadline.expired())) return Verdict::unknown;
        const ValueMask* masks = masks_at(decisions_.size());
        int x = choose_variable(masks, leading_);
        if (x < 0) x = choose_variable(masks, trailing_);
        if (x < 0) {
            for (int i = 0; i < std::ssize(solution_); ++i)
                solution_[i] = network_.bases[i] + std::countr_zero(masks[i]);
            is_at_solution_ = true;
            return Verdict::solved;
        }
        decide(x);
        is_exhausted_ = !descend(x, decisions_.back().value) && !backtrack();
    }
    return Verdict::unsatisfiable;
}

/// Below the decisions so far, a leading variable has only the values that its mask has left there.
std::vector<Clause> BitSearch::searched_part() const {
    if (is_exhausted_) return {Clause()};
    std::vector<Clause> clauses;
    Clause elsewhere;
    const std::size_t count = network_.masks.size();
    for (std::size_t depth = 0; depth <= decisions_.size(); ++depth) {
        for (const int x : leading_) {
            const ValueMask mask = stack_[depth * count + x];
            if (mask == (depth == 0 ? network_.masks[x] : stack_[(depth - 1) * count + x])) continue;
            Clause& clause = clauses.emplace_back(elsewhere);
            for_each_bit(mask, [&](int bit) {
                clause.conditions.push_back({Var{x}, Relation::equal, network_.bases[x] + bit});
            });
        }
        if (depth == decisions_.size() || !is_leading_[decisions_[depth].var]) break;
        const auto [x, value] = decisions_[depth];
        elsewhere.conditions.push_back(
            {Var{x}, Relation::not_equal, network_.bases[x] + std::countr_zero(value)});
    }
    if (!is_at_solution_) return clauses;
    Clause& other = clauses.emplace_back();
    for (const int x : leading_) other.conditions.push_back({Var{x}, Relation::not_equal, solution_[x]});
    return clauses;
}

bool BitSearch::has_sums() const {
    return std::ranges::any_of(network_.filters, [](const BitNetwork::BitFilter& filter) {
        return std::holds_alternative<BitNetwork::Sum>(filter.body);
    });
}

Counters BitSearch::counters() const {
    Counters counters = Counters::zero(EngineType::backtrack);
    counters.nodes = nodes_;
    counters.dead_ends = dead_ends_;
    counters.revisions = propagator_.revisions();
    counters.pruned = propagator_.changes();
    return counters;
}

}  // namespace puzzlesat::engines
