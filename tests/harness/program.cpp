#include "harness/program.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.hpp"

namespace puzzlesat::test {

namespace {

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

void skip(const std::string& reason) {
    if (!environment("PUZZLESAT_NO_SKIPS").empty()) throw std::runtime_error(reason);
    std::cout << "test skipped: " << reason << '\n';
}

}  // namespace

Scratch::Scratch() {
    std::string name = std::filesystem::temp_directory_path() / "puzzlesat-test-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a temporary folder");
    folder_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& content) {
    std::ofstream(folder_ / name, std::ios::binary) << content;
    return path(name);
}

Process::Process(Arguments command) {
    std::array<int, 2> pipe{};
    if (::pipe2(pipe.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
    input_ = pipe[1];
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));  // The program may end before it has read everything.

    posix_spawn_file_actions_t actions{};
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, pipe[0], STDIN_FILENO);
    ::posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, files_.write("out", "").c_str(), O_WRONLY, 0);
    ::posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, files_.write("err", "").c_str(), O_WRONLY, 0);
    std::vector<char*> words;
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);

    // As from a shell, where a closed pipe kills a program that does nothing about it.
    posix_spawnattr_t attributes{};
    ::posix_spawnattr_init(&attributes);
    sigset_t restored{};
    ::sigemptyset(&restored);
    ::sigaddset(&restored, SIGPIPE);
    ::posix_spawnattr_setsigdefault(&attributes, &restored);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
    const int error = ::posix_spawnp(&id_, words.front(), &actions, &attributes, words.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    ::close(pipe[0]);
    if (error != 0) throw std::runtime_error("cannot start " + command.front());
}

Process::~Process() {
    if (id_ != 0) {
        signal(SIGKILL);
        ::waitpid(id_, nullptr, 0);
    }
    if (input_ >= 0) ::close(input_);
}

void Process::send(const std::string& input) const {
    for (std::string_view rest = input; !rest.empty();) {
        const ssize_t written = ::write(input_, rest.data(), rest.size());
        if (written < 0) return;
        rest.remove_prefix(written);
    }
}

void Process::signal(int number) const {
    ::kill(id_, number);
}

bool Process::await_lines(std::size_t count) const {
    for (int attempt = 0; attempt < 12'000; ++attempt) {
        if (lines_of(read_file(files_.path("out"))).size() >= count) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

Outcome Process::wait(bool close_input) {
    if (close_input) ::close(std::exchange(input_, -1));
    int status = 0;
    ::waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(files_.path("out")),
            read_file(files_.path("err"))};
}

Outcome run(const Arguments& command, const std::string& input) {
    Process process(command);
    process.send(input);
    return process.wait();
}

Outcome puzzlesat(Arguments arguments, const std::string& input) {
    arguments.insert(arguments.begin(), PUZZLESAT_PROGRAM);
    Outcome outcome = run(arguments, input);
    if (outcome.err.find("repeats this run") != std::string::npos)
        throw std::logic_error("a test that generates must give --seed, or it may fail by chance");
    return outcome;
}

Outcome puzzlesat_in_shell(const std::string& script, const std::string& input) {
    return run({"sh", "-c", script, PUZZLESAT_PROGRAM}, input);
}

std::string read_file(const std::string& path) {
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return content.str();
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

std::string source_path(const std::string& relative) {
    return PUZZLESAT_SOURCE_DIR "/" + relative;
}

bool have_program(const std::string& name) {
    const std::string search_path = environment("PATH");
    const bool found = std::ranges::any_of(split_words(search_path, ":"), [&](std::string_view folder) {
        return ::access((std::filesystem::path(folder) / name).c_str(), X_OK) == 0;
    });
    if (!found) skip(name + " is not installed");
    return found;
}

std::string corpus_folder() {
    const std::string folder = environment("PUZZLESAT_CORPUS");
    if (!folder.empty() && std::filesystem::exists(folder + "/expected.tsv")) return folder + '/';
    skip("PUZZLESAT_CORPUS names no corpus");
    return {};
}

}  // namespace puzzlesat::test
