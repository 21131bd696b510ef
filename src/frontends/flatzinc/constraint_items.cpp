#include "frontends/flatzinc/constraint_items.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

/// Steps over MiniZinc's text, far enough to tell where its items end.
class ItemScanner {
public:
    explicit ItemScanner(std::string_view text) : text_(text) {}

    /// Without its semicolon, and empty at the end.
    std::string_view next_item() {
        while (at_ < text_.size() && !is_alphanumeric(text_[at_]) && text_[at_] != '\'') {
            if (!skip_comment()) ++at_;
        }
        const std::size_t start = std::min(at_, text_.size());
        skip_until(';', 0);
        return text_.substr(start, at_++ - start);
    }

private:
    bool skip_comment() {
        const std::string_view rest = text_.substr(std::min(at_, text_.size()));
        const std::string_view closing = rest.starts_with('%') ? "\n" : rest.starts_with("/*") ? "*/" : "";
        if (!closing.empty())
            at_ += std::min(rest.find(closing, closing.size()), rest.size()) + closing.size();
        return !closing.empty();
    }

    void skip_until(char end, int depth) {
        constexpr int deepest = 10'000;
        while (at_ < text_.size() && text_[at_] != end) {
            if (skip_comment()) continue;
            const char c = text_[at_++];
            if (c == '"' || c == '\'') skip_quoted(c, depth);
            if ((c != '(' && c != '{') || depth > deepest) continue;
            skip_until(c == '(' ? ')' : '}', depth + 1);
            ++at_;
        }
    }

    /// A string may hold expressions, and those further strings.
    void skip_quoted(char quote, int depth) {
        for (; at_ < text_.size() && text_[at_] != quote; ++at_) {
            if (text_[at_] != '\\') continue;
            ++at_;
            if (!text_.substr(at_).starts_with('(')) continue;
            ++at_;
            skip_until(')', depth + 1);
        }
        ++at_;
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

bool starts_with_keyword(std::string_view item, std::string_view keyword) {
    return item.size() > keyword.size() && item.starts_with(keyword) &&
           !is_alphanumeric(item[keyword.size()]) && item[keyword.size()] != '_';
}

}  // namespace

ConstraintItems::ConstraintItems(const std::string& model_path)
    : folder_(std::filesystem::path(model_path).parent_path()) {
    scan(std::filesystem::path(model_path).filename());
}

void ConstraintItems::scan(const std::filesystem::path& file) {
    const std::ifstream stream(folder_ / file);
    if (!stream || file.is_absolute() || file.string().starts_with("..") || texts_.contains(file)) return;
    std::ostringstream content;
    content << stream.rdbuf();
    const std::string& text = texts_[file] = content.str();
    ItemScanner scanner(text);
    for (std::string_view item; !(item = scanner.next_item()).empty();) {
        if (starts_with_keyword(item, "constraint"))
            items_.push_back({file, static_cast<std::size_t>(item.data() - text.data()), item.size()});
        const std::vector<std::string_view> parts = split_words(item, "\"");
        if (starts_with_keyword(item, "include") && parts.size() > 1)
            scan((file.parent_path() / parts[1]).lexically_normal());
    }
}

std::vector<std::string> ConstraintItems::names() const {
    constexpr std::size_t longest = 60;
    std::vector<std::string> names;
    for (const auto& [file, start, length] : items_) {
        const std::string_view text = texts_.at(file);
        std::string name = fmt::format("{}:{}:", (folder_ / file).string(),
                                       1 + std::ranges::count(text.substr(0, start), '\n'));
        const std::size_t end = name.size() + longest;
        for (const std::string_view word : split_words(text.substr(start, length), " \t\r\n")) {
            const bool is_cut = name.size() > end;
            name += fmt::format(" {}", is_cut ? "..." : word);
            if (is_cut) break;
        }
        names.push_back(std::move(name));
    }
    return names;
}

Rewritten ConstraintItems::with_only(std::span<const int> kept) const {
    Rewritten texts = texts_;
    for (int i = 0; i < std::ssize(items_); ++i) {
        if (std::ranges::binary_search(kept, i)) continue;
        const auto& [file, start, length] = items_[i];
        std::string& text = texts[file];
        std::ranges::replace_if(
            std::span(text).subspan(start, std::min(length + 1, text.size() - start)),
            [](char c) { return c != '\n'; }, ' ');
    }
    return texts;
}

}  // namespace puzzlesat::frontends::flatzinc
