#include "app/present/session_text.h"

#include "app/present/wording.h"
#include "app/rea/observing/observer.h"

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

QString SessionText::sharing(const SessionInfo &session)
{
    QStringList others;
    for (const QString &id : session.sharesReaWith)
        others.append(bridge::shortIdOf(id));
    return others.isEmpty() ? QString() : tr("Shares its REA with %1").arg(others.join(u", "));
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
    return dotted(
        {name(session), Wording::shortened(place(session), 32), Wording::target(session)});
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
    // A path that is far too long would make a menu wider than the screen, or push a dialog's
    // buttons off it.
    constexpr qsizetype longest = 100;
    return Wording::shortened(fromHome(path), longest);
}

QString SessionText::fromHome(const QString &path)
{
    const QString home = QDir::homePath();
    return (path + u'/').startsWith(home + u'/') ? u'~' + path.sliced(home.size()) : path;
}

QString SessionText::dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u"  ·  ");
}

} // namespace app
