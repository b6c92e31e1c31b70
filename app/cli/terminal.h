#pragma once

#include "bridge/base/text.h"

#include <QJsonValue>
#include <QStringList>
#include <optional>

/// Writes output for a person. Text is escaped, so that what a client or REA wrote can't move the
/// cursor, change colours or reorder the line.
namespace app::terminal {

/// Writes one escaped line on stdout. Returns false if nobody is reading it.
bool print(const QString &line);
/// Writes one escaped line on stderr.
void printToStderr(const QString &line);
void printError(const bridge::Text &problem);
/// Writes over the last line of stderr, if that is a terminal. An empty step clears the line, and a
/// negative percentage is unknown.
void showProgress(const QString &step, int percent);

bool print(const QStringList &lines);
/// Writes a text of many lines. Its line ends and tabs stay what they are.
bool printText(const QString &text);
/// Returns a JSON object or array as indented lines.
QStringList jsonLines(const QJsonValue &value);

/// Asks a yes-or-no question on stderr, and reads the answer. Returns nothing if the input has
/// ended.
std::optional<bool> ask(const QString &question, bool byDefault);
/// Like `ask`, but for any line of text.
std::optional<QString> askText(const QString &question);

/// Returns a line for each row, with the cells in aligned columns.
QStringList table(const QList<QStringList> &rows);
/// Returns a table of names and values, without the rows whose value is empty.
QStringList facts(QList<QStringList> rows);
/// Returns a table that follows other output, after an empty line. A table that has only its
/// headings is left out.
QStringList furtherTable(const QList<QStringList> &rows);

} // namespace app::terminal
