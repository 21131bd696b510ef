#include <algorithm>

#include <fmt/format.h>

#include "app/lessons/tree_pictures.hpp"
#include "app/output/flipbook.hpp"
#include "base/text.hpp"
#include "formats/svg.hpp"

namespace puzzlesat::app {

namespace {

constexpr std::string_view lesson_style = R"(
body { max-width: 110rem; }
main { display: flex; flex-wrap: wrap; gap: 1.5rem; }
article { flex: 1 1 22rem; min-width: 0; display: flex; flex-wrap: wrap; gap: 0 1rem; align-content: flex-start; }
article > h2 { flex-basis: 100%; overflow-wrap: anywhere; }
h3 { font-size: 1rem; margin: 0; }
.board { flex: 1 1 14rem; }
.board svg { width: 100%; height: 40vh; }
.words { flex: 1 1 14rem; }
section { height: 10em; }
.queue { font-size: .9rem; color: #555555; }
.tree { flex-basis: 100%; height: 30vh; overflow: auto; border-top: 1px solid #ccc; padding-top: .5rem; }
.tree svg { display: block; margin: 0 auto; }
)";

/// A run that is shorter than the others stays at its last step.
std::optional<int> until(const Lesson& lesson, std::size_t step) {
    return step + 1 < lesson.step_count() ? std::optional(static_cast<int>(step)) : std::nullopt;
}

std::string growing_tree(const Lesson& lesson) {
    const TreeDrawing layout(lesson, {});
    const Drawing frame = layout.frame();
    std::string text =
        fmt::format(R"(<figure class="tree"><svg role="img" aria-label="The search tree" width="{:.0f}" {}>)",
                    frame.size.real() + 8, svg_view(frame));
    const auto add = [&](const Drawing::Items& items, int first, std::optional<int> last) {
        text += fmt::format("<g{}>", shown_in(first, last));
        for (const Drawing::Item& item : items) text += svg_item(item);
        text += "</g>\n";
    };
    int drawn = 0;
    for (int step = 0; std::cmp_less(step, lesson.step_count()); ++step) {
        const SearchEvent& event = lesson.tree().events[step];
        for (; drawn < event.node_count; ++drawn) add(layout.node(drawn), step, std::nullopt);
        if (event.type == SearchEvent::Type::dead_end || event.type == SearchEvent::Type::solution)
            add({layout.fate(event.node)}, step, std::nullopt);
        add({Drawing::Shape{layout.box(event.node), {"", answer_colour, 3}, "here"}}, step,
            until(lesson, step));
    }
    return text + "</svg></figure>\n";
}

std::string lesson_pane(const Lesson& lesson) {
    std::string text = "<article>";
    if (!lesson.title().empty()) text += fmt::format("<h2>{}</h2>\n", escape_xml(lesson.title()));
    if (lesson.step_count() == 0) return text + fmt::format("<p>{}</p></article>\n", lesson.ending());

    Flipbook boards;
    std::string sections;
    for (int step = 0; std::cmp_less(step, lesson.step_count()); ++step) {
        boards.add(lesson.picture(step, true), step);
        const Lesson::Narration said = lesson.narrate(step);
        sections +=
            fmt::format("<section{}><h3>{} of {}. {}</h3><p>{}</p>", shown_in(step, until(lesson, step)),
                        step + 1, lesson.step_count(), escape_xml(said.title), escape_xml(said.text));
        if (!said.queue.empty())
            sections += fmt::format(R"(<p class="queue">Queue: {}</p>)", escape_xml(said.queue));
        if (!until(lesson, step)) sections += fmt::format("<p><b>{}</b></p>", lesson.ending());
        sections += "</section>\n";
    }
    return text + fmt::format(
                      "<figure class=\"board\">{}</figure>\n<div class=\"words\" "
                      "aria-live=\"polite\">\n{}</div>\n{}</article>\n",
                      boards.svg(static_cast<int>(lesson.step_count()) - 1), sections,
                      lesson.is_walk() ? "" : growing_tree(lesson));
}

}  // namespace

std::string lessons_as_page(std::span<const Lesson> lessons, std::string_view title) {
    std::size_t frames = 1;
    std::string panes;
    for (const Lesson& lesson : lessons) {
        frames = std::max(frames, lesson.step_count());
        panes += lesson_pane(lesson);
    }
    return page_of_frames(
        title, lesson_style,
        fmt::format("{}\n<main>\n{}</main>\n", frame_controls(static_cast<int>(frames)), panes));
}

}  // namespace puzzlesat::app
