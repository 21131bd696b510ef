#include "platform/environment.hpp"

#include <cstring>
#include <utility>
#include <vector>

#include <unistd.h>

namespace puzzlesat::platform {

HiddenVariables::HiddenVariables(std::string_view prefix) {
    const auto is_hidden = [&](const char* entry) {
        return std::strncmp(entry, prefix.data(), prefix.size()) == 0;
    };
    char* const* first = environ;
    while (first != nullptr && *first != nullptr && !is_hidden(*first)) ++first;
    if (first == nullptr || *first == nullptr) return;

    std::vector<char*> others;
    for (char* const* entry = environ; *entry != nullptr; ++entry) {
        if (!is_hidden(*entry)) others.push_back(*entry);
    }
    others.push_back(nullptr);
    static std::vector<char*> shown;  // It stays, because another thread may still be in the middle of it.
    if (shown != others) shown = std::move(others);
    whole_ = std::exchange(environ, shown.data());
}

HiddenVariables::~HiddenVariables() {
    if (whole_ != nullptr) environ = whole_;
}

}  // namespace puzzlesat::platform
