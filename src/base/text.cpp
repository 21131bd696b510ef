#include "base/text.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <cstdlib>

#include <boost/tokenizer.hpp>
#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/unicode.hpp"

namespace puzzlesat::base {

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (is_upper(c)) c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string_view trim(std::string_view text, std::string_view padding) {
    const std::size_t first = text.find_first_not_of(padding);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(padding) - first + 1);
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
    constexpr std::size_t usual_count = 8;
    std::bitset<256> is_separator;
    for (const char c : separators) is_separator.set(static_cast<unsigned char>(c));
    std::vector<std::string_view> words;
    words.reserve(usual_count);
    for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
        while (end < text.size() && !is_separator[static_cast<unsigned char>(text[end])]) ++end;
        if (end > start) words.push_back(text.substr(start, end - start));
    }
    return words;
}

bool is_one_of(std::string_view word, std::string_view list) {
    if (word.empty() || word.find(' ') != std::string_view::npos) return false;
    for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
    }
    return false;
}

std::optional<double> parse_real(std::string_view text) {
    const std::string terminated(text);
    char* end = nullptr;
    const double value = std::strtod(terminated.c_str(), &end);
    return !text.empty() && *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> parse_share(std::string_view text, double whole) {
    if (!text.ends_with('%')) return parse_real(text);
    const std::optional<double> percent = parse_real(text.substr(0, text.size() - 1));
    return percent ? std::optional(*percent * whole / 100) : std::nullopt;
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const Character character = take_character(text);
        if (character.is_printable()) {
            result += character.bytes;
        } else {
            for (const char byte : character.bytes)
                result += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
        }
    }
    return result;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 40;
    return fmt::format("'{}{}'", printable(text.substr(0, longest)), text.size() > longest ? "..." : "");
}

std::string shell_word(std::string_view text) {
    const auto is_plain = [](char c) {
        return is_alphanumeric(c) || c == '-' || c == '_' || c == '.' || c == '/';
    };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
    std::string word = "'";
    for (const char c : text) {
        word += c;
        if (c == '\'') word += R"(\'')";
    }
    return word + '\'';
}

std::vector<std::string> split_command(std::string_view text) {
    const std::string whole(text);
    std::vector<std::string> words;
    try {
        for (const std::string& word : boost::tokenizer<boost::escaped_list_separator<char>>(
                 whole, boost::escaped_list_separator<char>("\\", " \t\n", "\"'"))) {
            if (!word.empty()) words.push_back(word);
        }
    } catch (const boost::escaped_list_error&) {
        throw UserError("a backslash must stand before a quote, a space or another backslash; got " +
                        in_quotes(text));
    }
    return words;
}

std::string command_word(std::string_view text) {
    if (text.find_first_of(" \t\n\"'\\") == std::string_view::npos) return std::string(text);
    std::string word = "\"";
    for (const char c : text) word.append(c == '"' || c == '\'' || c == '\\' ? "\\" : "").push_back(c);
    return word += '"';
}

std::string escape_dot(std::string_view text) {
    std::string result;
    for (const char c : printable(text)) {
        if (c == '"' || c == '\\') result += '\\';
        result += c;
        if (c == '&') result += "amp;";
    }
    return result;
}

std::string escape_xml(std::string_view text) {
    std::string result;
    for (const char c : printable(text)) {
        if (std::string_view("&<>\"'").find(c) == std::string_view::npos) {
            result += c;
        } else {
            result += fmt::format("&#{};", static_cast<int>(c));
        }
    }
    return result;
}

}  // namespace puzzlesat::base
