#include "formats/unread_rules.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::formats {

namespace {

/// These count within a word, and as two words.
constexpr std::string_view rule_stems =
    " cage killer diagonal region jigsaw thermo knight antiking inequal constraint kropki windoku "
    "consecutive "
    "sandwich renban whisper disjoint samurai skyscraper futoshiki kenken calcudoku irregular xsudoku "
    "sudokux "
    "hypersudoku squiggly nonomino greaterthan oddeven evenodd centerdot centredot asterisk girandola argyle "
    "toroidal gattai twodoku overlap kakuro precolo ";
constexpr std::string_view rule_words =
    " rule rules ruleset variant variants variation hyper arrow arrows zone zones xv parity towers diag nrc "
    "palindrome quadruple fortress clone clones sums ";
/// Of those, what is also said of classic puzzles.
constexpr std::string_view harmless_words =
    " killer region rule rules zone constraint overlap sums skyscraper ";
constexpr std::string_view variety_words = " type kind mode game category categories tag tags style genre ";
constexpr std::string_view settings_words = " options settings config params parameters properties flags ";
constexpr std::string_view prose_words = " info about comment comments note notes remark description intro ";
constexpr std::string_view metadata_words =
    " title name names id ids uuid uniqueid key hash checksum slug number index author authors by setter "
    "creator editor publisher publication copyright license licence credit credits source sources url urls "
    "href origin file filename folder path date time times timer timestamp seconds created updated modified "
    "at published rating ratings rated difficulty level grade score scores rank stats statistics meta "
    "metadata info about comment comments note notes remark description intro explanation annotation "
    "language version schema generator seed solution solutions answer answers solved solvable valid unique "
    "minimal symmetry symmetric technique techniques strategies steps moves history state saved progress "
    "complete completed done finished played favorite favourite featured public private active daily "
    "premium verified success ok status message messages response error errors results pencilmarks styles "
    "volatile size dimensions user player showoperators pagination displaycharset hint hints features "
    "current locked ";
constexpr std::string_view record_fields =
    " schema kind name format status message valid solution objective lower_bound upper_bound optimal count "
    "complete proof proof_cnf certified engine kernel config seconds stats seed unique grade minimal "
    "minimal_in_symmetry steps conflict other_solution differing fixed redundant redundant_so_far "
    "removable_together agree confirmed saved reproduce runs colors suggestions solutions_left "
    "rating technique weighted_count method ";

constexpr std::string_view words_for_off =
    " false no off none null nil na 0 00 f n classic standard normal regular default plain sudoku "
    "classicsudoku "
    "standardsudoku normalsudoku classicsudokurules standardsudokurules normalsudokurules "
    "normalsudokurulesapply "
    "standardsudokurulesapply classicsudokurulesapply ";
constexpr std::string_view words_for_on = " true yes on ";

/// In lower case, and also parted where a capital follows a small letter.
std::vector<std::string> words_of_name(std::string_view name) {
    std::vector<std::string> words;
    char last = ' ';
    for (const char c : name) {
        if (is_upper(c) || is_lower(c)) {
            if (!(is_upper(last) || is_lower(last)) || (is_lower(last) && is_upper(c))) words.emplace_back();
            words.back() += lower_case({&c, 1});
        }
        last = c;
    }
    return words;
}

std::optional<std::string> rule_named_in(std::string_view text) {
    static const std::vector<std::string_view> stems = split_words(rule_stems);
    const std::vector<std::string> words = words_of_name(text);
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (is_one_of(words[i], rule_words)) return words[i];
        const std::string with_next = i + 1 < words.size() ? words[i] + words[i + 1] : "";
        for (const std::string_view stem : stems) {
            const bool is_within = words[i].size() >= stem.size() && words[i].find(stem) != std::string::npos;
            if (is_within ||
                (with_next.size() == stem.size() && with_next[0] == stem[0] && with_next == stem))
                return std::string(stem);
        }
    }
    return std::nullopt;
}

/// Such as `r4c7`.
int count_cell_names(std::string_view text) {
    int count = 0;
    for (std::size_t at = text.find_first_of("rR"); at != std::string_view::npos;
         at = text.find_first_of("rR", at + 1)) {
        const std::size_t column = text.find_first_not_of("0123456789", at + 1);
        if (column > at + 1 && column < text.size() - 1 && to_upper(text[column]) == 'C' &&
            is_digit(text[column + 1]) && (at == 0 || !is_lower(text[at - 1])))
            ++count;
    }
    return count;
}

bool is_off(const Field& field) {
    return trim(field.text, " \t[]{}").empty()
               ? !field.is_compound
               : !field.is_compound && is_one_of(field_key(field.text), words_for_off);
}

/// `A1+A2=3`
bool relates_squares(std::string_view line) {
    const auto is_square = [](std::string_view word) {
        return word.size() == 2 && is_upper(to_upper(word[0])) && is_digit(word[1]);
    };
    return line.find_first_of("+=<>") != std::string_view::npos &&
           std::ranges::count_if(split_words(line, " \t,;:+-*/=<>!()"), is_square) > 1;
}

/// `1<2`, or `^` and `v` between two rows.
bool draws_inequalities(std::string_view line) {
    if (line.find_first_not_of("0123456789._|<>^vV \t,;") != std::string_view::npos) return false;
    const std::string_view inner = trim(line, " \t,;|<>");
    return inner.find_first_of("<>^") != std::string_view::npos ||
           (!inner.empty() && trim(inner, "v \t,;").empty());
}

}  // namespace

std::string field_key(std::string_view name) {
    std::string key = lower_case(name);
    std::erase_if(key, [](char c) { return !is_alphanumeric(c); });
    return key;
}

FieldRole role_of_field(std::string_view name) {
    const std::string key = field_key(name);
    if (is_one_of(key, metadata_words) || key == "cageborder") return FieldRole::metadata;
    if (rule_named_in(name)) return FieldRole::rule;
    const std::vector<std::string> words = words_of_name(name);
    const std::string last = words.empty() ? "" : words.back();
    if (is_one_of(last, variety_words)) return FieldRole::variety;
    if (is_one_of(last, settings_words)) return FieldRole::settings;
    const bool is_metadata =
        is_one_of(last, metadata_words) ||
        (!words.empty() && is_one_of(words.front(), " solution solved user difficulty rating techniques "));
    return is_metadata ? FieldRole::metadata : FieldRole::unknown;
}

bool is_record_field(std::string_view name) {
    return is_one_of(name, record_fields);
}

std::optional<std::string> variant_named_in(std::string_view text) {
    const std::optional<std::string> word = rule_named_in(text);
    if (word == "skyscraper" && field_key(text) != "skyscrapers")
        return std::nullopt;  // A technique of classic puzzles.
    return field_key(text) == "x" ? "x" : word;
}

bool speaks_of_a_rule(std::string_view text) {
    if (lower_case(text).find("symmetr") != std::string::npos) return false;
    return std::ranges::any_of(split_words(text, ",;:"), [](std::string_view part) {
        const std::vector<std::string> words = words_of_name(part);
        for (std::size_t i = 0; i < words.size() && (i + 3 < words.size() || words[i] != "by"); ++i) {
            const std::optional<std::string> rule =
                rule_named_in(words[i] + ' ' + (i + 1 < words.size() ? words[i + 1] : ""));
            if (rule && !is_one_of(*rule, harmless_words)) return true;
        }
        return false;
    });
}

bool is_name_of_a_variant(std::string_view title) {
    constexpr std::size_t longest = 60;
    constexpr std::string_view fillers = " sudoku puzzle daily no number queens anti non the ";
    if (title.size() > longest || !speaks_of_a_rule(title)) return false;
    std::vector<std::string> words = words_of_name(title.substr(0, title.find(',')));
    std::erase_if(words,
                  [&](const std::string& word) { return word.size() == 1 || is_one_of(word, fillers); });
    return std::ranges::all_of(words,
                               [](const std::string& word) {
                                   return (word != "variant" && rule_named_in(word)) ||
                                          is_one_of(word, " center centre dot king odd even greater than ");
                               }) &&
           speaks_of_a_rule(title.substr(0, title.find(',')));
}

std::string states_a_rule(std::string_view subject) {
    return fmt::format("{} states a rule that this version does not read", subject);
}

std::string not_understood(const Field& field) {
    return fmt::format("the {} {} is not understood, and could change the answer", field.noun,
                       in_quotes(field.name));
}

std::optional<std::string> objection_to(const Field& field) {
    if (is_off(field)) return std::nullopt;
    const FieldRole role = role_of_field(field.name);
    const std::string key = field_key(field.name);
    // Our own names, such as `windoku:1`, are those of files.
    const bool is_title = key == "title" || (key == "name" && field.text.find(':') == std::string_view::npos);
    const bool is_prose = role == FieldRole::unknown || is_one_of(key, prose_words);
    const bool tells_a_rule = is_title ? is_name_of_a_variant(field.text)
                                       : is_prose && !field.is_compound && speaks_of_a_rule(field.text);
    if (role == FieldRole::metadata && !tells_a_rule) return std::nullopt;
    const std::string subject = fmt::format("the {} {}", field.noun, in_quotes(field.name));
    if (role == FieldRole::rule) return states_a_rule(subject);
    if (tells_a_rule) return states_a_rule(fmt::format("{}, with {},", subject, in_quotes(field.text)));

    constexpr std::size_t longest_name_of_a_variant = 24;
    const bool may_name_variant =
        role == FieldRole::variety || field.text.size() <= longest_name_of_a_variant;
    if (const auto variant = may_name_variant ? variant_named_in(field.text) : std::nullopt)
        return states_a_rule(fmt::format("{}, with {},", subject, in_quotes(*variant)));
    if (role == FieldRole::variety) return std::nullopt;
    const bool is_on =
        is_one_of(field_key(field.text), words_for_on) || (field.text == "1" && (key == "x" || key == "isx"));
    const bool has_structure = field.is_compound || count_cell_names(field.text) > 0 ||
                               field.text.find_first_of("[{<>") != std::string_view::npos;
    return is_on || has_structure ? std::optional(not_understood(field)) : std::nullopt;
}

std::optional<std::string> objection_to_comment(std::string_view comment) {
    comment = trim(comment, " \t#");
    if (comment.starts_with("puzzle ")) return std::nullopt;  // Ours, with the name of a file.
    const std::size_t sign = std::min(comment.find_first_of(":="), comment.size());
    const std::string key = field_key(comment.substr(0, sign));
    const bool is_setting =
        is_one_of(key, " rule rules variant type ") && speaks_of_a_rule(comment.substr(sign));
    // One that names cells is a clue that has been switched off.
    const bool is_title = count_cell_names(comment) == 0 && is_name_of_a_variant(comment);
    return is_setting || is_title ? std::optional(states_a_rule(in_quotes(comment))) : std::nullopt;
}

std::optional<std::string> objection_to_line(std::string_view line) {
    line = trim(line, " \t,;");
    if (line.find("=>") != std::string_view::npos) return std::nullopt;  // A step of a solution.
    if (draws_inequalities(line))
        return states_a_rule(fmt::format("{}, with its inequalities,", in_quotes(line)));
    const std::size_t end_of_key = std::min(line.find_first_of(":=~,;\t0123456789"), line.size());
    const std::string_view key = trim(line.substr(0, end_of_key), " .[]\"");
    const std::string_view value = trim(line.substr(end_of_key), " :=~,;\t\"");
    const std::size_t words = split_words(key).size();
    const bool has_sign = line.substr(end_of_key).find_first_of(":=") == 0;

    // `Killer` is also a grade of classic puzzles, and `Skyscraper` a technique.
    const bool is_heading =
        value.empty() && (has_sign || words == 1) && !is_one_of(field_key(key), " killer skyscraper ");
    const bool is_setting = has_sign || is_one_of(field_key(value), words_for_on);
    const bool is_clue = words == 1 && split_words(value, " \t,;:").size() > 2 &&
                         value.find_first_of("-/") == std::string_view::npos;
    const FieldRole role = words <= 3 ? role_of_field(key) : FieldRole::unknown;
    const bool is_constraint_string =
        line.size() > 3 && line[0] == '.' &&
        (line[1] == '~' || (is_upper(line[1]) && is_lower(line[2]) && is_lower(line[3])));
    const int cells = count_cell_names(line);
    const bool is_sentence = words_of_name(line).size() > 4 && speaks_of_a_rule(line);
    if (is_constraint_string || is_sentence || is_name_of_a_variant(line) || relates_squares(line) ||
        cells > 1 || (cells == 1 && rule_named_in(line)) ||
        (role == FieldRole::rule && (is_heading || ((is_setting || is_clue) && !is_off({{}, key, value})))) ||
        (role == FieldRole::variety && has_sign && variant_named_in(value)))
        return states_a_rule(in_quotes(line));
    return std::nullopt;
}

}  // namespace puzzlesat::formats
