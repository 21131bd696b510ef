puzzlesat_layer(support USES fmt::fmt Threads::Threads Utf8proc::Utf8proc Iconv::Iconv ZLIB::ZLIB)
