#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

#include "layers.hpp"

namespace puzzlesat::base {

/// A place in an input. Lines count from 1; line 0 stands for the input as a whole.
struct Location {
    std::string file;
    std::size_t line = 0;

    [[nodiscard]] std::string to_string() const {
        return line == 0 ? file : file + ':' + std::to_string(line);
    }
};

/// The user's mistake: a bad option, or a file that cannot be read or written.
class UserError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Malformed input, reported as `file:line: cause`.
class InputError : public UserError {
public:
    InputError(const Location& where, const std::string& cause)
        : UserError(where.to_string() + ": " + cause) {}
};

/// What was asked cannot be done for this one problem, as when a method's tables would not fit.
class Refusal : public UserError {
public:
    using UserError::UserError;
};

/// Our mistake: a self-check failed.
class InternalError : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

/// Work was abandoned at a limit or an interrupt, so its answer is unknown.
class Stopped : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace puzzlesat::base
