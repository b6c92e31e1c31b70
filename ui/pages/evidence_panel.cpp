#include "ui/pages/evidence_panel.h"

#include "app/present/wording.h"
#include "ui/actions/commands.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace ui {

namespace {

/// A bundle that the case doesn't use is a file already, so the button shows where it is.
bool isLooseBundle(const app::CaseReport::Evidence &evidence)
{
    return !evidence.era && !evidence.isInUse;
}

} // namespace

EvidencePanel::EvidencePanel(Commands &commands)
    : m_table(new TableView(tr("Saved Evidence")))
    , m_save(makeButton(
          {}, this,
          [this, &commands] {
              if (const auto evidence = chosen(); evidence && isLooseBundle(*evidence))
                  QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(evidence->file).path()));
              else if (evidence)
                  commands.cases.saveEvidence(m_report.settings.name, evidence->era);
          }))
    , m_additions((new Label)->wrapped())
{
    m_table->setModel(&m_model);
    m_table->fitColumns(m_model);
    m_table->setEmptyHint(tr("Each result is saved here as soon as REA has made it."));
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &EvidencePanel::updateButton);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_table, 1);
    layout->addLayout(makeRow({m_save}, 1));
    layout->addWidget(m_additions);
}

void EvidencePanel::setReport(const app::CaseReport &report)
{
    m_report = report;
    m_model.update(report.evidence);
    updateButton();
    QStringList added;
    for (const auto &[name, value] : report.additions.variables.asKeyValueRange())
        added << tr("To save this case's work, the bridge sets this variable: %1")
                     .arg(app::Wording::escaped(name + u'=' + value));
    m_additions->setMessage(added.join(u'\n'), Tone::Muted);
}

std::optional<app::CaseReport::Evidence> EvidencePanel::chosen() const
{
    if (m_report.evidence.isEmpty())
        return std::nullopt;
    return m_report.evidence.value(m_table->selectionModel()->selectedRows().value(0).row(),
                                   m_report.evidence.first());
}

void EvidencePanel::updateButton()
{
    const std::optional<app::CaseReport::Evidence> evidence = chosen();
    m_save->setEnabled(evidence.has_value());
    m_save->setText(evidence && isLooseBundle(*evidence) ? tr("Open the Evidence folder")
                                                         : tr("Save Evidence…"));
}

} // namespace ui
