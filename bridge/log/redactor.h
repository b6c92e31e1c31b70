#pragma once

#include <QByteArrayList>
#include <QStringList>

namespace bridge {

/// Replaces credentials in free text with [REDACTED], in time linear in the text.
class Redactor
{
public:
    /// Adds an exact value to hide wherever it appears, besides those that the patterns find.
    void addSecret(const QString &secret);
    const QStringList &secrets() const { return m_secrets; }
    /// Adds a token that is known only by the result of `digestOf`. It must be 64 hex digits long.
    void addDigest(const QByteArray &digest);
    static QByteArray digestOf(const QString &token);
    /// Returns the tokens in this text whose digests have been added.
    QStringList recognisedIn(QAnyStringView text) const;

    QString redact(QString text) const;
    /// Redacts text whose end has been cut off. No digest can tell whether the hex digits at its
    /// end are the start of a token, so they are hidden too.
    QString redactCut(const QString &text) const;
    /// Hides only the values from `addSecret` and `addDigest`.
    QString redactKnown(QString text) const;

private:
    QStringList m_secrets;
    QByteArrayList m_digests;
};

} // namespace bridge
