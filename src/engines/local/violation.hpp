#pragma once

#include <vector>

#include "model/model.hpp"

namespace puzzlesat::engines {

/// How far an assignment is from satisfying one constraint: 0 if it does, the number of equal pairs for an
/// AllDifferent, how far a sum or product misses (beyond 1,000 on a logarithmic scale), and otherwise 1.
class ViolationMeasure {
public:
    /// The constraint must outlive the measure.
    explicit ViolationMeasure(const Constraint& constraint);

    [[nodiscard]] int conflicts(const Assignment& values);

private:
    int measure(const AllDifferent& body, const Assignment& values);
    int measure(const Table& body, const Assignment& values);
    static int measure(const NotEqual& body, const Assignment& values);
    static int measure(const Linear& body, const Assignment& values);
    static int measure(const Product& body, const Assignment& values);
    static int measure(const Clause& body, const Assignment& values);

    const Constraint* constraint_;
    std::vector<Assignment> sorted_tuples_;
    Assignment scratch_;
};

}  // namespace puzzlesat::engines
