// The least that placing queens must do: shuffle that many integers, by Fisher and Yates with a cheap
// generator.

#include <cstdint>
#include <iostream>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

int main(int argument_count, char** arguments) {
    if (argument_count != 2) return 2;
    std::vector<int> numbers(std::stoul(arguments[1]));
    std::iota(numbers.begin(), numbers.end(), 1);
    std::uint64_t state = 1;
    for (std::size_t left = numbers.size(); left > 1; --left) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        std::swap(numbers[left - 1], numbers[(state >> 32U) * left >> 32U]);
    }
    std::cout << numbers.front() << '\n';
}
