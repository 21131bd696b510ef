// The inner loops of BeliefNet. They are compiled for the base instruction set and for AVX2, and round alike
// in both, so a seed gives the same walk on any processor that runs the build.

#include <limits>
#include <numbers>
#include <span>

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

/// The links of a choice's options. `Links` is the number for each, or 0 for any.
template <int Links>
struct LinkLists {
    const int* links;
    const int* starts;
    const int* first = links + *starts;

    [[gnu::always_inline]] auto operator[](int option) const {
        if constexpr (Links == 0) {
            return std::span(links + starts[option], links + starts[option + 1]);
        } else {
            return std::span<const int, Links>(first + std::ptrdiff_t{Links} * option, Links);
        }
    }
};

template <class Kernel, class Work>
PUZZLESAT_FOR_AVX2 void work_with_avx2(BeliefNet& net, const Work& work) {
    Kernel(net, 0).perform(work);
}

}  // namespace

/// Works on `Width` lanes at a time.
template <int Width>
class BeliefNet::Kernel {
public:
    template <class Work>
    static void perform_in_all_lanes(BeliefNet& net, const Work& work) {
        if (net.instructions_ != InstructionSet::portable) return work_with_avx2<Kernel<lanes>>(net, work);
        for (int lane = 0; lane < lanes; lane += Width) Kernel(net, lane).perform(work);
    }

    Kernel(BeliefNet& net, int first_lane)
        : net_(net),
          graph_(net.graph_),
          sums_(net.sums_.data()),
          edges_(net.edge_notes_.data()),
          weights_(net.weights_.data()),
          first_lane_(first_lane) {}

    [[gnu::always_inline]] void perform(const Update& update) const {
        switch (graph_.links_each) {
            case 2:
                return update_choices<2>(update);
            case 3:
                return update_choices<3>(update);
            default:
                return update_choices<0>(update);
        }
    }

    /// Leaves the new sums in `fresh_sums_`.
    [[gnu::always_inline]] void perform(Outlook* outlook) const {
        Ints conflicts{};
        for (std::size_t factor = 0; factor < net_.sums_.size(); ++factor) {
            Ints& load = at(net_.loads_[factor]);
            conflicts += load > 0 ? load - 1 : load;
            load = Ints{};
            // Only ratios matter in an exact factor, so its odds drift. This scale draws them gently back
            // to 1.
            constexpr float pull = 0.02F * std::numbers::ln2_v<float> / log_of_two;
            const float none = graph_.odds_of_none[factor];
            at(sums_[factor]) = 1 - (1 - none) * pull * logarithm(greater(at(sums_[factor]), least_odds));
            at(net_.fresh_sums_[factor]) = Floats{} + none;
        }
        for (std::size_t edge = 0; edge < net_.odds_.size(); ++edge) {
            const int factor = graph_.factors[edge];
            at(net_.odds_[edge]) *= at(sums_[factor]);
            at(net_.fresh_sums_[factor]) += at(net_.odds_[edge]);
        }
        at(outlook->conflicts) = conflicts;
        at(outlook->certainty) = at(net_.certainty_) / static_cast<float>(graph_.choice_count());
        at(net_.certainty_) = Floats{};
    }

private:
    using Floats = typename Vectors<Width>::Floats;
    using Ints = typename Vectors<Width>::Ints;

    // These bounds keep every number finite and normal.
    static constexpr float least_probability = 1e-6F;
    static constexpr float least_odds = 1e-9F;
    static constexpr float most_odds = 1e9F;
    static constexpr float least_logarithm = -50 * log_of_two;

    // A vector may stand for the numbers that it is made of.
    [[nodiscard, gnu::always_inline]] Floats& at(Lanes<float>& row) const {
        return *reinterpret_cast<Floats*>(&row[first_lane_]);
    }
    [[nodiscard, gnu::always_inline]] const Floats& at(const Lanes<float>& row) const {
        return *reinterpret_cast<const Floats*>(&row[first_lane_]);
    }
    [[nodiscard, gnu::always_inline]] Ints& at(Lanes<std::int32_t>& row) const {
        return *reinterpret_cast<Ints*>(&row[first_lane_]);
    }

    [[gnu::always_inline]] static Floats greater(const Floats& a, const Floats& b) { return a > b ? a : b; }
    [[gnu::always_inline]] static Floats greater(const Floats& a, float b) {
        return greater(a, Floats{} + b);
    }

    /// A float's bits are close to a linear function of its logarithm. These two are within about 5%.
    [[gnu::always_inline]] static Floats logarithm(const Floats& values) {
        return __builtin_convertvector(__builtin_bit_cast(Ints, values) - about_one, Floats);
    }
    [[gnu::always_inline]] static Floats exponential(const Floats& values) {
        return __builtin_bit_cast(Floats, __builtin_convertvector(values, Ints) + about_one);
    }

    template <int Links>
    [[gnu::always_inline]] void update_choices(const Update& update) const {
        const Floats stiffness = at(update.tuning->stiffness);
        const Floats reinforcement = at(update.tuning->reinforcement);
        for (int choice = update.begin; choice < update.end; ++choice) {
            const auto [first_option, first_edge] = graph_.choices[choice];
            const auto [end_option, end_edge] = graph_.choices[choice + 1];
            const std::span factors(graph_.factors.data() + first_edge, end_edge - first_edge);
            const std::span fields(net_.fields_.data() + first_option, end_option - first_option);
            Lanes<float>* const odds = net_.odds_.data() + first_edge;
            const LinkLists<Links> links{graph_.links.data(), graph_.first_links.data() + first_option};

            hear_factors(factors, odds, stiffness);
            const Floats scale = 1 / weigh(fields, links, ((net_.dice_ + choice) * 2654435761U) >> 24U);
            for (int option = 0; option < std::ssize(fields); ++option) {
                const Floats probability = at(weights_[option]) * scale + least_probability;
                at(fields[option]) = logarithm(probability) * reinforcement;
                for (const int edge : links[option]) at(edges_[edge].probability) += probability;
            }
            tell_factors(factors, odds, stiffness);
            if (update.notes_favourites)
                note_favourite(choice, end_option - first_option, scale, links, factors);
        }
    }

    [[gnu::always_inline]] void hear_factors(std::span<const int> factors, const Lanes<float>* odds,
                                             const Floats& stiffness) const {
        for (std::size_t edge = 0; edge < factors.size(); ++edge) {
            const Floats own = at(odds[edge]);
            const Floats divisor = greater(at(sums_[factors[edge]]), own) * (1 + slack) - stiffness * own;
            at(edges_[edge].divisor) = divisor;
            at(edges_[edge].logarithm) = logarithm(divisor);
            at(edges_[edge].probability) = Floats{};
        }
    }

    /// Fills `weights_` and returns their sum. `dice` picks the noise.
    template <int Links>
    [[nodiscard, gnu::always_inline]] Floats weigh(std::span<const Lanes<float>> fields,
                                                   const LinkLists<Links>& links, std::uint32_t dice) const {
        Floats top = Floats{} + std::numeric_limits<float>::lowest();
        for (int option = 0; option < std::ssize(fields); ++option) {
            Floats sum = at(fields[option]) + at(net_.noise_[(dice + option) % noise_rows]);
            for (const int edge : links[option]) sum -= at(edges_[edge].logarithm);
            at(weights_[option]) = sum;
            top = greater(top, sum);
        }
        Floats total{};
        for (int option = 0; option < std::ssize(fields); ++option) {
            at(weights_[option]) = exponential(greater(at(weights_[option]) - top, least_logarithm));
            total += at(weights_[option]);
        }
        return total;
    }

    [[gnu::always_inline]] void tell_factors(std::span<const int> factors, Lanes<float>* odds,
                                             const Floats& stiffness) const {
        for (std::size_t edge = 0; edge < factors.size(); ++edge) {
            const Floats probability = at(edges_[edge].probability);
            const Floats raised = greater(
                probability * at(edges_[edge].divisor) / (1 + slack - stiffness * probability), least_odds);
            const Floats own = raised < most_odds ? raised : Floats{} + most_odds;
            at(sums_[factors[edge]]) += own - at(odds[edge]);
            at(odds[edge]) = own;
        }
    }

    template <int Links>
    [[gnu::always_inline]] void note_favourite(int choice, int options, const Floats& scale,
                                               const LinkLists<Links>& links,
                                               std::span<const int> factors) const {
        Floats peak{};
        Ints best{};
        for (int option = 0; option < options; ++option) {
            best = at(weights_[option]) > peak ? Ints{} + option : best;
            peak = greater(at(weights_[option]), peak);
        }
        at(net_.favourites_[choice]) = best;
        at(net_.certainty_) += peak * scale;
        Lanes<std::int32_t>* const loads = net_.loads_.data();
        for (int option = 0; option < options; ++option) {
            const Ints is_best = best == option;  // -1 where it is.
            for (const int edge : links[option]) at(loads[factors[edge]]) -= is_best;
        }
    }

    BeliefNet& net_;
    const FactorGraph& graph_;
    Lanes<float>* sums_;
    EdgeNote* edges_;
    Lanes<float>* weights_;
    int first_lane_;
};

void BeliefNet::update(int begin, int end, const Tuning& tuning, bool notes_favourites) {
    if (begin == 0) dice_ = dice_ * 1664525U + 1013904223U;
    Kernel<4>::perform_in_all_lanes(*this, Update{begin, end, &tuning, notes_favourites});
}

BeliefNet::Outlook BeliefNet::take_stock() {
    Outlook outlook{};
    Kernel<4>::perform_in_all_lanes(*this, &outlook);
    sums_.swap(fresh_sums_);
    return outlook;
}

}  // namespace puzzlesat::engines
