#pragma once

#include <optional>
#include <utility>

#include "model/model.hpp"

namespace puzzlesat::engines {

/// The caller's model, which is copied only once a constraint is added.
class GrowingModel {
public:
    explicit GrowingModel(const Model& model) : original_(model) {}

    [[nodiscard]] const Model& get() const { return copy_ ? *copy_ : original_; }

    /// Whatever points into the model is invalid after this.
    void add(Constraint constraint) {
        if (!copy_) copy_ = original_;
        copy_->add(std::move(constraint));
    }

private:
    const Model& original_;
    std::optional<Model> copy_;
};

}  // namespace puzzlesat::engines
