#pragma once

#include "ui/wizard/step.h"

class QLineEdit;
class QRadioButton;

namespace app {
class CaseOperations;
} // namespace app

namespace ui {

class Label;

/// Asks for the folder with the user's samples, and whether that is one case or holds a folder for
/// each. An empty folder skips that.
class SamplesStep : public Step
{
    Q_OBJECT

public:
    explicit SamplesStep(const app::CaseOperations &cases);

    bool validatePage() override;

private:
    const app::CaseOperations &m_cases;
    QLineEdit *m_folder;
    QRadioButton *m_holdsMany;
    QRadioButton *m_isOneCase;
    Label *m_outcome;
};

} // namespace ui
