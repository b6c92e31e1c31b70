#include "ui/actions/finding_list.h"

#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/commands.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;
using app::Finding;
using app::translated;
using app::Wording;

namespace ui {

FindingList::FindingList(Commands &commands)
    : m_commands(commands)
    , m_rows(new QVBoxLayout(this))
{
    m_rows->setContentsMargins({});
}

void FindingList::setFindings(const QList<Finding> &findings)
{
    const QList<Finding> old = std::exchange(m_findings, findings);
    for (int at = static_cast<int>(std::max(old.size(), findings.size())) - 1; at >= 0; --at) {
        if (at < old.size() && at < findings.size() && old[at] == findings[at])
            continue;
        if (at < old.size()) {
            QWidget *row = m_rows->itemAt(at)->widget();
            m_rows->removeWidget(row);
            row->hide();
            // The row is deleted later, because we may be inside the click handler of one of its
            // buttons.
            row->deleteLater();
        }
        if (at < findings.size())
            m_rows->insertWidget(std::min(at, static_cast<int>(old.size())),
                                 makeCard(findings[at]));
    }
}

QWidget *FindingList::makeCard(const Finding &finding)
{
    static constexpr std::array icons{"ok"_L1, "note"_L1, "attention"_L1, "error"_L1};
    const QStringList levels{tr("Fine"), tr("Note"), tr("Warning"), tr("Error")};
    const auto level = static_cast<int>(finding.level);
    const int line = fontMetrics().height();
    auto *icon = new Label;
    icon->setPixmap(svgIcon(icons.at(level)).pixmap({line + 2, line + 2}, devicePixelRatioF()));
    icon->setAccessibleName(levels.at(level));
    Label *title = (new Label(Wording::escaped(translated(finding.title))))->strong()->wrapped();

    auto *words = new QVBoxLayout;
    words->setSpacing(3);
    words->addWidget(title);
    words->addWidget((new Label(Wording::escaped(translated(finding.detail))))->wrapped());
    if (!finding.remedy.isEmpty())
        words->addWidget(
            (new Label(Wording::escaped(translated(finding.remedy)), Tone::Muted))->wrapped());
    if (!finding.fixes.isEmpty()) {
        auto *buttons = new QHBoxLayout;
        for (const Finding::Fix fix : finding.fixes)
            buttons->addWidget(makeButton(Commands::nameOf(fix), this,
                                          [this, fix, finding] { m_commands.fix(fix, finding); }));
        buttons->addStretch();
        words->addLayout(buttons);
    }

    auto *row = new QFrame;
    row->setFrameShape(QFrame::StyledPanel);
    row->setBackgroundRole(QPalette::Base);
    row->setAutoFillBackground(true);
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->setSpacing(8);
    layout->addWidget(icon, 0, Qt::AlignTop);
    layout->addLayout(words, 1);
    return row;
}

} // namespace ui
