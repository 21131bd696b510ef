#pragma once

#include "kinds/kind.hpp"

namespace puzzlesat::operations {

// Which kind is meant, and whether the options are its own.

/// Those of its reader, or of its generator.
std::span<const OptionSpec> options_of(const Kind& kind, bool generates);

// Between commas.
std::string kind_names();
std::string generator_names();

/// By an input's first block or its path; else by the options; else the first kind. Never null.
const Kind* likely_kind(const std::string& path, std::string_view head, const Settings& settings);

// These throw UserError.
void require_generator(const Kind& kind);
void require_rating(const Kind& kind);
void refuse_foreign_options(const Kind& kind, const Settings& settings, bool generates);

}  // namespace puzzlesat::operations
