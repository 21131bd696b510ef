puzzlesat_layer(support USES fmt::fmt Threads::Threads ICU::uc ZLIB::ZLIB)
