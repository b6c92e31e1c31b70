#include "bridge/process/file_names.h"
#include "support/catch.h"

#include <random>

TEST_CASE("any file name survives as text, and one in UTF-8 reads as it is", "[posix]")
{
    CHECK(bridge::decodeFileName("/Prüfung/検体😀") == "/Prüfung/検体😀");
    CHECK(bridge::decodeFileName("/Pr\xFC"
                                 "fung/ü")
              .endsWith("fung/ü"));

    CHECK(bridge::encodeFileName({}).isEmpty());

    const QByteArrayList pieces{"a",    "/",    "\xFC",     "\xEE",         "\xBE",
                                "\xBF", "\x80", "\xF0\x9F", "\xED\xA0\x80", "検"};
    std::mt19937 random(11);
    for (int round = 0; round < 5000; ++round) {
        QByteArray name = "/";
        for (auto count = random() % 8; count > 0; --count)
            name += pieces[static_cast<qsizetype>(random() % pieces.size())];
        const QString text = bridge::decodeFileName(name);
        REQUIRE(bridge::encodeFileName(QString::fromUtf8(text.toUtf8())) == name);
    }
}
