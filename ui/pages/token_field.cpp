#include "ui/pages/token_field.h"

#include "app/host/host_operations.h"
#include "app/present/translated.h"
#include "ui/actions/commands.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>

using app::translated;

namespace ui {

TokenField::TokenField(const app::HostOperations &host, Commands &commands)
    : m_reveal(new Button(tr("Reveal")))
{
    auto *field = new QLineEdit;
    field->setAccessibleName(tr("Token"));
    field->setReadOnly(true);
    field->setEchoMode(QLineEdit::Password);
    setFocusProxy(field);
    m_reveal->setCheckable(true);
    connect(m_reveal, &QPushButton::toggled, field, [field, &host](bool shown) {
        if (shown)
            host.settledToken(field); // The field follows the token.
        field->setEchoMode(shown ? QLineEdit::Normal : QLineEdit::Password);
    });
    QPushButton *rotate = makeButton(tr("Rotate…"), this, [&commands] { commands.rotateToken(); });
    Label *note = (new Label)->wrapped();

    auto *row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(m_reveal);
    row->addWidget(makeActionButton(commands.copyToken()));
    row->addWidget(rotate);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(row);
    layout->addWidget(note);

    const auto follow = [=, &host] {
        using Source = app::TokenStatus::Source;
        const app::TokenStatus token = host.status().token;
        field->setText(token.value);
        field->setCursorPosition(0);
        rotate->setEnabled(token.source != Source::Environment && token.source != Source::Pending);
        note->setMessage(translated(token.sourceDescription),
                         token.source == Source::Temporary ? Tone::Warning : Tone::Muted);
    };
    follow();
    connect(&host, &app::HostOperations::tokenChanged, this, follow);
    connect(&host, &app::HostOperations::tokenSettled, this, follow);
}

void TokenField::hideEvent(QHideEvent * /*event*/)
{
    m_reveal->setChecked(false);
}

} // namespace ui
