#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kinds/kind.hpp"

namespace puzzlesat::experiments {

/// A configuration as a user or a preset states it.
struct Recipe {
    std::string name;  ///< Empty if its options serve as that.
    std::string options;
    std::string baseline = {};  ///< The name of the one that it is measured against, or empty for the first.
};

/// Stored studies name presets, and a configuration must keep its place when one is resumed. So each row says
/// in which edition it came.
inline constexpr int latest_presets = 2;

/// As a list in words.
std::string preset_names();

/// Those of the presets, each of which may be a list, and then those of `--with`, where `NAME: ` may stand
/// before the options. Throws UserError.
std::vector<Recipe> recipes_for(const std::vector<std::string>& presets, const std::vector<std::string>& with,
                                const Kind& kind, int edition = latest_presets);

/// Whether the first edition of these presets lacks a row of the latest.
bool have_grown(const std::vector<std::string>& presets, const Kind& kind);

}  // namespace puzzlesat::experiments
