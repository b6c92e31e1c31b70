#pragma once

#include <QList>
#include <QString>

namespace ui {

/// The sections of all the pages of the built-in manual, for searching.
class ManualIndex
{
public:
    struct Hit
    {
        QString link; ///< The page with the section's anchor, such as "docs/guard.md#rules".
        QString page;
        QString heading;
        QString excerpt;
    };

    /// Lists the sections that have all the words, those that have them in their heading first.
    QList<Hit> search(const QString &words);

private:
    void addPage(const QString &file);

    QList<Hit> m_sections; ///< Here an excerpt is the section's whole text.
};

} // namespace ui
