#include "app/cases/samples/case_samples.h"

#include "app/cases/evidence/case_archive.h"
#include "app/platform/files.h"
#include "app/rea/tools/call_roles.h"
#include "bridge/base/folders.h"

#include <QDir>
#include <QJsonArray>

using namespace Qt::StringLiterals;
using bridge::Message;
using bridge::Result;
using bridge::Sample;

namespace app {
namespace {

/// Fills in the real path, the name and the hash of whatever is at `path`.
Result<> readSample(Sample &sample, const QString &path, const QString &caseFolder,
                    FileHashes &hashes)
{
    sample.path = QDir::cleanPath(realPath(path));
    sample.name = storedName(sample.path, caseFolder);
    return hashes.of(sample.path).map([&sample](const QString &hash) { sample.hash = hash; });
}

/// A script that names a path gets that file as a chat has last opened it, and so that chat's REA.
Sample asLastOpened(Sample named, const QList<KnownSample> &known)
{
    named.tool = u"open_binary"_s;
    QDateTime latest;
    for (const KnownSample &each : known) {
        if (each.sample.name == named.name && each.sample.hash == named.hash
            && each.opened > latest) {
            latest = each.opened;
            named.tool = each.sample.tool;
            named.arguments = each.sample.arguments;
        }
    }
    return named;
}

} // namespace

const KnownSample *inheritedSample(const QList<KnownSample> &known, const QString &chatFolder,
                                   const QString &caseFolder, bool mayBeOldChat)
{
    // An old chat would go on in another chat's sample, and never know.
    if (mayBeOldChat && known.size() != 1)
        return nullptr;
    const QString folderName = storedName(chatFolder, caseFolder);
    const KnownSample *last = nullptr;
    for (const KnownSample &each : known) {
        const bool isNear =
            each.folders.contains(folderName)
            || bridge::isWithin(pathOfStored(each.sample.name, caseFolder), chatFolder);
        if (isNear && each.opened.isValid() && (!last || each.opened > last->opened))
            last = &each;
    }
    return last && !last->isClosed ? last : nullptr;
}

CaseSamples::CaseSamples(CaseArchive &archive, std::function<QString()> caseFolder)
    : m_archive(archive)
    , m_caseFolder(std::move(caseFolder))
{
}

bridge::Purpose CaseSamples::purposeOf(const Message &request) const
{
    return rea::purposeOf(request);
}

QStringList CaseSamples::handlesIn(const Message &request) const
{
    return rea::handlesNamedBy(request);
}

QJsonObject CaseSamples::closingResult() const
{
    return rea::closingResult();
}

void CaseSamples::findFirst(const Arrival &chat, QObject *context, const Done<Found> &done)
{
    const auto look = [chat, folder = m_caseFolder(), hashes = m_hashes] {
        Surroundings place{realPath(folder),
                           realPath(isFolder(chat.folder) ? chat.folder : folder),
                           {chat.own.value_or(Sample())}};
        Sample &own = place.own.sample;
        own.path = pathOfStored(own.name, place.caseFolder);
        if (own.isNone() || !own.tool.isEmpty())
            return place;
        if (const Result<> read = readSample(own, own.path, place.caseFolder, *hashes); !read)
            place.own = {.problem = trText("The sample %1 can't be read.").arg(own.path)};
        return place;
    };
    bridge::offThread(context, look, [=, this](const Surroundings &place) {
        m_realCaseFolder = place.caseFolder;
        m_realFolders.insert(chat.folder, place.chatFolder);
        chooseFirst(chat, place, context, done);
    });
}

void CaseSamples::chooseFirst(const Arrival &chat, const Surroundings &place, QObject *context,
                              const Done<Found> &done)
{
    const auto choose = [&book = m_archive.samples(), chat, place]() -> std::pair<Found, QString> {
        const Result<QList<KnownSample>> known = book.samples(place.caseFolder);
        const Sample &own = place.own.sample;
        if (chat.own && !own.isNone() && own.tool.isEmpty())
            return {{asLastOpened(own, known.value_or(QList<KnownSample>()))}, {}};
        if (chat.own)
            return {place.own, {}};
        if (!known)
            return {
                {.problem =
                     trText("This chat has no sample, because the case's samples can't be read: %1")
                         .arg(known.error().message().asSentence())},
                {}};
        const KnownSample *last =
            inheritedSample(*known, place.chatFolder, place.caseFolder, chat.mayBeOld);
        Sample sample = last ? last->sample : Sample();
        sample.path = pathOfStored(sample.name, place.caseFolder);
        return {{sample}, last ? last->told : QString()};
    };
    m_archive.run(context, choose, [this, done](const std::pair<Found, QString> &chosen) {
        if (!chosen.second.isEmpty())
            m_told.insert(sample_tables::keyOf(chosen.first.sample), chosen.second);
        done(chosen.first);
    });
}

void CaseSamples::identify(const Message &open, const QString &folder, QObject *context,
                           const Done<Identified> &done)
{
    const auto look = [open, folder, caseFolder = m_caseFolder(), hashes = m_hashes] {
        Sample sample{.tool = open.name, .arguments = rea::argumentsOfCall(open)};
        const QString typed = sample.arguments.take(u"path").toString();
        const QString path =
            isAbsolutePath(typed) ? typed : (isFolder(folder) ? folder : caseFolder) + u'/' + typed;
        const bool exists =
            readSample(sample, path, realPath(caseFolder), *hashes) && !typed.isEmpty();
        return Identified{sample, exists};
    };
    bridge::offThread(context, look, done);
}

void CaseSamples::checkUnchanged(const Sample &sample, QObject *context, const Done<Result<>> &done)
{
    const auto check = [sample, hashes = m_hashes] {
        return hashes->of(sample.path).and_then([&sample](const QString &hash) -> Result<> {
            if (hash.isEmpty() || sample.hash.isEmpty() || hash == sample.hash)
                return {};
            return bridge::failure(bridge::ErrorCode::BadFormat,
                                   trText("Its SHA-256 has changed since it was opened."));
        });
    };
    bridge::offThread(context, check, done);
}

void CaseSamples::checkFiles(const Message &call, const QString &folder, const Sample &sample,
                             const QDateTime &since, QObject *context, const Done<bool> &done)
{
    const auto check = [=] {
        const QJsonObject named{{u"path"_s, sample.path},
                                {u"arguments"_s, rea::argumentsOfCall(call)}};
        return namesChangedFile(named, folder, since);
    };
    bridge::offThread(context, check, done);
}

void CaseSamples::note(Event event, const Sample &sample, const QString &folder)
{
    const QString from =
        storedName(m_realFolders.value(folder, m_realCaseFolder), m_realCaseFolder);
    const auto change = [event, from, now = QDateTime::currentDateTimeUtc()](KnownSample &known) {
        known.lastUsed = now;
        if (event == Event::Used)
            return;
        known.isClosed = event == Event::Closed;
        if (event == Event::Opened) {
            known.opened = now;
            known.told.clear();
            if (!known.folders.contains(from))
                known.folders.append(from);
        }
    };
    if (event == Event::Opened)
        m_told.remove(sample_tables::keyOf(sample));
    m_archive.post([&book = m_archive.samples(), sample, change] { book.change(sample, change); });
}

void CaseSamples::noteTold(const Sample &sample, const bridge::Text &why)
{
    m_told.insert(sample_tables::keyOf(sample), why.english());
    m_archive.post([&book = m_archive.samples(), sample, told = why.english()] {
        book.change(sample, [&told](KnownSample &known) { known.told = told; });
    });
}

bool CaseSamples::wasTold(const Sample &sample, const bridge::Text &why) const
{
    return m_told.value(sample_tables::keyOf(sample)) == why.english();
}

} // namespace app
