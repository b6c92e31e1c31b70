#pragma once

#include "app/rea/evidence/record.h"

/// An Evidence *bundle* is the file that REA exports and imports. Beside the records, it has a
/// *head*: the unknowns, and lists that sum the records up. REA refuses a bundle unless those lists
/// are exactly as it would make them.
namespace app::rea {

/// A bundle that REA has exported.
struct ExportedBundle
{
    QList<bridge::JsonText> records;
    QList<Revision> revisions;
    /// Its other members, with a comma after each. It is empty for REA 3, whose bundles we are sure
    /// to make as it does.
    QByteArray head;

    /// Returns nothing unless the text is a whole bundle.
    static std::optional<ExportedBundle> read(QByteArray text);
};

/// Puts a bundle together. REA accepts it if it has every earlier revision of its unknowns, the
/// unknowns that those are related to, and the records that any of them names.
QByteArray makeBundle(EvidenceFormat format, QList<Record> records, QList<Revision> revisions);
/// Puts an exported bundle together again, from its head and its records in their order.
QByteArray makeBundle(const QByteArray &head, const QList<Record> &records);

/// Whether one bundle of this size can be imported, and is small enough to hold in memory.
bool fitsOneBundle(qint64 bytes, qint64 nodes);

} // namespace app::rea
