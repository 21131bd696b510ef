#pragma once

// The layers, lowest first. Each is a folder, a CMake target and a namespace. It sees the names of the layers
// that it uses, and through them of those below. A test holds each layer's includes to the same table.

// clang-format off
namespace puzzlesat {

namespace base        {}
namespace platform    { using namespace base; }
namespace model       { using namespace base; }
namespace encoders    { using namespace model; using namespace platform; }
namespace propagation { using namespace model; using namespace platform; }
namespace engines     { using namespace encoders; using namespace propagation; }
namespace puzzles     { using namespace encoders; }
namespace specialists { using namespace puzzles; using namespace engines; }
namespace formats     { using namespace puzzles; }
namespace frontends   { using namespace formats; }
namespace generators  { using namespace specialists; }
namespace kinds       { using namespace frontends; using namespace generators; }
namespace solve       { using namespace kinds; }
namespace experiments { using namespace solve; }
namespace operations  { using namespace experiments; }
namespace app         { using namespace operations; }
namespace api         { using namespace operations; }
namespace test        { using namespace app; }

}  // namespace puzzlesat
// clang-format on
