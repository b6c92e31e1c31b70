#include "ui/widgets/duration_field.h"

#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QLayout>
#include <QLineEdit>

#include <cmath>

namespace ui {

DurationField::DurationField(const QString &accessibleName)
    : m_number(new QLineEdit)
    , m_unit(new QComboBox)
{
    m_number->setAccessibleName(accessibleName);
    m_number->setFixedWidth(lineUnit(*this) * 5);
    m_unit->setAccessibleName(tr("%1: unit").arg(accessibleName));
    m_unit->addItem(tr("seconds"), 1);
    m_unit->addItem(tr("minutes"), 60);
    m_unit->addItem(tr("hours"), 60 * 60);
    m_unit->addItem(tr("days"), 24 * 60 * 60);
    setLayout(makeRow({m_number, m_unit}, 2));
    layout()->setContentsMargins({});
    setFocusProxy(m_number);
    connect(m_number, &QLineEdit::textChanged, this, &DurationField::changed);
    connect(m_unit, &QComboBox::currentIndexChanged, this, &DurationField::changed);
}

QString DurationField::text() const
{
    bool isNumber = false;
    const double seconds =
        locale().toDouble(m_number->text(), &isNumber) * m_unit->currentData().toInt();
    return isNumber && std::abs(seconds) < 1e15 ? QString::number(qRound64(seconds))
                                                : m_number->text();
}

void DurationField::setText(const QString &seconds, const QString &fallback)
{
    if (!seconds.isEmpty() && seconds == text())
        return;
    const qint64 shown = (seconds.isEmpty() ? fallback : seconds).toLongLong();
    int unit = shown > 0 ? m_unit->count() - 1 : 0;
    while (shown % m_unit->itemData(unit).toInt() != 0)
        --unit;
    const QString number = QString::number(shown / m_unit->itemData(unit).toInt());
    m_unit->setCurrentIndex(unit);
    m_number->setPlaceholderText(seconds.isEmpty() && shown > 0 ? number : QString());
    m_number->setText(seconds.isEmpty() || shown <= 0 ? seconds : number);
}

} // namespace ui
