#include "support/workshop.hpp"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <system_error>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "support/coprocess.hpp"
#include "support/errors.hpp"
#include "support/output_file.hpp"

namespace puzzlesat {

namespace {

/// Ctrl-C reaches the child too, so the deadline comes before its status.
int await_child(pid_t child, const Deadline& deadline) {
    int status = 0;
    while (::waitpid(child, &status, WNOHANG) == 0) {
        if (deadline.expired()) ::kill(child, SIGKILL);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    if (status != 0) deadline.check();
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGINT) throw Stopped("interrupted");
    return status;
}

}  // namespace

Workshop::Workshop() {
    std::error_code error;
    std::string path = std::filesystem::temp_directory_path(error) / "puzzlesat-XXXXXX";
    if (!error && ::mkdtemp(path.data()) == nullptr) error.assign(errno, std::generic_category());
    if (error) throw UserError("cannot make a temporary folder: " + error.message());
    folder_ = std::filesystem::absolute(path);
}

Workshop::~Workshop() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

void Workshop::write(const std::string& name, std::string_view content) const {
    std::error_code ignored;  // Writing says what is wrong.
    std::filesystem::create_directories((folder_ / name).parent_path(), ignored);
    write_whole_file(folder_ / name, content);
}

std::string Workshop::read(const std::string& name) const {
    std::ostringstream content;
    content << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
    return content.str();
}

Workshop::Outcome Workshop::run(const std::vector<std::string>& command, const Deadline& deadline) const {
    // posix_spawn has no portable way to change the folder.
    const pid_t child =
        spawn_in_shell(R"(cd "$0" && exec "$@" </dev/null >.messages 2>&1)", folder_, command);
    const int status = await_child(child, deadline);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read(".messages")};
}

}  // namespace puzzlesat
