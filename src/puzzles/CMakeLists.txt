puzzlesat_layer(puzzles USES puzzlesat_engines nlohmann_json::nlohmann_json pugixml::pugixml)
