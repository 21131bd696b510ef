#pragma once

#include <optional>
#include <vector>

#include "model/domains.hpp"

namespace puzzlesat::engines {

/// Values to try first.
class Hints {
public:
    void set(Var x, Value value) {
        if (x.index >= std::ssize(values_)) values_.resize(x.index + 1);
        values_[x.index] = value;
    }

    [[nodiscard]] std::optional<Value> value_for(Var x) const {
        return x.index < std::ssize(values_) ? values_[x.index] : std::nullopt;
    }

    /// Nothing if there is no hint, or its value is gone.
    [[nodiscard]] std::optional<Value> value_for(Var x, const Domains& domains) const {
        const std::optional<Value> value = value_for(x);
        return value && domains.contains(x, *value) ? value : std::nullopt;
    }

private:
    std::vector<std::optional<Value>> values_;
};

}  // namespace puzzlesat::engines
