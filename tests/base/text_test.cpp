#include "base/text.hpp"

#include "base/csv.hpp"
#include "base/random.hpp"
#include "harness/catch.hpp"

namespace puzzlesat::test {

TEST_CASE("printable keeps UTF-8 and escapes everything else") {
    CHECK(printable("caf\xc3\xa9 \xe2\x82\xac") == "caf\xc3\xa9 \xe2\x82\xac");
    CHECK(printable("a\nb\x1b[m") == "a\\x0ab\\x1b[m");
    CHECK(printable("\xff\xc3") == "\\xff\\xc3");
    CHECK(printable("\xed\xa0\x80") == "\\xed\\xa0\\x80");
}

TEST_CASE("users' text stays text in XML and CSV") {
    CHECK(escape_xml("<a&\"b\">") == "&#60;a&#38;&#34;b&#34;&#62;");
    const std::vector<std::string> fields{"a,b", "say \"x\"", "=1+1", "two\nlines", ""};
    CHECK(csv_row(fields) == "\"a,b\",\"say \"\"x\"\"\",'=1+1,two\\x0alines,\n");
    CHECK(split_csv(R"("a,b", "say ""x""",,z)", ',') ==
          std::vector<std::string>{"a,b", "say \"x\"", "", "z"});
}

TEST_CASE("parse_integer takes whole numbers that fit and nothing else") {
    CHECK(parse_integer("-12") == -12);
    for (const char* text : {"", "1x", " 1", "1.0", "99999999999"}) {
        CHECK_FALSE(parse_integer(text).has_value());
    }
}

TEST_CASE("the random stream is SplitMix64") {
    Random random(0);
    CHECK(random.next() == 0xe220a8397b1dcdafU);
    CHECK(random.next() == 0x6e789e6aa1b965f4U);
}

}  // namespace puzzlesat::test
