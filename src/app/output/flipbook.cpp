#include "app/output/flipbook.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/svg.hpp"

namespace puzzlesat::app {

namespace {

constexpr std::string_view frames_style = R"(
body { font: 16px/1.45 system-ui, sans-serif; color: #1c1c1c; background: white; margin: 0 auto; padding: 1rem; max-width: 76rem; }
h1 { font-size: 1.2rem; overflow-wrap: anywhere; margin: 0 0 .6rem; }
h2 { font-size: 1.1rem; margin: .8rem 0 .3rem; }
nav { display: flex; gap: .5rem; align-items: center; }
nav input { flex: 1; min-width: 0; }
button { font: inherit; padding: .3rem .8rem; }
figure { margin: 0; }
section { overflow: auto; }
section p { margin: .2rem 0; }
.away { display: none; })";

constexpr std::string_view frames_script = R"(
const entries = [...document.querySelectorAll("ol a")];
const elements = [...document.querySelectorAll("[data-frames]")].map(e => [e, ...e.dataset.frames.split(" ").map(Number)]);
const [back, slider, next] = ["back", "slider", "next"].map(id => document.getElementById(id));
const lastFrame = Number(slider.max);
let frame = 0;
function centre(element, view) {
  const [inner, outer] = [element, view].map(e => e.getBoundingClientRect());
  view.scrollBy((inner.left + inner.right - outer.left - outer.right) / 2, (inner.top + inner.bottom - outer.top - outer.bottom) / 2);
}
function show(wanted) {
  frame = Math.max(0, Math.min(lastFrame, wanted));
  for (const [element, first, last] of elements) element.classList.toggle("away", frame < first || frame > last);
  entries.forEach((entry, i) => entry.classList.toggle("current", i === frame));
  if (entries.length > 0) centre(entries[frame], document.querySelector("ol"));
  for (const mark of document.querySelectorAll("g:not(.away) > .here")) centre(mark, mark.closest("figure"));
  slider.value = frame;
  back.disabled = frame === 0;
  next.disabled = frame === lastFrame;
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

}  // namespace

void Flipbook::add(const Drawing& drawing, int frame) {
    view_ = svg_view(drawing);
    auto place = elements_.begin();
    const auto add = [&](const std::string& svg) {
        const auto known = latest_.find(svg);
        if (known != latest_.end() && known->second->last_frame >= frame - 1) {
            known->second->last_frame = frame;
            place = std::next(known->second);
        } else {
            latest_[svg] = elements_.insert(place, {svg, frame, frame});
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

std::string Flipbook::svg(std::optional<int> held) const {
    std::string text = fmt::format("<svg role=\"img\" aria-label=\"The puzzle\" {}>\n", view_);
    for (const auto& [svg, first, last] : elements_)
        text += fmt::format("<g{}>{}</g>\n",
                            shown_in(first, last == held ? std::nullopt : std::optional(last)), svg);
    return text + "</svg>";
}

std::string shown_in(int first, std::optional<int> last) {
    return fmt::format(R"( data-frames="{} {}"{})", first, last ? std::to_string(*last) : "Infinity",
                       first == 0 ? "" : R"( class="away")");
}

std::string frame_controls(int frame_count) {
    return fmt::format(R"(<nav><button id="back">Back</button>)"
                       R"(<input id="slider" type="range" max="{}" value="0" aria-label="Step">)"
                       R"(<button id="next">Next</button></nav>)",
                       frame_count - 1);
}

std::string page_of_frames(std::string_view title, std::string_view style, std::string_view body) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>{1}{2}</style>
</head>
<body>
<h1>{0}</h1>
{3}<script>{4}</script>
</body>
</html>
)",
                       escape_xml(title), frames_style, style, body, frames_script);
}

}  // namespace puzzlesat::app
