#pragma once

#include "app/core/finding.h"
#include "ui/wizard/step.h"

#include <memory>

class QPlainTextEdit;

namespace ui {

class Commands;
class FindingList;
struct Services;

/// Starts a real session, and if REA has an engine, decompiles a function of a harmless program.
class TestStep : public Step
{
    Q_OBJECT

public:
    TestStep(Services &services, Commands &commands);

private:
    void testConnection();
    void testDecompiler(const app::Finding &connection, const app::Finding &next);
    app::Finding nextStep(const QStringList &connectedClients) const;
    void conclude(const QList<app::Finding> &findings);

    Services &m_services;
    FindingList *m_outcome;
    QPlainTextEdit *m_code;
    QWidget *m_again;
    std::unique_ptr<QObject> m_test; ///< Owns the running test. Deleting it cancels that.
};

} // namespace ui
