#include "local_socket.h"
#include "rea/fake.h"
#include "support/cases.h"

#include <QAbstractButton>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTabBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QtTest/qtest_widgets.h>

namespace {

/// Opens each page, tab and section, and calls `look` at each. Some are made only when they open.
void visitEverything(
    TestDesktop &ui, const std::function<void()> &look = [] {})
{
    ui.openSettings("REA's permissions");
    auto *sections = ui.find<QListView>("Sections");
    for (int row = 0; row < sections->model()->rowCount(); ++row) {
        sections->setCurrentIndex(sections->model()->index(row, 0));
        look();
    }
    ui.open(ui::Page::Cases);
    auto *tabs = ui.find<QTabBar>("About this case");
    for (int tab = 0; tab < tabs->count(); ++tab) {
        tabs->setCurrentIndex(tab);
        look();
    }
    sections = ui.find<QListView>("The case's settings");
    for (int row = 0; row < sections->model()->rowCount(); ++row) {
        sections->setCurrentIndex(sections->model()->index(row, 0));
        look();
    }
    for (const ui::Page page :
         {ui::Page::Clients, ui::Page::Health, ui::Page::Logs, ui::Page::Sessions}) {
        ui.open(page);
        look();
    }
    REQUIRE(ui.rowHolds("Sessions", 0, "tester"));
}

/// Returns the text of a label that has less height than it needs, if there is one.
QString clippedText(const QWidget &window)
{
    for (const QLabel *label : window.findChildren<QLabel *>()) {
        if (label->isVisible() && !label->text().isEmpty()
            && label->height() < label->heightForWidth(label->width()))
            return label->text();
    }
    return {};
}

QStringList anchorsOf(const QTextDocument &page)
{
    QStringList anchors;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange &range : block.textFormats())
            anchors += range.format.anchorNames();
    }
    return anchors;
}

} // namespace

TEST_CASE("every control has a name, and can be reached by keyboard")
{
    TestDesktop ui(fakeRea());
    const LocalSocket socket(ui);
    addCase(ui);
    const McpSession session(ui.endpoint);
    visitEverything(ui);
    int controls = 0;
    for (const QWidget *widget : ui.window().findChildren<QWidget *>()) {
        const auto *button = qobject_cast<const QAbstractButton *>(widget);
        const QList<const char *> kinds{"QPushButton",  "QCheckBox",  "QLineEdit",
                                        "QComboBox",    "QTableView", "QPlainTextEdit",
                                        "ui::CardList", "ui::Sidebar"};
        if (std::none_of(kinds.begin(), kinds.end(),
                         [&](const char *kind) { return widget->inherits(kind); }))
            continue;
        // A spin box is one control, though Qt makes it of two widgets.
        if (widget->parentWidget()->inherits("QSpinBox"))
            continue;
        ++controls;
        CAPTURE(widget->metaObject()->className());
        CHECK_FALSE((button ? button->text() : widget->accessibleName()).isEmpty());
        CHECK((widget->focusPolicy() & Qt::TabFocus) != 0);
    }
    CHECK(controls > 100);
}

TEST_CASE("on a small screen or half of a wide one, the window fits and no label is clipped")
{
    TestDesktop ui(fakeRea());
    const LocalSocket socket(ui);
    addCase(ui);
    const McpSession session(ui.endpoint);
    const QSize size = GENERATE(QSize(1216, 678), QSize(960, 1000));
    ui.window().resize(size);
    visitEverything(ui, [&ui] {
        QCoreApplication::processEvents();
        eventually([&ui] { return clippedText(ui.window()).isEmpty(); });
        CHECK(clippedText(ui.window()) == "");
    });
    CHECK(ui.window().width() == size.width());
    CHECK(ui.window().height() == size.height());
}

TEST_CASE("the keyboard reaches each page, and acts on a session only while it is in view")
{
    TestDesktop ui;
    const McpSession session(ui.endpoint);
    REQUIRE(ui.rowHolds("Sessions", 0, "tester"));
    REQUIRE(eventually([&] { return ui.window().isActiveWindow(); }));
    const QListWidget *pages = ui.find<QListWidget>("Pages");
    for (int page = 0; page < 6; ++page) {
        QTest::keyClick(&ui.window(), Qt::Key(Qt::Key_1 + page), Qt::ControlModifier);
        CHECK(pages->currentRow() == page);
    }
    QTest::keyClick(&ui.window(), Qt::Key_Delete);
    QTest::keyClick(&ui.window(), Qt::Key_Tab, Qt::ControlModifier);
    QTest::keyClick(&ui.window(), Qt::Key_K, Qt::ControlModifier);
    CHECK(ui.rowHolds("Sessions", 0, "Kept alive"));
    CHECK(session.isOpen());
}

TEST_CASE("Help opens the manual at the place that was asked for")
{
    TestDesktop ui;
    ui.click("Read \"Your first case\"");
    const auto *manual = ui.find<QTextBrowser>("Manual");
    CHECK(manual->toPlainText().startsWith("Your first case"));
    const QTextImageFormat picture = manual->document()
                                         ->find(QString(QChar::ObjectReplacementCharacter))
                                         .charFormat()
                                         .toImageFormat();
    CHECK((picture.width() > 300 && picture.width() < manual->width()));
    ui.chooseInMenuBar("Keyboard shortcuts");
    CHECK(manual->toPlainText().contains("Ctrl+I"));
    CHECK(manual->verticalScrollBar()->value() > 0);
    ui.click("Back");
    CHECK(manual->toPlainText().startsWith("Your first case"));
}

TEST_CASE("the manual's search finds a section of any page, and opens it")
{
    TestDesktop ui;
    ui.chooseInMenuBar("Manual");
    ui.type("Search the manual", "PARCELS of nothing");
    CHECK(ui.rowCountBecomes("Sections that were found", 0));
    ui.type("Search the manual", "which RULE decides");
    CHECK(ui.rowHolds("Sections that were found", 0, "Which rule decides|"));
    QTest::keyClick(ui.find<QLineEdit>("Search the manual"), Qt::Key_Return);
    const auto *manual = ui.find<QTextBrowser>("Manual");
    CHECK(manual->source().toString().endsWith("guard.md#which-rule-decides"));
    CHECK_FALSE(manual->extraSelections().isEmpty());
}

TEST_CASE("every link and picture of the manual leads somewhere")
{
    TestDesktop ui;
    ui.chooseInMenuBar("Manual");
    auto *manual = ui.find<QTextBrowser>("Manual");
    QHash<QString, QStringList> anchors;
    QList<QUrl> links;
    for (QDirIterator files(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QUrl page("qrc" + files.next());
        manual->setSource(page);
        anchors.insert(page.path(), anchorsOf(*manual->document()));
        static const QRegularExpression link(R"(\]\(([^):]+)\))");
        const QString text = readFile(files.filePath());
        for (const QRegularExpressionMatch &match : link.globalMatch(text))
            links.append(page.resolved(QUrl(match.captured(1))));
    }
    CHECK(links.size() > 100);
    for (const QUrl &link : std::as_const(links)) {
        CAPTURE(link.toString());
        CHECK(QFile::exists(':' + link.path()));
        CHECK((!link.hasFragment() || anchors.value(link.path()).contains(link.fragment())));
    }
}
