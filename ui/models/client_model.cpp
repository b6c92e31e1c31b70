#include "ui/models/client_model.h"

using State = app::ClientStatus::State;

namespace ui {

void ClientModel::update(const QList<app::ClientStatus> &statuses)
{
    const QString here = tr("On this computer");
    QList<Card> detected;
    QList<Card> others;
    for (qsizetype index = 0; index < statuses.size(); ++index) {
        const app::ClientSpec &client = app::clientSpecs().at(index);
        const app::ClientStatus &status = statuses.at(index);
        const Line title{{client.name, status.isInstalled ? Tone::Normal : Tone::Muted},
                         entryOf(status)};
        if (status.isInstalled)
            detected.append({client.id, here, {title}});
        else
            others.append({client.id, tr("Not detected"), {title}});
    }
    setCards(detected << Card{otherKey, here, {Line{{tr("Another client")}, {}}}} << others);
}

TableModel::Cell ClientModel::entryOf(const app::ClientStatus &status)
{
    switch (status.state) {
    case State::Registered:
        return status.hasTwoReas() ? Cell{tr("Two REAs"), Tone::Warning}
                                   : Cell{tr("Connected"), Tone::Good};
    case State::Stale:
        return {tr("Out of date"), Tone::Warning};
    case State::Unreadable:
        return {tr("Unreadable"), Tone::Bad};
    case State::Missing:
        break;
    }
    return {status.isInstalled ? tr("Not connected") : QString(), Tone::Muted};
}

} // namespace ui
