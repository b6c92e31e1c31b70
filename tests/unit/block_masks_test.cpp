#include "bridge/protocol/block_masks.h"
#include "support/catch.h"

TEST_CASE("both ways of finding masks see each byte for what it is, wherever it stands")
{
    for (int byte = 0; byte < 256; ++byte) {
        // Block number N has the byte at position N.
        QByteArray text(bridge::blockSize * bridge::blockSize, 'a');
        for (int at = 0; at < bridge::blockSize; ++at)
            text[at * bridge::blockSize + at] = static_cast<char>(byte);
        std::vector<bridge::BlockMasks> found(bridge::blockSize);
        bridge::findMasks(text.constData(), found);

        for (int at = 0; at < bridge::blockSize; ++at) {
            const auto bitIfOneOf = [&](QByteArrayView bytes) {
                return bytes.contains(static_cast<char>(byte)) ? 1ULL << at : 0;
            };
            const bridge::BlockMasks expected{bitIfOneOf("\""), bitIfOneOf("\\"),
                                              bitIfOneOf("[]{}"), byte < ' '};
            CAPTURE(byte, at);
            REQUIRE(found[at] == expected);
            REQUIRE(bridge::masksOf(text.constData() + at * bridge::blockSize) == expected);
        }
    }
}
