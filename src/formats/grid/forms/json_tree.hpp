#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "formats/grid/forms/forms.hpp"

namespace puzzlesat::formats {

/// A JSON value as far as finding grids needs it, with its line. Arrays of cells are kept as text, so that
/// the tree is not much larger than the document.
struct JsonNode {
    enum class Type : std::uint8_t {
        cell,    ///< A number, null, or a string as short as a symbol.
        string,  ///< A longer one.
        row,     ///< An array of cells; `text` has spaces between them.
        list,    ///< Any other array.
        object,
    };

    Type type = Type::cell;
    std::size_t line = 0;
    std::string name = {};  ///< In the object above.
    std::string key = {};   ///< The `field_key` of that.
    std::string text = {};
    std::vector<JsonNode> children = {};

    /// Null if there is none.
    [[nodiscard]] const JsonNode* child(std::string_view child_key) const;
    /// Empty if there is none.
    [[nodiscard]] std::string text_of(std::string_view child_key) const;
    /// Those of an array. Any other value is its own one item.
    [[nodiscard]] std::vector<JsonNode> items() const;
    /// Whether it is `false`, `null` or empty.
    [[nodiscard]] bool is_off() const { return children.empty() && (text.empty() || text == "false"); }
};

struct JsonFault {
    std::size_t line;
    std::string cause;
};

/// The values in a passage, one after another.
std::variant<std::vector<JsonNode>, JsonFault> parse_json(const Passage& passage);

/// Applies what an object says about the grid in its `field`: box, symbols, candidates. Empty, or what is
/// wrong.
std::string describe_by(const JsonNode& object, const JsonNode& field, RawGrid& grid);

/// Whether `describe_by` has taken that into account.
bool is_description(const JsonNode& object, const JsonNode& field, const JsonNode& other);

/// A fault for a field that stands beside these grids, unless it is metadata or `read_beside` takes it.
std::optional<RawGrid> find_unread(const JsonNode& field, std::span<RawGrid> grids,
                                   const GridRequest& request);

/// The grids in one value of a document. Each place that should hold one and does not is a fault.
RawGrids grids_in_json(const JsonNode& root, const GridRequest& request, std::optional<int> expected_side);

}  // namespace puzzlesat::formats
