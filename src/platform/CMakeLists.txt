puzzlesat_layer(platform USES puzzlesat_base Threads::Threads Boost::iostreams)
