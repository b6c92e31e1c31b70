#include "fake.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>

#include <iostream>

#include <unistd.h>

namespace fake {

QString version()
{
    return qEnvironmentVariable("FAKE_REA", "3.1.0");
}

bool isOld()
{
    return version().startsWith("3.");
}

QJsonValue json(QByteArray text)
{
    return QJsonDocument::fromJson('[' + text.replace('\'', '"') + ']')[0];
}

QJsonValue unlessOverridden(const QJsonValue &usual)
{
    return qEnvironmentVariableIsSet("FAKE_DATA") ? json(qgetenv("FAKE_DATA")) : usual;
}

QString serialize(const QJsonValue &object)
{
    return QJsonDocument(object.toObject()).toJson(QJsonDocument::Compact);
}

void print(const QJsonValue &object)
{
    std::cout << serialize(object).toStdString() << std::endl;
}

QString notePath(const QString &name)
{
    return QString("%1/%2.%3").arg(qEnvironmentVariable("DEMO_NOTES")).arg(::getpid()).arg(name);
}

QJsonValue roots()
{
    return json(qEnvironmentVariable("REA_INVESTIGATION_INPUT_ROOTS_JSON", "[]").toUtf8());
}

QJsonObject denial(const QJsonValue &root)
{
    return {{"code", "permission_required"},
            {"remediation", json("{'action':'Add the scope.','restart_required':true}")},
            {"details", QJsonObject{{"capability", "investigation_input"},
                                    {"missing", QJsonObject{{"roots", QJsonArray{root}}}}}}};
}

} // namespace fake

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments().sliced(1);
    if (words == QStringList{"mcp"})
        return fake::serve();
    if (!QFile(fake::notePath("command")).open(QIODevice::WriteOnly) || !words.endsWith("--json"))
        return 2;
    fake::print(fake::report(words));
    return 1; // As REA does with many a good report.
}
