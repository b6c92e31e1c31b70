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

/// Lets the user choose among the detected clients, and connects the chosen ones when the user goes
/// to the next page.
class ClientsStep : public Step
{
    Q_OBJECT

public:
    ClientsStep(const app::Setup &setup, app::ToolCounter &toolCounter);

    bool isComplete() const override { return !m_isBusy; }
    /// Starts to make the changes in the background, and goes to the next page once they are made.
    bool validatePage() override;

private:
    void setBusy(bool isBusy);
    /// Reads the clients again, and shows `problem` once they are listed.
    void load(const QString &problem = {});
    void list(const QList<app::Setup::Offer> &offers);
    void warnOfTools(const app::ToolCounts &counts);
    void preview();

    const app::Setup &m_setup;
    app::ToolCounter &m_toolCounter;
    LatestJob m_loading{this};
    QList<app::Setup::Offer> m_offers;
    QStringList m_declined; ///< The ids of the clients that the user has unticked.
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
