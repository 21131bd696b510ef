// Lists of rules in JSON.

#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/variant/building.hpp"
#include "formats/variant/readers.hpp"
#include "formats/variant/rule_text.hpp"

namespace puzzlesat::formats {

namespace {

using NodeType = JsonNode::Type;

constexpr std::string_view keys_of_rule_lists = "rules constraints";

/// Whether a field lists clues, rather than holding a switch or a map.
bool lists_clues(const JsonNode& field) {
    const bool is_list = field.type == NodeType::list ||
                         (field.type == NodeType::row && is_one_of(field.key, keys_of_rule_lists));
    const RuleType* type = rule_type_named(field.name);
    return is_list && !field.is_off() &&
           (is_one_of(field.key, keys_of_rule_lists) ||
            (type != nullptr && type->extent != Extent::none && type->name != "grid"));
}

std::string operator_of(const JsonNode& clue) {
    return lower_case(clue.text_of("op") + clue.text_of("operator") + clue.text_of("operation"));
}

/// The rule of KenKen that an operator stands for, or nothing.
std::string_view operation_called(std::string_view sign) {
    constexpr auto operations =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"add", "+ = add"},
                                                                      {"subtract", "- subtract"},
                                                                      {"multiply", "* x \u00d7 multiply"},
                                                                      {"divide", "/ \u00f7 divide"}});
    for (const auto& [name, signs] : operations) {
        if (is_one_of(sign, signs)) return name;
    }
    return {};
}

/// Reads puzzlesat's `rules`, ipuz's `kind`, `zones` and `cages`, and the like in other programs' JSON.
class JsonRuleReader {
public:
    JsonRuleReader(const JsonNode& object, RawGrid& grid) : object_(object), grid_(grid) {
        const JsonNode* kinds = object.child("kind");
        for (const JsonNode& kind : kinds != nullptr ? kinds->items() : std::vector<JsonNode>()) {
            const std::size_t at = kind.text.find("ipuz.org/sudoku");
            if (at == std::string::npos) continue;
            const std::string_view path =
                std::string_view(kind.text).substr(at, kind.text.find('#', at) - at);
            ipuz_kinds_.emplace(path.substr(path.rfind('/') + 1));
        }
    }

    bool read(const JsonNode& field) {
        if (is_ipuz() && is_one_of(field.key, "kind boxes charset")) return true;
        if (!lists_clues(field)) return false;
        const RuleType* type =
            is_one_of(field.key, keys_of_rule_lists) ? nullptr : rule_type_named(field.name);
        const auto is_row_of_labels = [](const JsonNode& item) {
            return item.type == NodeType::row ||
                   (item.type == NodeType::string && cells_named(trim(item.text).substr(0, 4), 0).empty());
        };
        if (type != nullptr && type->name == "region" &&
            std::ranges::all_of(field.children, is_row_of_labels))
            return false;
        for (const JsonNode& item : field.items()) read_item(item, type, field);
        return true;
    }

    void finish() {
        const int base = first_number();
        std::vector<Places> regions;
        for (Clue& clue : clues_) {
            for (const std::size_t at : clue.numbered)
                clue.rule.cells[at] = clue.rule.cells[at] - Place{base, base};
            if (clue.is_reversed) std::ranges::reverse(clue.rule.cells);
            const bool is_piece = clue.rule.is("distinct") && ipuz_kinds_.contains("jigsawsudoku") &&
                                  std::ssize(regions) < grid_.side;
            if (is_piece || (clue.rule.is("region") && clue.is_foreign)) {
                regions.push_back(std::move(clue.rule.cells));
            } else {
                grid_.rules.add(std::move(clue.rule), clue.line);
            }
        }
        if (!regions.empty()) add_regions(grid_, std::move(regions), object_.line);
        if (is_ipuz()) apply_ipuz_fields();
        if (has_operators_ && !grid_.stated.box) grid_.rules.add_once("no-boxes", object_.line);
    }

private:
    struct Clue {
        Rule rule;
        std::size_t line;
        bool is_foreign;  ///< It is not from a list of `rules`.
        bool is_reversed = false;
        std::vector<std::size_t> numbered =
            {};  ///< Its cells that are pairs of numbers, which may count from 0 or 1.
    };

    [[nodiscard]] bool is_ipuz() const { return !ipuz_kinds_.empty(); }

    void read_item(const JsonNode& item, const RuleType* type, const JsonNode& field) {
        const bool is_text = item.type == NodeType::string || item.type == NodeType::cell;
        // Without a sign, there is no telling which way an inequality goes.
        if (field.key.starts_with("inequal")) type = nullptr;
        if (is_text) {
            if (read_rule(item.text, item.line, grid_.rules) ||
                (type != nullptr &&
                 read_rule(fmt::format("{} {}", type->name, item.text), item.line, grid_.rules)))
                return;
            throw VariantError(item.line, fmt::format("in {}, {} is no rule that this version reads",
                                                      in_quotes(field.name), in_quotes(item.text)));
        }
        Clue clue{{type}, item.line, type != nullptr};
        if (item.type == NodeType::object) {
            for (const JsonNode& member : item.children) read_member(member, clue);
        } else {
            read_cells(item, clue);
        }
        if (clue.rule.type == nullptr && is_one_of(operator_of(item), "< >"))
            clue.rule.type = rule_type_named("greater");
        if (clue.rule.type == nullptr) {
            throw VariantError(
                item.line,
                fmt::format(
                    R"(an item of {} does not say what it is; write {{"rule": "cage", ...}} or "r1c1 < r1c2")",
                    in_quotes(field.name)));
        }
        clue.rule.is("cage") ? settle_cage(clue.rule, item) : settle_operator(clue, item);
        clues_.push_back(std::move(clue));
    }

    /// Outside a cage it can only turn an inequality, or repeat what the rule says.
    static void settle_operator(Clue& clue, const JsonNode& item) {
        const std::string sign = operator_of(item);
        const std::string_view name = clue.rule.type->name;
        if (name == "greater" && is_one_of(sign, "< >")) {
            clue.is_reversed = sign == "<";
        } else if (field_key(item.text_of("rule") + item.text_of("type")).starts_with("inequal")) {
            throw VariantError(item.line, R"(an inequality needs an "op", which is "<" or ">")");
        } else if (!sign.empty() && operation_called(sign) != (name == "sum" ? "add" : name)) {
            throw VariantError(
                item.line, fmt::format("the rule '{}' cannot have the operator {}", name, in_quotes(sign)));
        }
    }

    void read_member(const JsonNode& member, Clue& clue) {
        if (is_one_of(member.key, "rule type")) {
            clue.rule.type = rule_type_named(member.text);
            if (clue.rule.type == nullptr)
                throw VariantError(member.line, "there is no rule called " + in_quotes(member.text));
        } else if (is_one_of(member.key, "cells path line")) {
            read_cells(member, clue);
        } else if (member.key == "rect" && is_ipuz()) {
            read_rectangle(member, clue);
        } else if (is_one_of(member.key, "value values sum total target")) {
            for (const JsonNode& number : member.items()) {
                if (!number.text.empty() || !number.children.empty())
                    clue.rule.numbers.push_back(whole_number(number.text, number.line));
            }
        } else if (!is_one_of(member.key, "id color colour style comment op operator operation")) {
            throw VariantError(member.line, not_understood({"field", member.name, {}}));
        }
    }

    void add_numbered(int first, int second, std::size_t line, Clue& clue) {
        if (std::min(first, second) < 0 || std::max(first, second) > grid_.side)
            throw VariantError(line, fmt::format("[{}, {}] is not in the grid", first, second));
        check_cells_in_rules(++cell_count_, line);
        clue.numbered.push_back(clue.rule.cells.size());
        clue.rule.cells.push_back(is_ipuz() ? Place{second, first} : Place{first, second});
    }

    void read_cells(const JsonNode& list, Clue& clue) {
        for (const JsonNode& item : list.items()) {
            std::vector<JsonNode> parts = item.items();
            if (item.type == NodeType::object && item.child("row") != nullptr && item.children.size() == 2)
                parts = {*item.child("row"), item.children[item.children[0].key == "row" ? 1 : 0]};
            if (parts.size() == 2 && (item.type == NodeType::row || parts[1].key.starts_with("col"))) {
                add_numbered(whole_number(parts[0].text, item.line), whole_number(parts[1].text, item.line),
                             item.line, clue);
                continue;
            }
            const std::vector<std::string_view> words = split_words(item.text, " ,");
            for (const std::string_view word : words.empty() ? std::vector<std::string_view>(1) : words) {
                const Places cells = cells_named(word, item.line);
                if (cells.empty())
                    throw VariantError(item.line,
                                       R"(a cell must be a name such as "r1c2", or [row, column])");
                check_cells_in_rules(cell_count_ += cells.size(), item.line);
                clue.rule.cells.insert(clue.rule.cells.end(), cells.begin(), cells.end());
            }
        }
    }

    void read_rectangle(const JsonNode& corners, Clue& clue) {
        std::vector<int> numbers;
        for (const JsonNode& number : corners.items())
            numbers.push_back(whole_number(number.text, corners.line));
        if (numbers.size() != 4) throw VariantError(corners.line, "\"rect\" needs four numbers");
        for (int row = numbers[1]; row <= numbers[3]; ++row) {
            for (int column = numbers[0]; column <= numbers[2]; ++column)
                add_numbered(column, row, corners.line, clue);
        }
    }

    /// A cage with an operator is KenKen's, in which digits may repeat.
    void settle_cage(Rule& rule, const JsonNode& item) {
        const std::string sign = operator_of(item);
        const bool is_kenken = ipuz_kinds_.contains("calcudoku");
        if (rule.numbers == std::vector{0}) rule.numbers.clear();
        if ((sign.empty() && !is_kenken) || (sign == "+" && is_ipuz() && !is_kenken)) return;
        const std::string_view name = rule.cells.size() == 1 ? "add" : operation_called(sign);
        if (name.empty())
            throw VariantError(item.line, "a cage's operator must be +, -, * or /; got " + in_quotes(sign));
        rule.type = make_rule(name).type;
        has_operators_ = true;
    }

    /// Whether pairs of numbers count from 0 or from 1.
    [[nodiscard]] int first_number() const {
        std::set<int> numbers;
        for (const Clue& clue : clues_) {
            for (const std::size_t at : clue.numbered)
                numbers.insert({clue.rule.cells[at].row, clue.rule.cells[at].column});
        }
        if (numbers.empty()) return 0;
        if (numbers.contains(0) != numbers.contains(grid_.side)) return numbers.contains(0) ? 0 : 1;
        if (ipuz_kinds_.contains("hypersudoku") && !numbers.contains(0)) return numbers.contains(1) ? 0 : 1;
        throw VariantError(
            clues_.front().line,
            R"(there is no telling whether rows and columns count from 0 or from 1; write the cells as "r1c2")");
    }

    void apply_ipuz_fields() {
        constexpr auto kinds =
            std::to_array<std::pair<std::string_view, std::string_view>>({{"sudoku", ""},
                                                                          {"wordoku", ""},
                                                                          {"latinsquare", "no-boxes"},
                                                                          {"calcudoku", "no-boxes"},
                                                                          {"diagonalsudoku", "diagonal"},
                                                                          {"hypersudoku", "windoku"},
                                                                          {"jigsawsudoku", "region"},
                                                                          {"killersudoku", "cage"}});
        for (const std::string& kind : ipuz_kinds_) {
            const auto* known = std::ranges::find(kinds, kind, [](const auto& row) { return row.first; });
            if (known == kinds.end())
                throw VariantError(object_.line, "there is no ipuz kind called " + in_quotes(kind));
            // Zones say themselves where the windows are.
            if (kind != "hypersudoku" || !grid_.rules.has("distinct"))
                read_rule(known->second, object_.line, grid_.rules);
        }
        const std::string boxes = object_.text_of("boxes");
        if (boxes == "false") grid_.rules.add_once("no-boxes", object_.line);
        if (boxes == "true" && (has_operators_ || grid_.rules.has("no-boxes")))
            throw VariantError(object_.line, "\"boxes\" is true, but this kind of puzzle has none");
        if (!grid_.rules.rules.empty()) grid_.format = GridFormat::ipuz;
        apply_charset(object_.text_of("charset"));
    }

    /// Its symbols stand for the digits in their order there, unless they are an alphabet of ours. A 0 is a
    /// blank, unless `empty` names another.
    void apply_charset(const std::string& charset) {
        constexpr std::string_view symbols = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        const bool is_zero_blank = object_.child("empty") == nullptr || object_.text_of("empty") == "0";
        if (std::ssize(charset) != grid_.side || symbols.starts_with(charset) ||
            symbols.substr(9).starts_with(charset) ||
            (is_zero_blank && charset.find('0') != std::string::npos))
            return;
        const std::vector<Symbol> letters(charset.begin(), charset.end());
        for (Symbol& cell : grid_.cells) {
            const auto found = std::ranges::find(letters, cell);
            if (found != letters.end())
                cell = Symbol::from_text(std::to_string(found - letters.begin() + 1)).value();
        }
    }

    const JsonNode& object_;
    RawGrid& grid_;
    std::set<std::string, std::less<>> ipuz_kinds_;
    std::vector<Clue> clues_;
    std::size_t cell_count_ = 0;
    bool has_operators_ = false;
};

}  // namespace

std::optional<RawGrid> blank_grid_for(const JsonNode& object) {
    const JsonNode* size = object.child("n") != nullptr ? object.child("n") : object.child("size");
    const auto states_rules = [](const JsonNode& field) {
        return lists_clues(field) ||
               (is_one_of(field.key, keys_of_rule_lists) && is_meant_as_rule(field.text));
    };
    if (size == nullptr || std::ranges::none_of(object.children, states_rules)) return std::nullopt;
    RawGrid grid = blank_grid(whole_number(size->text, size->line), object.line, GridFormat::json);
    if (const std::string fault = describe_by(object, *size, grid); !fault.empty())
        throw VariantError(object.line, fault);
    return grid;
}

std::vector<const JsonNode*> read_json_rules(const JsonNode& object, RawGrid& grid,
                                             const GridRequest& request) {
    JsonRuleReader reader(object, grid);
    std::vector<const JsonNode*> read;
    for (const JsonNode& field : object.children) {
        if (std::ranges::count(request.metadata, field.key) == 0 && reader.read(field))
            read.push_back(&field);
    }
    reader.finish();
    if (!grid.rules.rules.empty() && grid.stated.box && request.boxes == Boxes::none)
        grid.format = GridFormat::variant;
    return read;
}

}  // namespace puzzlesat::formats
