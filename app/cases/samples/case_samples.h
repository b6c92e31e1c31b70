#pragma once

#include "app/cases/samples/sample_files.h"
#include "app/cases/samples/sample_tables.h"
#include "bridge/model/sample_keeper.h"

namespace app {

class CaseArchive;

/// Returns the sample that a new chat starts on, or null. That is the last opened one among those
/// that were opened from its folder or lie below it, unless that one has been closed. Both folders
/// are real ones.
const KnownSample *inheritedSample(const QList<KnownSample> &known, const QString &chatFolder,
                                   const QString &caseFolder, bool mayBeOldChat);

/// Finds and records the samples of one case, with its SampleBook and the files on the disk.
class CaseSamples : public bridge::SampleKeeper
{
    DECLARE_TR_TEXT(app::CaseSamples)

public:
    /// `caseFolder` gives the case's folder as the settings name it. `archive` must outlive this.
    CaseSamples(CaseArchive &archive, std::function<QString()> caseFolder);

    bridge::Purpose purposeOf(const bridge::Message &request) const override;
    QStringList handlesIn(const bridge::Message &request) const override;
    QJsonObject closingResult() const override;
    void findFirst(const Arrival &chat, QObject *context, const Done<Found> &done) override;
    void identify(const bridge::Message &open, const QString &folder, QObject *context,
                  const Done<Identified> &done) override;
    void checkUnchanged(const bridge::Sample &sample, QObject *context,
                        const Done<bridge::Result<>> &done) override;
    void checkFiles(const bridge::Message &call, const QString &folder,
                    const bridge::Sample &sample, const QDateTime &since, QObject *context,
                    const Done<bool> &done) override;
    void note(Event event, const bridge::Sample &sample, const QString &folder) override;
    void noteTold(const bridge::Sample &sample, const bridge::Text &why) override;
    bool wasTold(const bridge::Sample &sample, const bridge::Text &why) const override;

private:
    /// What a look at the disk has shown about a chat that arrives.
    struct Surroundings
    {
        QString caseFolder;
        QString chatFolder;
        Found own;
    };

    void chooseFirst(const Arrival &chat, const Surroundings &place, QObject *context,
                     const Done<Found> &done);

    CaseArchive &m_archive;
    const std::function<QString()> m_caseFolder;
    const std::shared_ptr<FileHashes> m_hashes = std::make_shared<FileHashes>();
    QString m_realCaseFolder;              ///< As it was when the last chat arrived.
    QHash<QString, QString> m_realFolders; ///< Those of the chats' folders.
    QHash<QString, QString> m_told;        ///< See `KnownSample::told`.
};

} // namespace app
