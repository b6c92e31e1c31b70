#include "ui/actions/job_dialog.h"

#include "app/platform/files.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/widgets/look.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QProgressBar>

namespace ui {

JobDialog::JobDialog(const QString &title, const QString &purpose, const QString &verb,
                     QWidget *parent)
    : QDialog(parent)
    , m_fields(new QWidget)
    , m_form(new QFormLayout(m_fields))
    , m_bar(new QProgressBar)
    , m_outcome((new Label)->wrapped())
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    resizeInLines(*this, {38, 21});
    m_form->setContentsMargins(0, 8, 0, 0);
    m_bar->setAccessibleName(tr("Progress"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_cancel = buttons->button(QDialogButtonBox::Cancel);
    m_go = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    m_afterwards = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &JobDialog::confirmAndStart);
    connect(buttons, &QDialogButtonBox::rejected, this,
            [this] { m_job ? m_job->cancel() : reject(); });

    auto *layout = new QVBoxLayout(this);
    layout->addWidget((new Label(purpose))->wrapped());
    layout->addWidget(m_fields);
    layout->addStretch();
    layout->addWidget(m_outcome);
    layout->addWidget(m_bar);
    layout->addWidget(buttons);
    m_bar->hide();
    m_afterwards->hide();
    m_go->setDefault(true);
}

QLineEdit *JobDialog::addPath(const QString &label, Pick what, const QString &path)
{
    auto *field = new QLineEdit(path);
    field->setAccessibleName(label);
    m_newFile = what == Pick::NewFile ? field : m_newFile;
    QPushButton *browse = makeButton(tr("Browse…"), this, [=, this] {
        pickPath(this, what, label, app::expandHome(field->text()),
                 [=, this](const QString &picked) { field->setText(m_agreedFile = picked); });
    });
    browse->setAutoDefault(false);
    m_form->addRow(label, makeRow({field, browse}, 0));
    m_paths.append(field);
    m_paths.first()->setFocus();
    connect(field, &QLineEdit::textChanged, this, &JobDialog::enableIfFilledIn);
    enableIfFilledIn();
    return field;
}

void JobDialog::enableIfFilledIn()
{
    m_go->setEnabled(std::none_of(m_paths.cbegin(), m_paths.cend(), [](const QLineEdit *field) {
        return field->text().trimmed().isEmpty();
    }));
}

void JobDialog::addExplanation(const QString &text)
{
    m_form->addRow(new Label, (new Label(text, Tone::Muted))->wrapped());
}

void JobDialog::offerAfterwards(const QString &text, const std::function<void()> &action)
{
    m_afterwards->setText(text);
    connect(m_afterwards, &QPushButton::clicked, this, [this, action] {
        accept();
        action();
    });
}

void JobDialog::confirmAndStart()
{
    const QString file = m_newFile ? typedPath(*m_newFile) : QString();
    app::inBackground(this, [file] {
        return app::pathExists(file);
    }).then([this, file](bool exists) {
        if (exists && file != m_agreedFile)
            confirm(this, tr("%1 exists. Replace it?").arg(app::Wording::escaped(file)),
                    tr("Replace"), [this] { start(); });
        else
            start();
    });
}

void JobDialog::start()
{
    if (m_job)
        return;
    m_job = std::make_unique<app::Job>();
    m_fields->setEnabled(false);
    m_go->setEnabled(false);
    m_outcome->hide();
    m_bar->setRange(0, 0);
    m_bar->show();
    connect(m_job.get(), &app::Job::progressed, this,
            [this](const bridge::Text &step, int percent) {
                m_outcome->setMessage(app::translated(step), Tone::Muted);
                m_bar->setRange(0, percent < 0 ? 0 : 100);
                m_bar->setValue(percent);
            });
    m_start(*m_job).then([this](const bridge::Result<QString> &outcome) { finish(outcome); });
}

void JobDialog::finish(const bridge::Result<QString> &outcome)
{
    m_job->disconnect(this);
    m_job.release()->deleteLater();
    m_bar->hide();
    m_fields->setEnabled(!outcome);
    m_go->setEnabled(!outcome);
    if (!outcome) {
        m_paths.first()->setFocus();
        return m_outcome->setMessage(
            app::Wording::escaped(app::translated(outcome.error())),
            outcome.error().code() == bridge::ErrorCode::Cancelled ? Tone::Muted : Tone::Bad);
    }
    m_outcome->setMessage(*outcome, Tone::Good);
    m_go->hide();
    m_afterwards->setVisible(!m_afterwards->text().isEmpty());
    m_cancel->setText(tr("Close"));
    m_cancel->setFocus();
}

} // namespace ui
