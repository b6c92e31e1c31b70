#pragma once

#include <QJsonObject>

namespace bridge {

/// Something that a chat analyses: a real path, its content, and the call that opens it. A file
/// that has changed is another sample. An empty value stands for no sample.
struct Sample
{
    QString path;
    /// The path as the case stores it, which is relative if it lies in the case's folder.
    QString name;
    QString hash; ///< The SHA-256 of a file. A folder has none.
    QString tool;
    QJsonObject arguments; ///< They lack the path.

    bool isNone() const { return name.isEmpty(); }

    /// These two leave `path` out, because the case's folder may have moved meanwhile.
    QJsonObject toJson() const
    {
        return {{QStringLiteral("name"), name},
                {QStringLiteral("sha256"), hash},
                {QStringLiteral("tool"), tool},
                {QStringLiteral("arguments"), arguments}};
    }
    static Sample fromJson(const QJsonValue &fields)
    {
        return {.name = fields[u"name"].toString(),
                .hash = fields[u"sha256"].toString(),
                .tool = fields[u"tool"].toString(),
                .arguments = fields[u"arguments"].toObject()};
    }

    friend bool operator==(const Sample &, const Sample &) = default;
};

/// The file that a REA has open, as that REA reports it. Both are empty if it has none.
struct Target
{
    QString path;
    QString hash;

    friend bool operator==(const Target &, const Target &) = default;
};

} // namespace bridge
