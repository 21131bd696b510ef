// The options that ask for proofs.

#include "cli/command.hpp"
#include "cli/option_values.hpp"
#include "engines/sat/cadical_solver.hpp"
#include "workflows/file_names.hpp"

namespace puzzlesat {

void Command::add_proof_options(std::string_view what_is_proved) {
    add_output_path(
        "--proof", "FILE", job_.proof.path,
        fmt::format("Write a proof that {} to FILE, and its formula to FILE.cnf; a folder for a batch "
                    "(default: none)",
                    what_is_proved));
    add_value(app_, "--proof-format",
              "drat, or lrat from CaDiCaL 1.7 on (default: lrat for a FILE.lrat, else drat)", "drat or lrat",
              [this](const std::string& text) {
                  proof_format_ = value_named(proof_formats, text);
                  return proof_format_.has_value();
              })
        ->type_name("NAME")
        ->needs("--proof");
    add_flag("--certify", job_.proof.certifies,
             fmt::format("Have CaDiCaL's checker verify that {}", what_is_proved));
    for (const char* name : {"--proof", "--proof-format", "--certify"})
        app_.get_option(name)->group("Proofs");
}

/// A count may find its solutions in any way, since the proof is a search of its own.
void Command::resolve_proof() {
    ProofRequest& proof = job_.proof;
    if (!proof.is_set()) return;
    proof.format = proof_format_.value_or(format_promised_by(proof.path) == "lrat" ? ProofFormat::lrat
                                                                                   : ProofFormat::drat);
    const std::string_view format = name_of(proof_formats, proof.format);
    require_format("--proof", proof.path, {format, "text"}, fmt::format("call it .{}", format));
    if (!CadicalSolver::can_write(proof.format))
        throw UserError(fmt::format("CaDiCaL {} cannot write LRAT; ask for DRAT", CadicalSolver::version()));

    Config& config = job_.config;
    config.allows_kernel = false;
    if (use_ == Use::count) return;
    const std::string_view option = proof.path.empty() ? "--certify" : "--proof";
    if (config.engine != EngineChoice::automatic && config.engine != EngineChoice::sat) {
        throw UserError(fmt::format("{} needs the sat engine, and cannot go with the {} engine", option,
                                    name_of(engine_choices, config.engine)));
    }
    if (job_.engine_settings.has("presolve") && config.presolve != PresolveLevel::none)
        throw UserError(
            fmt::format("{} does not cover presolve, so it goes only with --presolve none", option));
    config.engine = EngineChoice::sat;
    config.is_portfolio = false;
}

}  // namespace puzzlesat
