#pragma once

#include "app/cases/samples/sample_tables.h"
#include "app/journal/journal_entry.h"

#include <QJsonObject>

#include <optional>

/// The files in a package's folder `data`, which docs/handover.md describes. Each line of a
/// `.jsonl` file is one JSON object. A package that has been written must open in every later
/// release.
namespace app::package {

constexpr int formatVersion = 1;

constexpr QLatin1StringView infoFile("case.json");
constexpr QLatin1StringView reportFile("report.html");
constexpr QLatin1StringView samplesFile("samples.jsonl");
constexpr QLatin1StringView editsFile("edits.jsonl");
constexpr QLatin1StringView journalFile("journal.jsonl");
/// It has the rows' results, in the order of the rows.
constexpr QLatin1StringView resultsFile("results.jsonl");
constexpr QLatin1StringView notesFile("notes.jsonl");
constexpr QLatin1StringView evidenceFile("evidence.jsonl");
constexpr QLatin1StringView unknownsFile("unknowns.jsonl");
/// Each file in it is named by its SHA-256, so that unpacking it by hand starts nothing.
constexpr QLatin1StringView samplesFolder("samples");

/// What an export has kept back.
struct LeftOut
{
    qint64 captures = 0; ///< The results that `Captures` has withheld.
    // These hold something private, or depend on a record that does or that is a capture. With that
    // taken out, REA would refuse a record or an unknown, and an edit would be a wrong one.
    qint64 records = 0;
    qint64 unknowns = 0;
    qint64 edits = 0;
};

struct Info
{
    int format = formatVersion;
    QString name;
    QDateTime exportedAt;
    QString home;         ///< The sender's home folder, which a later report leaves out too.
    QStringList versions; ///< Those of the programs that have done the work.
    LeftOut leftOut;

    QJsonObject toJson() const;
    static Info fromJson(const QJsonObject &fields);
};

/// A file or a folder that the case has worked on.
struct Sample
{
    /// Its sample has no tool if calls have only named the file, and never opened it.
    KnownSample known;
    std::optional<qint64> bytes;

    QJsonObject toJson() const;
    static Sample fromJson(const QJsonObject &fields);
};

/// How much a package holds.
struct Counts
{
    qint64 rows = 0;
    qint64 results = 0;
    qint64 notes = 0;
    qint64 records = 0;
    qint64 edits = 0;
};

QJsonObject jsonOf(const JournalEntry &row);
JournalEntry rowIn(const QJsonObject &fields);
QJsonObject jsonOf(const Edit &edit);
/// The edit gets a new id.
Edit editIn(const QJsonObject &fields);

} // namespace app::package
