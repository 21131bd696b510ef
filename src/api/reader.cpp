#include "api/bridge.hpp"
#include "formats/puzzle_source.hpp"
#include "operations/kind_choice.hpp"

namespace puzzlesat::api {

struct ReaderData {
    ReaderData(const std::string& path, std::unique_ptr<LineReader> input, const ReadOptions& asked)
        : file(input->at(0)),
          kind(asked.kind.empty()
                   ? *likely_kind(path, input->at_hand(), {asked.options.begin(), asked.options.end()})
                   : kind_named(asked.kind)),
          settings(inner_settings(kind, asked.options, false)) {
        input->set_deadline({std::nullopt, asked.cancel});
        source.emplace(kind.format, std::move(input), settings);
    }

    /// After a fault of the input as a whole, there is nothing more.
    std::optional<Entry> next() {
        try {
            return source ? source->next() : std::nullopt;
        } catch (...) {
            source.reset();
            throw;
        }
    }

    Location file;
    const Kind& kind;
    Settings settings;
    std::optional<PuzzleSource> source;
};

Reader Reader::open(const std::filesystem::path& path, const ReadOptions& options) {
    return with_public_errors([&] {
        // To the command line, a dash is standard input.
        const std::string name = path == "-" ? "./-" : path.string();
        return Reader(std::make_shared<ReaderData>(name, LineReader::open(name, options.cancel), options));
    });
}

Reader Reader::from_text(std::string text, const ReadOptions& options) {
    // As an argument does, a bare number names itself. It is then the size of an empty puzzle.
    const Location start = parse_integer(text) ? Location{text, 0} : Location{"<text>", 1};
    return with_public_errors([&] {
        return Reader(
            std::make_shared<ReaderData>("", LineReader::from_text(std::move(text), start), options));
    });
}

std::optional<Puzzle> Reader::next() {
    std::optional<Entry> entry = with_public_errors([&] { return data_->next(); });
    if (!entry) return std::nullopt;
    if (!entry->puzzle) throw Error(entry->error);
    return PuzzleData::wrap(data_->kind, data_->settings, std::move(*entry));
}

Puzzle Reader::only() {
    std::optional<Puzzle> puzzle = next();
    return with_public_errors([&] {
        if (!puzzle) throw InputError(data_->file, "it holds no puzzle");
        if (const std::optional<Entry> further = data_->next())
            throw InputError(further->where, "the text goes on after its puzzle");
        return std::move(*puzzle);
    });
}

}  // namespace puzzlesat::api
