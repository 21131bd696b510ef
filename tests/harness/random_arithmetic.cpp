#include <algorithm>
#include <array>

#include "harness/models.hpp"

namespace puzzlesat::test {

namespace {

Value near(Value centre, Random& random) {
    return std::clamp(centre + random.between(-2, 2), -largest_value, largest_value);
}

IntegerSet random_values(Random& random) {
    const Value centre = random_landmark(random);
    const bool is_cluster = random.percent(60);
    std::vector<Value> values(random.between(1, 6));
    for (Value& value : values)
        value = is_cluster ? near(near(centre, random), random) : random_landmark(random);
    return IntegerSet(std::move(values));
}

class ArithmeticMaker {
public:
    explicit ArithmeticMaker(Random& random) : random_(random) {}

    Model make() && {
        for (int left = random_.between(1, 3); left > 0; --left) model_.add_variable(random_values(random_));
        if (random_.percent(50)) add_product();
        for (int left = random_.between(0, 3); left > 0; --left)
            random_.percent(70) ? add_sum() : add_clause();
        return std::move(model_);
    }

private:
    Var any_variable() { return {random_.between(0, model_.variable_count() - 1)}; }
    Value any_value(Var x) {
        return model_.domains().value_at(x, random_.between(0, model_.domains().size(x) - 1));
    }

    Condition any_condition() {
        const Var x = any_variable();
        return {x, static_cast<Relation>(random_.between(0, 3)),
                any_value(x) + (random_.percent(30) ? random_.between(-1, 1) : 0)};
    }

    void add(Constraint::Body body) {
        model_.add({std::move(body), random_.percent(30) ? std::optional(any_condition()) : std::nullopt});
    }

    Term any_term() { return {any_variable(), random_.percent(25) ? random_.between(-2, 2) : 0}; }

    /// The result's values are mostly products, also some that have wrapped round.
    void add_product() {
        const Term x = any_term();
        const Term y = any_term();
        std::vector<Value> results(random_.between(2, 8));
        for (Value& result : results) {
            const Int128 product = Int128{any_value(x.var) + x.offset} * (any_value(y.var) + y.offset);
            result = static_cast<Value>(product % IntegerSet::endless);
            if (random_.percent(20)) result = near(result, random_);
        }
        add(Product{x, y, random_.percent(85) ? Term{model_.add_variable(IntegerSet(results))} : any_term()});
    }

    void add_sum() {
        Linear sum{{}, static_cast<Comparison>(random_.between(0, 2))};
        Int128 reached = random_.percent(70) ? 0 : random_.between(-2, 2);
        for (int left = random_.between(1, 3); left > 0; --left) {
            const Var x = any_variable();
            sum.terms.push_back(
                {random_.percent(75) ? random_.between(-3, 3) : random_landmark(random_) / 4, x});
            reached += Int128{sum.terms.back().coefficient} * any_value(x);
        }
        sum.bound = static_cast<Value>(reached % IntegerSet::endless);
        add(std::move(sum));
    }

    void add_clause() {
        Clause clause;
        for (int left = random_.between(1, 3); left > 0; --left) clause.conditions.push_back(any_condition());
        add(std::move(clause));
    }

    Random& random_;
    Model model_;
};

}  // namespace

Value random_landmark(Random& random) {
    constexpr std::array<unsigned, 12> exponents{0, 0, 0, 3, 6, 17, 28, 31, 31, 32, 61, 62};
    const Value power = Value{1} << exponents[random.below(exponents.size())];
    return near(random.percent(40) ? -power : power, random);
}

Model random_arithmetic(Random& random) {
    return ArithmeticMaker(random).make();
}

}  // namespace puzzlesat::test
