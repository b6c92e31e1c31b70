#pragma once

#include "bridge/protocol/json_text.h"

#include <QString>

#include <optional>

namespace app {

/// A tool's `result` in the form in which the journal keeps it. Making one takes time in proportion
/// to its size, so it is done before a transaction begins.
struct StoredResult
{
    QByteArray digest; ///< It is equal for equal results.
    QByteArray body;   ///< The JSON as REA wrote it, compressed.
    /// What a search looks in, compressed: each key and value once, as REA meant it, with a NUL
    /// after each.
    QByteArray text;
    QString terms; ///< What the search index is given for that text.

    /// `reply` is a whole JSON-RPC message. If it is an error, that takes the result's place.
    static StoredResult ofReply(const QByteArray &reply);
    static StoredResult ofResult(const bridge::JsonText &result);
    static StoredResult ofNote(const QString &note);
    /// Makes a result of an Evidence record. If its row has a reply, whose uncompressed `text` is
    /// given, the members that only repeat the reply are left out, and there may be nothing left.
    static std::optional<StoredResult> ofRecord(const QByteArray &record,
                                                const QByteArray &replyText);

    qint64 bytes() const { return body.size() + text.size() + 2 * terms.size(); }
};

/// Returns a result's JSON as text for a person or a model to read. What it holds twice, as REA's
/// results do, is there once.
QString resultForReading(const QByteArray &result);
/// Returns the same as JSON. That is an array if the result has several different parts.
QByteArray resultWithoutRepeats(const QByteArray &result);

/// Returns the terms under which the search index lists a text in UTF-8: each run of three bytes
/// once, after its case has been folded. A result is taken out of the index by the same terms, so a
/// change to them needs a new schema version.
QByteArrayList indexTermsOf(QByteArrayView text);

} // namespace app
