#include "operations/dimacs/cnf_comments.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <numeric>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "kinds/kind.hpp"

namespace puzzlesat::operations {

namespace {

constexpr std::string_view format_name = "puzzlesat-cnf";
// Version 2 added log views and values beyond 32 bits. A file says the lowest version that can hold it.
constexpr int newest_version = 2;
constexpr std::size_t shown_per_line = 20;

using Words = std::span<const std::string_view>;

std::string text_of_comment(Words words) {
    const std::string safe = fmt::format("{}", fmt::join(words, " "));
    std::string text;
    for (std::size_t i = 0; i < safe.size(); ++i) {
        unsigned char code = 0;
        const bool is_escape = safe.compare(i, 2, "\\x") == 0 && i + 4 <= safe.size() &&
                               std::from_chars(&safe[i + 2], &safe[i + 4], code, 16).ptr == &safe[i + 4];
        text += is_escape ? static_cast<char>(code) : safe[i];
        if (is_escape) i += 3;
    }
    return text;
}

int version_for(const Puzzle& puzzle, const LiteralStore* store) {
    const auto needs_more = [&](Var x) {
        return store->is_log(x) || !std::in_range<int>(store->domains().min(x)) ||
               !std::in_range<int>(store->domains().max(x));
    };
    return store != nullptr && std::ranges::any_of(own_variables(puzzle), needs_more) ? 2 : 1;
}

/// Those of sums and integers are left out where they are `auto`.
std::string config_text(const Config& config) {
    std::string text;
    for (const std::string_view name : {"presolve", "alldiff", "amo", "int", "card", "pb"}) {
        const std::string value = engine_option(name).value_text({.config = config});
        if (name == "amo" || value != "auto") text += fmt::format(" {}={}", name, value);
    }
    return text;
}

void write_variable_map(TextSink& out, const Puzzle& puzzle, const LiteralStore& store) {
    std::vector<bool> is_counted(puzzle.variable_count());
    for (const Var x : counted_variables(puzzle)) is_counted[x.index] = true;
    std::vector<int> shown;
    for (int i = 0; i < puzzle.variable_count(); ++i) {
        const Var x{i};
        const Domains& domains = store.domains();
        if (domains.is_fixed(x)) {
            out.write(fmt::format("c fixed {} {}\n", puzzle.variable_name(x), domains.min(x)));
            continue;
        }
        std::vector<int> booleans(store.canonical_width(x));
        std::iota(booleans.begin(), booleans.end(), store.first_canonical(x));
        const std::string values =
            store.is_log(x) ? fmt::format("base {}", LogView::shape_for(domains.min(x), domains.max(x)).base)
                            : fmt::format("values {}", fmt::join(domains.values(x), " "));
        out.write(fmt::format("c var {} {} {} booleans {}\n", puzzle.variable_name(x),
                              name_of(views, store.canonical_view(x)), values, fmt::join(booleans, " ")));
        if (is_counted[i]) shown.insert(shown.end(), booleans.begin(), booleans.end());
    }
    std::ranges::sort(shown);
    if (shown.empty()) out.write("c p show 0\n");
    for (std::size_t start = 0; start < shown.size(); start += shown_per_line) {
        out.write(fmt::format(
            "c p show {} 0\n",
            fmt::join(std::span(shown).subspan(start, std::min(shown_per_line, shown.size() - start)), " ")));
    }
}

class CommentReader {
public:
    explicit CommentReader(LineReader& input) : input_(input) {}

    CnfComments read() {
        while (const auto line = input_.next()) {
            const std::vector<std::string_view> words = split_words(*line);
            if (!words.empty() && !words[0].starts_with('c')) {
                input_.put_back();
                break;
            }
            if (words.size() >= 3 && words[0] == "c") read_comment(words[1], std::span(words).subspan(2));
        }
        if (!versioned_) fail("this CNF has no variable map; decode needs one that 'puzzlesat encode' wrote");
        const std::size_t expected = puzzle().variable_count();
        if (!result_.variables.empty() && result_.variables.size() != expected) {
            fail(fmt::format("the map has {} of the puzzle's {} variables", result_.variables.size(),
                             expected));
        }
        return std::move(result_);
    }

private:
    [[noreturn]] void fail(const std::string& cause) const { throw InputError(input_.here(), cause); }

    /// Comments of other kinds are for people and for other programs.
    void read_comment(std::string_view key, Words words) {
        if (key == format_name) {
            if (const int version = parse_integer(words[0]).value_or(0);
                version < 1 || version > newest_version) {
                fail(fmt::format("the variable map has version {}, and this puzzlesat reads up to version {}",
                                 in_quotes(words[0]), newest_version));
            }
            versioned_ = true;
        } else if (!versioned_) {
            return;
        } else if (key == "kind") {
            if (words[0] == bare_model_kind().name)
                fail(
                    "this CNF does not hold its model, so only the program's own Formula can decode an "
                    "answer");
            result_.kind = find_kind(words[0]);
            if (result_.kind == nullptr) fail("unknown kind of puzzle " + in_quotes(words[0]));
        } else if (key == "excludes") {
            fail("this CNF belongs to the proof of a count and excludes solutions, so it is not the puzzle");
        } else if (key == "option") {
            if (result_.kind == nullptr ||
                find_option(result_.kind->format.reader.options, words[0]) == nullptr)
                fail("unknown option " + in_quotes(words[0]));
            result_.settings[std::string(words[0])] = text_of_comment(words.subspan(1));
        } else if (key == "puzzle") {
            if (puzzle_text_.empty()) puzzle_start_ = input_.here();
            puzzle_text_ += text_of_comment(words) + '\n';
        } else if (key == "fixed" || key == "var") {
            check_name(words[0]);
            result_.variables.push_back(key == "var" ? read_mapping(words.subspan(1))
                                                     : read_fixed(words.subspan(1)));
        }
    }

    const Puzzle& puzzle() {
        if (result_.entry.puzzle) return *result_.entry.puzzle;
        if (result_.kind == nullptr) fail("the 'c kind' line is missing");
        std::optional<Entry> entry =
            result_.kind->format.reader
                .puzzles(LineReader::from_text(puzzle_text_, puzzle_start_), result_.settings)
                ->next();
        if (!entry) fail("the 'c puzzle' lines are missing");
        if (!entry->puzzle) throw UserError(entry->error);
        result_.entry = {input_.at(0), std::move(entry->puzzle), {}, {}};
        return *result_.entry.puzzle;
    }

    void check_name(std::string_view name) {
        const Var next{static_cast<int>(result_.variables.size())};
        if (next.index >= puzzle().variable_count()) fail("the map has more variables than the puzzle");
        if (name != puzzle().variable_name(next)) {
            fail(fmt::format("expected the map of {}, found {}", puzzle().variable_name(next),
                             in_quotes(name)));
        }
    }

    template <class Integer>
    [[nodiscard]] std::vector<Integer> read_numbers(Words words) const {
        std::vector<Integer> numbers;
        for (const std::string_view word : words) {
            const auto number = parse_integer<Integer>(word);
            if (!number) fail(in_quotes(word) + " is not a number");
            numbers.push_back(*number);
        }
        return numbers;
    }

    [[nodiscard]] MappedVariable read_fixed(Words words) const {
        if (words.size() != 1) fail("expected 'c fixed NAME VALUE'");
        return {View::order, read_numbers<Value>(words), {}};
    }

    [[nodiscard]] MappedVariable read_mapping(Words words) const {
        const auto booleans = std::ranges::find(words, "booleans");
        const auto view = words.size() > 2 && words[1] == (words[0] == "log" ? "base" : "values")
                              ? value_named(views, words[0])
                              : std::nullopt;
        if (!view || booleans == words.end()) fail("expected 'c var NAME VIEW values ... booleans ...'");
        MappedVariable mapped{*view, read_numbers<Value>({words.begin() + 2, booleans}),
                              read_numbers<int>({booleans + 1, words.end()})};
        const bool all_positive = std::ranges::all_of(mapped.booleans, [](int number) { return number > 0; });
        const auto count = static_cast<int>(mapped.values.size());
        const bool fits =
            view == View::log
                ? count == 1 && mapped.booleans.size() < std::numeric_limits<std::uint64_t>::digits
                : std::ssize(mapped.booleans) == (count == 0 ? 0 : view_width(*view, count));
        if (!all_positive || !fits) {
            fail("the Boolean variables do not match the values");
        }
        return mapped;
    }

    LineReader& input_;
    CnfComments result_;
    bool versioned_ = false;
    std::string puzzle_text_;
    Location puzzle_start_;
};

}  // namespace

std::string comment_text(std::string_view text) {
    std::string safe;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        const bool repeats = i > 0 && text[i - 1] == c;
        const bool is_odd_space = c == ' ' && (repeats || i == 0 || i + 1 == text.size());
        safe += c == '\\' || is_odd_space || (c == '-' && repeats) ? fmt::format("\\x{:02x}", int{c})
                                                                   : std::string(1, c);
    }
    return printable(safe);
}

void write_cnf_comments(TextSink& out, const Request& request, const Entry& entry,
                        const LiteralStore* store) {
    out.write(fmt::format("c {} {}\nc kind {}\nc source {}\nc config{}\n", format_name,
                          version_for(*entry.puzzle, store), request.kind->name,
                          comment_text(entry.where.to_string()), config_text(request.plan.config)));
    for (const auto& [name, value] : request.settings_beside_archive()) {
        out.write(fmt::format("c option {} {}\n", name, comment_text(value)));
    }
    const std::string puzzle = request.kind->format.writer.draw(*entry.puzzle, {.form = Form::archive});
    for (const std::string_view line : split_words(puzzle, "\n")) {
        out.write(fmt::format("c puzzle {}\n", comment_text(line)));
    }
    if (store != nullptr) write_variable_map(out, *entry.puzzle, *store);
}

CnfComments read_cnf_comments(LineReader& input) {
    return CommentReader(input).read();
}

}  // namespace puzzlesat::operations
