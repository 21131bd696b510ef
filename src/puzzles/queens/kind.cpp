#include <array>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "puzzles/common/generating.hpp"
#include "puzzles/common/plain_solutions.hpp"
#include "puzzles/queens/queens.hpp"
#include "puzzles/queens/reader.hpp"

namespace puzzlesat {

namespace {

constexpr std::array queens_generator_options{size_option, mode_option, givens_option};

constexpr std::array queens_options{
    KindOption{"place", "SQUARES", "Queens that are already placed, such as r1c3,r4c1", "none", true},
    KindOption{"distinct", "", "Count solutions that are turned or mirrored images as one", "off"},
};

std::string queens_of_json(const Json& object) {
    std::string text = object.at("n").dump();
    for (const Json& square : object.at("placed"))
        text += fmt::format(" r{}c{}", square.at(0).dump(), square.at(1).dump());
    return text;
}

}  // namespace

Kind queens_kind() {
    return {
        .name = "queens",
        .options = queens_options,
        .forms = board_forms,
        .is_inline =
            [](std::string_view argument) {
                return argument.find_first_not_of("0123456789rcQq._-,;[] /\n") == std::string_view::npos;
            },
        .trailing_option = "place",
        .is_trailing =
            [](std::string_view argument) {
                return Square::named(argument.substr(0, argument.find(','))).has_value();
            },
        .count_defaults = "--engine backtrack",
        .has_all_different = true,
        .read_puzzles = read_queens_puzzles,
        .read_solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(unfold_lines(with_plain_characters(std::move(input))),
                                            {read_queens_claim});
            },
        .text_of_json = queens_of_json,
        .json_fields = "n placed",
        .generator_options = queens_generator_options,
        .make_generator = make_queens_generator,
        .study_defaults = "size=30 mode=random givens=0%:90%:10%",
    };
}

}  // namespace puzzlesat
