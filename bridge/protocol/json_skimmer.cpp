#include "bridge/protocol/json_skimmer.h"

#include "bridge/protocol/block_masks.h"
#include "bridge/protocol/json_outline.h"

#include <simdjson.h>

#include <array>
#include <bit>

namespace bridge {
namespace {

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
    std::array<BlockMasks, 64> masks;
    while (m_isValidText && m_read + blockSize <= text.size()) {
        const std::span batch = std::span(masks).first(
            std::min<size_t>(masks.size(), (text.size() - m_read) / blockSize));
        findMasks(text.data() + m_read, batch);
        for (const BlockMasks &each : batch)
            readBlock(text.data() + m_read, each);
    }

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
    if (m_isValidText) {
        const QByteArray last = text.sliced(m_read).toByteArray().leftJustified(blockSize);
        readBlock(last.constData(), masksOf(last.constData()));
    }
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

inline void JsonSkimmer::readBlock(const char *block, const BlockMasks &masks)
{
    m_isValidText &= !masks.hasControl;
    const quint64 inString =
        betweenQuotes(masks.quotes & ~escapedBy(masks.backslashes)) ^ m_inString;
    m_inString = 0 - (inString >> (blockSize - 1));
    for (quint64 brackets = masks.brackets & ~inString; brackets != 0; brackets &= brackets - 1) {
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
