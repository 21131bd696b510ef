// The inner loops of BeliefNet. They are compiled for the base instruction set and for AVX2, and round alike
// in both, so a seed gives the same walk on any processor that runs the build.

#include <cstring>
#include <utility>

#include "engines/belief/belief_net.hpp"
#include "platform/instruction_set.hpp"

// Wide vectors are passed only between functions that are inlined.
#pragma GCC diagnostic ignored "-Wpsabi"

namespace puzzlesat::engines {

namespace {

template <int Width>
struct Vectors;

template <>
struct Vectors<4> {
    using Floats = float __attribute__((vector_size(16)));
    using Ints = std::int32_t __attribute__((vector_size(16)));
};

template <>
struct Vectors<8> {
    using Floats = float __attribute__((vector_size(32)));
    using Ints = std::int32_t __attribute__((vector_size(32)));
};

template <class Kernel>
PUZZLESAT_FOR_AVX2 void sweep_with_avx2(BeliefNet& net, BeliefNet::Tuning tuning, std::uint32_t dice) {
    Kernel::sweep(net, tuning, dice);
}

}  // namespace

/// Works on `Width` lanes at a time.
template <int Width>
class BeliefNet::Kernel {
public:
    [[gnu::always_inline]] static void sweep(BeliefNet& net, Tuning tuning, std::uint32_t dice) {
        const Kernel kernel{
            net, net.sources_.data(), net.odds_.data(), net.divisors_.data(), net.fields_.data(), tuning};
        std::size_t result = 0;
        for (const Block& block : net.variable_blocks_) {
            dice = dice * 1664525U + 1013904223U;  // Blocks with the same noise might never come to differ.
            for (int lane = 0; lane < lanes; lane += Width, result += Width) {
                kernel.update_variables(rows_of(block, lane), dice >> 24U, result);
            }
        }
        for (const Block& block : net.slot_blocks_) {
            for (int lane = 0; lane < lanes; lane += Width)
                kernel.update_slots(rows_of(block, lane), block.odds_of_none);
        }
    }

    BeliefNet& net;
    const std::uint32_t* sources;
    float* odds;
    float* divisors;
    float* fields;
    Tuning tuning;

private:
    using Floats = typename Vectors<Width>::Floats;
    using Ints = typename Vectors<Width>::Ints;

    /// Entries, to be taken in strides of `lanes`.
    struct Rows {
        std::size_t begin;
        std::size_t end;
    };

    static Rows rows_of(const Block& block, int lane) {
        return {std::size_t{lanes} * block.first_row + lane,
                std::size_t{lanes} * (block.first_row + block.rows)};
    }

    [[gnu::always_inline]] static Floats load(const float* from) {
        Floats values;
        std::memcpy(&values, from, sizeof values);
        return values;
    }

    template <class Number, class Vector>
    [[gnu::always_inline]] static void store(Number* to, const Vector& values) {
        std::memcpy(to, &values, sizeof values);
    }

    [[gnu::always_inline]] static Floats within(const Floats& values, const Floats& least,
                                                const Floats& most) {
        const Floats raised = values > least ? values : least;
        return raised < most ? raised : most;
    }

    /// A float's bits are close to a linear function of its logarithm. This is within about 5%.
    [[gnu::always_inline]] static Floats power(const Floats& base, float exponent) {
        constexpr std::int32_t about_one = 0x3f7a0000;
        const Floats logarithm = __builtin_convertvector(__builtin_bit_cast(Ints, base) - about_one, Floats);
        return __builtin_bit_cast(Floats, __builtin_convertvector(logarithm * exponent, Ints) + about_one);
    }

    /// A row's odds without its own divisors. The bounds here and on divisors keep every product finite.
    template <std::size_t... Lane>
    [[nodiscard, gnu::always_inline]] Floats fetch(std::size_t at,
                                                   std::index_sequence<Lane...> /*lanes*/) const {
        const Floats values = Floats{odds[sources[at + Lane]]...} * load(divisors + at);
        return within(values, Floats{} + 1e-24F, Floats{} + 1e24F);
    }

    [[gnu::always_inline]] void divide(Rows rows, const Floats& sum) const {
        const Floats total = sum * (1 + slack);
        for (std::size_t at = rows.begin; at < rows.end; at += lanes) {
            const Floats own = load(odds + at);
            const Floats divisor = within(total - own * tuning.stiffness, Floats{} + 1e-9F, Floats{} + 1e9F);
            store(divisors + at, divisor);
            store(odds + at, own / divisor);
        }
    }

    [[gnu::always_inline]] void update_slots(Rows rows, float odds_of_none) const {
        Floats sum = Floats{} + odds_of_none;
        for (std::size_t at = rows.begin; at < rows.end; at += lanes) {
            const Floats own = fetch(at, std::make_index_sequence<Width>());
            store(odds + at, own);
            sum += own;
        }
        divide(rows, sum);
    }

    [[gnu::always_inline]] void update_variables(Rows rows, std::uint32_t dice, std::size_t result) const {
        Floats sum{};
        Floats peak{};
        Ints best{};
        Ints rank{};
        // Padding has the least odds there are and comes last, so it is never the best.
        for (std::size_t at = rows.begin; at < rows.end; at += lanes, rank += 1) {
            const Floats own = fetch(at, std::make_index_sequence<Width>());
            store(odds + at, own);
            sum += own;
            best = own > peak ? rank : best;
            peak = own > peak ? own : peak;
        }
        const Floats scale = 1 / sum;
        store(&net.ranks_[result], best);
        store(&net.peaks_[result], peak * scale);

        constexpr float least_probability = 1e-6F;
        const float* noise = net.noise_.data();
        sum = Floats{};
        for (std::size_t at = rows.begin; at < rows.end; at += lanes) {
            const Floats field = power(load(odds + at) * scale + least_probability, tuning.reinforcement) *
                                 load(noise + (at + std::size_t{dice} * lanes) % (noise_rows * lanes));
            const Floats own = load(odds + at) * field / load(fields + at);
            store(fields + at, field);
            store(odds + at, own);
            sum += own;
        }
        divide(rows, sum);
    }
};

void BeliefNet::sweep(Tuning tuning, std::uint32_t dice) {
    if (best_instruction_set() != InstructionSet::portable)
        return sweep_with_avx2<Kernel<8>>(*this, tuning, dice);
    Kernel<4>::sweep(*this, tuning, dice);
}

}  // namespace puzzlesat::engines
