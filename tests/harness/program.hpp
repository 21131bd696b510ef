#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <sys/types.h>

namespace puzzlesat::test {

using Arguments = std::vector<std::string>;

/// A 4x4 Sudoku.
inline constexpr const char* two_solutions = ".2.4.4.221434321";

/// A temporary folder that goes when the object does.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] std::string path(const std::string& name) const { return folder_ / name; }

    /// Writes a file and returns its path.
    std::string write(const std::string& name, const std::string& content);

private:
    std::filesystem::path folder_;
};

struct Outcome {
    int code = 0;  ///< 128 plus the signal if one killed it.
    std::string out;
    std::string err;
};

/// A running program whose standard input stays open until `wait`.
class Process {
public:
    explicit Process(Arguments command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void send(const std::string& input) const;
    void signal(int number) const;

    /// Waits until standard output has this many lines; false if that takes minutes.
    [[nodiscard]] bool await_lines(std::size_t count) const;

    /// With `close_input` false, the program must end while its input is still open.
    Outcome wait(bool close_input = true);

private:
    Scratch files_;
    pid_t id_ = 0;
    int input_ = -1;
};

Outcome run(const Arguments& command, const std::string& input = "");

/// Throws if the program had to draw a seed of its own.
Outcome puzzlesat(Arguments arguments, const std::string& input = "");

/// A script for sh, in which `"$0"` is the program.
Outcome puzzlesat_in_shell(const std::string& script, const std::string& input = "");

std::string read_file(const std::string& path);
std::vector<std::string> lines_of(const std::string& text);
std::string source_path(const std::string& relative);

// Where these find nothing, they say that the test is skipped, or fail it if PUZZLESAT_NO_SKIPS is set.

bool have_program(const std::string& name);

/// The folder that PUZZLESAT_CORPUS names, with a final slash; empty if there is none.
std::string corpus_folder();

}  // namespace puzzlesat::test
