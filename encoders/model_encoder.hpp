#pragma once

#include "encoders/all_different.hpp"
#include "encoders/linear/linear.hpp"

namespace puzzlesat::encoders {

/// Whether a clause that two constraints both ask for is emitted twice, as in the textbook, or once.
enum class Repeats : std::uint8_t { keep, drop };

/// Streams a model into a sink, and afterwards translates between the two.
class ModelEncoder {
public:
    /// `domains` are the model's own or narrower. They and the sink must outlive the encoder.
    /// Throws Stopped if the deadline expires first. `priorities` are as for a LiteralStore.
    ModelEncoder(const Model& model, const Domains& domains, EncodingOptions options, Repeats repeats,
                 ClauseSink& sink, const Deadline& deadline, std::span<const float> priorities = {});

    [[nodiscard]] LiteralStore& store() { return store_; }
    [[nodiscard]] FormulaSize size() const { return formula_.size(); }

    /// Adds a clause to the finished formula.
    void add(const Clause& clause);

private:
    void encode(const AllDifferent& constraint, ClauseWriter& out);
    void encode(const NotEqual& constraint, ClauseWriter& out);
    void encode(const Linear& constraint, ClauseWriter& out);
    void encode(const Product& constraint, ClauseWriter& out);
    void encode(const Table& constraint, ClauseWriter& out);
    void encode(const Clause& constraint, ClauseWriter& out);

    const AllDiffRow& alldiff_;
    AmoEncoder at_most_one_;
    Formula formula_;
    LiteralStore store_;
    SumEncoder sums_;
    ValueGraph graph_;
    std::vector<Lit> clause_;
};

}  // namespace puzzlesat::encoders
