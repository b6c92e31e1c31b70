#include "test_desktop.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QAbstractProxyModel>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QTabBar>
#include <QTimer>
#include <QtTest/qtest_widgets.h>

namespace {

app::Paths pathsIn(const Sandbox &box)
{
    app::Paths paths = app::Paths::resolve(box.path("bridge")).value();
    paths.keeper = KEEPER_PROGRAM;
    paths.archiver = QFileInfo(KEEPER_PROGRAM).path() + "/rea-bridge-archiver";
    paths.sample = QFileInfo(KEEPER_PROGRAM).path() + "/rea-bridge-sample";
    return paths;
}

QString nameOf(const QWidget *widget)
{
    const auto *button = qobject_cast<const QAbstractButton *>(widget);
    return button ? button->text().remove('&') : widget->accessibleName();
}

void chooseAmong(const QList<QMenu *> &menus, const QString &item)
{
    CAPTURE(item);
    REQUIRE(eventually([&] {
        for (const QMenu *menu : menus) {
            for (QAction *action : menu->actions()) {
                if (action->isVisible() && action->isEnabled()
                    && action->text().remove('&') == item) {
                    action->trigger();
                    return true;
                }
            }
        }
        return false;
    }));
}

} // namespace

TestDesktop::TestDesktop(const Variables &variables, const QByteArray &settingsFile, Run run)
    : Sandbox(variables)
    , log("test")
    , host(pathsIn(*this), {pathsIn(*this).settingsFile, bridge::toEnvironment(environment)}, log)
    , operations(host, BRIDGE_PROGRAM)
    , desktop(operations, app::Autostart({"/opt/my $tools/100%/tray", "--background"}))
{
    writeFile(host.paths().settingsFile, settingsFile);
    for (const QAbstractItemView *view : window().findChildren<QAbstractItemView *>()) {
        const auto *proxy = qobject_cast<QAbstractProxyModel *>(view->model());
        QAbstractItemModel *model = proxy ? proxy->sourceModel() : view->model();
        if (view->inherits("ui::TableView") || view->inherits("ui::CardList"))
            new QAbstractItemModelTester(
                model, QAbstractItemModelTester::FailureReportingMode::Fatal, model);
    }
    QObject::connect(&desktop.notices(), &ui::NoticePolicy::notice,
                     [this](const ui::Notice &notice) { notices.append(notice); });
    if (run == Run::Later)
        operations.setup.noteOffered();
    desktop.start(0s);
    REQUIRE(eventually([this] { return window().isVisible(); }));
    // With no tray, a timer that is due by now shows the window once more, and would undo a hide().
    QTimer after;
    after.setSingleShot(true);
    after.start(0ms);
    REQUIRE(eventually([&after] { return !after.isActive(); }));
}

TestDesktop::~TestDesktop()
{
    bool finished = false;
    QObject::connect(&host, &app::Host::finished, [&finished] { finished = true; });
    host.quit(true);
    CHECK(eventually([&] { return finished; }));
}

void TestDesktop::click(const QString &text)
{
    auto *button = find<QAbstractButton>(text);
    CAPTURE(text);
    REQUIRE(eventually([button] { return button->isEnabled(); }));
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

void TestDesktop::type(const QString &field, const QString &text)
{
    auto *line = find<QLineEdit>(field);
    line->setFocus();
    line->selectAll();
    QTest::keyClick(line, Qt::Key_Backspace);
    QTest::keyClicks(line, text);
}

void TestDesktop::choose(const QString &button, const QString &item)
{
    chooseAmong({find<QPushButton>(button)->menu()}, item);
}

void TestDesktop::chooseInMenuBar(const QString &item)
{
    chooseAmong(window().menuBar()->findChildren<QMenu *>(), item);
}

void TestDesktop::select(const QString &list, const QString &title)
{
    auto *view = find<QAbstractItemView>(list);
    QModelIndexList found;
    CAPTURE(title);
    REQUIRE(eventually([&] {
        found = view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, title, 1,
                                     Qt::MatchExactly);
        return !found.isEmpty();
    }));
    view->setCurrentIndex(found.first());
}

void TestDesktop::openSettings(const QString &section)
{
    open(ui::Page::Settings);
    select("Sections", section);
}

void TestDesktop::openCaseSettings(const QString &section)
{
    openTab("About this case", "Settings");
    select("The case's settings", section);
}

void TestDesktop::openTab(const QString &tabBar, const QString &title)
{
    auto *tabs = find<QTabBar>(tabBar);
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->tabText(tab) == title)
            tabs->setCurrentIndex(tab);
    }
}

bool TestDesktop::shows(const QString &text)
{
    return eventually([&] {
        const QList<QLabel *> labels = window().findChildren<QLabel *>();
        return std::any_of(labels.begin(), labels.end(), [&](const QLabel *label) {
            return label->isVisible() && label->text().contains(text)
                   && label->textFormat() == Qt::PlainText;
        });
    });
}

QMessageBox *TestDesktop::dialog()
{
    for (QMessageBox *box : window().findChildren<QMessageBox *>()) {
        if (box->isVisible())
            return box;
    }
    return nullptr;
}

QString TestDesktop::answer(const QString &button)
{
    REQUIRE(eventually([this] { return dialog() != nullptr; }));
    CHECK(dialog()->textFormat() == Qt::PlainText);
    QString question = dialog()->text();
    for (QAbstractButton *each : dialog()->buttons()) {
        if (nameOf(each) == button)
            each->click();
    }
    REQUIRE(dialog() == nullptr);
    return question;
}

void TestDesktop::pick(const QString &path)
{
    QFileDialog *picker = nullptr;
    REQUIRE(eventually(
        [&] { return (picker = window().findChild<QFileDialog *>()) && picker->isVisible(); }));
    picker->findChild<QLineEdit *>("fileNameEdit")->setText(path);
    static_cast<QDialog *>(picker)->accept();
}

QString TestDesktop::row(const QString &table, int index)
{
    const QAbstractItemModel *model = find<QAbstractItemView>(table)->model();
    QStringList cells;
    for (int column = 0; column < model->columnCount(); ++column)
        cells.append(model->index(index, column).data().toString());
    return cells.join('|');
}

bool TestDesktop::rowCountBecomes(const QString &table, int count)
{
    return eventually([&] { return find<QAbstractItemView>(table)->model()->rowCount() == count; });
}

bool TestDesktop::rowHolds(const QString &table, int index, const QString &text)
{
    const bool holds = eventually([&] { return row(table, index).contains(text); });
    if (!holds)
        UNSCOPED_INFO(row(table, index).toStdString());
    return holds;
}

QWidget *TestDesktop::findWidget(const QMetaObject &type, const QString &name)
{
    QWidget *found = nullptr;
    CAPTURE(name);
    REQUIRE(eventually([&] {
        QList<QWidget *> widgets;
        for (const QWidget *top : QApplication::topLevelWidgets()) {
            if (!top->parent())
                widgets += top->findChildren<QWidget *>();
        }
        for (QWidget *widget : std::as_const(widgets)) {
            if (!found && type.cast(widget) && widget->isVisible() && nameOf(widget) == name)
                found = widget;
        }
        return found != nullptr;
    }));
    return found;
}
