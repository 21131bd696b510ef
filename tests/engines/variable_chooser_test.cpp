#include "engines/backtrack/variable_chooser.hpp"

#include <array>

#include "harness/catch.hpp"
#include "harness/models.hpp"

namespace puzzlesat::test {

namespace {

/// Decides, fails, goes back and restarts at random, with one chooser that scans and one that keeps a tree.
class ChooserPair {
public:
    ChooserPair(Propagator& propagator, VarOrder order, std::span<const Var> leading)
        : propagator_(propagator),
          scanning_(order, propagator, leading),
          ranking_(order, propagator, leading, 0) {}

    void step(Random& random) {
        const std::optional<Var> x = scanning_.choose(std::nullopt);
        REQUIRE(ranking_.choose(std::nullopt) == x);
        if (x) {
            marks_.push_back(propagator_.mark());
            const Domains& domains = propagator_.domains();
            propagator_.assign(*x, domains.value_at(*x, random.between(0, domains.size(*x) - 1)));
            if (propagator_.propagate({})) return;
            scanning_.note_dead_end();
            ranking_.note_dead_end();
        }
        if (marks_.empty()) return;
        marks_.resize(random.between(1, static_cast<int>(marks_.size())));
        propagator_.undo(marks_.back());
        marks_.pop_back();
        ranking_.note_undo();
        if (!marks_.empty()) return;
        Random same = random;
        scanning_.shuffle_ties(same);
        ranking_.shuffle_ties(random);
    }

private:
    Propagator& propagator_;
    VariableChooser scanning_;
    VariableChooser ranking_;
    std::vector<Propagator::Mark> marks_;
};

}  // namespace

TEST_CASE("the tree of scores picks the same variables as a scan") {
    constexpr std::array orders{VarOrder::wdeg, VarOrder::mrv, VarOrder::degree, VarOrder::mrv_degree};
    for (int seed = 0; seed < 900; ++seed) {
        Random random(seed);
        const Model model = seed % 7 == 0   ? queens(random.between(4, 20))
                            : seed % 3 == 0 ? random_network(random)
                                            : random_model(random);
        Propagator propagator(model, model.domains(),
                              {.inference = seed % 5 < 2 ? Inference::fc : Inference::ac3});
        if (!propagator.propagate({})) continue;
        std::vector<Var> leading = all_variables(model);
        random.shuffle(leading);
        leading.resize(random.between(0, model.variable_count()));
        ChooserPair choosers(propagator, orders[seed % orders.size()], leading);
        CAPTURE(seed);
        for (int step = 0; step < 60; ++step) choosers.step(random);
    }
}

}  // namespace puzzlesat::test
