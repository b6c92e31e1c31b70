#pragma once

#include "bridge/model/session_info.h"
#include "ui/models/roles.h"

#include <QWidget>

class QFormLayout;

namespace ui {

class Label;

/// Says which session this is: its client, id, case, folder and target, and how it ends.
class SessionFacts : public QWidget
{
    Q_OBJECT

public:
    /// `makeCase` gets a button beside the title, while it is enabled.
    explicit SessionFacts(QAction *makeCase);

    void follow(const bridge::SessionInfo &session);

private:
    Label *addRow(const QString &name);
    void setRow(Label *row, const QString &text, Tone tone = Tone::Normal);
    static QString reaOf(const bridge::SessionInfo &session);
    static QString lifeOf(const bridge::SessionInfo &session);

    QFormLayout *m_form;
    Label *m_title;
    Label *m_id;
    Label *m_case;
    Label *m_folder;
    Label *m_target;
    Label *m_rea;
    Label *m_life;
};

} // namespace ui
