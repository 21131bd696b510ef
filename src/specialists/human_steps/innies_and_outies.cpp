// Houses add up to a known total. What the cages in them leave of it is a sum over a few cells.

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "specialists/human_steps/unit_map.hpp"

namespace puzzlesat::specialists::human {

namespace {

class SumCollector {
public:
    explicit SumCollector(const UnitMap& map) : map_(map) {
        std::vector<bool> is_caged(map.cell_count());
        for (const Clue& clue : map.clues()) {
            const auto is_taken = [&](int cell) -> bool { return is_caged[cell]; };
            if (clue.technique != Technique::cage_combinations || std::ranges::any_of(clue.cells, is_taken))
                continue;
            cages_.push_back(&clue);
            for (const int cell : clue.cells) is_caged[cell] = true;
        }
    }

    [[nodiscard]] bool has_cages() const { return !cages_.empty(); }

    /// Passes over houses that overlap.
    void add_region(const std::vector<int>& houses, const std::string& name) {
        std::set<int> region;
        for (const int house : houses)
            region.insert(map_.unit(house).cells.begin(), map_.unit(house).cells.end());
        const int cell_count = static_cast<int>(houses.size()) * map_.side();
        if (std::ssize(region) != cell_count) return;

        const int total = cell_count * (map_.side() + 1) / 2;
        std::set<int> innies = region;
        std::set<int> outies;
        int within = 0;
        int touching = 0;
        int covered = 0;
        for (const Clue* cage : cages_) {
            std::vector<int> outside = cage->cells;
            const auto inside = std::erase_if(outside, [&](int cell) { return region.contains(cell); });
            if (inside == 0) continue;
            covered += static_cast<int>(inside);
            touching += cage->total;
            outies.insert(outside.begin(), outside.end());
            if (!outside.empty()) continue;
            within += cage->total;
            for (const int cell : cage->cells) innies.erase(cell);
        }
        const std::string start = fmt::format("the total of {} is {}, and that of the cages", name, total);
        if (within > 0)
            add_sum(Technique::innies, fmt::format("{} wholly within is {}", start, within), innies,
                    total - within);
        if (covered == cell_count)
            add_sum(Technique::outies, fmt::format("{} that reach in is {}", start, touching), outies,
                    touching - total);
    }

    std::vector<Clue> sums;

private:
    void add_sum(Technique technique, std::string text, const std::set<int>& cells, int total) {
        constexpr std::size_t most_cells = 8;
        if (cells.empty() || cells.size() > most_cells || !seen_.insert(cells).second) return;
        sums.push_back({technique, std::move(text), {cells.begin(), cells.end()}, total});
    }

    const UnitMap& map_;
    std::vector<const Clue*> cages_;  ///< No two overlap.
    std::set<std::set<int>> seen_;
};

}  // namespace

std::vector<Clue> innies_and_outies(const UnitMap& map, const Deadline& deadline) {
    SumCollector collector(map);
    if (!collector.has_cages()) return {};
    const auto name = [&](int house) { return map.unit(house).name; };
    for (int house = map.house_count() - 1; house >= 0; --house) collector.add_region({house}, name(house));

    constexpr int most_lines = 8;
    for (int count = 2; count <= most_lines; ++count) {
        for (int first = 0; first < map.line_count(); ++first, deadline.check()) {
            if (first % map.side() + count > map.side()) continue;
            std::vector<int> lines(count);
            for (int i = 0; i < count; ++i) lines[i] = first + i;
            collector.add_region(lines, fmt::format("{} to {}", name(first), name(lines.back())));
        }
    }
    for (int one = map.line_count(); one < map.house_count(); ++one, deadline.check()) {
        for (int other = one + 1; other < map.house_count(); ++other)
            collector.add_region({one, other}, fmt::format("{} and {}", name(one), name(other)));
    }
    return std::move(collector.sums);
}

}  // namespace puzzlesat::specialists::human
