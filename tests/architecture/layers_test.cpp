// The rules of docs/architecture.md that the compiler does not hold the source to.
#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "base/text.hpp"
#include "harness/catch.hpp"
#include "harness/program.hpp"

namespace puzzlesat::test {

namespace {

std::filesystem::path project_folder() {
    return PUZZLESAT_SOURCE_DIR;
}

struct SourceFile {
    std::string path;  ///< As it is included.
    std::string layer;
    std::vector<std::string> lines;
};

std::vector<SourceFile> source_files() {
    std::vector<SourceFile> files;
    for (const std::filesystem::path& top : {project_folder() / "src", project_folder() / "encoders"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(top)) {
            const std::filesystem::path path =
                entry.path().lexically_relative(top.filename() == "src" ? top : project_folder());
            if (path.has_parent_path() && path.extension().native().ends_with("pp"))
                files.push_back({path, *path.begin(), lines_of(read_file(entry.path()))});
        }
    }
    return files;
}

/// From layers.hpp: each layer with all that it can see, itself included.
std::map<std::string, std::set<std::string>> visible_layers() {
    std::map<std::string, std::set<std::string>> visible;
    for (const std::string& line : lines_of(read_file(project_folder() / "src/layers.hpp"))) {
        const std::vector<std::string_view> words = split_words(line, " {;}");
        if (!line.starts_with("namespace ") || !line.ends_with('}')) continue;
        std::set<std::string>& seen = visible[std::string(words[1])] = {std::string(words[1])};
        for (std::size_t i = 4; i < words.size(); i += 3) {
            const std::set<std::string>& below = visible.at(std::string(words[i]));
            seen.insert(below.begin(), below.end());
        }
    }
    return visible;
}

std::vector<std::string> includes_of(const SourceFile& file) {
    std::vector<std::string> paths;
    for (const std::string& line : file.lines) {
        if (line.starts_with("#include \"") && line.find('/') != std::string::npos &&
            !line.starts_with("#include \"puzzlesat/"))
            paths.emplace_back(split_words(line, "\"")[1]);
    }
    return paths;
}

bool mentions(const SourceFile& file, std::string_view text) {
    return std::ranges::any_of(file.lines,
                               [&](const std::string& line) { return line.find(text) != std::string::npos; });
}

}  // namespace

TEST_CASE("each folder is a namespace, and includes only the layers that it uses") {
    const auto visible = visible_layers();
    for (const SourceFile& file : source_files()) {
        CAPTURE(file.path);
        CHECK((mentions(file, "namespace puzzlesat::" + file.layer) || file.path == "app/main.cpp"));
        for (const std::string& path : includes_of(file)) {
            CAPTURE(path);
            CHECK(visible.at(file.layer).contains(path.substr(0, path.find('/'))));
        }
    }
}

TEST_CASE("no code above the registry picks out a kind, but the library's call for Sudoku") {
    const auto visible = visible_layers();
    const std::set<std::string> for_any_kind{"puzzles/puzzle.hpp",
                                             "frontends/stated_model.hpp",
                                             "specialists/specialist.hpp",
                                             "generators/generator.hpp",
                                             "kinds/kind.hpp",
                                             "formats/format.hpp",
                                             "formats/detector.hpp",
                                             "formats/json.hpp",
                                             "formats/puzzle_source.hpp",
                                             "formats/saved_puzzles.hpp",
                                             "formats/svg.hpp",
                                             "formats/drawing.hpp",
                                             "puzzles/solving_step.hpp"};
    const std::set<std::string> by_kind{"puzzles",   "specialists", "formats",
                                        "frontends", "generators",  "kinds"};
    for (const SourceFile& file : source_files()) {
        if (file.layer == "kinds" || !visible.at(file.layer).contains("kinds") ||
            file.path == "api/sudoku.cpp")
            continue;
        CAPTURE(file.path);
        CHECK_FALSE(mentions(file, "find_kind(\""));
        CHECK_FALSE(mentions(file, "kind.name == "));
        CHECK_FALSE(mentions(file, "kind->name == "));
        for (const std::string& path : includes_of(file)) {
            CAPTURE(path);
            CHECK((for_any_kind.contains(path) || !by_kind.contains(path.substr(0, path.find('/')))));
        }
    }
}

TEST_CASE("the executor alone starts threads, and one file includes CaDiCaL") {
    for (const SourceFile& file : source_files()) {
        CAPTURE(file.path);
        CHECK(mentions(file, "<cadical.hpp>") == (file.path == "engines/sat/cadical_solver.cpp"));
        for (const char* way :
             {"std::thread ", "std::thread(", "std::thread>", "std::jthread", "std::async", "pthread_create"})
            CHECK((!mentions(file, way) || file.path.starts_with("platform/executor.")));
    }
}

}  // namespace puzzlesat::test
