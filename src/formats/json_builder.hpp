#pragma once

#include <stdexcept>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/json.hpp"

namespace puzzlesat::formats {

/// Thrown by a parse. A syntax error has the library's own message.
struct JsonError : std::runtime_error {
    JsonError(const std::string& cause, bool syntax) : std::runtime_error(cause), is_syntax(syntax) {}
    bool is_syntax;
};

/// Feeds a text to the library's parser, which by itself neither tells its line nor heeds a deadline.
class JsonInput {
public:
    JsonInput(std::string_view text, std::size_t first_line, const Deadline& deadline)
        : unread_(text), line_(first_line), next_line_(first_line), deadline_(deadline) {}

    enum class Syntax : std::uint8_t { one_value, values_and_comments };
    /// Throws what the handler throws. Throws Stopped once less time is left than it has taken, since using
    /// and freeing the result takes as long again.
    void parse(Syntax syntax, nlohmann::json_sax<Json>& handler);

    /// Of the last character that was read and is no white space.
    [[nodiscard]] std::size_t line() const { return line_; }

private:
    class Iterator;

    std::string_view unread_;
    std::size_t line_;
    std::size_t next_line_;
    const Deadline& deadline_;
    Stopwatch watch_;
};

/// Builds trees of bounded depth from the parser's events, in linear time: the library's own way looks
/// through an object at each new key. `Tree` makes a `Node` of a `scalar`, an `array` and an `object`.
template <class Tree>
class JsonBuilder final : public nlohmann::json_sax<Json> {
public:
    using Node = typename Tree::Node;

    /// The values at the top level. Throws JsonError and Stopped.
    static std::vector<Node> build(JsonInput& input, JsonInput::Syntax syntax) {
        JsonBuilder builder(input);
        input.parse(syntax, builder);
        return std::move(builder.open_.front().values);
    }

    bool null() override { return scalar(nullptr); }
    bool boolean(bool value) override { return scalar(value); }
    bool number_integer(number_integer_t value) override { return scalar(value); }
    bool number_unsigned(number_unsigned_t value) override { return scalar(value); }
    bool number_float(number_float_t value, const string_t& spelling) override {
        return scalar(value, spelling);
    }
    bool string(string_t& value) override { return scalar(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }

    bool start_array(std::size_t /*size*/) override { return open(); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool key(string_t& name) override {
        open_.back().keys.push_back(std::move(name));
        return true;
    }
    bool end_array() override {
        Container array = close();
        return add(Tree::array(std::move(array.values), array.line));
    }
    bool end_object() override {
        Container object = close();
        return add(Tree::object(std::move(object.keys), std::move(object.values), object.line));
    }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        throw JsonError(error.what(), true);
    }

private:
    struct Container {
        std::size_t line = 0;
        std::vector<std::string> keys = {};
        std::vector<Node> values = {};
    };

    explicit JsonBuilder(const JsonInput& input) : input_(input) {}

    bool scalar(Json value, std::string_view spelling = {}) {
        return add(Tree::scalar(std::move(value), spelling, input_.line()));
    }
    bool add(Node node) {
        open_.back().values.push_back(std::move(node));
        return true;
    }
    bool open() {
        if (open_.size() > deepest_json)
            throw JsonError(fmt::format("it is nested more than {} deep", deepest_json), false);
        open_.push_back({input_.line()});
        return true;
    }
    Container close() {
        Container last = std::move(open_.back());
        open_.pop_back();
        return last;
    }

    const JsonInput& input_;
    std::vector<Container> open_ = std::vector<Container>(1);  ///< The first holds the finished values.
};

}  // namespace puzzlesat::formats
