#include "app/output/walkthrough.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/svg.hpp"

namespace puzzlesat::app {

namespace {

constexpr std::string_view walkthrough_style = R"(
body { font: 16px/1.45 system-ui, sans-serif; color: #1c1c1c; background: white; margin: 0 auto; padding: 1rem; max-width: 76rem; }
h1 { font-size: 1.2rem; overflow-wrap: anywhere; margin: 0 0 .6rem; }
h2 { font-size: 1.1rem; margin: .8rem 0 .3rem; }
main { display: flex; flex-wrap: wrap; gap: 1.5rem; align-items: flex-start; }
figure { flex: 3 1 22rem; margin: 0; }
svg { width: 100%; max-height: 86vh; }
figcaption { font-size: .85rem; text-align: center; }
figcaption span { padding: 0 .4em; border-radius: .7em; white-space: nowrap; }
#words { flex: 2 1 20rem; min-width: 0; }
nav { display: flex; gap: .5rem; align-items: center; }
nav input { flex: 1; min-width: 0; }
button { font: inherit; padding: .3rem .8rem; }
section { overflow: auto; height: 48vh; }
section p { margin: .2rem 0; }
section .reason { font-size: .9rem; margin: 0; }
ol { height: 28vh; overflow: auto; position: relative; border-top: 1px solid #ccc; padding-left: 3em; }
ol a { color: inherit; text-decoration: none; display: block; }
ol .current { background: #fff3c4; }
.away { display: none; }
)";

constexpr std::string_view walkthrough_script = R"(
const sections = [...document.querySelectorAll("section")];
const entries = [...document.querySelectorAll("ol a")];
const elements = [...document.querySelectorAll("[data-frames]")].map(e => [e, ...e.dataset.frames.split(" ").map(Number)]);
const [back, slider, next] = ["back", "slider", "next"].map(id => document.getElementById(id));
let frame = 0;
function show(wanted) {
  frame = Math.max(0, Math.min(sections.length - 1, wanted));
  for (const [element, first, last] of elements) element.classList.toggle("away", frame < first || frame > last);
  sections.forEach((section, i) => section.classList.toggle("away", i !== frame));
  entries.forEach((entry, i) => entry.classList.toggle("current", i === frame));
  const list = document.querySelector("ol");
  list.scrollTop = entries[frame].offsetTop - list.clientHeight / 2;
  slider.value = frame;
  back.disabled = frame === 0;
  next.disabled = frame === sections.length - 1;
}
const showNamed = () => show((parseInt(location.hash.slice(1)) || 1) - 1);
back.onclick = () => show(frame - 1);
next.onclick = () => show(frame + 1);
slider.oninput = () => show(Number(slider.value));
entries.forEach((entry, i) => entry.onclick = () => show(i));
onhashchange = showNamed;
onkeydown = event => {
  const wanted = {ArrowLeft: frame - 1, ArrowRight: frame + 1, Home: 0, End: Infinity}[event.key];
  if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(wanted);
};
showNamed();
)";

constexpr std::string_view walkthrough_legend =
    R"(<span style="background:#9be59b">placed</span> <span style="background:#ffa8a0">removed</span> )"
    R"(<span style="background:#9fd3ff">in the pattern, or made true</span> )"
    R"(<span style="color:#c2185b">solid arrow: if not this, then that</span> )"
    R"(<span style="color:#546e7a">dashed arrow: if this, then not that</span>)";

std::string_view hiding(int frame) {
    return frame == 0 ? "" : R"( class="away")";
}

}  // namespace

void Walkthrough::add_picture(const Drawing& drawing) {
    view_ = svg_view(drawing);
    auto place = elements_.begin();
    const auto add = [&](const std::string& svg) {
        const auto known = latest_.find(svg);
        if (known != latest_.end() && known->second->last_frame >= frame_count_ - 1) {
            known->second->last_frame = frame_count_;
            place = std::next(known->second);
        } else {
            latest_[svg] = elements_.insert(place, {svg, frame_count_, frame_count_});
        }
    };
    for (const Drawing::Item& item : drawing.items) {
        const auto* lettering = std::get_if<Drawing::Lettering>(&item);
        if (lettering == nullptr) {
            add(svg_item(item));
            continue;
        }
        for (const Drawing::Word& word : lettering->words)
            add(svg_item(Drawing::Lettering{{word}, lettering->size, lettering->colour, lettering->is_bold}));
    }
}

void Walkthrough::add_step(const SolvingStep& step, const Drawing& drawing) {
    add_picture(drawing);
    sections_ += fmt::format("<section{}><h2>{}. {}</h2><p>{}</p>\n", hiding(frame_count_), frame_count_ + 1,
                             escape_xml(step.title), escape_xml(step.text));
    for (const auto& [depth, text] : step.reasons)
        sections_ += fmt::format("<p class=\"reason\" style=\"padding-left:{}em\">{}</p>\n", depth + 1,
                                 escape_xml(text));
    sections_ += "</section>\n";
    index_ += fmt::format("<li><a href=\"#{}\">{}</a></li>\n", ++frame_count_, escape_xml(step.title));
}

void Walkthrough::add_verdict(std::string_view text, const Drawing* drawing) {
    if (drawing != nullptr) add_picture(*drawing);
    sections_ += fmt::format("<section{}><h2>Result</h2><pre>", hiding(frame_count_));
    for (const std::string_view line : split_words(text, "\n")) sections_ += escape_xml(line) + '\n';
    sections_ += "</pre></section>\n";
    index_ += fmt::format("<li><a href=\"#{}\">result</a></li>\n", ++frame_count_);
}

std::string Walkthrough::page(std::string_view title) const {
    std::string figure;
    if (!view_.empty()) {
        figure = fmt::format("<figure><svg role=\"img\" aria-label=\"The puzzle\" {}>\n", view_);
        for (const auto& [svg, first, last] : elements_)
            figure += fmt::format("<g data-frames=\"{} {}\"{}>{}</g>\n", first, last, hiding(first), svg);
        figure += fmt::format("</svg><figcaption>{}</figcaption></figure>\n",
                              frame_count_ > 1 ? walkthrough_legend : "");
    }
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<h1>{0}</h1>
<main>
{2}<div id="words">
<nav><button id="back">Back</button><input id="slider" type="range" max="{3}" value="0" aria-label="Step"><button id="next">Next</button></nav>
<div aria-live="polite">
{4}</div>
<ol>
{5}</ol>
</div>
</main>
<script>{6}</script>
</body>
</html>
)",
                       escape_xml(title), walkthrough_style, figure, frame_count_ - 1, sections_, index_,
                       walkthrough_script);
}

}  // namespace puzzlesat::app
