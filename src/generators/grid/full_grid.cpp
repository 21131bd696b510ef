#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "generators/grid/random_grids.hpp"

namespace puzzlesat::generators {

namespace {

/// The columns of a stack or the rows of a band. The lines cross them, and meet each in one cell.
struct Strip {
    int first;
    int lanes;
    int lane_stride;
    int line_stride;

    [[nodiscard]] int cell(int line, int lane) const {
        return first + line * line_stride + lane * lane_stride;
    }
};

/// Moves values within the lines of a strip, which keeps them in their boxes and in those lines. While it
/// works, values count from 0.
class Mixer {
public:
    Mixer(int side, std::vector<int>& values, Random& random)
        : side_(side), values_(values), random_(random), line_of_(values.size()), own_(side) {}

    /// Makes each lane hold each value once. Lines and values form a regular bipartite graph, so by König's
    /// theorem its edges can be coloured with the lanes, one edge at a time.
    void untangle(const Strip& strip) {
        std::fill_n(line_of_.begin(), strip.lanes * side_, none);
        for (int line = 0; line < side_; ++line) {
            const std::span<int> own = std::span(own_).first(strip.lanes);
            for (int lane = 0; lane < strip.lanes; ++lane)
                own[lane] = std::exchange(values_[strip.cell(line, lane)], none);
            random_.shuffle(own);
            for (int lane = 0; lane < strip.lanes; ++lane) {
                if (line_of(lane, own[lane]) != none)
                    swap_along(strip, own[lane], lane, free_lane(strip, own[lane]));
                values_[strip.cell(line, lane)] = own[lane];
                line_of(lane, own[lane]) = line;
            }
        }
    }

    /// Between random pairs of lanes, swaps each cycle of values or not. Each such move is as likely as its
    /// reverse, so this wears off what bias `untangle` has.
    void stir(const Strip& strip) {
        for (int turn = 0; turn < strip.lanes && strip.lanes > 1; ++turn) {
            const auto one = static_cast<int>(random_.below(strip.lanes));
            const auto other = static_cast<int>(one + 1 + random_.below(strip.lanes - 1)) % strip.lanes;
            for (int line = 0; line < side_; ++line) own_[values_[strip.cell(line, one)]] = line;
            for (int start = 0; start < side_; ++start) {
                const bool swaps = own_[start] != none && random_.next() % 2 == 0;
                for (int value = start; own_[value] != none;) {
                    const int line = std::exchange(own_[value], none);
                    value = values_[strip.cell(line, other)];
                    if (swaps) std::swap(values_[strip.cell(line, one)], values_[strip.cell(line, other)]);
                }
            }
        }
    }

private:
    static constexpr int none = -1;

    int& line_of(int lane, int value) { return line_of_[lane * side_ + value]; }

    int free_lane(const Strip& strip, int value) {
        auto lane = static_cast<int>(random_.below(strip.lanes));
        while (line_of(lane, value) != none) lane = lane + 1 == strip.lanes ? 0 : lane + 1;
        return lane;
    }

    /// Takes the value out of the `wanted` lane, and with it each value that it displaces from the `free`
    /// one.
    void swap_along(const Strip& strip, int value, int wanted, int free) {
        while (true) {
            const int line = line_of(wanted, value);
            std::swap(line_of(wanted, value), line_of(free, value));
            if (line == none) return;
            value = values_[strip.cell(line, free)];
            std::swap(values_[strip.cell(line, wanted)], values_[strip.cell(line, free)]);
        }
    }

    int side_;
    std::vector<int>& values_;
    Random& random_;
    std::vector<int> line_of_;  ///< Where a lane holds a value.
    std::vector<int> own_;
};

}  // namespace

std::vector<int> random_full_grid(Box box, Random& random) {
    constexpr int stirrings = 2;
    const int side = box.side();
    std::vector<int> values(side * side);
    std::vector<int> in_box(side);
    std::iota(in_box.begin(), in_box.end(), 0);
    for (int number = 0; number < side; ++number) {
        random.shuffle(in_box);
        const int corner = number / box.rows * box.rows * side + number % box.rows * box.columns;
        for (int row = 0; row < box.rows; ++row)
            std::copy_n(&in_box[row * box.columns], box.columns, &values[corner + row * side]);
    }

    std::vector<Strip> strips;
    strips.reserve(box.rows + box.columns);
    for (int left = 0; left < side; left += box.columns) strips.push_back({left, box.columns, 1, side});
    for (int top = 0; top < side; top += box.rows) strips.push_back({top * side, box.rows, side, 1});
    Mixer mixer(side, values, random);
    for (const Strip& strip : strips) mixer.untangle(strip);

    // With no boxes in the way, any two lines can trade values.
    if (box.rows == 1 || box.columns == 1) strips = {{0, side, 1, side}, {0, side, side, 1}};
    for (int round = 0; round < stirrings; ++round) {
        for (const Strip& strip : strips) mixer.stir(strip);
    }
    for (int& value : values) ++value;
    return values;
}

}  // namespace puzzlesat::generators
