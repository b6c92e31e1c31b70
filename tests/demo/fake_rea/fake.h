#pragma once

#include <QJsonArray>
#include <QJsonObject>

/// A stand-in that answers in the shapes of the REA version in $FAKE_REA, as a server and as a
/// command line. The shapes of 3.1 were seen on the real one, and those of 6.10 read in its source.
/// With $FAKE_DATA, its reports hold that JSON instead. It analyses nothing.
namespace fake {

QString version();
bool isOld();

/// Reads JSON that has single quotes for double ones.
QJsonValue json(QByteArray text);
QJsonValue unlessOverridden(const QJsonValue &usual);
QString serialize(const QJsonValue &object);
void print(const QJsonValue &object);
/// The file by which a test learns that this process has done something.
QString notePath(const QString &name);

QJsonValue roots();
QJsonObject denial(const QJsonValue &root);

/// `rea mcp`.
int serve();
/// Any other command, whose last word is --json.
QJsonValue report(const QStringList &words);

} // namespace fake
