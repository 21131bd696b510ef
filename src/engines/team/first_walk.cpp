#include "base/errors.hpp"
#include "engines/loaders.hpp"
#include "engines/team/strategy.hpp"

namespace puzzlesat::engines {

namespace {

class FirstWalk final : public Strategy {
public:
    using Strategy::Strategy;

    void take_turn(const Deadline& turn) override {
        if (!walk_)
            walk_ = load_local_engine(contest().model, contest().model.domains(),
                                      {.engine = EngineType::local, .seed = contest().config.seed});
        if (walk_->solve({}, {turn, std::nullopt}) == Verdict::solved) {
            offer(walk_->solution());
        } else if (walk_->counters().steps >= LocalOptions().max_steps || !turn.expired()) {
            throw Stopped("the step limit was reached");
        }
    }

    [[nodiscard]] bool is_ready() const override { return !contest().incumbent.state().best; }
    Engine* engine() override { return nullptr; }

private:
    std::unique_ptr<Engine> walk_;
};

}  // namespace

std::unique_ptr<Strategy> make_first_walk(Contest& contest) {
    return std::make_unique<FirstWalk>(contest);
}

}  // namespace puzzlesat::engines
