#pragma once

#include <QByteArray>

#include <optional>
#include <vector>

namespace bridge {

struct BlockMasks;

/// Finds the parts of a long JSON object that no outline reads: the insides of arrays and of deep
/// objects. It works while the text is still arriving, so a large reply is ready when its last byte
/// is, and never holds up the other sessions for long.
class JsonSkimmer
{
public:
    /// Reads on from where the last call stopped. `text` must begin with the text of that call.
    void advance(QByteArrayView text);

    /// Returns the text without the parts that no outline reads. Returns nothing unless the text is
    /// UTF-8 with no control character, and all its strings and brackets are closed.
    std::optional<QByteArray> abridge(QByteArrayView text);
    /// Converts an offset in the abridged text to the offset of the same byte in the whole text.
    qsizetype originalOffset(qsizetype abridged) const;

private:
    struct Cut
    {
        qsizetype at = 0;
        qsizetype size = 0;
    };

    void readBlock(const char *block, const BlockMasks &masks);
    quint64 escapedBy(quint64 backslashes);
    void noteBracket(char bracket, qsizetype at);

    qsizetype m_read = 0;
    qsizetype m_validated = 0;
    bool m_isValidText = true;
    quint64 m_firstIsEscaped = 0; ///< 1 if the next block's first byte is escaped, and otherwise 0.
    quint64 m_inString = 0; ///< All ones if the next block starts inside a string, and otherwise 0.
    qsizetype m_depth = 0;
    /// While the contents of a bracket are being skipped, this is the depth just outside that
    /// bracket.
    std::optional<qsizetype> m_cutDepth;
    qsizetype m_cutAt = 0;
    std::vector<Cut> m_cuts;
};

} // namespace bridge
