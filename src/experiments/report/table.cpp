#include "experiments/report/table.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "experiments/text_table.hpp"

namespace puzzlesat::experiments {

namespace {

using Unit = FigureTable::Unit;

std::string three_digits(double number) {
    if (number > 0 && number < 1e-4) return fmt::format("{:.8f}", number);
    return number >= 100 ? fmt::format("{:.0f}", number) : fmt::format("{:.3g}", number);
}

std::string in_unit(double number, Unit unit) {
    if (unit == Unit::chance) return p_value_text(number);
    if (unit == Unit::amount) return three_digits(number);
    if (unit == Unit::share) return three_digits(100 * number) + '%';
    if (unit == Unit::seconds) return three_digits(1000 * number);
    return unit == Unit::factor ? three_digits(number) + 'x' : fmt::format("{}", number);
}

std::string for_people(const FigureTable::Cell& cell, Unit unit) {
    if (const auto* text = std::get_if<std::string>(&cell)) return printable(*text);
    if (const auto* number = std::get_if<double>(&cell)) return in_unit(*number, unit);
    const auto* estimate = std::get_if<Estimate>(&cell);
    if (estimate == nullptr) return {};
    constexpr std::array<std::string_view, 4> signs{"", ">=", "<=", "~"};
    const auto end = [&](std::optional<double> value) { return value ? in_unit(*value, unit) : "?"; };
    return fmt::format("{}{}{}", signs[(estimate->may_be_higher ? 1 : 0) + (estimate->may_be_lower ? 2 : 0)],
                       in_unit(estimate->value, unit),
                       estimate->low || estimate->high
                           ? fmt::format(" ({} to {})", end(estimate->low), end(estimate->high))
                           : "");
}

/// Each is its heading and then its cells.
using TextColumns = std::vector<std::vector<std::string>>;

TextColumns visible_columns(const FigureTable& table, std::size_t first, std::size_t end) {
    TextColumns columns;
    for (std::size_t i = first; i < end; ++i) {
        std::vector<std::string> texts{table.columns[i].heading};
        for (const auto& row : table.rows) texts.push_back(for_people(row[i], table.columns[i].unit));
        if (!texts.front().empty() && std::ranges::count(texts, "") < std::ssize(table.rows))
            columns.push_back(std::move(texts));
    }
    return columns;
}

std::size_t width_of(const std::vector<std::string>& column) {
    return std::ranges::max(column, {}, &std::string::size).size();
}

/// A label that would crowd out the figures keeps its two ends.
TextColumns shortened(TextColumns keys) {
    constexpr auto kept = static_cast<std::ptrdiff_t>(page_width / 5);
    for (std::vector<std::string>& column : keys) {
        for (std::string& text : column) {
            const std::vector<std::string> letters = split_letters(text, {});
            if (std::ssize(letters) > 2 * kept + 5)
                text = fmt::format("{}...{}", fmt::join(letters.begin(), letters.begin() + kept, ""),
                                   fmt::join(letters.end() - kept, letters.end(), ""));
        }
    }
    return keys;
}

/// Each part repeats the key columns.
std::vector<TextColumns> parts_within(std::size_t room, const TextColumns& keys, const FigureTable& table) {
    std::size_t key_width = 0;
    for (const std::vector<std::string>& column : keys) key_width += width_of(column) + 2;
    std::vector<TextColumns> parts;
    std::size_t width = room;
    for (std::vector<std::string>& column : visible_columns(table, table.key_columns, table.columns.size())) {
        if (width + width_of(column) > room) {
            parts.push_back(keys);
            width = key_width;
        }
        width += width_of(column) + 2;
        parts.back().push_back(std::move(column));
    }
    return parts;
}

std::string escape_latex(std::string_view text) {
    std::string safe;
    for (const char c : text) {
        if (std::string_view("#$%&_{}").find(c) != std::string_view::npos) {
            safe += {'\\', c};
        } else if (std::string_view("-[]*\"`").find(c) != std::string_view::npos ||
                   ((c == '\'' || c == ',') && safe.ends_with(c))) {
            safe += {'{', '}', c};  // Else they could join, or be an argument of the line's end above.
        } else if (std::string_view("<>|").find(c) != std::string_view::npos) {
            safe += {'$', c, '$'};
        } else {
            safe += c == '\\'  ? "\\textbackslash{}"
                    : c == '^' ? "\\textasciicircum{}"
                    : c == '~' ? "$\\sim$"
                               : std::string(1, c);
        }
    }
    return safe;
}

std::string latex_row(const TextColumns& columns, std::size_t row) {
    std::vector<std::string> cells;
    cells.reserve(columns.size());
    for (const std::vector<std::string>& column : columns) cells.push_back(escape_latex(column[row]));
    return fmt::format("{} \\\\\n", fmt::join(cells, " & "));
}

void add_csv_fields(const FigureTable::Cell& cell, bool has_estimates, std::vector<std::string>& fields) {
    const auto plain = [](std::optional<double> number) {
        return number ? fmt::format("{:.9g}", *number) : "";
    };
    const std::size_t start = fields.size();
    if (const auto* text = std::get_if<std::string>(&cell)) fields.push_back(*text);
    if (const auto* number = std::get_if<double>(&cell)) fields.push_back(plain(*number));
    if (const auto* estimate = std::get_if<Estimate>(&cell)) {
        constexpr std::array bounds{"", "lower", "upper", "neither"};
        fields.insert(fields.end(),
                      {plain(estimate->value), plain(estimate->low), plain(estimate->high),
                       bounds[(estimate->may_be_higher ? 1 : 0) + (estimate->may_be_lower ? 2 : 0)]});
    }
    fields.resize(start + (has_estimates ? 4 : 1));
}

}  // namespace

std::string table_as_text(const FigureTable& table) {
    std::string text = fmt::format("{}\n", table.title);
    std::string_view gap;
    const TextColumns keys = shortened(visible_columns(table, 0, table.key_columns));
    for (const TextColumns& part : parts_within(page_width, keys, table)) {
        std::vector<std::string> lines(table.rows.size() + 1);
        for (const std::vector<std::string>& column : part) {
            const std::size_t width = width_of(column);
            for (std::size_t i = 0; i < lines.size(); ++i)
                lines[i] += fmt::format("{:{}}  ", column[i], width);
        }
        text += std::exchange(gap, "\n");
        for (const std::string& line : lines)
            text += fmt::format("{}\n", line.substr(0, line.find_last_not_of(' ') + 1));
    }
    return text;
}

std::string table_as_latex(const FigureTable& table) {
    constexpr std::size_t letters_across = 80;
    constexpr std::size_t rows_on_a_page = 48;
    std::string latex;
    const TextColumns keys = visible_columns(table, 0, table.key_columns);
    for (const TextColumns& part : parts_within(letters_across, keys, table)) {
        for (std::size_t first = 1; first <= table.rows.size(); first += rows_on_a_page) {
            latex += fmt::format(
                "\\begin{{table}}[htbp]\n\\centering\\footnotesize\n\\caption{{{}{}}}\n\\begin{{tabular}}{{{}"
                "}}\n\\hline\n{}\\hline\n",
                table.title, latex.empty() ? "" : ", continued", std::string(part.size(), 'l'),
                latex_row(part, 0));
            for (std::size_t row = first; row < first + rows_on_a_page && row <= table.rows.size(); ++row)
                latex += latex_row(part, row);
            latex += "\\hline\n\\end{tabular}\n\\end{table}\n\n";
        }
    }
    return latex;
}

std::string table_as_html(const FigureTable& table) {
    const TextColumns columns = visible_columns(table, 0, table.columns.size());
    std::string html = "<table>\n";
    for (std::size_t i = 0; i <= table.rows.size(); ++i) {
        html += "<tr>";
        for (const std::vector<std::string>& column : columns) {
            const std::string_view text = column[i];
            const std::size_t interval = text.ends_with(')') ? text.rfind(" (") : std::string_view::npos;
            const std::string note =
                interval == std::string_view::npos
                    ? ""
                    : fmt::format("<small>{}</small>", escape_xml(text.substr(interval)));
            html += fmt::format("<{0}>{1}{2}</{0}>", i == 0 ? "th" : "td",
                                escape_xml(text.substr(0, interval)), note);
        }
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

std::string tables_as_csv(std::span<const FigureTable> tables) {
    std::vector<std::string> fields;
    for (const FigureTable::Column& column : tables.front().columns) {
        for (const std::string_view ending : {"", "_low", "_high", "_bound"}) {
            if (ending.empty() || column.has_estimates)
                fields.push_back(fmt::format("{}{}", column.key, ending));
        }
    }
    std::string text = csv_row(fields);
    for (const FigureTable& table : tables) {
        for (const auto& row : table.rows) {
            fields.clear();
            for (std::size_t i = 0; i < row.size(); ++i)
                add_csv_fields(row[i], table.columns[i].has_estimates, fields);
            text += csv_row(fields);
        }
    }
    return text;
}

}  // namespace puzzlesat::experiments
