#pragma once

#include "support/catch.h"

#include <QJsonArray>

#include <chrono>
#include <functional>

using namespace std::chrono_literals;

/// Runs the event loop until `condition` holds. False if it doesn't in time.
bool eventually(const std::function<bool()> &condition, std::chrono::seconds timeout = 20s);

/// Whether a process runs; a zombie doesn't.
bool isAlive(qint64 pid);
quint16 freePort();

QByteArray readFile(const QString &path);
/// Makes its folders too.
void writeFile(const QString &path, const QByteArray &bytes);
void writeScript(const QString &path, const QByteArray &text);
bool isOwnerOnly(const QString &path);

QString sha256Of(const QByteArray &content);

QJsonValue parseJson(const QByteArray &text);
QByteArray toJson(const QJsonValue &value);
