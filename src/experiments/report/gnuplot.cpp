// gnuplot's scripts can run commands, so they hold only our own words, numbers and identifiers. Other labels
// go in data files.

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "experiments/report/chart.hpp"
#include "platform/process.hpp"

namespace puzzlesat::experiments {

namespace {

using Scale = Chart::Scale;
using Style = Chart::Style;

/// Okabe and Ito's, which the colour-blind can tell apart, with grey for their yellow.
constexpr std::array series_colours{0x0072b2U, 0xd55e00U, 0x009e73U, 0xcc79a7U,
                                    0xe69f00U, 0x56b4e9U, 0x000000U, 0x888888U};

/// gnuplot's own logarithmic axes have no place for 0, so each axis is linear to it, in a coordinate of ours.
class Ruler {
public:
    explicit Ruler(Scale scale) : scale_(scale) {}

    [[nodiscard]] double place(double value) const {
        if (scale_ == Scale::count) return std::log10(1 + value);
        if (scale_ == Scale::seconds) return std::log10(std::max(value, 1e-6));
        return scale_ == Scale::share ? 100 * value : value;
    }

    void include(double value) {
        least_ = std::min(least_, place(value));
        most_ = std::max(most_, place(value));
        if (scale_ == Scale::whole) marks_.insert(value);
    }

    [[nodiscard]] double start() const {
        return is_logarithmic() ? std::floor(least_) - 0.1 : least_ - margin();
    }
    [[nodiscard]] double end() const {
        return is_logarithmic() ? std::max(most_, std::floor(least_) + 1) + 0.15 : most_ + margin();
    }

    [[nodiscard]] std::string commands(char axis) const {
        std::string text = fmt::format("set {}range [{}:{}]\n", axis, start(), end());
        if (scale_ == Scale::share) return text + fmt::format("set format {} '%g%%'\n", axis);
        if (scale_ == Scale::whole && marks_.size() <= 12)
            return text + fmt::format("set {}tics ({})\n", axis, fmt::join(marks_, ", "));
        if (!is_logarithmic()) return text;
        std::vector<std::string> ticks;
        if (scale_ == Scale::count) ticks.emplace_back("'0' 0");
        for (int power = scale_ == Scale::count ? 0 : -6; power <= end(); ++power)
            ticks.push_back(fmt::format("'{}' {}", decade_name(power), place(std::pow(10, power))));
        return text + fmt::format("set {}tics ({})\n", axis, fmt::join(ticks, ", "));
    }

private:
    [[nodiscard]] bool is_logarithmic() const { return scale_ == Scale::count || scale_ == Scale::seconds; }
    [[nodiscard]] double margin() const { return most_ > least_ ? (most_ - least_) / 25 : 1 + most_ / 25; }

    [[nodiscard]] std::string decade_name(int power) const {
        if (scale_ == Scale::count)
            return power < 6 ? fmt::format("{}", std::pow(10, power)) : fmt::format("1e{}", power);
        return power < 0 ? fmt::format("{:g} ms", std::pow(10, power + 3))
                         : fmt::format("{:g} s", std::pow(10, power));
    }

    Scale scale_;
    double least_ = std::numeric_limits<double>::infinity();
    double most_ = -std::numeric_limits<double>::infinity();
    std::set<double> marks_;
};

/// gnuplot reads escapes in a quoted field. It copies `&#x` to its SVG as it stands, and `>` too.
std::string escape_gnuplot(char c, ChartFormat format) {
    if (format == ChartFormat::svg && std::string_view(R"(\"&>)").find(c) != std::string_view::npos)
        return fmt::format("&#x{:x};", static_cast<int>(c));
    return c == '\\' ? R"(\\)" : c == '"' ? R"(\0042)" : std::string(1, c);
}

std::string data_field(std::string_view text, ChartFormat format) {
    constexpr std::size_t longest = 60;
    std::vector<std::string> letters = split_letters(printable(text), {});
    if (letters.size() > longest) {
        letters.resize(longest);
        letters.emplace_back("...");
    }
    std::string field;
    for (const std::string& letter : letters) {
        for (const char c : letter) field += escape_gnuplot(c, format);
    }
    return '"' + field + '"';
}

class Plotter {
public:
    Plotter(const Chart& chart, const Palette& palette)
        : chart_(chart), palette_(palette), x_(chart.x.scale), y_(chart.y.scale) {
        for (const Chart::Series& series : chart.series) {
            for (const Chart::Mark& mark : series.marks) {
                x_.include(mark.x);
                for (const double y :
                     {mark.y.value, mark.y.low.value_or(mark.y.value), mark.y.high.value_or(mark.y.value)})
                    y_.include(y);
                if (chart.style == Style::scatter) y_.include(mark.x);
            }
        }
        if (chart.style == Style::scatter) x_ = y_;
    }

    /// An interval with no upper end runs off the chart.
    [[nodiscard]] std::string data(const Chart::Series& series, ChartFormat format) const {
        std::string text = data_field(series.label, format) + " y low high bound peak name colour\n";
        for (const auto& [x, y, is_peak, name] : series.marks) {
            const double high = y.high ? y_.place(*y.high) : y.low ? y_.end() : y_.place(y.value);
            text += fmt::format("{} {} {} {} {:d} {:d} {} {}\n", x_.place(x), y_.place(y.value),
                                y_.place(y.low.value_or(y.value)), high, y.may_be_higher, is_peak,
                                data_field(name, format), colour_of(number_of(name, 0)));
        }
        return text;
    }

    [[nodiscard]] std::string script(ChartFormat format, std::size_t number) const {
        const bool is_ranking = chart_.style == Style::ranking;
        const bool has_key = !is_ranking && !chart_.series.front().label.empty();
        const std::size_t rows = chart_.series.front().marks.size();
        const std::size_t height =
            is_ranking ? 80 + 20 * rows : 360 + (has_key ? 10 * chart_.series.size() : 0);
        const std::string terminal =
            format == ChartFormat::svg
                ? fmt::format("svg size 640,{} dynamic font 'sans-serif,13' name 'chart{}'", height, number)
                : fmt::format("pdfcairo size 6.4in,{:.2f}in font 'sans-serif,13'",
                              static_cast<double>(height) / 100);
        std::string text = fmt::format(
            "set encoding utf8\nset terminal {} noenhanced background 'white'\n"
            "set output 'chart'\nset border 3 lc rgb '#555555'\nset tics nomirror out scale 0.5\nset "
            "grid lt 1 lc rgb '#e6e6e6'\nset xtics offset 0,0.4\nset rmargin 4\n"
            "set key {}\nset xlabel '{}' offset 0,0.8\nset ylabel '{}'\n",
            terminal, has_key ? "above Left reverse samplen 2" : "off",
            is_ranking ? chart_.y.label : chart_.x.label, is_ranking ? "" : chart_.y.label);
        text += is_ranking ? y_.commands('x') + fmt::format("set yrange [{}:-1]\n", rows)
                           : x_.commands('x') + y_.commands('y');
        std::vector<std::string> layers;
        if (chart_.style == Style::scatter) layers.emplace_back("x with lines lc rgb '#999999' notitle");
        for (std::size_t i = 0; i < chart_.series.size(); ++i) {
            const std::size_t own = number_of(chart_.series[i].configuration, i);
            const std::string colour = is_ranking ? "variable" : fmt::format("'#{:06x}'", colour_of(own));
            // Once the colours are used up, dashes tell the lines apart.
            const std::string dashes = fmt::format(" dt {}", 1 + own / series_colours.size() % 5);
            for (const std::string_view layer : layers_of(chart_.series[i]))
                layers.push_back(fmt::format("'{}.dat' {}{} lc rgb {}", i, layer,
                                             layer.ends_with("lines lw 2") ? dashes : "", colour));
        }
        return text + fmt::format("plot {}\n", fmt::join(layers, ", "));
    }

private:
    [[nodiscard]] std::size_t number_of(const std::string& label, std::size_t otherwise) const {
        return palette_.contains(label) ? palette_.at(label) : otherwise;
    }
    static unsigned colour_of(std::size_t number) { return series_colours[number % series_colours.size()]; }

    [[nodiscard]] std::vector<std::string_view> layers_of(const Chart::Series& series) const {
        if (chart_.style == Style::lines) return {"using 1:2 title columnhead(1) with lines lw 2"};
        if (chart_.style == Style::scatter) return {"using 1:2 title columnhead(1) with points pt 7 ps 0.4"};
        if (chart_.style == Style::ranking) {
            return {"skip 1 using 2:1:3:4:8:ytic(7) notitle with xerrorbars pt -1",
                    "skip 1 using 2:($5 > 0 ? NaN : $1):8 notitle with points pt 7 ps 0.7",
                    "skip 1 using 2:($5 > 0 ? $1 : NaN):8 notitle with points pt 8 ps 1"};
        }
        return {series.marks.size() > 1
                    ? "skip 1 using 1:3:4 notitle with filledcurves fs transparent solid 0.13 noborder"
                    : "skip 1 using 1:2:3:4 notitle with yerrorbars pt -1",
                "using 1:2 title columnhead(1) with lines lw 2",
                "skip 1 using 1:($5 > 0 ? NaN : $2) notitle with points pt 7 ps 0.45",
                "skip 1 using 1:($5 > 0 ? $2 : NaN) notitle with points pt 8 ps 0.9",
                "skip 1 using 1:($6 > 0 ? $2 : NaN) notitle with points pt 6 ps 2 lw 1.5"};
    }

    const Chart& chart_;
    const Palette& palette_;
    Ruler x_;
    Ruler y_;
};

}  // namespace

std::string draw_with_gnuplot(const Chart& chart, const Palette& palette, ChartFormat format,
                              std::size_t number) {
    const Plotter plotter(chart, palette);
    const TemporaryDirectory directory;
    for (std::size_t i = 0; i < chart.series.size(); ++i)
        directory.write(fmt::format("{}.dat", i), plotter.data(chart.series[i], format));
    directory.write("chart.gp", plotter.script(format, number));
    const TemporaryDirectory::Outcome outcome = directory.run({"gnuplot", "--default-settings", "chart.gp"});
    if (outcome.code == TemporaryDirectory::not_found)
        throw UserError(
            "charts need the gnuplot program (Debian's package is gnuplot-nox); --output text and csv do "
            "not");
    const std::string picture = outcome.code == 0 ? directory.read("chart") : "";
    const std::size_t start = picture.find(format == ChartFormat::svg ? "<svg" : "%PDF");
    if (start == std::string::npos ||
        picture.find(format == ChartFormat::svg ? "</svg>" : "%%EOF") == std::string::npos) {
        const std::vector<std::string_view> lines = split_words(outcome.messages, "\n");
        throw UserError(
            fmt::format("gnuplot failed: {}", lines.empty() ? "it said nothing" : trim(lines.back())));
    }
    return picture.substr(start);
}

}  // namespace puzzlesat::experiments
