#pragma once

#include <QString>

/// Writes others' text so that Markdown interprets nothing in it.
namespace app::markdown {

/// The text of these two must be one line.
QString words(const QString &text);
QString codeSpan(const QString &text);
QString codeBlock(const QString &text);

} // namespace app::markdown
