#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "layers.hpp"

namespace puzzlesat::formats {

// The packing of f-puzzles links: lz-string's LZW, in its Base64 form.

/// The text must be ASCII.
std::string lz_pack(std::string_view text);

/// JSON text, in which each character beyond ASCII is written as an escape. Nothing if the data is damaged,
/// cut short, or unpacks to many megabytes.
std::optional<std::string> lz_unpack_json(std::string_view data);

}  // namespace puzzlesat::formats
