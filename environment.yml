name: puzzlesat
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cadical
  - cairo
  - catch2
  - cli11
  - cmake >=3.25
  - cxx-compiler
  - fmt
  - freetype
  - icu
  - libboost-devel
  - make
  - nlohmann_json
  - pugixml
