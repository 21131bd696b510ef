// The regression library of HoDoKu, by Bernhard Hobiger: positions, each with what one technique finds there.

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "harness/catch.hpp"
#include "harness/program.hpp"
#include "specialists/human_steps/deducer.hpp"
#include "specialists/sudoku9/search.hpp"

namespace puzzlesat::test {

namespace {

/// Left out are rectangles that lack a candidate, those of type 6, and the techniques that puzzlesat does not
/// have.
std::optional<human::Technique> technique_of_code(std::string_view code) {
    using enum human::Technique;
    static const std::map<human::Technique, std::string_view> codes{
        {hidden_single, " 0000 0002 "},
        {lone_single, " 0003 "},
        {locked_candidates, " 0100 0101 "},
        {naked_pair, " 0110-1 0200 "},
        {naked_triple, " 0111-1 0201 "},
        {naked_quad, " 0202 "},
        {hidden_pair, " 0210 "},
        {hidden_triple, " 0211 "},
        {hidden_quad, " 0212 "},
        {x_wing, " 0300 "},
        {swordfish, " 0301 "},
        {jellyfish, " 0302 "},
        {finned_x_wing, " 0310 0320 "},
        {finned_swordfish, " 0311 03111 0321 03211 "},
        {finned_jellyfish, " 0312 03121 0322 03221 "},
        {skyscraper, " 0400 "},
        {two_string_kite, " 0401 0404 "},
        {empty_rectangle, " 0402 0402-1 0405 "},
        {unique_rectangle, " 0600-1 0601-1 0602-1 0603-1 0604-1 "},
        {bug, " 0610 0610-x "},
        {x_chain, " 0403 0701 "},
        {xy_chain, " 0702 0703 "},
        {aic, " 0706 0707-1 0707-2 0708-1 0708-2 "},
        {xy_wing, " 0800 "},
        {xyz_wing, " 0801 "},
        {w_wing, " 0803 "},
    };
    const auto found =
        std::ranges::find_if(codes, [&](const auto& row) { return is_one_of(code, row.second); });
    return found != codes.end() ? std::optional(found->first) : std::nullopt;
}

/// `829` is 8 at r2c9.
std::set<human::Candidate> triples_in(std::string_view field) {
    std::set<human::Candidate> candidates;
    for (const std::string_view triple : split_words(field, " \r"))
        candidates.insert({9 * (triple[1] - '1') + triple[2] - '1', triple[0] - '1'});
    return candidates;
}

/// What the technique places or removes. Its ratings are passed over, so all of its cases count.
std::set<human::Candidate> findings_in(const std::vector<std::string>& fields, human::Technique technique) {
    std::vector<int> givens;
    for (const char c : fields[3]) {
        if (c != '+') givens.push_back(c == '.' ? 0 : c - '0');
    }
    const ClassicCells solved =
        search_sudoku9(std::array{PackedGrid(classic_cells(givens))}, {})[0].solution.values();
    const Assignment solution(solved.begin(), solved.end());
    human::Deducer deducer(human::UnitMap::of(classic_box), givens, solution, true);
    for (const human::Candidate gone : triples_in(fields[4])) deducer.remove(gone);
    const Deadline never;
    human::Deductions found(deducer.map(), human::Deductions::Keep::all_allowed, std::nullopt, never);
    found.allowed = 200;
    deducer.find(technique, found);

    std::set<human::Candidate> findings;
    for (const human::Deduction& step : found.found()) {
        for (const auto [cell, digit] : step.removed) REQUIRE(solution[cell] != digit + 1);
        findings.insert(step.removed.begin(), step.removed.end());
        if (!step.placed) continue;
        REQUIRE(solution[step.placed->cell] == step.placed->digit + 1);
        // HoDoKu writes what a chain places as the removal of the cell's other candidates.
        for (const int digit : deducer.digits(step.placed->cell)) findings.insert({step.placed->cell, digit});
    }
    return findings;
}

}  // namespace

TEST_CASE("each technique finds what HoDoKu's library says that it should") {
    const std::string corpus = corpus_folder();
    if (corpus.empty()) return;
    int cases = 0;
    for (const std::string& line : lines_of(read_file(corpus + "rated/reglib-1.3.txt"))) {
        std::vector<std::string> fields(1);
        for (const char c : line) c == ':' ? void(fields.emplace_back()) : fields.back().push_back(c);
        const auto technique = line.starts_with(':') ? technique_of_code(fields[1]) : std::nullopt;
        if (!technique) continue;
        INFO(line);
        fields.resize(8);
        const std::set<human::Candidate> findings = findings_in(fields, *technique);
        const bool must_fail = fields[1].ends_with('x');
        CHECK(findings.empty() == must_fail);
        CHECK((must_fail || std::ranges::includes(findings, triples_in(fields[5] + ' ' + fields[6]))));
        ++cases;
    }
    CHECK(cases > 750);
}

}  // namespace puzzlesat::test
