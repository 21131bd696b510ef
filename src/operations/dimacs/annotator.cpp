#include "operations/dimacs/annotator.hpp"

#include <fmt/format.h>

#include "operations/dimacs/cnf_comments.hpp"

namespace puzzlesat::operations {

// No reader takes a comment that starts with a star for an order.
void Annotator::say(std::string_view text) {
    out_.write(fmt::format("c * {}\n", comment_text(text)));
}

std::string Annotator::meaning(Var x, View view, int position) const {
    if (view == View::log) {
        const Value base = LogView::shape_for(domains_.min(x), domains_.max(x)).base;
        return fmt::format("bit {} of {}{}", position, wording_.of(x),
                           base == 0 ? "" : fmt::format(" minus {}", base));
    }
    if (view == View::bits && domains_.size(x) == 2)
        return wording_.of(Condition{x, Relation::equal, domains_.max(x)});
    if (view == View::bits)
        return fmt::format("bit {} of the place of {} among {}, counted from 0", position, wording_.of(x),
                           Wording::of(domains_.as_set(x)));
    return wording_.of(Condition{x, view == View::order ? Relation::at_most : Relation::equal,
                                 domains_.value_at(x, position)});
}

void Annotator::note_view(Var x, View view, int first, int count) {
    is_explained_.resize(first + count);
    for (int i = 0; i < count; ++i) {
        say(fmt::format("{} means {}", first + i, meaning(x, view, i)));
        is_explained_[first + i] = true;
    }
}

void Annotator::begin_domain(Var x) {
    flush();
    heading_ = fmt::format("{} takes exactly one of {}", wording_.of(x), Wording::of(domains_.as_set(x)));
}

void Annotator::begin_constraint(const Constraint& constraint) {
    flush();
    heading_ = wording_.of(constraint);
}

void Annotator::flush() {
    if (clauses_.empty()) return;
    std::vector<Value> helpers;
    for (const std::vector<Lit>& clause : clauses_) {
        for (const Lit lit : clause) {
            if (lit.variable() >= std::ssize(is_explained_)) is_explained_.resize(lit.variable() + 1);
            if (!is_explained_[lit.variable()]) helpers.push_back(lit.variable());
            is_explained_[lit.variable()] = true;
        }
    }
    say(fmt::format("{}: {}", counted(clauses_.size(), "clause"), heading_));
    if (!helpers.empty()) say(fmt::format("with the helper variables {}", Wording::of(IntegerSet(helpers))));
    for (const std::vector<Lit>& clause : std::exchange(clauses_, {})) writer_.add_clause(clause);
}

}  // namespace puzzlesat::operations
