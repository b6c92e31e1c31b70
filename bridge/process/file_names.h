#pragma once

#include <QString>

#include <filesystem>

/// Converts paths between the OS and Qt without loss. Qt's own functions destroy a name that isn't
/// UTF-8, as old archives leave them, so a working folder's path must go through these.
namespace bridge {

QString decodeFileName(QByteArrayView bytes);
QByteArray encodeFileName(const QString &path);

std::filesystem::path toDiskPath(const QString &path);
QString fromDiskPath(const std::filesystem::path &path);

} // namespace bridge
