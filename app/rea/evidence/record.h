#pragma once

#include "bridge/protocol/json_text.h"

#include <optional>

/// Reads what REA says about its Evidence, whichever version wrote it. Records are kept as REA's
/// own bytes, because their ids are hashes of their content.
namespace app::rea {

/// A REA imports only records of its own format.
enum class EvidenceFormat { Rea3 = 3, Rea6 = 6 };

/// What is worth knowing about an Evidence record without reading it again.
struct RecordInfo
{
    QByteArray id;
    EvidenceFormat format = EvidenceFormat::Rea3;
    QByteArray sample; ///< The SHA-256 of its subject, if that is a file.
    QByteArray path;   ///< Where that subject was.
    QByteArray operation;
    QByteArray parameters; ///< The start of their JSON.
    QByteArrayList links;  ///< The ids of the records that it was derived from.
    qint64 bytes = 0;
    qint64 nodes = 0;        ///< It has no more JSON values than this.
    bool isImported = false; ///< It has come from a package, and no REA here has made it.
};

struct Record
{
    RecordInfo info;
    QByteArray text;

    /// Returns nothing unless `json` is an object with an id.
    static std::optional<Record> read(const bridge::JsonText &json);
};

/// One revision of an *unknown*, which is an open question that REA keeps beside its records.
struct Revision
{
    QByteArray unknownId;
    qint64 number = 0;
    QByteArray digest;
    QByteArray previousDigest;
    QByteArrayList records; ///< The ids of the records that it names.
    QByteArrayList related; ///< The ids of the other unknowns that it names.
    QByteArray text;

    static std::optional<Revision> read(const bridge::JsonText &json);
};

/// The Evidence that a tool's reply holds or names.
struct ReplyEvidence
{
    std::optional<Record> record;     ///< REA 6 answers with the whole record.
    QByteArray ownId;                 ///< REA 3 answers with only its id.
    std::optional<Revision> revision; ///< The tools that change an unknown answer with it.
    QByteArrayList mentioned;         ///< Every id in the reply. REA may have made these too.

    static ReplyEvidence read(const QByteArray &reply);
};

/// REA's answer to a request for one record, as a resource or through `get_evidence_bundle`.
struct FetchedRecord
{
    enum class Outcome { Found, NotHeld, NoSuchMethod, Failed };

    Outcome outcome = Outcome::Failed;
    Record record;

    static FetchedRecord read(const QByteArray &reply);
};

/// What a program has done that REA has run in a terminal.
struct ProgramRun
{
    QByteArray output;
    QByteArray exit; ///< REA's JSON, with the exit code, the signal and the reason.

    /// Returns nothing unless this `result` of a reply is such a capture.
    static std::optional<ProgramRun> in(const QByteArray &result);
};

/// Names the engine that has made a record, with its version. It is empty if the record doesn't
/// say.
QString engineIn(const QByteArray &record);

/// An Evidence record's resource is named by this and its id.
constexpr QLatin1StringView recordUriPrefix("rea://evidence/");

/// Returns each Evidence id that stands anywhere in a message, once, and `most` ids at most.
QByteArrayList evidenceIdsIn(QByteArrayView message, qsizetype most);
/// Whether a reply may name Evidence. A large one counts without being read, so this is always
/// quick.
bool mayNameEvidence(QByteArrayView reply);
/// Returns the id of the record whose resource a reply names at its very end, as REA 3's do. It is
/// quick however long the reply is.
QByteArray idAtEndOf(QByteArrayView reply);
/// Returns a number that the JSON values in this text don't exceed.
qint64 mostNodesIn(QByteArrayView json);

} // namespace app::rea
