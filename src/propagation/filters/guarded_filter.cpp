#include <utility>
#include <vector>

#include "propagation/filters/filter.hpp"

namespace puzzlesat::propagation {

namespace {

/// While the guard can still fail, that supports every value of the other variables. So the body is only
/// tried out, to learn which values of the guard's own variable it rules out.
class GuardedFilter final : public Filter {
public:
    GuardedFilter(Condition guard, std::unique_ptr<Filter> body, const Domains& domains)
        : guard_(guard), body_(std::move(body)) {
        ruled_out_.reserve(domains.size(guard.var));
    }

    bool revise(DomainStore& store) override {
        if (!store.can_hold(guard_)) return true;
        if (store.must_hold(guard_)) return body_->revise(store);

        const std::size_t before_guard = store.changes();
        bool possible = store.enforce(guard_);
        const std::size_t before_body = store.changes();
        try {
            possible = possible && body_->revise(store);
        } catch (const Stopped&) {
            store.undo(before_guard);
            throw;
        }
        ruled_out_.clear();
        store.for_each_removed(before_body, [&](Var x, int value) {
            if (x == guard_.var) ruled_out_.push_back(value);
        });
        store.undo(before_guard);

        if (!possible) return store.enforce(negation(guard_));
        for (const int value : ruled_out_) possible = possible && store.remove(guard_.var, value);
        return possible;
    }

private:
    Condition guard_;
    std::unique_ptr<Filter> body_;
    std::vector<int> ruled_out_;
};

}  // namespace

std::unique_ptr<Filter> make_guarded_filter(Condition guard, std::unique_ptr<Filter> body,
                                            const Domains& domains) {
    return std::make_unique<GuardedFilter>(guard, std::move(body), domains);
}

}  // namespace puzzlesat::propagation
