#include "fuzz.h"

#include "bridge/protocol/json_grammar.h"

#include <QCoreApplication>
#include <QMap>

#include <random>

namespace fuzz {

void expect(bool holds, const char *promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

QByteArrayList pieces(const QByteArray &bytes)
{
    std::minstd_rand random(qChecksum(bytes));
    QByteArrayList all;
    for (qsizetype at = 0; at < bytes.size(); at += all.last().size())
        all.append(bytes.mid(at, 1 + static_cast<qsizetype>(random() % 40)));
    return all;
}

bool oneIn(int many, const QByteArray &input)
{
    return qChecksum(input) % many == 0;
}

bool isOneLineOfJson(const QByteArray &text)
{
    return !text.contains('\n') && !text.contains('\r')
           && bridge::checkJson(text, 4096) == bridge::JsonVerdict::Valid;
}

namespace {

using Target = void (*)(const QByteArray &);
Target chosenTarget = nullptr;

} // namespace
} // namespace fuzz

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static const QCoreApplication application(*argc, *argv);
    const QMap<QString, fuzz::Target> targets{
        {"envelope", fuzz::envelope}, {"jsonc", fuzz::jsonc},         {"local", fuzz::local},
        {"package", fuzz::package},   {"redaction", fuzz::redaction}, {"request", fuzz::request},
        {"toml", fuzz::toml}};
    // libFuzzer ignores options with two dashes.
    fuzz::chosenTarget =
        targets.value(QCoreApplication::arguments().filter("--target=").value(0).section('=', 1));
    fuzz::expect(fuzz::chosenTarget != nullptr, "--target= names a target");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    fuzz::chosenTarget(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
