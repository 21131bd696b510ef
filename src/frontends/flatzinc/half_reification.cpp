#include "frontends/flatzinc/half_reification.hpp"

#include <algorithm>
#include <utility>

#include "frontends/flatzinc/forms.hpp"

namespace puzzlesat::frontends::flatzinc {

class HalfReification::Analysis {
public:
    Analysis(const Program& program, const Sharing& sharing, HalfReification& result)
        : program_(program), sharing_(sharing), result_(result), truths_(sharing.owners.size()) {}

    void run(const Deadline& deadline) {
        DeadlinePacer pacer(deadline);
        const std::vector<Call>& calls = program_.calls;
        for (int i = 0; i < std::ssize(calls); ++i, pacer.tick()) note_definition(i);
        pin_what_is_seen();
        for (const Call& call : calls) {
            pacer.tick();
            for_each_use(call, {}, [&](Truth& used, Directions /*wanted*/) { ++used.uses; });
        }
        std::vector<int> ready;
        for (int i = 0; i < std::ssize(calls); ++i) {
            if (const Truth* truth = defined_by(i); truth == nullptr || truth->uses == 0) ready.push_back(i);
        }
        // A call on a cycle of definitions is never ready, and so keeps both directions, as do those below
        // it.
        while (!ready.empty()) {
            pacer.tick();
            const int call = ready.back();
            ready.pop_back();
            for_each_use(calls[call], settle(call), [&](Truth& used, Directions wanted) {
                used.wanted = {used.wanted.if_true || wanted.if_true,
                               used.wanted.if_false || wanted.if_false};
                if (++used.uses_seen == used.uses && used.definition >= 0 && !used.is_pinned)
                    ready.push_back(used.definition);
            });
        }
        for (int i = 0; i < std::ssize(calls); ++i) result_.is_either_or_[i] = is_either_or(calls[i]);
    }

private:
    struct Truth {
        int definition = -1;
        bool is_pinned = false;  ///< Its value matters beyond the calls that use it.
        int uses = 0;
        int uses_seen = 0;
        Directions wanted{false, false};
    };

    Truth& truth_of(const Operand& operand) { return truths_[sharing_.views[operand.variable].var.index]; }

    void pin(const Operand& operand) {
        if (!operand.is_constant()) truth_of(operand).is_pinned = true;
    }

    const Truth* defined_by(int call) {
        const std::optional<Operand>& operand = program_.calls[call].truth;
        const Truth* truth = operand && !operand->is_constant() ? &truth_of(*operand) : nullptr;
        return truth != nullptr && !truth->is_pinned ? truth : nullptr;
    }

    void note_definition(int index) {
        const Call& call = program_.calls[index];
        if (!call.truth || call.truth->is_constant()) return;
        Truth& truth = truth_of(*call.truth);
        // A condition on one variable is a literal already, and is best kept equal to it.
        const auto is_variable = [](const Operand& each) { return !each.is_constant(); };
        const bool is_literal =
            std::ranges::count_if(operands_of(call, call.arguments.size()), is_variable) < 2;
        if (std::exchange(truth.definition, index) >= 0 || call.is_half_reified || is_literal)
            truth.is_pinned = true;
    }

    void pin_what_is_seen() {
        pin(program_.objective);
        for (const Output& output : program_.outputs)
            std::ranges::for_each(output.items, [&](const Operand& each) { pin(each); });
        for (const Search& search : program_.searches)
            std::ranges::for_each(*search.operands, [&](const Operand& each) { pin(each); });
        for (const auto& [operand, value] : program_.warm_start) pin(operand);
        for (int i = 0; i < std::ssize(program_.variables); ++i) {
            Truth& truth = truth_of({i});
            if (truth.definition < 0) continue;
            const Value if_false = sharing_.views[i].offset -
                                   sharing_.views[program_.calls[truth.definition].truth->variable].offset;
            const IntegerSet& domain = program_.variables[i].domain;
            if (!domain.contains(if_false) || !domain.contains(if_false + 1)) truth.is_pinned = true;
        }
    }

    /// In which directions the call constrains its arguments.
    Directions settle(int index) {
        const Call& call = program_.calls[index];
        if (!call.truth || call.is_half_reified) return {true, false};
        if (call.truth->is_constant()) return {call.truth->value == 1, call.truth->value == 0};
        const Truth* truth = defined_by(index);
        if (truth == nullptr || (truth->wanted.if_true && truth->wanted.if_false)) return {};
        result_.halved_.push_back(index);
        return result_.directions_[index] = truth->wanted;
    }

    /// Whether it says only what sharing a variable says.
    [[nodiscard]] bool is_shared_away(const Call& call) const {
        return call.builtin->meaning == Meaning::equal && !call.truth && !call.operand(0).is_constant() &&
               !call.operand(1).is_constant() &&
               sharing_.views[call.operand(0).variable] == sharing_.views[call.operand(1).variable];
    }

    /// `helps` is positive if a high value helps the call to hold, negative if a low one does, and else 0.
    static Directions relied_on(Directions of_call, int helps) {
        if (helps == 0) return {};
        return helps > 0 ? of_call : Directions{of_call.if_false, of_call.if_true};
    }

    /// `visit` gets each variable, and whether the call may rely on its being high (`if_true`) and low.
    template <class Visit>
    void for_each_use(const Call& call, Directions directions, const Visit& visit) {
        const auto use = [&](const Operand& operand, int helps) {
            if (!operand.is_constant()) visit(truth_of(operand), relied_on(directions, helps));
        };
        if (is_shared_away(call)) return;
        const Meaning meaning = call.builtin->meaning;
        if (const std::optional<Sum> sum = sum_of(call); sum && sum->comparison == Comparison::at_most) {
            for (const auto& [coefficient, operand] : sum->addends) use(operand, coefficient > 0 ? -1 : 1);
        } else if (meaning == Meaning::clause) {
            for (const Operand& operand : call.array(0)) use(operand, 1);
            for (const Operand& operand : call.array(1)) use(operand, -1);
        } else {
            const int helps = meaning == Meaning::all || meaning == Meaning::any ? 1 : 0;
            for (const Operand& operand : operands_of(call, call.arguments.size())) use(operand, helps);
        }
    }

    bool is_either_or(const Call& call) {
        const Meaning meaning = call.builtin->meaning;
        const bool is_required = !call.truth || (call.truth->is_constant() && call.truth->value == 1);
        if (!is_required ||
            (meaning != Meaning::any && (meaning != Meaning::clause || !call.array(1).empty())))
            return false;
        const std::vector<Operand> operands = operands_of(call, call.arguments.size());
        return operands.size() == 2 && std::ranges::all_of(operands, [&](const Operand& each) {
                   const Truth* truth = each.is_constant() ? nullptr : &truth_of(each);
                   return truth != nullptr && truth->uses == 1 && truth->definition >= 0 &&
                          !result_.directions_[truth->definition].if_false;
               });
    }

    const Program& program_;
    const Sharing& sharing_;
    HalfReification& result_;
    std::vector<Truth> truths_;  ///< By shared variable.
};

HalfReification::HalfReification(const Program& program, const Sharing& sharing, const Deadline& deadline)
    : directions_(program.calls.size()), is_either_or_(program.calls.size()) {
    Analysis(program, sharing, *this).run(deadline);
}

void HalfReification::mend(const Program& program, const Sharing& sharing, Assignment& solution) const {
    const std::function value_of = [&](const Operand& operand) {
        if (operand.is_constant()) return operand.value;
        return solution[sharing.views[operand.variable].var.index] + sharing.views[operand.variable].offset;
    };
    for (std::size_t i = halved_.size(); i-- > 0;) {
        const Call& call = program.calls[halved_[i]];
        const auto [x, offset] = sharing.views[call.truth->variable];
        solution[x.index] = (holds(call, value_of) ? 1 : 0) - offset;
    }
}

}  // namespace puzzlesat::frontends::flatzinc
