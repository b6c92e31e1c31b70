#include "app/present/diagnostics.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace app {

QStringList diagnosticsOf(const Checkup &checkup)
{
    QStringList lines{u"REA Bridge %1 on %2"_s.arg(checkup.version, checkup.system)};
    for (const QList<Finding> &findings : {checkup.own, checkup.rea.findings()}) {
        lines.append(QString());
        for (const Finding &finding : findings) {
            lines.append(u"%1 %2: %3"_s.arg(QString(nameOf(finding.level)).leftJustified(7),
                                            finding.title.english(), finding.detail.english()));
            if (!finding.remedy.isEmpty())
                lines.append(u" "_s.repeated(8) + finding.remedy.english());
        }
    }
    const QRegularExpression home(uR"((%1|%2)(?![\w-]))"_s.arg(
        QRegularExpression::escape(QDir::homePath()),
        QRegularExpression::escape(QDir::toNativeSeparators(QDir::homePath()))));
    return QDir::home().isRoot() ? lines : lines.replaceInStrings(home, u"~"_s);
}

} // namespace app
