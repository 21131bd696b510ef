#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "platform/line_reader.hpp"

namespace puzzlesat::formats {

/// Numbers the names of vertices from 0, as they come.
class VertexNames {
public:
    explicit VertexNames(const LineReader& input) : input_(input) {}

    /// Throws InputError for a name that is not printable, or is one too many.
    int number_of(std::string_view name, std::size_t line);

    /// Nothing if it has not come.
    [[nodiscard]] std::optional<int> find(std::string_view name) const;

    [[nodiscard]] int count() const { return static_cast<int>(names_.size()); }
    [[nodiscard]] const std::string& operator[](int number) const { return names_[number]; }
    [[nodiscard]] std::vector<std::string> release() && { return std::move(names_); }

private:
    // Open addressing: on a million edges, the nodes of a standard map cost most of the reading time.
    struct Slot {
        std::uint32_t hash = 0;
        int number = -1;
    };

    /// That of the name, or the free one where it would go.
    [[nodiscard]] std::size_t slot_of(std::string_view name, std::uint32_t hash) const;
    void grow();

    const LineReader& input_;
    std::vector<std::string> names_;
    std::vector<Slot> slots_ = std::vector<Slot>(16);
};

}  // namespace puzzlesat::formats
