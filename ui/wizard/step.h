#pragma once

#include <QWizardPage>

class QVBoxLayout;

namespace ui {

/// A page of the wizard, with a heading and a sentence or two on what it is for.
class Step : public QWizardPage
{
    Q_OBJECT

public:
    Step(const QString &heading, const QString &purpose);

    QVBoxLayout *column() const { return m_column; }

signals:
    /// Emitted each time that the user comes to this page from the page before.
    void entered();

protected:
    void initializePage() override { emit entered(); }

private:
    QVBoxLayout *m_column;
};

} // namespace ui
