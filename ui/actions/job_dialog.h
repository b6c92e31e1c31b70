#pragma once

#include "app/core/job.h"
#include "app/core/task.h"
#include "ui/widgets/widgets.h"

#include <QDialog>

#include <memory>

class QFormLayout;
class QProgressBar;

namespace ui {

/// A form that starts a `Job`, and then shows its progress and its outcome. After a failure the
/// user can change the form and start again. Closing the dialog cancels the job.
class JobDialog : public QDialog
{
    Q_OBJECT

public:
    /// Gives the words that report the job's success.
    using Start = std::function<app::Task<QString>(app::Job &job)>;

    /// `verb` labels the button that starts the job.
    JobDialog(const QString &title, const QString &purpose, const QString &verb, QWidget *parent);

    QFormLayout &form() { return *m_form; }
    /// Adds a field for a path, which must be filled in. The job isn't started before the user has
    /// agreed to replace what is at the path of a `Pick::NewFile`.
    QLineEdit *addPath(const QString &label, Pick what, const QString &path = {});
    void addExplanation(const QString &text);
    void setStart(Start start) { m_start = std::move(start); }
    /// Adds a button that appears once the job has succeeded.
    void offerAfterwards(const QString &text, const std::function<void()> &action);

private:
    void enableIfFilledIn();
    void confirmAndStart();
    void start();
    void finish(const bridge::Result<QString> &outcome);

    Start m_start;
    std::unique_ptr<app::Job> m_job;
    QList<QLineEdit *> m_paths;
    QLineEdit *m_newFile = nullptr;
    QString m_agreedFile; ///< The file dialog has asked about replacing this one.
    QWidget *m_fields;
    QFormLayout *m_form;
    QProgressBar *m_bar;
    Label *m_outcome;
    QPushButton *m_go;
    QPushButton *m_cancel;
    QPushButton *m_afterwards;
};

} // namespace ui
