#pragma once

#include "app/host/host.h"
#include "bridge/log/log.h"
#include "support/test_host.h"
#include "ui/shell/desktop.h"

class QAbstractButton;
class QMessageBox;

/// The real window and tray menu on a real host, in this process. Every model is watched by
/// QAbstractItemModelTester. Widgets are found as a screen reader would: by name, among the
/// visible.
class TestDesktop : public Sandbox
{
    Q_DISABLE_COPY_MOVE(TestDesktop)

public:
    /// At the first, the wizard opens.
    enum class Run { First, Later };

    explicit TestDesktop(const Variables &variables = {}, const QByteArray &settingsFile = {},
                         Run run = Run::Later);
    ~TestDesktop();

    ui::MainWindow &window() { return desktop.window(); }
    void open(ui::Page page) { window().showPage(page); }

    /// Waits for it.
    template <typename Widget>
    Widget *find(const QString &name)
    {
        return qobject_cast<Widget *>(findWidget(Widget::staticMetaObject, name));
    }

    /// Waits for the button to be enabled.
    void click(const QString &text);
    void type(const QString &field, const QString &text);
    /// Waits for an item of the menu of this button to be enabled, and chooses it.
    void choose(const QString &button, const QString &item);
    /// Does the same with an item of any menu in the menu bar.
    void chooseInMenuBar(const QString &item);
    /// Waits for a card with this title in a list, and selects it.
    void select(const QString &list, const QString &title);
    void openSettings(const QString &section);
    void openCaseSettings(const QString &section);
    void openTab(const QString &tabBar, const QString &title);
    /// Waits for a visible label that holds this text.
    bool shows(const QString &text);
    QMessageBox *dialog();
    /// Waits for a question, gives its text, and presses one of its buttons.
    QString answer(const QString &button);

    /// Waits for a file dialog, and accepts it with this path.
    void pick(const QString &path);
    /// The cells of a table's row or of a list's card, joined by "|".
    QString row(const QString &table, int index);
    bool rowCountBecomes(const QString &table, int count);
    bool rowHolds(const QString &table, int index, const QString &text);

    bridge::Log log;
    app::Host host;
    app::Operations operations;
    ui::Desktop desktop;
    QList<ui::Notice> notices;

private:
    QWidget *findWidget(const QMetaObject &type, const QString &name);
};
