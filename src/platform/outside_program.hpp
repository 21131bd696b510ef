#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/deadline.hpp"

namespace puzzlesat::platform {

/// Whether `run_outside_program` would find it: by its path if it has a slash, else on the PATH.
bool is_program(const std::string& name);

/// Runs a user's program without a shell, with no input, and with its output and errors in a file. It and all
/// that it starts end when it does, at the deadline, and when this process does, even if that is killed. What
/// it used goes to this thread's UsageMeter. Returns its exit code as a shell gives it. Throws UserError and
/// Stopped.
int run_outside_program(const std::vector<std::string>& command, const std::filesystem::path& output,
                        const Deadline& deadline);

}  // namespace puzzlesat::platform
