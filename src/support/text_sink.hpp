#pragma once

#include <string_view>

namespace puzzlesat {

/// Somewhere to write text.
class TextSink {
public:
    TextSink() = default;
    TextSink(const TextSink&) = delete;
    TextSink& operator=(const TextSink&) = delete;
    virtual ~TextSink() = default;

    virtual void write(std::string_view text) = 0;
};

}  // namespace puzzlesat
