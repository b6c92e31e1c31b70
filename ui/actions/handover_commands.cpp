#include "ui/actions/handover_commands.h"

#include "app/present/session_text.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/commands.h"
#include "ui/actions/job_dialog.h"
#include "ui/actions/services.h"
#include "ui/widgets/diff_view.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QFileInfo>
#include <QFormLayout>
#include <QJsonDocument>
#include <QLineEdit>
#include <QUrl>

using namespace Qt::StringLiterals;
using app::SessionText;
using bridge::Result;

namespace ui {

HandoverCommands::HandoverCommands(Services &services, Commands &commands)
    : m_handover(services.operations.handover)
    , m_commands(commands)
{
}

void HandoverCommands::writeReport(const QString &caseName)
{
    auto *dialog = new JobDialog(
        tr("Write a report on %1").arg(caseName),
        tr("The report is for someone who wasn't there. It has the samples, each finding with the "
           "code that it cites, and what was run. It is in English."),
        tr("Write report"), m_commands.dialogParent());
    const QLineEdit *file =
        dialog->addPath(tr("File"), Pick::NewFile, u"~/%1-report.html"_s.arg(caseName));
    dialog->addExplanation(
        tr("The name ends in .html for a page that can be printed, or in .md for Markdown."));
    dialog->setStart([=, this](app::Job &job) {
        return app::mapValue(m_handover.report(caseName, typedPath(*file), job),
                             [](const app::WrittenReport &written) {
                                 return tr("The report is in %1. Findings: %2. Samples: %3.")
                                     .arg(SessionText::shortPath(written.file),
                                          QString::number(written.findings),
                                          QString::number(written.samples));
                             });
    });
    dialog->offerAfterwards(tr("Open it"), [file] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(typedPath(*file)));
    });
    dialog->open();
}

void HandoverCommands::exportCase(const QString &caseName)
{
    auto *dialog = new JobDialog(tr("Export the case %1").arg(caseName),
                                 tr("A colleague can import the package and go on where you have "
                                    "stopped. It has the report, journal, results, findings, "
                                    "Evidence and edits, but no token, variable or rule."),
                                 tr("Export"), m_commands.dialogParent());
    const QLineEdit *file = dialog->addPath(tr("File"), Pick::NewFile, u"~/%1.zip"_s.arg(caseName));
    auto *samples = new QCheckBox(tr("Add the samples"));
    auto *captures = new QCheckBox(tr("Add what programs and the network gave"));
    dialog->form().addRow(new Label, samples);
    dialog->form().addRow(new Label, captures);
    dialog->addExplanation(
        tr("Such results can hold credentials. Those that a finding cites are always added."));
    dialog->setStart([=, this](app::Job &job) {
        return app::mapValue(
            m_handover.exportCase(
                caseName, {typedPath(*file), samples->isChecked(), captures->isChecked()}, job),
            qOverload<const app::WrittenPackage &>(summaryOf));
    });
    dialog->offerAfterwards(tr("Open its folder"), [file] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(typedPath(*file)).path()));
    });
    dialog->open();
}

void HandoverCommands::importCase()
{
    auto *dialog = new JobDialog(tr("Import a case"),
                                 tr("Every hash in the package is checked. It brings no rule or "
                                    "variable, and nothing of yours is overwritten."),
                                 tr("Import"), m_commands.dialogParent());
    const QLineEdit *file = dialog->addPath(tr("Package"), Pick::File);
    const QLineEdit *folder = dialog->addPath(tr("Folder"), Pick::Folder);
    dialog->addExplanation(tr(
        "The samples are looked for in this folder. Those that the package holds are put there."));
    auto *name = new QLineEdit;
    name->setAccessibleName(tr("Name"));
    name->setPlaceholderText(tr("As in the package"));
    dialog->form().addRow(name->accessibleName(), name);
    dialog->setStart([=, this](app::Job &job) {
        return app::mapValue(
            m_handover.importCase({typedPath(*file), typedPath(*folder), name->text().trimmed()},
                                  job),
            [this, dialog](const app::HandoverOperations::Imported &imported) {
                emit m_commands.showRequested(Page::Cases, imported.name);
                dialog->raise();
                return summaryOf(imported);
            });
    });
    dialog->open();
}

void HandoverCommands::reviewEdits(const QString &caseName)
{
    const auto accept = [this, caseName] {
        m_handover.acceptEdits(caseName, this).then([this](const Result<qint64> &count) {
            if (!count)
                showError(m_commands.dialogParent(), app::translated(count.error()));
            emit m_commands.cases.changed();
        });
    };
    m_handover.offeredEdits(caseName, this)
        .then([this, accept](const Result<QList<app::Edit>> &edits) {
            if (!edits)
                return showError(m_commands.dialogParent(), app::translated(edits.error()));
            // Laying out megabytes of text would freeze the window.
            qsizetype room = 200'000;
            QStringList lines;
            for (auto edit = edits->begin(); edit != edits->end() && room > 0; ++edit) {
                const QString line = u"%1  %2 %3"_s.arg(
                    edit->sampleHash.left(8), edit->tool,
                    QString::fromUtf8(
                        QJsonDocument(edit->arguments).toJson(QJsonDocument::Compact)));
                lines.append(u' ' + line.left(std::exchange(room, room - line.size())));
            }
            confirmChange(
                m_commands.dialogParent(),
                {tr("These names and comments came in the package. If you accept them, REA is "
                    "given them whenever it works on their sample."),
                 room > 0
                     ? QString()
                     : tr("This is only their start. \"rea-bridge case edits\" lists them all."),
                 tr("Accept the edits"), lines},
                accept);
        });
}

QString HandoverCommands::contentsOf(const app::package::Counts &counts)
{
    return tr("Findings: %1. Results: %2. Evidence records: %3. Edits: %4.")
        .arg(counts.notes)
        .arg(counts.results)
        .arg(counts.records)
        .arg(counts.edits);
}

QStringList HandoverCommands::linesAbout(const app::package::LeftOut &leftOut)
{
    QStringList lines;
    if (leftOut.captures > 0)
        lines << tr("Results of programs and the network that were left out: %1")
                     .arg(leftOut.captures);
    if (const qint64 others = leftOut.records + leftOut.unknowns + leftOut.edits; others > 0)
        lines << tr("Evidence records, unknowns and edits that were left out as private: %1")
                     .arg(others);
    return lines;
}

QString HandoverCommands::summaryOf(const app::WrittenPackage &written)
{
    QStringList lines{
        tr("The package is in %1 (%2).")
            .arg(SessionText::shortPath(written.file), app::Wording::bytes(written.bytes)),
        contentsOf(written.counts) + u' ' + tr("Samples: %1.").arg(written.samples)};
    if (!written.missingSamples.isEmpty())
        lines << tr("Left out, as they are folders, have changed or have gone: %1")
                     .arg(app::Wording::shortened(written.missingSamples.join(u", "), 200));
    if (written.redacted > 0)
        lines << tr("Findings and results in which something private was hidden: %1")
                     .arg(written.redacted);
    return (lines + linesAbout(written.leftOut)).join(u'\n');
}

QString HandoverCommands::summaryOf(const app::HandoverOperations::Imported &imported)
{
    QStringList lines{tr("The case %1 has been imported.").arg(imported.name),
                      contentsOf(imported.counts)};
    lines << linesAbout(imported.leftOut);
    QStringList missing;
    for (const app::SamplePlacer::Placed &sample : imported.samples) {
        if (sample.state == app::SamplePlacer::Placed::State::Missing)
            missing.append(app::Wording::sample(sample.path, sample.hash));
    }
    if (!missing.isEmpty())
        lines << tr("These samples aren't in the folder: %1")
                     .arg(app::Wording::shortened(missing.join(u", "), 200));
    if (!imported.setAsideAs.isEmpty())
        lines << tr("A removed case had this name. Its work is now under the name %1.")
                     .arg(imported.setAsideAs);
    if (const std::optional<bridge::Error> &error = imported.saved.notApplied)
        lines << app::Wording::escaped(app::translated(*error));
    return lines.join(u'\n');
}

} // namespace ui
