#include "formats/grid/forms/json_tree.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/json.hpp"

namespace puzzlesat::formats {

namespace {

using Type = JsonNode::Type;

/// How far the parser has read, which it does not tell by itself.
struct Progress {
    const char* next;
    std::size_t line;       ///< Of the last character that is no white space.
    std::size_t next_line;  ///< Of `next`.
};

class CountingIterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    CountingIterator(const char* at, Progress* progress) : at_(at), progress_(progress) {}

    reference operator*() const { return *at_; }
    bool operator==(const CountingIterator& other) const { return at_ == other.at_; }
    CountingIterator& operator++() {
        if (*at_ == '\n') ++progress_->next_line;
        if (static_cast<unsigned char>(*at_) > ' ') progress_->line = progress_->next_line;
        progress_->next = ++at_;
        return *this;
    }

private:
    const char* at_;
    Progress* progress_;
};

/// Makes an array a row if most of its items are cells.
void fold_into_row(JsonNode& array) {
    const auto is_leaf = [](const JsonNode& item) {
        return item.type == Type::cell || item.type == Type::string;
    };
    const auto cells = std::ranges::count(array.children, Type::cell, &JsonNode::type);
    if (!std::ranges::all_of(array.children, is_leaf) || 2 * cells < std::ssize(array.children)) return;
    array.type = Type::row;
    for (const JsonNode& item : array.children) {
        std::string cell(trim(item.text));
        std::ranges::replace(cell, ' ', '~');
        array.text += (cell.empty() ? "." : cell) + ' ';
    }
    array.children = std::vector<JsonNode>();
}

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit TreeBuilder(const Progress& progress) : progress_(progress), open_(1) {}

    bool null() override { return add(Type::cell, ""); }
    bool boolean(bool value) override { return add(Type::cell, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(Type::cell, std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(Type::cell, std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        return add(std::ranges::all_of(text, is_digit) ? Type::string : Type::cell, text);
    }
    bool string(string_t& value) override {
        constexpr std::size_t longest_cell = 3;
        std::string text = plain_characters(value);
        std::ranges::replace(text, '\0', '?');
        const Type type = trim(text).size() <= longest_cell ? Type::cell : Type::string;
        return add(type, std::move(text));
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& name) override {
        name_ = std::move(name);
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(Type::object); }
    bool start_array(std::size_t /*size*/) override { return open(Type::list); }
    bool end_object() override { return close(); }
    bool end_array() override {
        fold_into_row(open_.back());
        return close();
    }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        std::string_view cause = error.what();
        for (const std::string_view lead : {"] ", " - "}) {
            if (const std::size_t at = cause.find(lead); at != std::string_view::npos)
                cause.remove_prefix(at + lead.size());
        }
        cause_ = cause.substr(0, cause.find("; last read"));
        return false;
    }

    [[nodiscard]] const std::string& cause() const { return cause_; }
    std::vector<JsonNode> take_values() { return std::move(open_.front().children); }

private:
    JsonNode begin(Type type) {
        JsonNode node{type, progress_.line, std::exchange(name_, {})};
        node.key = field_key(node.name);
        return node;
    }

    bool add(Type type, std::string text) {
        open_.back().children.push_back(begin(type));
        open_.back().children.back().text = std::move(text);
        return true;
    }

    bool open(Type type) {
        open_.push_back(begin(type));
        if (open_.size() > deepest_json) cause_ = fmt::format("it is nested more than {} deep", deepest_json);
        return cause_.empty();
    }

    bool close() {
        JsonNode node = std::move(open_.back());
        open_.pop_back();
        open_.back().children.push_back(std::move(node));
        return true;
    }

    const Progress& progress_;
    std::vector<JsonNode> open_;  ///< The first holds the finished values.
    std::string name_;
    std::string cause_;
};

}  // namespace

const JsonNode* JsonNode::child(std::string_view child_key) const {
    const auto found = std::ranges::find(children, child_key, &JsonNode::key);
    return found == children.end() ? nullptr : &*found;
}

std::variant<std::vector<JsonNode>, JsonFault> parse_json(const Passage& passage) {
    const std::string_view text = trim(passage.text, " \t\n\x1a");
    const char* const end = text.data() + text.size();
    const std::size_t first_line = passage.line_at(passage.text.find_first_not_of(" \t\n"));
    Progress progress{end - text.size(), first_line, first_line};
    TreeBuilder builder(progress);
    while (progress.next != end) {
        constexpr bool to_the_end = false;
        constexpr bool ignore_comments = true;
        if (!nlohmann::json::sax_parse(CountingIterator(progress.next, &progress),
                                       CountingIterator(end, &progress), &builder,
                                       nlohmann::json::input_format_t::json, to_the_end, ignore_comments)) {
            return JsonFault{progress.line, "bad JSON: " + printable(builder.cause().substr(0, 200))};
        }
    }
    return builder.take_values();
}

}  // namespace puzzlesat::formats
