#pragma once

#include "app/host/tool_counter.h"
#include "app/setup/setup.h"
#include "ui/widgets/latest_job.h"
#include "ui/wizard/step.h"

class QCheckBox;
class QListWidget;
class QPlainTextEdit;

namespace ui {

class Label;

/// Lets the user choose among the detected clients, and connects those on leaving the page.
class ClientsStep : public Step
{
    Q_OBJECT

public:
    ClientsStep(const app::Setup &setup, app::ToolCounter &toolCounter);

    bool isComplete() const override { return !m_isBusy; }
    /// Starts to make the changes, and turns the page by itself when they have been made.
    bool validatePage() override;

private:
    void setBusy(bool isBusy);
    /// `problem` is shown once the list is there.
    void load(const QString &problem = {});
    void list(const QList<app::Setup::Offer> &offers);
    void warnOfTools(const app::ToolCounts &counts);
    void preview();

    const app::Setup &m_setup;
    app::ToolCounter &m_toolCounter;
    LatestJob m_loading{this};
    QList<app::Setup::Offer> m_offers;
    QStringList m_declined; ///< Clients' ids.
    bool m_isBusy = false;
    bool m_needsToolCount = false;
    bool m_isApplied = false;
    Label *m_twoReas;
    QCheckBox *m_replace;
    Label *m_tooManyTools;
    QCheckBox *m_fewerTools;
    QListWidget *m_list;
    Label *m_note;
    QPlainTextEdit *m_preview;
};

} // namespace ui
