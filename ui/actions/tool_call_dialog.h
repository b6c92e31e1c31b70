#pragma once

#include "app/settings/case_settings.h"

#include <QDialog>
#include <QJsonObject>

class QComboBox;
class QScrollArea;

namespace app {
class ToolCall;
} // namespace app

namespace ui {

class ArgumentForm;
class JsonView;
class Label;
struct Services;

/// Offers REA's tools in a case, calls one as `rea-bridge call` does, and shows the result.
class ToolCallDialog : public QDialog
{
    Q_OBJECT

public:
    /// `sample` is the path of the one to begin with, or is empty.
    ToolCallDialog(Services &services, app::CaseSettings inCase, const QString &sample,
                   QWidget *parent);

private:
    using OnReply = std::function<void(const QByteArray &reply)>;

    QWidget *makeChoices();
    void listSamples(const QString &chosen);
    void listTools(const QString &cursor);
    void showForm();
    void call();
    void showResult(const QByteArray &reply);
    /// If the request fails, the dialog says why, and `onReply` isn't called.
    void send(std::unique_ptr<app::ToolCall> request, const QString &sample,
              const OnReply &onReply);
    void showFailure(const bridge::Text &why);

    Services &m_services;
    const app::CaseSettings m_case;
    QMap<QString, QJsonObject> m_tools;
    QJsonObject m_shownTool;
    QComboBox *m_sample;
    QComboBox *m_tool;
    QScrollArea *m_formArea;
    ArgumentForm *m_form = nullptr;
    QPushButton *m_call;
    Label *m_outcome;
    JsonView *m_result;
};

} // namespace ui
