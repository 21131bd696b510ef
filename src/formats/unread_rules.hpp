#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "layers.hpp"

namespace puzzlesat::formats {

// What a file holds beside its puzzle is metadata, which a reader passes over, or could be a rule, which it
// must refuse. These tell the two apart for every form of file.

/// A field's name in lower case, without spaces and punctuation.
std::string field_key(std::string_view name);

/// What the name of a field, column, section or element says of it.
enum class FieldRole : std::uint8_t {
    rule,      ///< `cages`, `antiKnight`
    variety,   ///< `type`, `tags`: its value may name a variant.
    metadata,  ///< `title`, `created_at`
    settings,  ///< `options`: it has fields of its own.
    unknown,
};

FieldRole role_of_field(std::string_view name);

/// Whether puzzlesat's own JSON records have it, to tell of a run.
bool is_record_field(std::string_view name);

struct Field {
    std::string_view noun;  ///< Such as "column".
    std::string_view name;
    std::string_view text;     ///< Its value, or the words in it.
    bool is_compound = false;  ///< A list or a record that is not empty.
};

/// Why the field cannot be passed over. One with an unknown name may hold a number or some words, as metadata
/// does, but not a switch that is on, a list, a record or the name of a cell.
std::optional<std::string> objection_to(const Field& field);

/// The objection to whatever `subject` names.
std::string states_a_rule(std::string_view subject);

/// The objection to such a field, whatever it holds.
std::string not_understood(const Field& field);

/// The word of the text that names a variant, such as `jigsaw`.
std::optional<std::string> variant_named_in(std::string_view text);

/// Whether free text has such a word, other than one that is also said of classic puzzles.
bool speaks_of_a_rule(std::string_view text);

/// Whether a title says little but that, as `Sudoku X` and `Daily Windoku 12` do.
bool is_name_of_a_variant(std::string_view title);

/// A comment may speak of anything, but not be such a title or a setting: `rules: anti-knight`.
std::optional<std::string> objection_to_comment(std::string_view comment);

/// Why a line of words beside a puzzle is no title: `diagonal: true`, `cage 3 r1c1 r1c2`.
std::optional<std::string> objection_to_line(std::string_view line);

}  // namespace puzzlesat::formats
