#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "encoders/dimacs/dimacs.hpp"
#include "formats/boolean/solutions.hpp"
#include "formats/catalog.hpp"
#include "formats/folding.hpp"
#include "formats/reading.hpp"
#include "puzzles/linear_objective.hpp"
#include "puzzles/max_sat.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::array wcnf_options{bound_option};
constexpr std::size_t most_wcnf_clauses = 100'000'000;

/// Both forms: with `h` before a hard clause, or with a header that names the least weight of one.
class WcnfReader {
public:
    explicit WcnfReader(LineReader& input) : input_(input) {}

    std::unique_ptr<MaxSat> read(std::optional<Value> bound) && {
        std::vector<std::string_view> words = next_dimacs_words(input_);
        if (words.empty() && input_.line_number() == 0) throw InputError(input_.at(0), "there is no formula");
        if (!words.empty() && lower_case(words[0]) == "p") {
            read_header(words);
            words = next_dimacs_words(input_);
        }
        for (; !words.empty(); words = next_dimacs_words(input_)) {
            for (const std::string_view word : words)
                is_inside_clause_ ? read_literal(word) : read_weight(word);
            // Without a header's count, nothing else would show that the next weight was taken for a literal.
            if (is_inside_clause_ && !promised_)
                throw InputError(input_.here(), "the clause does not end in 0 on its line");
        }
        if (is_inside_clause_) throw InputError(input_.here(), "the last clause does not end in 0");
        if (const std::size_t count = hard_->clause_count() + soft_.size(); promised_ && *promised_ != count)
            throw InputError(input_.here(), broken_promise(*promised_, "clause", count));
        return std::make_unique<MaxSat>(std::move(hard_), std::move(soft_), bound);
    }

private:
    void read_header(std::span<const std::string_view> words) {
        const bool has_top = words.size() == 5;
        if ((has_top || words.size() == 4) && lower_case(words[1]) == "wcnf") {
            most_variables_ = parse_integer(words[2]).value_or(-1);
            promised_ = parse_integer<std::uint64_t>(words[3]);
            top_ = has_top ? parse_integer<std::uint64_t>(words[4]) : std::nullopt;
        }
        if (!promised_ || most_variables_ < 0 || has_top != top_.has_value())
            throw InputError(input_.here(),
                             "expected 'p wcnf VARIABLES CLAUSES', and perhaps the weight of a hard clause");
        if (most_variables_ > most_cnf_variables)
            throw InputError(input_.here(), fmt::format("the limit is {} variables", most_cnf_variables));
        check_clause_count(*promised_);
        hard_->make_room_for(most_variables_);
    }

    void check_clause_count(std::size_t count) const {
        if (count > most_wcnf_clauses)
            throw InputError(input_.here(), fmt::format("the limit is {} clauses", most_wcnf_clauses));
        if (count > promised_.value_or(count))
            throw InputError(input_.here(), broken_promise(*promised_, "clause"));
    }

    void read_weight(std::string_view word) {
        check_clause_count(hard_->clause_count() + soft_.size() + 1);
        is_inside_clause_ = true;
        weight_ = parse_integer<std::uint64_t>(word);
        if (!weight_ && lower_case(word) != "h")
            throw InputError(
                input_.here(),
                "a clause starts with 'h' or a whole weight from 0 to 2^64, not " + in_quotes(word));
        if (top_ && weight_ >= top_) weight_.reset();
        total_weight_ += weight_.value_or(0);
        if (total_weight_ > most_weight)
            throw InputError(input_.here(), "the soft clauses weigh 2^62 or more together");
    }

    void read_literal(std::string_view word) {
        if (const int literal = read_dimacs_literal(word, most_variables_, input_); literal != 0) {
            hard_->make_room_for(clause_.emplace_back(literal).variable());
            return;
        }
        if (weight_) {
            MaxSat::SoftClause& soft =
                soft_.emplace_back(MaxSat::SoftClause{static_cast<Value>(*weight_), {}});
            for (const Lit lit : clause_) soft.literals.push_back(lit.dimacs());
        } else {
            hard_->add_clause(clause_);
        }
        clause_.clear();
        is_inside_clause_ = false;
    }

    LineReader& input_;
    int most_variables_ = most_cnf_variables;
    std::optional<std::uint64_t> promised_;
    std::optional<std::uint64_t> top_;
    std::unique_ptr<CnfFormula> hard_ = std::make_unique<CnfFormula>(0);
    std::vector<MaxSat::SoftClause> soft_;
    Int128 total_weight_ = 0;
    bool is_inside_clause_ = false;
    std::optional<std::uint64_t> weight_;  ///< Nothing for a hard clause.
    std::vector<Lit> clause_;
};

/// In the form with a header, which alone can say that there are variables in no clause.
std::string as_wcnf(const MaxSat& problem) {
    Value top = 1;
    for (const MaxSat::SoftClause& clause : problem.soft()) top += clause.weight;
    const CnfFormula& hard = problem.hard();
    std::string text = fmt::format("p wcnf {} {} {}\n", problem.variable_count(),
                                   hard.clause_count() + problem.soft().size(), top);
    for (std::size_t index = 0; index < hard.clause_count(); ++index)
        text += fmt::format("{} {}", top, ended_by_zero(hard.clause(index)));
    for (const auto& [weight, literals] : problem.soft())
        text += fmt::format("{} {}", weight, ended_by_zero(literals));
    return text;
}

std::string draw_wcnf(const MaxSat& problem, const Picture& picture) {
    if (picture.solution == nullptr)
        return picture.form == Form::line ? fold_lines(as_wcnf(problem)) : as_wcnf(problem);
    return fmt::format("{}{}\n", picture.form == Form::line && !picture.solution->empty() ? "" : "v ",
                       fmt::join(*picture.solution, ""));
}

void describe_wcnf(const MaxSat& problem, Json& object) {
    object["variables"] = problem.variable_count();
    object["hard_clauses"] = problem.hard().clause_count();
    object["soft_clauses"] = problem.soft().size();
    object["wcnf"] = as_wcnf(problem);
}

}  // namespace

Format wcnf_format() {
    const Format::Reader reader{
        .puzzles =
            [](std::unique_ptr<LineReader> input, const Settings& settings) {
                return make_single_reader(
                    unfold_lines(with_plain_characters(std::move(input)), Comments::dimacs),
                    [bound = bound_setting(settings)](LineReader& lines) {
                        return Entry{lines.at(0), WcnfReader(lines).read(bound), {}, {}, "wcnf"};
                    });
            },
        .solutions = read_optimiser_solutions,
        .is_inline =
            [](std::string_view argument) {
                return has_several_lines(argument) || argument.ends_with(" 0") || is_like_literals(argument);
            },
        .options = wcnf_options,
        .is_slow = true,
    };
    return {"wcnf",
            reader,
            {.draw = downcast<draw_wcnf>,
             .describe = downcast<describe_wcnf>,
             .describe_solution = describe_literals,
             .text_extension = "wcnf"},
            {.text_of_json = [](const Json& object) { return object.at("wcnf").get<std::string>(); },
             .json_fields = "variables hard_clauses soft_clauses wcnf",
             .folding = Comments::dimacs,
             .title = "c puzzle ",
             .opening = "p wcnf "}};
}

}  // namespace puzzlesat::formats
