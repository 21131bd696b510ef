#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "experiments/report/findings.hpp"
#include "experiments/report/options.hpp"
#include "experiments/study/statistics.hpp"

namespace puzzlesat::experiments {

/// Figures in rows and columns, in no format yet.
struct FigureTable {
    enum class Unit : std::uint8_t { plain, amount, share, seconds, factor, chance };

    struct Column {
        std::string_view key;  ///< For CSV.
        std::string heading;   ///< For people; empty if they do not need the column.
        Unit unit = Unit::plain;
        bool has_estimates = false;
    };
    using Cell = std::variant<std::monostate, std::string, double, Estimate>;

    std::string_view title;
    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows = {};
    std::size_t key_columns = 0;  ///< So many of the first say what a row is about.
};

// For people, a column that is empty throughout is left out. As text and in LaTeX, a wide table comes in
// parts.
std::string table_as_text(const FigureTable& table);
std::string table_as_html(const FigureTable& table);
/// `table` environments that need no package.
std::string table_as_latex(const FigureTable& table);

/// All have the same keys, and there is one. An estimate takes four columns.
std::string tables_as_csv(std::span<const FigureTable> tables);

FigureTable tabulate(const Findings& findings, TableName name);

/// Those that have something to say about these findings, the shortest first.
std::vector<TableName> relevant_tables(const Findings& findings);

}  // namespace puzzlesat::experiments
