#include "harness/models.hpp"

#include <array>

#include <fmt/format.h>

#include "model/model.hpp"

namespace puzzlesat::test {

namespace {

Var random_var(const Model& model, Random& random) {
    return {random.between(0, model.variable_count() - 1)};
}

/// Usually one of the variable's own values.
int random_value(const Model& model, Var x, Random& random) {
    const std::vector<int> values = as_ints(model.domains().values(x));
    if (values.empty() || random.percent(10)) return random.between(-3, 7);
    return values[random.between(0, static_cast<int>(values.size()) - 1)];
}

int random_offset(Random& random) {
    return random.percent(25) ? random.between(-2, 2) : 0;
}

/// Values `low + i * stride` for some i below `count`. A stride of 37 crosses the words of a bit set.
Var add_random_variable(Model& model, Random& random, int low, int count, int stride) {
    std::vector<int> values;
    const int density = random.percent(30) ? 100 : random.between(40, 90);
    for (int i = 0; i < count; ++i) {
        if (random.percent(density)) values.push_back(low + i * stride);
    }
    if (values.empty() && random.percent(90)) values.push_back(low);
    return model.add_variable(values);
}

AllDifferent random_terms(const Model& model, Random& random) {
    AllDifferent constraint;
    const int density = random.percent(50) ? 100 : 60;
    const bool shifted = random.percent(40);
    for (const Var x : all_variables(model)) {
        if (random.percent(density)) constraint.terms.push_back({x, shifted ? random_offset(random) : 0});
    }
    if (random.percent(8)) constraint.terms.push_back({random_var(model, random), random.between(-1, 1)});
    random.shuffle(constraint.terms);
    return constraint;
}

Table random_table(const Model& model, Random& random) {
    Table table;
    table.mode = random.percent(50) ? Table::Mode::allowed : Table::Mode::forbidden;
    for (int arity = random.percent(3) ? 0 : random.between(1, 3); arity > 0; --arity) {
        table.vars.push_back(random_var(model, random));
    }
    table.tuples.resize(random.between(0, 14));
    for (std::vector<int>& tuple : table.tuples) {
        for (const Var x : table.vars) tuple.push_back(random_value(model, x, random));
    }
    return table;
}

Linear random_linear(const Model& model, Random& random) {
    Linear sum{
        {}, static_cast<Comparison>(random.between(0, 2)), random.percent(70) ? 0 : random.between(-3, 3)};
    for (int size = random.percent(3) ? 0 : random.between(1, 4); size > 0; --size) {
        const Var x = random_var(model, random);
        sum.terms.push_back({random.between(-3, 4), x});
        sum.bound += sum.terms.back().coefficient * random_value(model, x, random);
    }
    return sum;
}

}  // namespace

void add_random_constraint(Model& model, Random& random) {
    const auto guard = random.percent(25) ? std::optional(random_condition(model, random)) : std::nullopt;
    const int type = random.between(0, 12);
    if (type < 4) {
        model.add({random_terms(model, random), guard});
    } else if (type < 6) {
        model.add({NotEqual{{random_var(model, random), random_offset(random)},
                            {random_var(model, random), random_offset(random)}},
                   guard});
    } else if (type < 8) {
        model.add({random_table(model, random), guard});
    } else if (type < 11) {
        model.add({random_linear(model, random), guard});
    } else {
        Clause clause;
        for (int size = random.percent(3) ? 0 : random.between(1, 3); size > 0; --size) {
            clause.conditions.push_back(random_condition(model, random));
        }
        model.add({clause, guard});
    }
}

Condition random_condition(const Model& model, Random& random) {
    const Var x = random_var(model, random);
    return {x, static_cast<Relation>(random.between(0, 3)), random_value(model, x, random)};
}

Model random_model(Random& random) {
    Model model;
    const int count = random.between(1, 5);
    const int low = random.between(-3, 2);
    const int stride = random.percent(20) ? 37 : 1;
    const int values =
        count < 4 && random.percent(40) ? random.between(5, 7) : count + random.between(0, count < 5 ? 1 : 0);
    for (int i = 0; i < count; ++i) add_random_variable(model, random, low, values, stride);
    for (int left = random.between(1, 5); left > 0; --left) add_random_constraint(model, random);
    return model;
}

Model random_all_different(Random& random) {
    Model model;
    AllDifferent constraint;
    const int count = random.between(2, 6);
    const int stride = std::array{1, 1, 1, 19, 37, 101}[random.between(0, 5)];  // For each width of matching.
    const int values = count + (random.percent(50) ? 0 : random.between(1, 2));
    for (int i = 0; i < count; ++i) {
        const int offset = random.between(-70, 70);
        const int own = random.percent(40) ? random.between(2, values) : values;
        constraint.terms.push_back({add_random_variable(model, random, -offset, own, stride), offset});
    }
    model.add({constraint});
    return model;
}

Model random_network(Random& random) {
    Model model;
    const int count = random.between(4, 6);
    const int top = count == 6 ? 3 : 4;
    AllDifferent group;
    for (int i = 0; i < count; ++i) {
        const Var x = model.add_variable(1, top);
        if (random.percent(45)) group.terms.push_back({x, random_offset(random)});
        for (int earlier = 0; earlier < i; ++earlier) {
            if (random.percent(25)) model.add({NotEqual{{x, random_offset(random)}, {Var{earlier}}}});
            if (random.percent(35)) continue;
            Table table{{Var{earlier}, x}, {}, Table::Mode::forbidden};
            table.tuples.resize(top * top * 2 / 5);
            for (std::vector<int>& pair : table.tuples)
                pair = {random.between(1, top), random.between(1, top)};
            model.add({table});
        }
    }
    model.add({group});
    return model;
}

Model random_differences(Random& random) {
    Model model;
    const int count = random.between(1, 6);
    const int top = random.between(2, 5);
    for (int i = 0; i < count; ++i) {
        std::vector<int> values{random.between(0, top)};
        for (int value = 0; value <= top; ++value) {
            if (value != values[0] && random.percent(i % 3 == 2 ? 20 : 75)) values.push_back(value);
        }
        std::ranges::sort(values);
        model.add_variable(values);
    }
    std::vector<Var> vars = all_variables(model);
    for (int left = random.between(1, 6); left > 0; --left) {
        random.shuffle(vars);
        std::vector<Term> terms(random.between(2, std::max(count, 2)));
        for (std::size_t i = 0; i < terms.size(); ++i) {
            terms[i] = {vars[random.percent(5) ? 0 : i % count],
                        random.percent(20) ? random.between(-2, 2) : 0};
        }
        model.add(random.percent(50) ? Constraint{AllDifferent{terms}}
                                     : Constraint{NotEqual{terms[0], terms[1]}});
    }
    return model;
}

Model queens(int size) {
    Model model;
    for (int row = 0; row < size; ++row) model.add_variable(1, size);
    for (const int slope : {0, 1, -1}) {
        AllDifferent lines;
        for (int row = 0; row < size; ++row) lines.terms.push_back({Var{row}, slope * row});
        model.add({lines});
    }
    return model;
}

Solutions brute_force(const Model& model) {
    std::vector<std::vector<Value>> domains;
    std::size_t assignments = 1;
    for (const Var x : all_variables(model)) {
        assignments *= domains.emplace_back(model.domains().values(x)).size();
    }

    Solutions solutions;
    Assignment values(domains.size());
    for (std::size_t number = 0; number < assignments; ++number) {
        std::size_t rest = number;
        for (std::size_t i = 0; i < domains.size(); rest /= domains[i++].size()) {
            values[i] = domains[i][rest % domains[i].size()];
        }
        if (satisfies(values, model)) solutions.insert(values);
    }
    return solutions;
}

std::vector<Var> all_variables(const Model& model) {
    std::vector<Var> vars(model.variable_count());
    for (int i = 0; i < model.variable_count(); ++i) vars[i] = Var{i};
    return vars;
}

std::vector<EncodingOptions> all_encodings() {
    std::vector<EncodingOptions> encodings;
    for (const AllDiffRow& alldiff : alldiff_encodings) {
        for (const AmoRow& amo : amo_encodings) encodings.push_back({alldiff.value, amo.value});
    }
    return encodings;
}

std::string describe(EncodingOptions options) {
    return fmt::format("--alldiff {} --amo {} --card {} --pb {} --int {}",
                       name_of(alldiff_encodings, options.alldiff), name_of(amo_encodings, options.amo),
                       name_of(card_encodings, options.card), name_of(pb_encodings, options.pb),
                       name_of(int_encodings, options.integers));
}

}  // namespace puzzlesat::test
