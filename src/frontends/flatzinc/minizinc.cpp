#include "frontends/flatzinc/minizinc.hpp"

#include <array>
#include <filesystem>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "frontends/flatzinc/output_model.hpp"
#include "platform/process.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

/// The names and contents of the files in minizinc/library.
constexpr auto solver_library = std::to_array<std::pair<const char*, std::string_view>>({
#include "solver_library.inc"
});

std::string on_one_line(std::string_view text) {
    constexpr std::size_t longest = 1000;
    return fmt::format("{}", fmt::join(split_words(text.substr(0, longest), " \t\n^"), " "));
}

InputError failure_of_minizinc(const TemporaryDirectory::Outcome& outcome, const std::string& file) {
    if (outcome.code == TemporaryDirectory::not_found)
        return {{file, 0},
                "a MiniZinc model needs the minizinc program (Debian's package has that name); "
                "FlatZinc does not"};
    return {{file, 0}, "minizinc says: " + on_one_line(outcome.messages)};
}

/// A file in the solver's library hides that of the standard one.
void add_option_types(const TemporaryDirectory& directory, const Deadline& deadline) {
    const auto folders = nlohmann::json::parse(
        directory.run({"minizinc", "--config-dirs"}, deadline).messages, nullptr, false);
    if (!folders.is_object()) return;
    const std::string stock = fmt::format("{}/std/{}", folders.value("mznStdlibDir", ""), option_types_file);
    if (const std::optional<std::string> mended = mended_option_types(directory.read(stock)))
        directory.write(fmt::format("library/{}", option_types_file), *mended);
}

}  // namespace

Flattened flatten(const Source& source, const Deadline& deadline, const Rewritten& rewritten) {
    const TemporaryDirectory directory;
    for (const auto& [name, content] : solver_library)
        directory.write(fmt::format("library/{}", name), content);
    add_option_types(directory, deadline);
    directory.write(
        "solver.msc",
        R"({"id": "puzzlesat.flattening", "name": "puzzlesat", "version": "1", "mznlib": "library", "executable": "/bin/true"})");
    std::vector<std::string> command{"minizinc", "--solver", "./solver.msc", "--compile",
                                     "--fzn",    "flat.fzn", "--ozn",        "flat.ozn"};
    const std::filesystem::path model = std::filesystem::absolute(source.model_path);
    for (const auto& [path, text] : rewritten) directory.write("model/" + path, text);
    command.push_back(rewritten.empty() ? model : directory.folder() / "model" / model.filename());
    if (!rewritten.empty())
        command.insert(command.end(), {"-I", directory.folder() / "model", "-I", model.parent_path()});
    if (!source.definitions.empty()) command.insert(command.end(), {"--cmdline-data", source.definitions});
    for (const std::string& path : source.data_paths)
        command.insert(command.end(), {"--data", std::filesystem::absolute(path)});
    const TemporaryDirectory::Outcome outcome = directory.run(command, deadline);
    if (outcome.code != 0) throw failure_of_minizinc(outcome, source.model_path);
    return {directory.read("flat.fzn"), directory.read("flat.ozn"), on_one_line(outcome.messages)};
}

std::string OutputStep::format(std::string_view assignments) {
    const std::scoped_lock lock(mutex_);
    if (!directory_) directory_.emplace().write("flat.ozn", output_model_);
    // A model may print dashes of its own, but cannot know the folder's name.
    const std::string separator = directory_->folder().filename();
    if (!minizinc_)
        minizinc_.emplace(std::vector<std::string>{"minizinc", "--ozn-file",
                                                   directory_->folder() / "flat.ozn", "--non-unique",
                                                   "--soln-sep", separator});
    Coprocess::Reply reply = minizinc_->ask(fmt::format("{}----------\n", assignments), separator + '\n');
    if (reply.is_whole) return std::move(reply.text);
    minizinc_.reset();
    throw failure_of_minizinc({1, reply.text}, "the output item");
}

}  // namespace puzzlesat::frontends::flatzinc
