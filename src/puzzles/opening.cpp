#include "puzzles/opening.hpp"

#include <utility>

#include <fmt/format.h>

#include "puzzles/bundle.hpp"
#include "puzzles/common/foreign_files.hpp"
#include "puzzles/common/reading.hpp"
#include "puzzles/common/saved_puzzles.hpp"
#include "puzzles/registry.hpp"

namespace puzzlesat {

namespace {

/// If the first entry is a fault, asks whether the whole file is of another kind.
class KindChecker final : public PuzzleReader {
public:
    KindChecker(const Kind& kind, std::unique_ptr<LineReader> input, const KindSettings& settings)
        : kind_(kind),
          file_(input->at(0)),
          head_(input->head()),
          reader_(kind.read_puzzles(std::move(input), settings)) {}

    std::optional<Entry> next() override {
        if (std::exchange(has_begun_, true)) return reader_->next();
        std::optional<Entry> entry;
        try {
            entry = reader_->next();
        } catch (const InputError&) {
            refuse_another_kind();
            throw;
        }
        if (!entry || !entry->puzzle) refuse_another_kind();
        return entry;
    }

    std::unique_ptr<Bundle> next_bundle() override { return reader_->next_bundle(); }

private:
    void refuse_another_kind() const {
        if (kind_.recognises != nullptr && kind_.recognises(extension_of(file_.file), head_)) return;
        for (const Kind& other : all_kinds()) {
            if (other.recognises != nullptr && other.recognises("", head_))
                throw InputError(file_, fmt::format("this is not of the kind {}: it seems to be {}",
                                                    kind_.name, other.name));
        }
        if (const auto like = kind_.name == all_kinds().front().name ? resemblance_of(head_) : std::nullopt)
            throw InputError(file_, fmt::format("this seems to be {}; to read it so, name the kind {}",
                                                like->what, like->kind));
    }

    const Kind& kind_;
    Location file_;
    std::string head_;
    std::unique_ptr<PuzzleReader> reader_;
    bool has_begun_ = false;
};

}  // namespace

std::unique_ptr<PuzzleReader> open_puzzles(const Kind& kind, std::unique_ptr<LineReader> input,
                                           const KindSettings& settings) {
    if (auto saved = open_saved_puzzles(kind, input, settings)) return saved;
    const bool may_be_foreign = !kind.reads_any_text && !settings.contains("format");
    if (const auto format = may_be_foreign ? unread_format_of(input->head()) : std::nullopt) {
        return make_reader(std::move(input), [format](LineReader& lines) -> std::optional<Entry> {
            throw InputError(lines.at(0), fmt::format("this version does not read {}", *format));
        });
    }
    if (kind.reads_any_text) return kind.read_puzzles(std::move(input), settings);
    return std::make_unique<KindChecker>(kind, std::move(input), settings);
}

}  // namespace puzzlesat
