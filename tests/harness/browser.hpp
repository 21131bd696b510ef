#pragma once

#include <string>
#include <string_view>

#include <unistd.h>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/program.hpp"

namespace puzzlesat::test {

/// Opens a page in Chromium and runs `driver` in it, which must define `look`. It has `shown(selector)` and
/// `press(key)`, and what it adds to `seen` is returned.
inline Object seen_in_browser(const std::string& page, std::string_view driver) {
    const std::string script = R"(<script>
const shown = selector => [...document.querySelectorAll(selector)].filter(e => e.getBoundingClientRect().height > 0);
const seen = [];
const press = key => { dispatchEvent(new KeyboardEvent("keydown", {key})); look(); };
)" + std::string(driver) + R"(
document.body.textContent = "SEEN" + JSON.stringify(seen).replace(/[<>&]/g, c => "\\u00" + c.charCodeAt(0).toString(16)) + "SEEN";
</script>)";
    Scratch scratch;
    Arguments command{"chromium",
                      "--headless",
                      "--disable-gpu",
                      "--disable-quic",
                      "--no-first-run",
                      "--disable-background-networking",
                      "--disable-component-update",
                      "--disable-sync",
                      "--user-data-dir=" + scratch.path("profile"),
                      "--dump-dom",
                      "file://" + scratch.write("page.html", page + script)};
    if (geteuid() == 0) command.emplace_back("--no-sandbox");
    const std::string dom = run(command).out;
    const std::size_t start = dom.find("SEEN[");
    REQUIRE(start != std::string::npos);
    return Object::parse(dom.substr(start + 4, dom.rfind("SEEN") - start - 4));
}

}  // namespace puzzlesat::test
