puzzlesat_layer(formats USES puzzlesat_puzzles nlohmann_json::nlohmann_json pugixml::pugixml)
