#pragma once

#include "app/journal/journal_entry.h"

#include <QByteArrayList>
#include <QRegularExpression>
#include <QStringList>

namespace app {

/// Takes what is private out of the texts that are handed over.
class Concealer
{
public:
    /// Hides a value wherever it appears.
    void addSecret(const QString &secret);
    /// Hides a folder's path, but not a longer name that merely starts like it.
    void addPrivateFolder(const QString &path);
    /// Writes a folder's path as "~".
    void addHome(const QString &path);

    QString text(QString text) const;
    /// Changes only the strings and numbers that hold something private, and keeps the JSON valid.
    QByteArray json(const QByteArray &json) const;
    JournalEntry row(JournalEntry row) const;

private:
    void add(const QString &value, const QString &pattern, const QString &replacement);
    bool mayHoldAny(QByteArrayView json) const;

    struct Rule
    {
        QString spelling;
        QRegularExpression pattern;
        QString replacement;
    };
    QList<Rule> m_rules; ///< The longest is first, because it may hold a shorter one.
    /// JSON with none of these has nothing private. An escape could spell any character.
    QByteArrayList m_signs{"\\u", "\\/"};
};

} // namespace app
