#include "app/center/approvals/approval_popup.h"
#include "app/center/audit/prune_dialog.h"
#include "app/center/audit/rule_dialog.h"
#include "app/center/commands/starter_dialog.h"
#include "app/center/editing/danger_dialog.h"
#include "app/center/overview/connect_dialog.h"
#include "app/center/page_list.h"
#include "app/center/presets/preset_dialog.h"
#include "app/center/preview/preview_dialog.h"
#include "app/center/sessions/sessions_page.h"
#include "app/center/sessions/undo_dialog.h"
#include "app/center/widgets/flow_row.h"
#include "app/i18n/language.h"
#include "core/approval/queue.h"
#include "core/approval/requester.h"
#include "core/editing/draft.h"
#include "core/editing/starter.h"
#include "tests/center/support/desk.h"
#include "tests/support/box.h"

#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>
#include <QTableView>

namespace cordon::test {

/// Every page, tab and dialog fits a small screen in each language, and names its controls.
class FitTest : public QObject {
    Q_OBJECT

    // A screen of 1024x600, less a window's frame.
    static constexpr QSize room{1016, 560};

    QFont m_usualFont = QApplication::font();

    static void settle()
    {
        for (int round = 0; round < 4; ++round) {
            center::AsyncTask::waitForAll();
            QCoreApplication::processEvents();
        }
    }

    static void checkNames(const QWidget &window, const QString &where)
    {
        for (QWidget *widget : window.findChildren<QWidget *>()) {
            if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() ||
                qobject_cast<QScrollArea *>(widget) || widget->inherits("QTabBar"))
                continue;
            QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                     qPrintable(where + u' ' + widget->metaObject()->className() + widget->objectName()));
        }
    }

    // With a large font a page may scroll as a whole. Otherwise only its forms and lists do, and never sideways.
    static void checkFit(QWidget &window, const QString &where, bool mayScroll)
    {
        window.resize(room);
        settle();
        const auto failure = [&](const QString &what) {
            return QString("%1: %2 (%3x%4)").arg(where, what).arg(window.width()).arg(window.height()).toUtf8();
        };
        QVERIFY2(window.size() == room, failure("it is too large"));
        for (const QScrollArea *area : window.findChildren<QScrollArea *>()) {
            if (!area->isVisible() || mayScroll)
                continue;
            QVERIFY2(area->widget()->width() <= area->viewport()->width(),
                     failure(area->objectName() + " is too wide"));
            QVERIFY2(area->objectName() != u"pageArea" || area->verticalScrollBar()->maximum() == 0,
                     failure("the page is too high"));
        }
        for (const center::FlowRow *row : window.findChildren<center::FlowRow *>())
            QVERIFY2(!row->isVisible() || row->rect().contains(row->childrenRect()) || row->childrenRect().isEmpty(),
                     failure(row->objectName() + " is cut off"));
        for (const QLabel *label : window.findChildren<QLabel *>()) {
            QVERIFY2(!label->isVisible() || !label->wordWrap() ||
                         label->height() >= label->heightForWidth(label->width()),
                     failure(label->text() + " is cut off"));
        }
        checkNames(window, where);
    }

    static void checkTabs(QWidget &window, const QWidget &holder, const QString &where, bool mayScroll)
    {
        checkFit(window, where, mayScroll);
        for (QTabWidget *tabs : holder.findChildren<QTabWidget *>()) {
            for (int tab = tabs->count(); tab-- > 0;) {
                tabs->setCurrentIndex(tab);
                checkFit(window, where + u'/' + tabs->tabText(tab), mayScroll);
            }
        }
    }

    static void addRows()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("points");
        for (const Language &language : languages()) {
            for (const int points : {10, 16})
                QTest::addRow("%s, %d pt", qPrintable(language.code), points) << language.code << points;
        }
    }

    // Returns whether the font is large.
    static bool useRow()
    {
        QFETCH(QString, language);
        QFETCH(int, points);
        installLanguage(language);
        QFont font = QApplication::font();
        font.setPointSize(points);
        QApplication::setFont(font);
        return points > 10;
    }

private slots:
    void cleanup()
    {
        installLanguage("en");
        QApplication::setFont(m_usualFont);
    }

    void pages_data() { addRows(); }

    void pages()
    {
        const bool isLarge = useRow();
        const Box box;
        box.write("AGENTS.md", "Be kind.");
        box.works("echo two > app.txt", {"--session", "s", "--agent", "claude"});
        Desk desk(box, "overview");
        for (const center::PageEntry &entry : center::pageList()) {
            QVERIFY(desk.window.openPage(entry.name));
            settle();
            if (entry.name == u"audit")
                desk.find<QTableView>("table")->selectRow(0);
            checkTabs(desk.window, *desk.window.currentPage(), entry.name, isLarge);
        }
        QVERIFY(desk.window.openPage("sessions", center::SessionsPage::subjectFor("s")));
        checkTabs(desk.window, *desk.window.currentPage(), "session", isLarge);
    }

    void dialogs_data() { addRows(); }

    void dialogs()
    {
        const bool isLarge = useRow();
        const Box box;
        box.works("echo two > app.txt");
        Desk desk(box, "doctor");
        const Host host = box.host();
        QWidget *window = &desk.window;
        const SettingsDraft draft(host, box.workspace, host.userSettingsFile());
        Settings free;
        free.sandbox.enabled = false;
        const QList<QDialog *> dialogs{
            new center::ConnectDialog(host, *allAgents().first(), center::ConnectDialog::Direction::Connect, window),
            new center::DangerDialog(dangersOf(free, host), window),
            new center::PresetDialog(desk.state, window),
            new center::PreviewDialog(host, {"true", box.workspace}, center::PreviewDialog::Offer::Answer, window),
            new center::PruneDialog(host, window),
            new center::RuleDialog(desk.state, {{"make"}, "guard.allowed_commands"}, window),
            new center::StarterDialog(starterUpdateFor(*draft.content()), draft, draft, window),
            new center::UndoDialog(host, center::UndoDialog::Step::Undo, {{box.workspace}}, "Undo", window)};
        for (QDialog *dialog : dialogs) {
            dialog->show();
            checkTabs(*dialog, *dialog, dialog->metaObject()->className(), isLarge);
            dialog->hide();
        }
    }

    void popup_data() { addRows(); }

    void popup()
    {
        const bool isLarge = useRow();
        const World world;
        Desk desk(world, "approvals");
        center::ApprovalPopup popup(desk.state);
        desk.state.listenForApprovals();
        for (const QuestionKind kind : allQuestionKinds()) {
            const Message wordy = Message::verbatim(QString("It could do harm. ").repeated(8));
            const ApprovalRequest question{.kind = kind,
                                           .command = QString("tool --some-option value\n").repeated(60),
                                           .folder = world.workspace,
                                           .workspace = world.workspace,
                                           .project = world.workspace,
                                           .session = "s",
                                           .agent = "claude",
                                           .host = "example.com",
                                           .port = 443,
                                           .path = QString("/some/folder").repeated(20),
                                           .act = wordy,
                                           .risk = wordy,
                                           .trustWithdrawn = true,
                                           .proposedRules = {"tool"}};
            ApprovalRequester requester(world.host(), question);
            requester.start();
            QVERIFY(waitUntil([&] { return popup.isVisible(); }));
            child<QAbstractButton>(&popup, "project")->click();
            QVERIFY(popup.height() <= center::roomOnScreen(&popup).height());
            checkFit(popup, nameOf(kind), isLarge);
            QVERIFY(child<QScrollArea>(&popup, "details")->height() > 100);
            for (const QPushButton *button : {child<QPushButton>(&popup, "deny"), child<QPushButton>(&popup, "allow")})
                QCOMPARE(button->visibleRegion().boundingRect(), button->rect());
            requester.cancel();
            QVERIFY(waitUntil([&] { return !popup.isVisible(); }));
        }
    }
};

CORDON_TEST(FitTest)

} // namespace cordon::test

#include "fit_test.moc"
