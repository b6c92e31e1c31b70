#pragma once

#include <QByteArrayList>

/// Each target takes any bytes, and aborts if a promise of its parser is broken.
namespace fuzz {

void request(const QByteArray &input);
void envelope(const QByteArray &input);
void local(const QByteArray &input);
void package(const QByteArray &input);
void redaction(const QByteArray &input);
void jsonc(const QByteArray &input);
void toml(const QByteArray &input);

void expect(bool holds, const char *promise);
/// As reads might split them. The same bytes always split the same way.
QByteArrayList pieces(const QByteArray &bytes);
/// True for one input in `many`, for checks too slow to make on all.
bool oneIn(int many, const QByteArray &input);
bool isOneLineOfJson(const QByteArray &text);

} // namespace fuzz
