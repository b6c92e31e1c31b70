#include "bridge/protocol/block_masks.h"

#include <QtEndian>

#include <array>
#include <bit>
#include <cstring>

#ifdef __SSE2__
#include <immintrin.h>
#endif

namespace bridge {
namespace {

using Lanes = uchar __attribute__((vector_size(16)));

/// Turns the result of a vector comparison into a mask with one bit for each byte.
template <typename Matches>
quint64 bitsOf(Matches matches)
{
#ifdef __SSE2__
    return static_cast<quint64>(_mm_movemask_epi8(std::bit_cast<__m128i>(matches)));
#else
    // The multiplication gathers the top bit of each byte in the top byte.
    const auto gather = [](quint64 half) {
        return ((qFromLittleEndian(half) & 0x8080808080808080) * 0x0002040810204081) >> 56;
    };
    const auto [low, high] = std::bit_cast<std::array<quint64, 2>>(matches);
    return gather(low) | gather(high) << 8;
#endif
}

#ifdef __SSE2__
[[gnu::target("avx2")]] quint64 bitsOfHalves(__m256i low, __m256i high)
{
    return static_cast<quint32>(_mm256_movemask_epi8(low))
           | static_cast<quint64>(_mm256_movemask_epi8(high)) << 32;
}

[[gnu::target("avx2")]] quint64 bitsEqualTo(char wanted, __m256i low, __m256i high)
{
    const __m256i all = _mm256_set1_epi8(wanted);
    return bitsOfHalves(_mm256_cmpeq_epi8(low, all), _mm256_cmpeq_epi8(high, all));
}

[[gnu::target("avx2")]] void findMasksWithAvx2(const char *text, std::span<BlockMasks> masks)
{
    const __m256i toCurly = _mm256_set1_epi8('[' ^ '{');
    const __m256i controlBits = _mm256_set1_epi8(' ' - 1);
    for (BlockMasks &block : masks) {
        __m256i low;
        __m256i high;
        std::memcpy(&low, text, sizeof low);
        std::memcpy(&high, text + sizeof low, sizeof high);
        block.quotes = bitsEqualTo('"', low, high);
        block.backslashes = bitsEqualTo('\\', low, high);
        block.brackets = bitsEqualTo('{', low | toCurly, high | toCurly)
                         | bitsEqualTo('}', low | toCurly, high | toCurly);
        block.hasControl = bitsEqualTo(0, low & ~controlBits, high & ~controlBits) != 0;
        text += blockSize;
    }
}
#endif

} // namespace

BlockMasks masksOf(const char *block)
{
    BlockMasks masks;
    Lanes least = ~Lanes{};
#pragma GCC unroll 4
    for (int at = 0; at < blockSize; at += sizeof(Lanes)) {
        Lanes bytes;
        std::memcpy(&bytes, block + at, sizeof bytes);
        const Lanes curly = bytes | ('[' ^ '{');
        masks.quotes |= bitsOf(bytes == '"') << at;
        masks.backslashes |= bitsOf(bytes == '\\') << at;
        masks.brackets |= bitsOf((curly == '{') | (curly == '}')) << at;
        least = bytes < least ? bytes : least;
    }
    masks.hasControl = bitsOf(least < ' ') != 0;
    return masks;
}

void findMasks(const char *text, std::span<BlockMasks> masks)
{
#ifdef __SSE2__
    if (__builtin_cpu_supports("avx2"))
        return findMasksWithAvx2(text, masks);
#endif
    for (BlockMasks &block : masks) {
        block = masksOf(text);
        text += blockSize;
    }
}

} // namespace bridge
