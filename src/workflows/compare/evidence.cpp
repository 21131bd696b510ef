#include "workflows/compare/evidence.hpp"

#include <filesystem>
#include <system_error>

#include <fmt/format.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "platform/output_file.hpp"

namespace puzzlesat {

namespace {

std::string reproducing_options(const Job& job, const CompareOptions& options,
                                const Disagreement& disagreement) {
    std::string text;
    for (const Contender* party : disagreement.parties) text += " --with " + shell_word(party->options);
    for (const auto& [name, value] : job.engine_settings.texts())
        text += fmt::format(" --{} {}", name, shell_word(value));
    for (const auto& [name, value] : job.settings_beside_archive()) {
        text +=
            fmt::format(" --{}{}", name, job.kind->option(name)->is_switch() ? "" : ' ' + shell_word(value));
    }
    if (options.count) text += " --count";
    if (options.limit) text += fmt::format(" --limit {}", *options.limit);
    if (job.time_limit) text += fmt::format(" --time-limit {}", *job.time_limit);
    return text;
}

}  // namespace

Evidence save_evidence(const Job& job, const CompareOptions& options, const Puzzle& puzzle,
                       const Disagreement& disagreement) {
    Picture picture;
    picture.form = Form::archive;
    const std::string archive = puzzle.draw(picture);
    const std::string rest = reproducing_options(job, options, disagreement);
    const auto command = [&](const std::string& input) {
        return fmt::format("puzzlesat compare {} {}{}", job.kind->name, input, rest);
    };

    // Named after its content, so that one case never replaces another.
    const std::string stem = fmt::format("disagreement-{:016x}", hash_of(archive + rest));
    const std::filesystem::path folder = std::filesystem::path(".") / options.save_to;
    std::error_code reported_by_save;
    std::filesystem::create_directories(folder, reported_by_save);
    const std::string path = folder / (stem + ".txt");
    write_whole_file(path, archive);
    write_whole_file(
        folder / (stem + ".sh"),
        fmt::format("#!/bin/sh\n{}\n", command(fmt::format(R"sh("$(dirname "$0")/{}.txt")sh", stem))));
    return {path, command(shell_word(path))};
}

}  // namespace puzzlesat
