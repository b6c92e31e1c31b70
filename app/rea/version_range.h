#pragma once

#include <QVersionNumber>

namespace app {

/// A range of versions as npm writes one in a package's `engines`, such as "^22.19.0 || >=24.11". A
/// range whose text is empty or can't be parsed contains every version.
class VersionRange
{
public:
    VersionRange() = default;
    explicit VersionRange(const QString &text);

    const QString &text() const { return m_text; }
    bool isEmpty() const { return m_alternatives.isEmpty(); }
    /// Whether the version is in the range. A null version never is.
    bool contains(const QVersionNumber &version) const;

private:
    /// The versions from `least` up to, but not including, `beyond`. A null `beyond` means that
    /// there is no upper limit.
    struct Interval
    {
        QVersionNumber least;
        QVersionNumber beyond;
    };

    static Interval intervalOf(const QString &comparison, const QVersionNumber &version);

    QString m_text;
    /// The alternatives that "||" separates. A version is in the range if it is in every interval
    /// of one alternative.
    QList<QList<Interval>> m_alternatives;
};

} // namespace app
