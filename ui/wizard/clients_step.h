#pragma once

#include "app/setup/setup.h"
#include "ui/wizard/step.h"

class QListWidget;
class QPlainTextEdit;

namespace ui {

class Label;

/// Lets the user choose among the detected clients, and connects those on leaving the page.
class ClientsStep : public Step
{
    Q_OBJECT

public:
    explicit ClientsStep(const app::Setup &setup);

    bool validatePage() override;

private:
    void load();
    void preview();

    const app::Setup &m_setup;
    QList<app::Setup::Offer> m_offers;
    QStringList m_declined; ///< Clients' ids.
    QListWidget *m_list;
    Label *m_note;
    QPlainTextEdit *m_preview;
};

} // namespace ui
