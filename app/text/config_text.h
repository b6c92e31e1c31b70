#pragma once

#include "bridge/base/result.h"

#include <QCoreApplication>
#include <QJsonValue>
#include <QStringList>

#include <memory>

namespace app {

/// The text of a settings file, edited in place: only the bytes of the changed value are touched.
/// Adding a value and removing it again restores the original text, provided that the value's
/// parent already existed.
class ConfigText
{
    DECLARE_TR_TEXT(app::ConfigText)
    Q_DISABLE_COPY_MOVE(ConfigText)

public:
    enum class Format { Json, Toml };
    /// The keys that lead from the root to a value. In JSON, an element of an array is named by its
    /// "id" member.
    using Path = QStringList;

    /// What `cut` took out, so that `paste` can put the same bytes back.
    struct Removal
    {
        qsizetype bytesBefore = 0;
        qsizetype bytesAfter = 0;
        /// The bytes that were between those two unchanged parts of the text.
        QByteArray removed;
        QByteArray left;      ///< The bytes that are there now, such as a comment that stayed.
        QByteArray valueText; ///< The value alone, as it was written.
    };

    /// Parses `bytes`. JSON may have comments and trailing commas. An error's message starts with
    /// "line N: ".
    static bridge::Result<std::unique_ptr<ConfigText>> parse(Format format,
                                                             const QByteArray &bytes);

    static QByteArray compactJson(const QJsonValue &value);

    ConfigText() = default;
    virtual ~ConfigText() = default;

    const QByteArray &bytes() const { return m_bytes; }
    /// Returns the value at `path`, or an undefined value if there is none.
    virtual QJsonValue get(const Path &path) const = 0;
    /// Returns the line number of the value at `path`, counting from 1. The value must exist.
    virtual int lineOf(const Path &path) const = 0;

    /// `set` and `remove` check their edit by parsing the new text and reading the value back. On
    /// failure the text stays as it was.
    bridge::Result<> set(const Path &path, const QJsonValue &value);
    bridge::Result<> remove(const Path &path);
    /// Removes a value, which must exist, and returns what `paste` needs to put it back.
    bridge::Result<Removal> cut(const Path &path);
    /// Undoes `cut` byte for byte, unless the text has changed next to the value or on both sides
    /// of it. In that case the value is added as a new one, with its original formatting and
    /// comments.
    bridge::Result<> paste(const Path &path, const QJsonValue &value, const Removal &removal);

protected:
    /// Parses `m_bytes`. It is called whenever they have changed.
    virtual bridge::Result<> load() = 0;
    virtual bridge::Result<QByteArray> with(const Path &path, const QJsonValue &value) const = 0;
    virtual QByteArray without(const Path &path) const = 0;
    /// Returns the offset and length of the value at `path`, which must exist. The length is 0 if
    /// the value isn't written in one piece.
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
