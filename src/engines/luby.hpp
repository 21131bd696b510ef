#pragma once

#include <cstdint>

namespace puzzlesat::engines {

/// 1, 1, 2, 1, 1, 2, 4, 1, ... (Luby, Sinclair and Zuckerman 1993), made by Knuth's reluctant doubling.
class LubySequence {
public:
    [[nodiscard]] std::uint64_t term() const { return term_; }

    void advance() {
        if ((run_ & -run_) == term_) {
            ++run_;
            term_ = 1;
        } else {
            term_ *= 2;
        }
    }

private:
    std::uint64_t run_ = 1;
    std::uint64_t term_ = 1;
};

}  // namespace puzzlesat::engines
