#pragma once

#include "ui/wizard/step.h"

namespace app {
class CaseOperations;
} // namespace app

namespace ui {

class NewCaseForm;

/// Offers to make the folder with the user's samples a case. An empty folder skips that.
class SamplesStep : public Step
{
    Q_OBJECT

public:
    explicit SamplesStep(const app::CaseOperations &cases);

    bool validatePage() override;

private:
    NewCaseForm *m_form;
};

} // namespace ui
