#include "app/text/config_text.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {

Result<std::unique_ptr<ConfigText>> ConfigText::parse(Format format, const QByteArray &bytes)
{
    std::unique_ptr<ConfigText> text = format == Format::Json ? makeJsonText() : makeTomlText();
    text->m_bytes = bytes;
    if (!QByteArrayView(bytes).isValidUtf8()) {
        const QByteArrayList lines = bytes.split('\n');
        const auto bad = std::find_if(lines.begin(), lines.end(),
                                      [](QByteArrayView line) { return !line.isValidUtf8(); });
        return failureOnLine(bad - lines.begin() + 1, trText("not UTF-8 text"));
    }
    return text->load().map([&text] { return std::move(text); });
}

Result<> ConfigText::set(const Path &path, const QJsonValue &value)
{
    if (get(path) == value)
        return {};
    return with(path, value).and_then([&](const QByteArray &edited) {
        return adopt(edited, path, value);
    });
}

Result<> ConfigText::remove(const Path &path)
{
    return get(path).isUndefined() ? Result<>() : adopt(without(path), path, QJsonValue::Undefined);
}

Result<ConfigText::Removal> ConfigText::cut(const Path &path)
{
    const QByteArray old = m_bytes;
    const auto [offset, length] = spanOf(path);
    const QByteArray valueText = old.sliced(offset, length);
    return remove(path).map([&] {
        const QByteArray &now = m_bytes;
        const qsizetype before =
            std::mismatch(now.begin(), now.end(), old.begin()).first - now.begin();
        const qsizetype after =
            std::mismatch(now.rbegin(), now.rend() - before, old.rbegin()).first - now.rbegin();
        return Removal{before, after, old.sliced(before).chopped(after),
                       now.sliced(before).chopped(after), valueText};
    });
}

Result<> ConfigText::paste(const Path &path, const QJsonValue &value, const Removal &removal)
{
    const QByteArray old = m_bytes;
    const qsizetype room = old.size() - removal.left.size();
    for (const qsizetype at : {removal.bytesBefore, room - removal.bytesAfter}) {
        if (at < 0 || at > room
            || !adopt(QByteArray(old).replace(at, removal.left.size(), removal.removed), path,
                      value))
            continue;
        if (without(path) == old) // Nothing else has been touched.
            return {};
        if (Result<> undone = adopt(old, path, QJsonValue::Undefined); !undone)
            return undone;
    }
    return set(path, value).map([&] {
        if (const auto [offset, length] = spanOf(path); length > 0 && !removal.valueText.isEmpty())
            std::ignore =
                adopt(QByteArray(m_bytes).replace(offset, length, removal.valueText), path, value);
    });
}

Result<> ConfigText::adopt(const QByteArray &edited, const Path &path, const QJsonValue &expected)
{
    const QByteArray old = std::exchange(m_bytes, edited);
    if (load() && get(path) == expected)
        return {};
    m_bytes = old;
    return load().and_then([&]() -> Result<> {
        return bridge::failure(
            bridge::ErrorCode::Unsupported,
            trText("%1 can't be changed safely the way it is written; edit it by hand")
                .arg(path.join(u'.')));
    });
}

QByteArray ConfigText::newline() const
{
    return m_bytes.contains("\r\n") ? "\r\n"_ba : "\n"_ba;
}

bridge::Failure ConfigText::failureOnLine(qsizetype line, const bridge::Text &what)
{
    return bridge::failure(bridge::ErrorCode::BadFormat,
                           trText("line %1: %2").arg(QString::number(line), what));
}

bridge::Failure ConfigText::failureAt(qsizetype offset, const bridge::Text &what) const
{
    return failureOnLine(lineAt(offset), what);
}

QByteArray ConfigText::compactJson(const QJsonValue &value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace app
