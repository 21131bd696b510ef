#include "operations/output_format.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace puzzlesat::operations {

bool can_write(const Format& format, OutputFormat wanted) {
    if (wanted == OutputFormat::svg || wanted == OutputFormat::pdf) return format.writer.paint != nullptr;
    const Form form = form_of(wanted);
    return form == Form::text || form == Form::line || std::ranges::count(format.writer.forms, form) > 0;
}

void refuse_missing_form(const Format& format, OutputFormat wanted) {
    if (can_write(format, wanted)) return;
    throw UserError(
        fmt::format("--output {} is not a form of {}", name_of(output_formats, wanted), format.kind));
}

}  // namespace puzzlesat::operations
