// The files that a command writes, and their formats.

#include <algorithm>

#include <unistd.h>

#include "app/command_line/command.hpp"
#include "app/command_line/option_values.hpp"
#include "app/file_names.hpp"
#include "operations/kind_choice.hpp"

namespace puzzlesat::app {

void Command::add_formats(const std::vector<OutputFormat>& formats) {
    for (const OutputFormat format : formats) formats_.push_back(row_of(output_formats, format));
    add_name("--output", formats_, named_format_,
             fmt::format("The format: {} (default: by the extension of -o, else text)",
                         fmt::join(names_in(formats_), ", ")));
}

void Command::add_output_path(const std::string& name, const std::string& value_name, std::string& target,
                              const std::string& help) {
    output_paths_.emplace_back(name, &target);
    add_value(app_, name, help, "a path", [&target](const std::string& path) {
        target = path;
        return !path.empty() && path != "-";
    })->type_name(value_name);
}

void Command::protect_inputs() {
    std::vector<std::string> paths = job_.inputs;
    for (const std::string& name : path_arguments_) {
        for (const std::string& path : app_.get_option(name)->results()) paths.push_back(path);
    }
    if (const auto listed = job_.settings.find(job_.kind->format.reader.trailing.option);
        listed != job_.settings.end()) {
        for (const std::string_view path : split_words(listed->second, ",")) paths.emplace_back(path);
    }
    for (const OptionSpec& option : options_of(*job_.kind, generates_)) {
        const auto given = job_.settings.find(option.name);
        if (option.value_name == "FILE" && given != job_.settings.end()) paths.push_back(given->second);
    }
    for (const std::string& path : paths) {
        if (const auto file = path == "-" ? identity_of(STDIN_FILENO) : identity_of(path))
            job_.input_files.insert(*file);
    }

    const std::optional<FileIdentity> redirected = identity_of(STDOUT_FILENO);
    if (job_.output_path.empty() && redirected && job_.input_files.contains(*redirected))
        throw UserError("standard output is also an input");
    job_.refuse_overwriting(job_.output_path, "-o");
    for (const auto& [option, path] : output_paths_) {
        job_.refuse_overwriting(*path, option);
        for (const auto& [other_option, other] : output_paths_) {
            if (other != path && is_same_file(*path, *other))
                throw UserError(
                    fmt::format("{}: {} is also the file of {}", option, in_quotes(*path), other_option));
        }
    }
}

void Command::resolve_format() {
    if (formats_.empty()) return;
    job_.format = named_format_.value_or(OutputFormat::text);
    const std::string& path = job_.output_path;
    const std::string_view promised = format_promised_by(path);
    if (promised.empty() || promised == "text") return;
    if (promised == job_.kind->format.writer.text_extension && prints_puzzles_ &&
        job_.format == OutputFormat::text)
        return;
    if (promised == "pls" && named_format_ == OutputFormat::grid) return;
    if (promised == "json" && named_format_ == OutputFormat::fpuzzles) return;

    const std::optional<OutputFormat> format = value_named(formats_, promised);
    if (!format)
        refuse_name("-o", path, fmt::format("this command writes {}", fmt::join(names_in(formats_), ", ")));
    if (named_format_.value_or(*format) != *format) refuse_name("-o", path, "leave out --output");
    job_.format = *format;
}

}  // namespace puzzlesat::app
