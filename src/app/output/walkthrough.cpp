#include "app/output/walkthrough.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::app {

namespace {

constexpr std::string_view walkthrough_style = R"(
main { display: flex; flex-wrap: wrap; gap: 1.5rem; align-items: flex-start; }
figure { flex: 3 1 22rem; }
svg { width: 100%; max-height: 86vh; }
figcaption { font-size: .85rem; text-align: center; }
figcaption span { padding: 0 .4em; border-radius: .7em; white-space: nowrap; }
#words { flex: 2 1 20rem; min-width: 0; }
section { height: 48vh; }
section .reason { font-size: .9rem; margin: 0; }
ol { height: 28vh; overflow: auto; position: relative; border-top: 1px solid #ccc; padding-left: 3em; }
ol a { color: inherit; text-decoration: none; display: block; }
ol .current { background: #fff3c4; }
)";

constexpr std::string_view walkthrough_legend =
    R"(<span style="background:#9be59b">placed</span> <span style="background:#ffa8a0">removed</span> )"
    R"(<span style="background:#9fd3ff">in the pattern, or made true</span> )"
    R"(<span style="color:#c2185b">solid arrow: if not this, then that</span> )"
    R"(<span style="color:#546e7a">dashed arrow: if this, then not that</span>)";

}  // namespace

void Walkthrough::add_step(const SolvingStep& step, const Drawing& drawing) {
    pictures_.add(drawing, frame_count_);
    sections_ += fmt::format("<section{}><h2>{}. {}</h2><p>{}</p>\n", shown_in(frame_count_, frame_count_),
                             frame_count_ + 1, escape_xml(step.title), escape_xml(step.text));
    for (const auto& [depth, text] : step.reasons)
        sections_ += fmt::format("<p class=\"reason\" style=\"padding-left:{}em\">{}</p>\n", depth + 1,
                                 escape_xml(text));
    sections_ += "</section>\n";
    index_ += fmt::format("<li><a href=\"#{}\">{}</a></li>\n", ++frame_count_, escape_xml(step.title));
}

void Walkthrough::add_verdict(std::string_view text, const Drawing* drawing) {
    if (drawing != nullptr) pictures_.add(*drawing, frame_count_);
    sections_ += fmt::format("<section{}><h2>Result</h2><pre>", shown_in(frame_count_, frame_count_));
    for (const std::string_view line : split_words(text, "\n")) sections_ += escape_xml(line) + '\n';
    sections_ += "</pre></section>\n";
    index_ += fmt::format("<li><a href=\"#{}\">result</a></li>\n", ++frame_count_);
}

std::string Walkthrough::page(std::string_view title) const {
    const std::string figure = pictures_.is_empty()
                                   ? ""
                                   : fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n",
                                                 pictures_.svg(), frame_count_ > 1 ? walkthrough_legend : "");
    return page_of_frames(title, walkthrough_style,
                          fmt::format(R"(<main>
{}<div id="words">
{}
<div aria-live="polite">
{}</div>
<ol>
{}</ol>
</div>
</main>
)",
                                      figure, frame_controls(frame_count_), sections_, index_));
}

}  // namespace puzzlesat::app
