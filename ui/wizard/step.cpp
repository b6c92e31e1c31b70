#include "ui/wizard/step.h"

#include "ui/widgets/widgets.h"

#include <QVBoxLayout>

namespace ui {

Step::Step(const QString &heading, const QString &purpose)
    : m_column(new QVBoxLayout)
{
    setAccessibleName(heading);
    m_column->setContentsMargins({});
    m_column->setSpacing(10);
    m_column->addWidget((new Label(heading))->strong(1.4));
    m_column->addWidget((new Label(purpose))->wrapped());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addWidget(makeScrollingColumn(m_column));
}

} // namespace ui
