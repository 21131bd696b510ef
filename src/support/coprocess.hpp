#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

namespace puzzlesat {

/// Starts `script` with `first` as `$0` and `command` as `$@`, so that the shell never reads their words.
/// `channel`, if given, is its standard input and output. Throws UserError.
pid_t spawn_in_shell(const char* script, const std::string& first, const std::vector<std::string>& command,
                     int channel = -1);

/// Another program, which answers one question after another and ends with this object. It ignores the
/// signals that stop a run, since a stopped run still prints what it has.
class Coprocess {
public:
    struct Reply {
        std::string text;  ///< Its standard output and error.
        bool is_whole;     ///< Else the program has ended.
    };

    /// The program is looked up on the PATH. Throws UserError.
    explicit Coprocess(const std::vector<std::string>& command);
    Coprocess(const Coprocess&) = delete;
    Coprocess& operator=(const Coprocess&) = delete;
    ~Coprocess();

    /// The reply is what comes before `terminator`.
    [[nodiscard]] Reply ask(std::string_view question, std::string_view terminator) const;

private:
    pid_t child_ = 0;
    int channel_ = -1;
};

}  // namespace puzzlesat
