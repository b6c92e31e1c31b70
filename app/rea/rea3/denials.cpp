#include "app/rea/rea3/denials.h"

#include "app/rea/replies.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace app::rea {
namespace {

Denial denialIn(const QJsonValue &error)
{
    const QJsonValue remediation = error[u"remediation"];
    Denial denial{.capability = textOf(error[u"details"][u"capability"]),
                  .executables = textsOf(error[u"details"][u"requested"][u"executables"]),
                  .needsRestart = boolOf(remediation[u"restart_required"]),
                  .remedy = textOf(remediation[u"action"])};
    const QJsonObject missing = error[u"details"][u"missing"].toObject();
    for (auto scope = missing.begin(); scope != missing.end(); ++scope) {
        const QJsonValue value = scope.value();
        const QStringList items = value == true
                                      ? QStringList{u"true"_s}
                                      : textsOf(value.isArray() ? value : QJsonArray{value});
        if (!items.isEmpty())
            denial.missing.insert(scope.key().left(64), items);
    }
    return denial;
}

QByteArray hashOfCall(const QString &tool, const QJsonValue &arguments)
{
    return QCryptographicHash::hash(tool.toUtf8() + QJsonDocument(arguments.toObject()).toJson(),
                                    QCryptographicHash::Sha256);
}

} // namespace

void Denials::noteRefusal(const QString &tool, const QJsonValue &arguments, const QJsonValue &error)
{
    constexpr qsizetype most = 100;
    Denial denial = denialIn(error);
    denial.tool = tool;
    denial.callHash = hashOfCall(tool, arguments);
    const auto same = std::find_if(m_all.begin(), m_all.end(),
                                   [&denial](const Denial &each) { return each.isSameAs(denial); });
    denial.number =
        same == m_all.end() ? ++m_lastNumber : m_all.takeAt(same - m_all.begin()).number;
    m_all.append(denial);
    if (m_all.size() > most)
        m_all.removeFirst();
}

void Denials::noteSuccess(const QString &tool, const QJsonValue &arguments)
{
    m_all.removeIf(
        [hash = hashOfCall(tool, arguments)](const Denial &each) { return each.callHash == hash; });
}

} // namespace app::rea
