#include "formats/json.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/json_builder.hpp"
#include "formats/unread_rules.hpp"

namespace puzzlesat::formats {

namespace {

/// The library's own values.
struct PlainTree {
    using Node = Json;

    static Json scalar(Json value, std::string_view /*spelling*/, std::size_t /*line*/) { return value; }
    static Json array(std::vector<Json> values, std::size_t /*line*/) { return values; }
    static Json object(std::vector<std::string> keys, std::vector<Json> values, std::size_t /*line*/) {
        Json::object_t members;
        members.reserve(keys.size());
        for (std::size_t i = 0; i < keys.size(); ++i) members.emplace_back(keys[i], std::move(values[i]));
        std::ranges::sort(keys);
        const auto repeated = std::ranges::adjacent_find(keys);
        if (repeated != keys.end())
            throw JsonError(fmt::format("the key {} stands twice", in_quotes(*repeated)), false);
        return members;
    }
};

}  // namespace

class JsonInput::Iterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    explicit Iterator(JsonInput& input) : input_(&input) {}

    reference operator*() const { return input_->unread_.front(); }
    /// The parser compares it with the end alone.
    bool operator==(const Iterator& /*end*/) const { return input_->unread_.empty(); }
    Iterator& operator++() {
        constexpr std::size_t bytes_between_checks = 4096;
        if (input_->unread_.size() % bytes_between_checks == 0)
            input_->deadline_.check(input_->watch_.seconds());
        if (**this == '\n') ++input_->next_line_;
        if (static_cast<unsigned char>(**this) > ' ') input_->line_ = input_->next_line_;
        input_->unread_.remove_prefix(1);
        return *this;
    }

private:
    JsonInput* input_;
};

void JsonInput::parse(Syntax syntax, nlohmann::json_sax<Json>& handler) {
    const bool is_strict = syntax == Syntax::one_value;
    deadline_.check();
    for (bool is_first = is_strict; is_first || (!is_strict && !unread_.empty()); is_first = false)
        Json::sax_parse(Iterator(*this), Iterator(*this), &handler, Json::input_format_t::json, is_strict,
                        !is_strict);
}

Json parse_json_object(std::string_view text, const Location& where, std::string_view complaint,
                       const Deadline& deadline) {
    JsonInput input(text, where.line, deadline);
    try {
        Json value = std::move(JsonBuilder<PlainTree>::build(input, JsonInput::Syntax::one_value).front());
        if (!value.is_object()) throw InputError(where, std::string(complaint));
        return value;
    } catch (const JsonError& error) {
        throw InputError(where,
                         fmt::format("{}: {}", complaint, error.is_syntax ? cause_of(error) : error.what()));
    }
}

void refuse_unread_fields(const Json& object, std::string_view read, const Location& where) {
    const std::vector<std::string_view> names = split_words(read);
    for (const auto& [name, value] : object.items()) {
        if (std::ranges::count(names, name) > 0 || value.empty() ||
            (object.contains("schema") && is_record_field(name)))
            continue;
        const std::string text = value.is_string()       ? value.get<std::string>()
                                 : value.is_structured() ? ""
                                                         : value.dump();
        if (const auto objection = objection_to({"field", name, text, value.is_structured()}))
            throw InputError(where, *objection);
    }
}

std::string cause_of(const std::exception& json_error) {
    constexpr std::size_t longest = 200;
    const std::string_view message = json_error.what();
    return printable(message.substr(message.find(' ') + 1, longest));
}

bool is_json(std::string_view text) {
    return Json::accept(text);
}

}  // namespace puzzlesat::formats
