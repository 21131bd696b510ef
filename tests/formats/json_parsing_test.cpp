#include <string>
#include <utility>

#include <nlohmann/json.hpp>

#include "formats/json.hpp"
#include "harness/catch.hpp"

namespace puzzlesat::test {

TEST_CASE("a JSON object is parsed as the library parses it, with its keys in order") {
    const std::string text =
        R"({"z":[1,-2,2.5,null,true,[],{}],"a":{"z":"\u00e9\n","b":18446744073709551615},"long":")" +
        std::string(10'000, 'x') + R"("})";
    CHECK(parse_json_object(text, {}, "bad").dump() == Json::parse(text).dump());
}

TEST_CASE("JSON that is broken, too deep, no object or ambiguous is refused with its place") {
    const auto nested = [](std::size_t depth) {
        return R"({"a":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
    };
    CHECK(parse_json_object(nested(deepest_json), {}, "bad").contains("a"));
    for (const auto& [text, message] :
         {std::pair<std::string, std::string>{R"({"a":1)", "in:3: bad: parse error"},
          {"{} {}", "in:3: bad: parse error"},
          {"", "in:3: bad: parse error"},
          {"[1]", "in:3: bad"},
          {nested(deepest_json + 1), "in:3: bad: it is nested more than 32 deep"},
          {R"({"s":{"x":1,"y":2,"x":3}})", "in:3: bad: the key 'x' stands twice"}}) {
        std::string complaint;
        try {
            parse_json_object(text, {"in", 3}, "bad");
        } catch (const InputError& error) {
            complaint = error.what();
        }
        CHECK_CONTAINS(complaint, message);
    }
}

}  // namespace puzzlesat::test
