#include "puzzlesat/clauses.hpp"

#include <fmt/format.h>

#include "api/bridge.hpp"
#include "encoders/size_check.hpp"
#include "platform/limits.hpp"

namespace puzzlesat::api {

/// Encodes a small model of one constraint, and puts the caller's literals in place of those that stand for
/// its variables. All of it throws UserError, and leaves the encoder as it was until the end.
class LiteralBinder {
public:
    explicit LiteralBinder(Encoder& owner) : owner_(owner) {}

    /// `encodings` are engine options by name.
    Clauses encode_sum(const std::vector<int>& literals, const std::vector<Value>& weights, Is relation,
                       Value bound, const KindOptions& encodings) {
        if (weights.size() != literals.size()) throw UserError("each literal needs one weight");
        std::map<int, Variable> variables;
        std::vector<Addend> sum;
        Int128 rest = bound;
        for (std::size_t i = 0; i < literals.size(); ++i) {
            const int own = Lit(checked(literals[i])).variable();
            if (!variables.contains(own)) {
                variables[own] = {model_.add_variable(0, 1).index};
                bindings_.push_back({{{variables[own].index}, Relation::equal, 1}, own});
            }
            const Value weight = IntegerSet::clamped(weights[i]);
            sum.push_back({literals[i] > 0 ? weight : -weight, variables[own]});
            if (literals[i] < 0) rest -= weight;
        }
        model_.add({inner_sum(sum, relation, IntegerSet::clamped(rest))});
        return encode(encodings);
    }

    Clauses encode_all_different(const std::vector<std::map<int, int>>& integers,
                                 const KindOptions& encodings) {
        AllDifferent constraint;
        std::map<int, int> ranks;  // Values that lie far apart would cost memory.
        for (const std::map<int, int>& literals : integers) ranks.insert(literals.begin(), literals.end());
        for (int next = 0; auto& [value, rank] : ranks) rank = next++;
        for (const std::map<int, int>& literals : integers) {
            const Var x{model_.variable_count()};
            std::vector<int> values;
            for (const auto& [value, literal] : literals) {
                values.push_back(ranks[value]);
                bindings_.push_back({{x, Relation::equal, ranks[value]}, checked(literal)});
            }
            constraint.terms.push_back({model_.add_variable(values)});
        }
        model_.add({std::move(constraint)});
        return encode(encodings);
    }

private:
    struct Binding {
        model::Condition condition;
        int literal;  ///< The caller's, which is true just where that holds.
    };

    [[nodiscard]] int checked(int literal) const {
        if (literal == 0) throw UserError("0 is no literal");
        if (magnitude(literal) > owner_.top_)
            throw UserError(fmt::format(
                "the literal {} is beyond the encoder's {}; count it in, or take it from new_variable",
                literal, counted(owner_.top_, "variable")));
        const auto range = owner_.helpers_.lower_bound(std::abs(literal));
        if (range != owner_.helpers_.end() && range->second <= std::abs(literal))
            throw UserError(
                fmt::format("{} is a helper variable of an earlier constraint; take yours from new_variable",
                            std::abs(literal)));
        return literal;
    }

    Clauses encode(const KindOptions& encodings) {
        solve::Options options;
        for (const auto& [name, text] : encodings) options.engine.set(name, text);
        const EncodingOptions encoding = make_plan(options, Kind{}).written_encoding();
        const auto fits = [](Forecast size) {
            return size.clauses * bytes_of_a_clause <= static_cast<double>(usable_memory());
        };
        refuse_oversized_formula(model_, model_.domains(), encoding, {fits, "the memory", ""});

        ClauseCollector collector;
        ModelEncoder encoder(model_, model_.domains(), encoding, Repeats::keep, collector,
                             {std::nullopt, owner_.cancel_});
        std::vector<Lit> inner;
        inner.reserve(bindings_.size());
        for (const Binding& binding : bindings_) inner.push_back(encoder.store().literal(binding.condition));
        std::vector<int> outer(encoder.size().variables + 1);
        const Clauses links = bind(inner, outer);
        renumber(collector.clauses, outer);
        collector.clauses.insert(collector.clauses.end(), links.begin(), links.end());
        return std::move(collector.clauses);
    }

    /// Gives inner variables their outer literals. Where that is not enough, it returns clauses.
    Clauses bind(std::span<const Lit> inner, std::vector<int>& outer) const {
        Clauses links;
        for (std::size_t i = 0; i < inner.size(); ++i) {
            const int wanted = inner[i].is_positive() ? bindings_[i].literal : -bindings_[i].literal;
            if (inner[i].is_constant()) {
                links.push_back({wanted});
            } else if (int& bound = outer[inner[i].variable()]; bound == 0) {
                bound = wanted;
            } else {
                links.insert(links.end(), {{-bound, wanted}, {bound, -wanted}});
            }
        }
        return links;
    }

    /// The other variables that occur become helpers.
    void renumber(Clauses& clauses, std::vector<int>& outer) {
        if (std::ssize(outer) > FormulaSize::most_variables - owner_.top_)
            throw UserError("the formula would have more than a billion variables");
        const int first = owner_.top_ + 1;
        for (std::vector<int>& clause : clauses) {
            for (int& literal : clause) {
                int& bound = outer[std::abs(literal)];
                if (bound == 0) bound = ++owner_.top_;
                literal = literal > 0 ? bound : -bound;
            }
        }
        if (owner_.top_ >= first) owner_.helpers_[owner_.top_] = first;
    }

    static constexpr double bytes_of_a_clause = 200;  ///< With room for the caller's copy.

    Encoder& owner_;
    model::Model model_;
    std::vector<Binding> bindings_;
};

Encoder::Encoder(int variables, const std::atomic<bool>* cancel) : top_(variables), cancel_(cancel) {
    if (variables < 0 || variables > FormulaSize::most_variables)
        throw Error("the number of variables must be from 0 to a billion");
}

int Encoder::new_variable() {
    if (top_ == FormulaSize::most_variables)
        throw Error("the formula would have more than a billion variables");
    return ++top_;
}

Clauses Encoder::at_most_one(const std::vector<int>& literals, std::string_view encoding) {
    return with_public_errors([&] {
        return LiteralBinder(*this).encode_sum(literals, std::vector<Value>(literals.size(), 1), Is::at_most,
                                               1, {{"amo", std::string(encoding)}});
    });
}

Clauses Encoder::cardinality(const std::vector<int>& literals, Is relation, std::int64_t bound,
                             std::string_view encoding) {
    return with_public_errors([&] {
        return LiteralBinder(*this).encode_sum(literals, std::vector<Value>(literals.size(), 1), relation,
                                               bound, {{"card", std::string(encoding)}});
    });
}

Clauses Encoder::pseudo_boolean(const std::vector<int>& literals, const std::vector<std::int64_t>& weights,
                                Is relation, std::int64_t bound, std::string_view encoding) {
    return with_public_errors([&] {
        return LiteralBinder(*this).encode_sum(literals, weights, relation, bound,
                                               {{"pb", std::string(encoding)}});
    });
}

Clauses Encoder::all_different(const std::vector<std::map<int, int>>& integers, std::string_view encoding,
                               std::string_view at_most_one_encoding) {
    return with_public_errors([&] {
        return LiteralBinder(*this).encode_all_different(
            integers, {{"alldiff", std::string(encoding)}, {"amo", std::string(at_most_one_encoding)}});
    });
}

}  // namespace puzzlesat::api
