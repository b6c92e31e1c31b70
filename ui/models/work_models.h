#pragma once

#include "app/cases/case_report.h"
#include "app/journal/journal_database.h"
#include "app/journal/notes.h"
#include "app/journal/result_search.h"
#include "app/monitor/session_monitor.h"
#include "ui/models/card_model.h"

/// The models of the work in one case: its samples, its findings, and what a search finds.
namespace ui {

/// A sample, with what has been done to it.
struct SampleWork : app::CaseReport::Sample
{
    QList<app::JournalDatabase::ToolUse> uses;
    qint64 findings = 0;

    /// Lists a case's samples, and then the other files that its calls have been about.
    static QList<SampleWork> of(const app::CaseReport &report,
                                const QList<app::JournalDatabase::ToolUse> &uses,
                                const QList<app::Note> &notes);
    QString key() const { return hash + path; }
    /// Lists the case's sessions whose REA has it open. A parked REA is one too.
    QList<bridge::SessionInfo> sessionsIn(const app::SessionMonitor &monitor,
                                          const QString &caseName) const;
};

/// A case's samples, the last used first.
class SampleModel : public TableModel
{
    Q_OBJECT

public:
    explicit SampleModel(QObject *parent = nullptr);
    void update(const QList<SampleWork> &samples, const app::CaseSettings &inCase,
                const app::SessionMonitor &monitor);

private:
    static Cell stateOf(const SampleWork &sample, const QList<bridge::SessionInfo> &sessions);
};

/// The tools that have been called on one sample. A row's key is the id of the tool's latest call.
class ToolUseModel : public TableModel
{
    Q_OBJECT

public:
    explicit ToolUseModel(QObject *parent = nullptr);
    void update(const QList<app::JournalDatabase::ToolUse> &uses);
};

/// A card for each note, under its sample. A card's key is the note's id.
class NoteModel : public CardModel
{
    Q_OBJECT

public:
    using CardModel::CardModel;
    void update(QList<app::Note> notes);
};

/// A card for each hit of a search. A card's key is the id of the hit's row.
class HitModel : public CardModel
{
    Q_OBJECT

public:
    using CardModel::CardModel;
    /// A hit of another case than `caseName` names its case.
    void update(const QList<app::SearchHit> &hits, const QString &wanted, const QString &caseName);
};

} // namespace ui
