#include "app/cases/evidence/loss_notes.h"

#include "app/platform/files.h"
#include "bridge/base/fixed_limits.h"

#include <QDir>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace app {
namespace {

constexpr auto unsavedMarker = "unsaved"_L1;

QString newLossName()
{
    return u"loss-%1.txt"_s.arg(QUuid::createUuid().toString(QUuid::Id128));
}

} // namespace

LossNotes::Losses LossNotes::read(const QString &folder)
{
    Losses losses;
    for (const QFileInfo &file :
         QDir(folder).entryInfoList({u"loss-*.txt"_s, unsavedMarker}, QDir::Files)) {
        const QByteArray text = readFileUpTo(file.filePath(), bridge::limits::MiB)
                                    .value_or(std::nullopt)
                                    .value_or(QByteArray());
        losses.insert(file.fileName(),
                      text.isEmpty() ? trText(
                          "The bridge ended before it had saved all of this case's work, so the "
                          "results of the last calls may be missing. Make those calls again if you "
                          "need them.")
                                     : QString::fromUtf8(text));
    }
    return losses;
}

LossNotes::Losses LossNotes::untold() const
{
    const std::lock_guard lock(m_mutex);
    return m_untold;
}

void LossNotes::add(const bridge::Text &loss)
{
    const std::lock_guard lock(m_mutex);
    if (std::find(m_untold.cbegin(), m_untold.cend(), loss) == m_untold.cend())
        m_untold.insert(newLossName(), loss);
}

void LossNotes::forget(const QStringList &names)
{
    const std::lock_guard lock(m_mutex);
    for (const QString &name : names)
        m_untold.remove(name);
}

void LossNotes::load()
{
    Losses found = read(m_folder);
    m_isMarked = found.contains(unsavedMarker);
    const bridge::Text unsaved = found.take(unsavedMarker);
    m_written = found.keys();
    std::unique_lock lock(m_mutex);
    m_untold.insert(found);
    lock.unlock();
    if (m_isMarked)
        add(unsaved);
}

void LossNotes::writeOut(bool hasUnsaved)
{
    const QDir folder(m_folder);
    const Losses losses = untold();
    m_written.removeIf([&](const QString &name) {
        return !losses.contains(name) && removeFile(folder.filePath(name));
    });
    for (const auto &[name, loss] : losses.asKeyValueRange()) {
        if (m_written.contains(name))
            continue;
        const QString file = folder.filePath(name);
        if (writePrivateFile(file, loss.english().toUtf8()) || createEmptyFile(file))
            m_written.append(name);
        else
            hasUnsaved = true;
    }
    if (hasUnsaved == m_isMarked)
        return;
    const QString marker = folder.filePath(unsavedMarker);
    if (hasUnsaved ? createEmptyFile(marker) : removeFile(marker))
        m_isMarked = hasUnsaved;
}

} // namespace app
