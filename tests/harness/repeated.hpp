#pragma once

#include <string>

namespace puzzlesat::test {

inline std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

}  // namespace puzzlesat::test
