#pragma once

#include "app/cases/case_report.h"
#include "app/journal/journal_entry.h"
#include "ui/models/card_model.h"

namespace ui {

/// A card for each case. A card's key is the case's name.
class CaseModel : public CardModel
{
    Q_OBJECT

public:
    using CardModel::CardModel;

    void update(const app::Cases &cases, const QList<bridge::SessionInfo> &sessions);

private:
    static Cell stateOf(const QString &name, const QList<bridge::SessionInfo> &sessions);
};

/// A case's saved Evidence. The key of an era's row is its number, and a bundle's has its path.
class EvidenceModel : public TableModel
{
    Q_OBJECT

public:
    explicit EvidenceModel(QObject *parent = nullptr);

    void update(const QList<app::CaseReport::Evidence> &files);
};

/// Rows of the journal, the newest first. A row's key is the entry's id.
class JournalModel : public TableModel
{
    Q_OBJECT

public:
    explicit JournalModel(QObject *parent = nullptr);

    /// `entries` has the oldest first.
    void update(const QList<app::JournalEntry> &entries,
                const QList<bridge::SessionInfo> &sessions);
};

} // namespace ui
