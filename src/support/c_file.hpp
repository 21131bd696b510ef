#pragma once

#include <cstdio>
#include <memory>

namespace puzzlesat {

struct CFileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

/// For libraries that want one. Whoever writes to it must flush and check it.
using CFile = std::unique_ptr<std::FILE, CFileCloser>;

}  // namespace puzzlesat
