#include "formats/json.hpp"

#include <algorithm>
#include <array>
#include <istream>
#include <streambuf>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/unread_rules.hpp"

namespace puzzlesat::formats {

namespace {

/// A text as a stream that looks at a deadline between blocks.
class PacedText final : public std::streambuf {
public:
    PacedText(std::string_view text, const Deadline& deadline) : unread_(text), deadline_(deadline) {}

private:
    int_type underflow() override {
        if (unread_.empty()) return traits_type::eof();
        deadline_.check(watch_.seconds());
        const std::size_t size = unread_.copy(block_.data(), block_.size());
        unread_.remove_prefix(size);
        setg(block_.data(), block_.data(), block_.data() + size);
        return traits_type::to_int_type(block_.front());
    }

    std::string_view unread_;
    const Deadline& deadline_;
    Stopwatch watch_;
    std::array<char, 4096> block_{};
};

/// Takes the events of the library's parser.
class JsonBuilder {
public:
    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(Json::number_integer_t value) { return add(value); }
    bool number_unsigned(Json::number_unsigned_t value) { return add(value); }
    bool number_float(double value, const std::string& /*text*/) { return add(value); }
    bool string(std::string& value) { return add(std::move(value)); }
    bool binary(Json::binary_t& value) { return add(std::move(value)); }
    bool start_object(std::size_t /*size*/) { return open(); }
    bool start_array(std::size_t /*size*/) { return open(); }

    bool key(std::string& name) {
        open_.back().keys.push_back(std::move(name));
        return true;
    }

    bool end_array() { return close(std::move(open_.back().values)); }

    bool end_object() {
        auto& [keys, values] = open_.back();
        Json::object_t members;
        members.reserve(keys.size());
        for (std::size_t i = 0; i < keys.size(); ++i) members.emplace_back(keys[i], std::move(values[i]));
        std::ranges::sort(keys);
        const auto repeated = std::ranges::adjacent_find(keys);
        if (repeated != keys.end()) return fail(fmt::format("the key {} stands twice", in_quotes(*repeated)));
        return close(std::move(members));
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) {
        return fail(cause_of(error));
    }

    [[nodiscard]] Json& result() { return open_.front().values.front(); }
    [[nodiscard]] const std::string& cause() const { return cause_; }

private:
    struct Container {
        std::vector<std::string> keys;
        Json::array_t values;
    };

    bool add(Json value) {
        open_.back().values.push_back(std::move(value));
        return true;
    }

    bool open() {
        if (open_.size() > deepest_json)
            return fail(fmt::format("it is nested more than {} deep", deepest_json));
        open_.emplace_back();
        return true;
    }

    bool close(Json value) {
        open_.pop_back();
        return add(std::move(value));
    }

    bool fail(std::string cause) {
        cause_ = std::move(cause);
        return false;
    }

    std::vector<Container> open_ = std::vector<Container>(1);  ///< The first is there to hold the result.
    std::string cause_;
};

}  // namespace

Json parse_json_object(std::string_view text, const Location& where, std::string_view complaint,
                       const Deadline& deadline) {
    PacedText paced(text, deadline);
    std::istream stream(&paced);
    JsonBuilder builder;
    if (!Json::sax_parse(stream, &builder))
        throw InputError(where, fmt::format("{}: {}", complaint, builder.cause()));
    if (!builder.result().is_object()) throw InputError(where, std::string(complaint));
    return std::move(builder.result());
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

}  // namespace puzzlesat::formats
