puzzlesat_layer(workflows USES puzzlesat_puzzles PRECOMPILES <nlohmann/json.hpp>)
