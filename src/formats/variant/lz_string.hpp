#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "layers.hpp"

namespace puzzlesat::formats {

// The packing of f-puzzles links: lz-string's LZW, in its Base64 form.

inline constexpr std::size_t longest_unpacked = std::size_t{1} << 21U;

/// The text must be ASCII.
std::string lz_pack(std::string_view text);

/// JSON text, in which each character beyond ASCII is written as an escape. Nothing if the data is damaged
/// or cut short. It stops once the text is longer than `longest_unpacked`.
std::optional<std::string> lz_unpack_json(std::string_view data);

}  // namespace puzzlesat::formats
