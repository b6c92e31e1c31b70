#pragma once

#include <QByteArray>

#include <optional>
#include <vector>

namespace bridge {

/// Finds the parts of a long JSON object that no outline reads: the insides of arrays and of deep
/// objects. It works while the text is still arriving, so a large reply is ready when its last byte
/// is, and never holds up the other sessions for long.
class JsonSkimmer
{
public:
    /// Goes on from where it stopped. `text` must begin with what it was last given.
    void advance(QByteArrayView text);

    /// The whole text without those parts. Nothing unless it is UTF-8 with no control character,
    /// and its strings and brackets close.
    std::optional<QByteArray> abridge(QByteArrayView text);
    /// Where a byte of the abridged text stands in the whole.
    qsizetype placeOf(qsizetype abridged) const;

private:
    struct Cut
    {
        qsizetype at = 0;
        qsizetype size = 0;
    };

    void readBlock(const char *block);
    quint64 escapedBy(quint64 backslashes);
    void noteBracket(char bracket, qsizetype at);

    qsizetype m_read = 0;
    qsizetype m_validated = 0;
    bool m_isPlain = true;
    quint64 m_firstIsEscaped = 0; ///< Of the next block: 0 or 1.
    quint64 m_inString = 0;       ///< At the start of the next block: no bit or all.
    qsizetype m_depth = 0;
    std::optional<qsizetype> m_cutDepth; ///< Outside the bracket whose inside is being passed over.
    qsizetype m_cutAt = 0;
    std::vector<Cut> m_cuts;
};

} // namespace bridge
