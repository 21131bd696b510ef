name: puzzlesat
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cadical
  - catch2
  - cli11
  - cmake >=3.25
  - cxx-compiler
  - fmt
  - icu
  - libboost-devel
  - make
  - nlohmann_json
  - pugixml
