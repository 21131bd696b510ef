#include "solve/widening.hpp"

#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "platform/limits.hpp"

namespace puzzlesat::solve {

namespace {

class WideningSearch {
public:
    WideningSearch(const Plan& plan, const Puzzle& puzzle, const Resources& resources, const RunHooks& hooks)
        : plan_(plan),
          puzzle_(puzzle),
          unbounded_(*with_unbounded_variable(puzzle)),
          resources_(resources),
          hooks_(hooks) {}

    Result run() && {
        try {
            search_parts();
        } catch (const Stopped& stop) {
            cut_short(stop.what());
        }
        if (result_.optimum)
            result_.optimum->lower_bound =
                is_exhausted() ? result_.optimum->objective : unbounded_.least_cost();
        if (plan_.use == Use::count) result_.count = {std::to_string(seen_.size()), is_exhausted()};
        return std::move(result_);
    }

private:
    [[nodiscard]] bool is_exhausted() const { return result_.run->report.end == Enumeration::exhausted; }

    [[nodiscard]] HasUnboundedVariables::Part next_part(int bits) const {
        return unbounded_.part({plan_.use, resources_.deadline, true, plan_.config.learning}, bits,
                               result_.optimum ? std::optional(result_.optimum->objective) : std::nullopt);
    }

    void search_parts() {
        for (const int bits : {8, 16, 28, HasUnboundedVariables::most_bits}) {
            const HasUnboundedVariables::Part part = next_part(bits);
            if (!search(part.model) || part.is_whole) return;
        }
        // The last solution may have left the better ones bounded.
        if (const auto rest = result_.optimum ? std::optional(next_part(0)) : std::nullopt;
            rest && rest->is_whole) {
            search(rest->model);
        } else if (is_exhausted()) {
            cut_short(
                fmt::format("{} is unbounded, and the search covered only values between -2^62 and 2^62",
                            in_quotes(unbounded_.unbounded_variable().value())));
        }
    }

    /// Whether to go on. A walk that gives up may do better in a wider range.
    bool search(const Model& model) {
        const bool lists = !model.objective() && (plan_.use == Use::count || plan_.lists_solutions);
        Plan unlimited = plan_;
        unlimited.limit.reset();
        const SolutionVisitor visit_new = [&](const Assignment& solution) { return visit_once(solution); };
        Result found =
            solve::run(unlimited, puzzle_, resources_,
                       {lists ? visit_new : hooks_.on_solution, &model, hooks_.load, hooks_.on_improvement});
        found.run->plan = plan_;
        found.run->report.add_effort_of(result_.run->report);
        if (!found.solution) {
            found.solution = std::move(result_.solution);
            found.optimum = result_.optimum;
        }
        if (found.optimum || (!seen_.empty() && found.status == Status::unsatisfiable))
            found.status = Status::solved;
        result_ = std::move(found);
        // Presolve calls a model exhausted whose only solution is all that was wanted.
        if (has_enough_ || (result_.solution && !result_.optimum))
            result_.run->report.end = Enumeration::stopped_by_visitor;
        if (result_.run->report.end != Enumeration::out_of_budget) return is_exhausted();
        return plan_.config.engine == EngineType::local && !resources_.deadline.expired();
    }

    /// Each range holds the solutions of the one before.
    bool visit_once(const Assignment& solution) {
        constexpr std::uint64_t bytes_of_an_entry = 96;
        Assignment counted;
        for (const Var x : counted_) counted.push_back(solution[x.index]);
        if (seen_.contains(counted)) return true;
        if (!memory_.grow(bytes_of_an_entry + counted.size() * sizeof(Value))) throw Stopped("out of memory");
        seen_.insert(std::move(counted));
        has_enough_ = (hooks_.on_solution && !hooks_.on_solution(solution)) || seen_.size() == plan_.limit;
        return !has_enough_;
    }

    void cut_short(const std::string& reason) {
        result_.run->report.end = Enumeration::out_of_budget;
        result_.status = result_.optimum ? Status::solved : Status::unknown;
        result_.message = reason;
    }

    const Plan& plan_;
    const Puzzle& puzzle_;
    const HasUnboundedVariables& unbounded_;
    const Resources& resources_;
    const RunHooks& hooks_;
    std::vector<Var> counted_ = counted_variables(puzzle_);
    std::set<Assignment> seen_;
    bool has_enough_ = false;
    MemoryClaim memory_;
    Result result_{.run = {{plan_}}};
};

}  // namespace

Result run_in_widening_ranges(const Plan& plan, const Puzzle& puzzle, const Resources& resources,
                              const RunHooks& hooks) {
    return WideningSearch(plan, puzzle, resources, hooks).run();
}

}  // namespace puzzlesat::solve
