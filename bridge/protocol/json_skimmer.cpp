#include "bridge/protocol/json_skimmer.h"

#include "bridge/protocol/json_outline.h"

#include <QtEndian>

#include <simdjson.h>

#include <array>
#include <bit>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace bridge {
namespace {

/// Text is read a block at a time, as masks with one bit for each byte.
constexpr qsizetype blockSize = 64;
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

/// Sets each bit that has an odd number of `quotes` at or below it.
quint64 betweenQuotes(quint64 quotes)
{
    for (int distance = 1; distance < blockSize; distance *= 2)
        quotes ^= quotes << distance;
    return quotes;
}

} // namespace

void JsonSkimmer::advance(QByteArrayView text)
{
    while (m_isValidText && m_read + blockSize <= text.size())
        readBlock(text.data() + m_read);

    // UTF-8 is validated only up to the last character, because that one may be incomplete.
    qsizetype end = text.size() - 1;
    while (end > std::max(m_validated, text.size() - 4) && (text[end] & 0xC0) == 0x80)
        --end;
    if (m_isValidText && end > m_validated) {
        m_isValidText = simdjson::validate_utf8(text.data() + m_validated, end - m_validated);
        m_validated = end;
    }
}

std::optional<QByteArray> JsonSkimmer::abridge(QByteArrayView text)
{
    if (!text.startsWith('{') || !text.endsWith('}'))
        return std::nullopt;
    advance(text);
    if (m_isValidText)
        readBlock(text.sliced(m_read).toByteArray().leftJustified(blockSize).constData());
    if (!m_isValidText || m_inString != 0 || m_depth != 0)
        return std::nullopt;

    QByteArray abridged;
    qsizetype at = 0;
    for (const Cut &cut : m_cuts) {
        abridged += text.sliced(at, cut.at - at);
        at = cut.at + cut.size;
    }
    abridged += text.sliced(at);
    return abridged;
}

qsizetype JsonSkimmer::originalOffset(qsizetype abridged) const
{
    qsizetype place = abridged;
    for (const Cut &cut : m_cuts)
        place += cut.at <= place ? cut.size : 0;
    return place;
}

void JsonSkimmer::readBlock(const char *block)
{
    quint64 quotes = 0;
    quint64 backslashes = 0;
    quint64 brackets = 0;
    Lanes least = ~Lanes{};
#pragma GCC unroll 4
    for (int at = 0; at < blockSize; at += sizeof(Lanes)) {
        Lanes bytes;
        std::memcpy(&bytes, block + at, sizeof bytes);
        const Lanes curly = bytes | ('[' ^ '{');
        quotes |= bitsOf(bytes == '"') << at;
        backslashes |= bitsOf(bytes == '\\') << at;
        brackets |= bitsOf((curly == '{') | (curly == '}')) << at;
        least = bytes < least ? bytes : least;
    }
    m_isValidText = bitsOf(least < ' ') == 0;

    const quint64 inString = betweenQuotes(quotes & ~escapedBy(backslashes)) ^ m_inString;
    m_inString = 0 - (inString >> (blockSize - 1));
    for (brackets &= ~inString; brackets != 0; brackets &= brackets - 1) {
        const int at = std::countr_zero(brackets);
        noteBracket(block[at], m_read + at);
    }
    m_read += blockSize;
}

/// Returns the mask of the escaped bytes, which are those that follow an odd number of backslashes.
inline quint64 JsonSkimmer::escapedBy(quint64 backslashes)
{
    constexpr quint64 even = 0x5555555555555555;
    const quint64 first = m_firstIsEscaped;
    backslashes &= ~first;
    // Adding a run's lowest bit to the run carries into the bit just after it. The run's length is
    // odd if that bit is at an even position and the run starts at an odd one, or the other way
    // round.
    const quint64 starts = backslashes & ~(backslashes << 1);
    const quint64 fromEven = backslashes + (starts & even);
    const quint64 fromOdd = backslashes + (starts & ~even);
    m_firstIsEscaped = fromOdd < backslashes ? 1 : 0;
    return first | (((fromEven & ~even) | (fromOdd & even)) & ~backslashes);
}

inline void JsonSkimmer::noteBracket(char bracket, qsizetype at)
{
    constexpr qsizetype worthCutting = 256;
    const bool opens = (bracket | ('[' ^ '{')) == '{';
    m_depth += opens ? 1 : -1;
    if (!m_cutDepth) {
        if (bracket == '[' || (opens && m_depth > outlineDepth)) {
            m_cutDepth = m_depth - 1;
            m_cutAt = at + 1;
        }
    } else if (m_depth == *m_cutDepth) {
        m_cutDepth.reset();
        if (at - m_cutAt >= worthCutting)
            m_cuts.push_back({m_cutAt, at - m_cutAt});
    }
}

} // namespace bridge
