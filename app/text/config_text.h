#pragma once

#include "bridge/base/result.h"

#include <QCoreApplication>
#include <QJsonValue>
#include <QStringList>

#include <memory>

namespace app {

/// The text of a settings file, edited in place: all bytes but those of the changed value stay.
/// Setting a new value and removing it again gives back the original, if its parent was there.
class ConfigText
{
    DECLARE_TR_TEXT(app::ConfigText)
    Q_DISABLE_COPY_MOVE(ConfigText)

public:
    enum class Format { Json, Toml };
    /// Keys from the top. In JSON, an array's element goes by its "id" member.
    using Path = QStringList;

    /// What `cut` took out, so that `paste` can put the same bytes back.
    struct Cutting
    {
        qsizetype bytesBefore = 0;
        qsizetype bytesAfter = 0;
        QByteArray removed;  ///< What stood between those two parts of the text.
        QByteArray left;     ///< What stands there now, such as a comment that stayed.
        QByteArray spelling; ///< The value alone, as it was written.
    };

    /// JSON may have comments and trailing commas. An error starts "line N: ".
    static bridge::Result<std::unique_ptr<ConfigText>> parse(Format format,
                                                             const QByteArray &bytes);

    static QByteArray compactJson(const QJsonValue &value);

    ConfigText() = default;
    virtual ~ConfigText() = default;

    const QByteArray &bytes() const { return m_bytes; }
    /// Undefined if it isn't there.
    virtual QJsonValue get(const Path &path) const = 0;
    /// From 1, for a value that is there.
    virtual int lineOf(const Path &path) const = 0;

    /// These parse their result and read the value back. On failure the text stays as it was.
    bridge::Result<> set(const Path &path, const QJsonValue &value);
    bridge::Result<> remove(const Path &path);
    /// Removes a value that is there.
    bridge::Result<Cutting> cut(const Path &path);
    /// Undoes `cut` byte for byte, unless the text has changed next to the value or on both sides
    /// of it. Then the value is added anew, with its own spelling and comments.
    bridge::Result<> paste(const Path &path, const QJsonValue &value, const Cutting &cutting);

protected:
    /// Takes in `m_bytes`.
    virtual bridge::Result<> load() = 0;
    virtual bridge::Result<QByteArray> with(const Path &path, const QJsonValue &value) const = 0;
    virtual QByteArray without(const Path &path) const = 0;
    /// The offset and length of a value that is there. The length is 0 if it isn't in one piece.
    virtual std::pair<qsizetype, qsizetype> spanOf(const Path &path) const = 0;

    QByteArray newline() const;
    int lineAt(qsizetype offset) const
    {
        return static_cast<int>(m_bytes.left(offset).count('\n')) + 1;
    }
    static bridge::Failure failureOnLine(qsizetype line, const bridge::Text &what);
    bridge::Failure failureAt(qsizetype offset, const bridge::Text &what) const;

    QByteArray m_bytes;

private:
    bridge::Result<> adopt(const QByteArray &edited, const Path &path, const QJsonValue &expected);
};

std::unique_ptr<ConfigText> makeJsonText();
std::unique_ptr<ConfigText> makeTomlText();

} // namespace app
