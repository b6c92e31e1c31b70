#pragma once

#include <QCoreApplication>
#include <QList>
#include <QString>

#include <functional>

namespace bridge {

/// A sentence that has not been put into a language yet: an English pattern and its arguments.
/// Logs, JSON and clients get `english()`, and `app/present` translates it for the window. A Text
/// never turns into a string by itself, so each reader has to choose.
class Text
{
public:
    /// Looks up the translation of a pattern. `context` and `pattern` are the two keys that the
    /// translation catalogues use.
    using Dictionary = std::function<QString(const char *context, const char *pattern)>;

    Text() = default;
    /// Wraps words that have no translation, such as a path or another program's message.
    Text(QString words)
        : m_english(std::move(words))
    {
    }

    /// Marks a pattern for the catalogues. Both strings must be literals.
    static Text translatable(const char *context, const char *pattern);
    /// Joins the parts that aren't empty.
    static Text join(const QList<Text> &parts, QStringView separator = u" ");

    /// Fills %1, %2 and so on in one pass. An argument is a Text or a QString.
    template <typename... Arguments>
    Text arg(const Arguments &...arguments) const
    {
        return filledWith({Text(arguments)...});
    }

    /// Adds a full stop, unless there is one. Only some messages from other programs end with one.
    Text asSentence() const;

    const QString &english() const { return m_english; }
    bool isEmpty() const { return m_english.isEmpty(); }
    /// The values that `arg` was given.
    QList<Text> arguments() const;
    /// Builds the sentence again, with each pattern looked up in `dictionary`.
    QString render(const Dictionary &dictionary) const;

    friend bool operator==(const Text &a, const Text &b) { return a.m_english == b.m_english; }

private:
    enum class Kind { Verbatim, Pattern, Filled, Joined };

    Text filledWith(const QList<Text> &arguments) const;

    Kind m_kind = Kind::Verbatim;
    QString m_english;
    const char *m_context = nullptr;
    const char *m_pattern = nullptr;
    /// A filled Text holds its pattern and then its arguments. A joined one holds its separator and
    /// then its parts.
    std::vector<Text> m_parts;
};

} // namespace bridge

/// Gives a class `trText`, which marks a pattern as `tr` does, but leaves it untranslated. Like
/// Q_OBJECT, the macro leaves the class in a private section.
#define DECLARE_TR_TEXT(context)                                                                   \
public:                                                                                            \
    static bridge::Text trText(const char *pattern)                                                \
    {                                                                                              \
        return bridge::Text::translatable(#context, pattern);                                      \
    }                                                                                              \
                                                                                                   \
private:
