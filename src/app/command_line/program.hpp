#pragma once

namespace puzzlesat::app {

/// The whole program. Returns its exit code.
int run_command_line(int argc, char** argv);

}  // namespace puzzlesat::app
