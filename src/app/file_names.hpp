#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "layers.hpp"

namespace puzzlesat::app {

/// The format that the extension of an output file promises, by its name in `--output` if it has one there.
/// Empty for a folder, and for an extension that promises nothing.
std::string_view format_promised_by(const std::string& path);

/// Throws UserError, which says that the option cannot write what the name promises and then gives `advice`.
[[noreturn]] void refuse_name(std::string_view option, const std::string& path, std::string_view advice);

/// Calls that unless the name promises nothing, or one of these formats.
void require_format(std::string_view option, const std::string& path,
                    std::initializer_list<std::string_view> formats, std::string_view advice);

}  // namespace puzzlesat::app
