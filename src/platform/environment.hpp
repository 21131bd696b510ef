#pragma once

#include <string_view>

namespace puzzlesat::platform {

/// While it lives, `getenv` finds no variable whose name has this start. Other threads may go on reading the
/// environment, but there must be only one such object at a time.
class HiddenVariables {
public:
    explicit HiddenVariables(std::string_view prefix);
    HiddenVariables(const HiddenVariables&) = delete;
    HiddenVariables& operator=(const HiddenVariables&) = delete;
    ~HiddenVariables();

private:
    char** whole_ = nullptr;  ///< Null if there was nothing to hide.
};

}  // namespace puzzlesat::platform
