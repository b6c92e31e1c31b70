#include "app/present/session_text.h"

#include "app/present/wording.h"
#include "app/rea/observer.h"

#include <QDir>

using namespace Qt::StringLiterals;
using bridge::SessionInfo;

namespace app {

QString SessionText::name(const SessionInfo &session)
{
    return u"%1 (%2)"_s.arg(Wording::client(session), session.shortId());
}

QString SessionText::place(const SessionInfo &session)
{
    if (!session.caseName.isEmpty())
        return tr("Case %1").arg(session.caseName);
    return session.folder == QDir::homePath() ? tr("No case") : shortPath(session.folder);
}

QString SessionText::shortHash(const SessionInfo &session)
{
    return Wording::escaped(rea::Observed::in(session).targetHash.left(8));
}

QString SessionText::target(const SessionInfo &session)
{
    const QString path = shortPath(rea::Observed::in(session).target);
    const QString hash = shortHash(session);
    return hash.isEmpty() ? path : u"%1 (SHA-256 %2…)"_s.arg(path, hash);
}

QString SessionText::summary(const SessionInfo &session)
{
    constexpr qsizetype longestPlace = 40;
    const QString where = place(session);
    return dotted({name(session),
                   where.size() > longestPlace ? u'…' + where.last(longestPlace) : where,
                   Wording::target(session)});
}

QStringList SessionText::facts(const SessionInfo &session)
{
    const QList<std::pair<QString, QString>> all{{tr("Session: %1"), session.shortId()},
                                                 {tr("Case: %1"), session.caseName},
                                                 {tr("Folder: %1"), shortPath(session.folder)},
                                                 {tr("Target: %1"), target(session)}};
    QStringList lines;
    for (const auto &[pattern, value] : all) {
        if (!value.isEmpty())
            lines.append(pattern.arg(value));
    }
    return lines;
}

QString SessionText::shortPath(const QString &path)
{
    // REA reports the target's path, and one that is far too long would push a dialog's buttons
    // off the screen. The end of a path says the most.
    constexpr qsizetype longest = 300;
    const QString home = QDir::homePath();
    const QString shown =
        (path + u'/').startsWith(home + u'/') ? u'~' + path.sliced(home.size()) : path;
    return Wording::escaped(shown.size() > longest ? u'…' + shown.last(longest) : shown);
}

QString SessionText::dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u"  ·  ");
}

} // namespace app
