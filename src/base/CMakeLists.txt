puzzlesat_layer(base USES fmt::fmt ICU::uc Boost::headers)
