// The usual way to count queens: a depth-first search on bitmasks, halved by the mirror.

#include <cstdint>
#include <iostream>
#include <string>

namespace {

std::uint64_t completions(unsigned all, unsigned columns, unsigned rising, unsigned falling) {
    if (columns == all) return 1;
    std::uint64_t count = 0;
    for (unsigned open = all & ~(columns | rising | falling); open != 0; open &= open - 1) {
        const unsigned queen = open & -open;
        count += completions(all, columns | queen, (rising | queen) >> 1U, (falling | queen) << 1U);
    }
    return count;
}

}  // namespace

int main(int argument_count, char** arguments) {
    if (argument_count != 2) return 2;
    const int size = std::stoi(arguments[1]);
    std::uint64_t count = 0;
    for (int column = 0; 2 * column < size; ++column) {
        const unsigned queen = 1U << column;
        const int images = 2 * column + 1 == size ? 1 : 2;
        count += images * completions((1U << size) - 1, queen, queen >> 1U, queen << 1U);
    }
    std::cout << count << '\n';
}
