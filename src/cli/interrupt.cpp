#include "cli/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>

#include "workflows/job.hpp"

namespace puzzlesat {

namespace {

CancelFlag interrupted = false;
std::atomic<std::time_t> first_signal = 0;

void on_signal(int /*signal*/) {
    const std::time_t now = std::time(nullptr);
    std::time_t first = 0;
    if (!first_signal.compare_exchange_strong(first, now) && now - first > 1) {
        std::_Exit(static_cast<int>(ExitCode::unknown));
    }
    interrupted = true;
}

}  // namespace

CancelFlag& cancel_on_interrupt() {
    struct sigaction action {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM}) ::sigaction(signal, &action, nullptr);
    // Under nohup a hangup is ignored, and stays so.
    if (struct sigaction hangup{};
        ::sigaction(SIGHUP, nullptr, &hangup) == 0 && hangup.sa_handler != SIG_IGN) {
        ::sigaction(SIGHUP, &action, nullptr);
    }
    return interrupted;
}

}  // namespace puzzlesat
