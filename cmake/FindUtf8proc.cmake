# Finds utf8proc, of which Debian ships no CMake package, and defines Utf8proc::Utf8proc.
include(PlainLibrary)
find_plain_library(Utf8proc utf8proc.h utf8proc "Install libutf8proc-dev (Debian) or libutf8proc (conda-forge).")
