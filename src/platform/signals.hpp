#pragma once

#include "base/deadline.hpp"

namespace puzzlesat::platform {

/// Makes SIGINT, SIGTERM, SIGHUP and SIGXCPU raise the returned flag, so that work stops in good order. If
/// the process is stuck all the same, as on a full pipe, it ends with this code after ten seconds, or at
/// another signal a second or more later.
CancelFlag& cancel_on_interrupt(int exit_code);

/// Makes a write to a closed pipe, or past the limit on a file's size, fail instead of killing the process.
void survive_failed_writes();

}  // namespace puzzlesat::platform
