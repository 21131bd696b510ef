#pragma once

#include "support/deadline.hpp"

namespace puzzlesat {

/// Makes SIGINT, SIGTERM and SIGHUP raise the returned flag, so that work stops in good order. If the process
/// is stuck all the same, as on a full pipe, another signal a second or more later ends it.
CancelFlag& cancel_on_interrupt();

}  // namespace puzzlesat
