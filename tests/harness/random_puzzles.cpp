#include "harness/random_puzzles.hpp"

#include <array>
#include <map>

#include <fmt/format.h>

#include "formats/puzzle_source.hpp"
#include "harness/random_flatzinc.hpp"
#include "kinds/kind.hpp"

namespace puzzlesat::test {

namespace {

template <std::size_t Count>
std::string one_of(const std::array<const char*, Count>& texts, Random& random) {
    return texts[random.next() % Count];
}

std::string sparse_rows(int side, int largest, Random& random) {
    std::string text = std::to_string(side) + '\n';
    for (int cell = 1; cell <= side * side; ++cell) {
        text += random.percent(20) ? std::to_string(random.between(1, largest)) : ".";
        text += cell % side == 0 ? '\n' : ' ';
    }
    return text;
}

Sample latin_sample(Random& random) {
    const int side = random.between(2, 3);
    return {nullptr, sparse_rows(side, side, random), {}, {1, side}};
}

Sample magic_sample(Random& random) {
    const int side = random.between(1, 2);
    return {nullptr, sparse_rows(side, side * side, random), {}, {1, side * side}};
}

Sample queens_sample(Random& random) {
    const int size = random.between(1, 6);
    std::string text = std::to_string(size);
    while (random.percent(35))
        text += fmt::format(" r{}c{}", random.between(1, size), random.between(1, size));
    return {nullptr, text, {}, {1, size}};
}

Sample coloring_sample(Random& random) {
    constexpr std::array names{"New York", "c", "p", "a,b", "say \"x\"", "--x=1", "é / #"};
    const int count = random.between(1, std::ssize(names));
    const auto name = [&](int vertex) {
        std::string text = "\"";
        for (const char c : std::string_view(names[vertex])) text.append(c == '"' ? 2 : 1, c);
        return text + '"';
    };
    std::string text;
    const int density = random.between(20, 80);
    for (int v = 0; v < count; ++v) {
        text += name(v) + '\n';
        for (int u = 0; u < v; ++u) text += random.percent(density) ? name(u) + ' ' + name(v) + '\n' : "";
    }
    const int colours = random.between(1, 4);
    return {nullptr, text, {{"colors", std::to_string(colours)}, {"format", "edges"}}, {1, colours}};
}

Sample wordsearch_sample(Random& random) {
    constexpr std::array letters{"a", "A", "é", "É", "e\u0301"};
    const int rows = random.between(1, 3);
    const int columns = random.between(1, 3);
    Sample sample{nullptr, "", {}, {0, rows * columns - 1}};
    for (int cell = 1; cell <= rows * columns; ++cell)
        sample.text += one_of(letters, random) + (cell % columns == 0 ? "\n" : "");
    sample.text += '\n';
    for (int left = random.between(1, 4); left > 0; --left) sample.text += one_of(letters, random);
    if (random.percent(60)) sample.settings[random.percent(50) ? "diagonal" : "straight"] = "on";
    return sample;
}

Sample palindromes_sample(Random& random) {
    constexpr std::array letters{"a", "a", "a", "é", "e\u0301", "|", " ", "#", "\\", "-"};
    Sample sample{nullptr, "", {}, {0, 1}};
    for (int left = random.between(1, 9); left > 0; --left) sample.text += one_of(letters, random);
    if (random.percent(40)) sample.settings["bound"] = std::to_string(random.between(0, 5));
    return sample;
}

/// Each has a space after it. With a name, they are spelled as in OPB.
std::string random_literals(int count, int variables, std::string_view name, Random& random) {
    std::string text;
    for (; count > 0; --count) {
        const char* sign = random.percent(50) ? "" : name.empty() ? "-" : "~";
        text += fmt::format("{}{}{} ", sign, name, random.between(1, variables));
    }
    return text;
}

Sample opb_sample(Random& random) {
    const int variables = random.between(1, 6);
    const auto sum = [&] {
        std::string text;
        for (int left = random.between(0, 6); left > 0; --left) {
            const int weight = random.between(-4, 5);
            text += fmt::format("{:+} {}", weight,
                                random_literals(random.percent(85) ? 1 : 2, variables, "x", random));
        }
        return text;
    };
    Sample sample{nullptr, fmt::format("* #variable= {}\n", variables), {}, {0, 1}};
    if (random.percent(70)) {
        sample.text += one_of(std::array{"min: ", "max: "}, random);
        sample.text += sum() + ";\n";
        if (random.percent(30)) sample.settings["bound"] = std::to_string(random.between(-3, 5));
    }
    for (int left = random.between(1, 3); left > 0; --left) {
        sample.text += sum();
        sample.text += one_of(std::array{">=", ">=", "<=", "=", "<", ">"}, random);
        sample.text += fmt::format(" {};\n", random.between(-2, 3));
    }
    return sample;
}

Sample wcnf_sample(Random& random) {
    const int variables = random.between(1, 6);
    const int clauses = random.between(1, 12);
    const bool has_header = random.percent(50);
    Sample sample{
        nullptr, has_header ? fmt::format("p wcnf {} {} 900000\n", variables, clauses) : "", {}, {0, 1}};
    const int scale = random.percent(30) ? 10'007 : 1;
    for (int i = 0; i < clauses; ++i) {
        const bool is_hard = random.percent(30);
        sample.text += !is_hard     ? std::to_string(random.between(0, 5) * scale + i % 2)
                       : has_header ? "900000"
                                    : "h";
        sample.text +=
            ' ' + random_literals(random.between(is_hard ? 1 : 0, 3), variables, "", random) + "0\n";
    }
    if (random.percent(30)) sample.settings["bound"] = std::to_string(random.between(0, 6) * scale);
    return sample;
}

Sample cnf_sample(Random& random) {
    const int variables = random.between(0, 7);
    const int clauses = random.between(0, 3 * variables);
    std::string text = fmt::format("p cnf {} {}\n", variables, clauses);
    for (int i = 0; i < clauses; ++i) {
        for (int size = random.percent(1) ? 0 : random.between(2, 3); size > 0; --size) {
            text += fmt::format("{} ", random.between(1, variables) * (random.percent(50) ? 1 : -1));
        }
        text += "0\n";
    }
    while (variables > 0 && random.percent(30))
        text += fmt::format("x{}0\n", random_literals(random.between(1, 9), variables, "", random));
    if (variables > 0 && random.percent(40))
        text += fmt::format("c ind {} {} 0\n", random.between(1, variables), random.between(1, variables));
    return {nullptr, text, {}, {0, 1}};
}

Sample csp_sample(Random& random) {
    const int variables = random.between(2, 5);
    const int values = random.between(1, 3);
    const int constraints = random.between(0, 2 * variables);
    std::string text = fmt::format("puzzlesat-csp 1\nvariables {} values {} constraints {}\n", variables,
                                   values, constraints);
    for (int i = 0; i < constraints; ++i) {
        const std::vector<int> scope = random.permutation(variables);
        text += fmt::format("{} {}:", scope[0] + 1, scope[1] + 1);
        for (int pair = 0; pair < values * values; ++pair)
            text += random.percent(30) ? fmt::format(" ({} {})", pair / values + 1, pair % values + 1) : "";
        text += '\n';
    }
    return {nullptr, text, {}, {1, values}};
}

Sample flatzinc_sample(Random& random) {
    return {nullptr,
            random_flatzinc(flatzinc::builtins[random.below(flatzinc::builtins.size())], random),
            {},
            {-3, 3}};
}

}  // namespace

Sample random_sample(std::string_view kind, Random& random) {
    const std::map<std::string_view, Sample (*)(Random&)> makers{
        {"latin", latin_sample},
        {"magic", magic_sample},
        {"queens", queens_sample},
        {"coloring", coloring_sample},
        {"wordsearch", wordsearch_sample},
        {"palindromes", palindromes_sample},
        {"cnf", cnf_sample},
        {"opb", opb_sample},
        {"wcnf", wcnf_sample},
        {"csp", csp_sample},
        {"flatzinc", flatzinc_sample},
    };
    if (!makers.contains(kind))
        throw std::logic_error(fmt::format("random_puzzles.cpp has no maker for {}", kind));
    Sample sample = makers.at(kind)(random);
    sample.kind = find_kind(kind);
    return sample;
}

Graph random_graph(int count, int density, Random& random) {
    std::vector<Graph::Edge> edges;
    for (int v = 0; v < count; ++v) {
        for (int u = 0; u < v; ++u) {
            if (random.percent(density)) edges.emplace_back(u, v);
        }
    }
    return {count, edges};
}

std::vector<Entry> read_entries(const Kind& kind, const std::string& text, const Settings& settings) {
    PuzzleSource source(kind.format, LineReader::from_text(text, {"in", 1}), settings);
    std::vector<Entry> entries;
    try {
        while (std::optional<Entry> entry = source.next()) entries.push_back(std::move(*entry));
    } catch (const InputError& error) {
        entries.push_back(Entry::faulty({}, error.what()));
    }
    return entries;
}

}  // namespace puzzlesat::test
