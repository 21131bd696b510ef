#include "platform/signals.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <string_view>

#include <poll.h>
#include <unistd.h>

namespace puzzlesat::platform {

namespace {

std::atomic<int> code_when_stuck = 0;
CancelFlag interrupted = false;
std::atomic<std::time_t> first_signal = 0;

constexpr unsigned seconds_of_grace = 10;

void give_up(int /*signal*/) {
    constexpr std::string_view message = "puzzlesat: interrupted: stopped before all results were written\n";
    // Standard error may be the very pipe that is full.
    if (pollfd errors{STDERR_FILENO, POLLOUT, 0}; ::poll(&errors, 1, 0) == 1) {
        [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, message.data(), message.size());
    }
    std::_Exit(code_when_stuck);
}

void on_interrupt(int signal) {
    const std::time_t now = std::time(nullptr);
    if (std::time_t first = 0; first_signal.compare_exchange_strong(first, now)) {
        ::alarm(seconds_of_grace);
    } else if (now - first > 1 && signal != SIGXCPU) {  // That one comes again every second.
        give_up(signal);
    }
    interrupted = true;
}

void handle(int signal, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    ::sigaction(signal, &action, nullptr);
}

}  // namespace

CancelFlag& cancel_on_interrupt(int exit_code) {
    code_when_stuck = exit_code;
    handle(SIGALRM, give_up);
    // What is ignored stays so: a hangup under nohup, and Ctrl-C in a script's background job.
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXCPU}) {
        if (struct sigaction old{}; ::sigaction(signal, nullptr, &old) == 0 && old.sa_handler != SIG_IGN)
            handle(signal, on_interrupt);
    }
    return interrupted;
}

void survive_failed_writes() {
    // The programs that we start would inherit SIG_IGN, but they inherit no handler.
    for (const int signal : {SIGPIPE, SIGXFSZ}) handle(signal, [](int /*signal*/) {});
}

}  // namespace puzzlesat::platform
