#pragma once

#include <vector>

#include "base/text.hpp"
#include "encoders/literal_store.hpp"
#include "operations/request.hpp"

namespace puzzlesat::operations {

// The comments above an exported formula, which make it self-contained. docs/formats.md specifies them.
// Stored files must stay readable: a change of meaning needs a new version, and the old reader stays.

/// A user's text as it survives a comment. CaDiCaL takes `--name=value` there for an option, so no dash may
/// follow another; and only single spaces between words are kept.
std::string comment_text(std::string_view text);

/// `store` is null if presolve found that there is no solution, so that no variable is mapped.
void write_cnf_comments(TextSink& out, const Request& request, const Entry& entry, const LiteralStore* store);

/// How one of the puzzle's variables is spelled in the formula. A fixed one has one value and no Booleans.
struct MappedVariable {
    View view = View::direct;
    std::vector<Value> values;  ///< For a log view, its base alone.
    std::vector<int> booleans;
};

struct CnfComments {
    const Kind* kind = nullptr;
    Settings settings;
    Entry entry;
    std::vector<MappedVariable> variables;  ///< All of the puzzle's, or none.
};

/// Reads up to the `p cnf` line, and leaves that to be read next. Throws InputError.
CnfComments read_cnf_comments(LineReader& input);

}  // namespace puzzlesat::operations
