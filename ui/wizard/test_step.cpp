#include "ui/wizard/test_step.h"

#include "ui/actions/finding_list.h"
#include "ui/actions/services.h"
#include "ui/widgets/code_highlighter.h"
#include "ui/widgets/widgets.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

using app::Finding;
using bridge::Result;

namespace ui {

TestStep::TestStep(Services &services, Commands &commands)
    : Step(tr("Connection test"), tr("This starts a real session, the way your clients will."))
    , m_services(services)
    , m_outcome(new FindingList(commands))
    , m_code(new QPlainTextEdit)
    , m_again(makeButton(tr("Test again"), this, [this] { testConnection(); }))
{
    m_code->setReadOnly(true);
    m_code->setAccessibleName(tr("Decompiled code"));
    m_code->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_code->setTabChangesFocus(true);
    new CodeHighlighter(m_code->document(), *m_code);
    column()->addWidget(m_outcome);
    column()->addWidget(m_code, 100);
    column()->addLayout(makeRow({m_again}, 1));
    column()->addStretch(1);
    connect(this, &Step::entered, this, &TestStep::testConnection);
}

void TestStep::testConnection()
{
    m_test = std::make_unique<QObject>();
    m_again->setEnabled(false);
    m_code->hide();
    m_outcome->setFindings(
        {{Finding::Level::Note, tr("Connection"), tr("Waiting for REA to start…")}});
    const auto test = [this](const QStringList &connected) {
        m_services.operations.health.testConnection(bridge::Transport::Stdio, m_test.get())
            .then([this, connected](const Result<app::McpProbe::Answer> &answer) {
                const Finding connection = app::HealthOperations::connectionFinding(answer);
                if (!answer)
                    return conclude(
                        {connection,
                         {Finding::Level::Note, tr("Next"),
                          tr("Go back to the first page, which shows what REA lacks. Or finish "
                             "now, and come back with Set up in the Bridge menu.")}});
                m_services.operations.tools.startFillingCache();
                testDecompiler(connection, nextStep(connected));
            });
    };
    app::inBackground(m_test.get(), [setup = m_services.operations.setup] {
        return setup.connectedClients();
    }).then(test);
}

void TestStep::testDecompiler(const Finding &connection, const Finding &next)
{
    const QString title = tr("Decompiler");
    const auto showCode = [=, this](const Result<QString> &code) {
        if (!code)
            return conclude({connection,
                             {Finding::Level::Error, title, code.error(),
                              tr("Go back to the first page, which shows what the engine lacks.")},
                             next});
        m_code->setPlainText(*code);
        m_code->show();
        conclude({connection,
                  {Finding::Level::Ok, title,
                   tr("It has decompiled the function below, from %1.")
                       .arg(m_services.operations.paths.sample)},
                  next});
    };
    m_outcome->setFindings({connection, {Finding::Level::Note, title, tr("Looking…")}, next});
    const app::HealthOperations &health = m_services.operations.health;
    health.diagnose(m_test.get()).then([=, this, &health](const app::rea::Diagnosis &diagnosis) {
        if (std::optional<Finding> noEngine = diagnosis.noEngineFinding()) {
            noEngine->remedy = tr("The first page can install Ghidra.");
            noEngine->fixes.clear();
            return conclude({connection, *noEngine, next});
        }
        if (!diagnosis.hasEngine())
            return conclude({connection, next});
        m_outcome->setFindings({connection,
                                {Finding::Level::Note, title,
                                 tr("Analysing a small, harmless program. This may take a minute, "
                                    "and you needn't wait.")},
                                next});
        health.testDecompiler(m_test.get()).then(showCode);
    });
}

Finding TestStep::nextStep(const QStringList &connectedClients) const
{
    if (connectedClients.isEmpty())
        return {Finding::Level::Note,
                tr("Next"),
                tr("No client is connected yet. The Clients page has an entry for any of them."),
                {},
                {Finding::Fix::ShowClients}};
    return {Finding::Level::Note, tr("Next"),
            tr("Restart %1, and ask for a binary to be analysed. The session appears in this "
               "window and in the tray.")
                .arg(locale().createSeparatedList(connectedClients))};
}

void TestStep::conclude(const QList<Finding> &findings)
{
    m_outcome->setFindings(findings);
    m_again->setEnabled(true);
}

} // namespace ui
