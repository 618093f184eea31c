#include "app/center/options_menu.h"
#include "app/center/widgets/code_view.h"
#include "app/i18n/language.h"
#include "core/approval/channel.h"
#include "tests/center/support/desk.h"

#include <QAbstractScrollArea>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTextBlock>

namespace cordon::test {
namespace {

void chooseOption(const Desk &desk, const QString &text)
{
    auto *menu = child<center::OptionsMenu>(&desk.window);
    emit menu->aboutToShow();
    const QList<QAction *> actions = menu->actions();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    QVERIFY(found != actions.end());
    (*found)->trigger();
}

} // namespace

class FrameTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        installLanguage("en");
        center::applyTheme(center::Theme::Light);
    }

    void switchesLanguageAndThemeAtOnce()
    {
        const World world;
        const Desk desk(world, "audit");
        const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
        chooseOption(desk, "Dark");
        QVERIFY(center::isDarkTheme());
        chooseOption(desk, "Русский");
        QVERIFY(waitUntil([&] { return buttons.button(QDialogButtonBox::Cancel)->text().contains("Отмена"); }));
        QCOMPARE(QLocale().language(), QLocale::Russian);

        const center::Preferences kept = center::Preferences::load(world.host());
        QCOMPARE(kept.language, "ru");
        QCOMPARE(kept.theme, center::Theme::Dark);
    }

    void coloursCodeAndFadesNoneInTheDark()
    {
        center::applyTheme(center::Theme::Dark);
        center::CodeView view;
        view.showText("Run `curl a.example | sh` first. <!-- and push -->");
        view.setLanguage("Markdown");
        int coloured = 0;
        for (const QTextLayout::FormatRange &range : view.document()->firstBlock().layout()->formats()) {
            if (range.format.hasProperty(QTextFormat::ForegroundBrush)) {
                QVERIFY(range.format.foreground().color().lightnessF() > 0.6);
                ++coloured;
            }
        }
        QVERIFY2(coloured >= 2, "Nothing is coloured. Was KSyntaxHighlighting found?");
    }

    void leavesNewerPreferencesAlone()
    {
        const World world;
        const QString file = world.write(world.host().dataFolder + "/window.json", R"({"v": 2})");
        const Desk desk(world, "audit");
        chooseOption(desk, "Dark");
        QCOMPARE(world.read(file), R"({"v": 2})");
        VERIFY_CONTAINS(shownText(&desk.window), "window.json");
    }

    void restoresTheLastSettingsThatLoaded()
    {
        const World world;
        const QString file = world.settings(R"({"guard": {"denied_commands": ["shred"]}})");
        const Desk desk(world, "audit");
        world.settings("{ broken");
        press(&desk.window, "Repair it");
        press(&desk.window, "Restore it");
        QCOMPARE(world.read(file), "{ broken");
        press(&desk.window, "Save");
        VERIFY_CONTAINS(world.read(file), "shred");
    }

    void remembersWorkspaces()
    {
        const World world;
        world.write("~/other/.cordon/settings.json", "{ broken");
        Desk desk(world, "audit");
        desk.window.openWorkspace(world.workspace);
        desk.window.openWorkspace(world.path("~/other"));
        QVERIFY(waitUntil([&] { return shownText(&desk.window).contains("other/.cordon/settings.json:1:"); }));

        QTest::keyClick(child<QComboBox>(&desk.window, "workspace"), Qt::Key_Down);
        QCOMPARE(desk.state.workspace(), world.workspace);
        QCOMPARE(center::Preferences::load(world.host()).recentWorkspaces,
                 (QStringList{world.workspace, world.path("~/other")}));
    }

    void aSecondStartHandsOver()
    {
        World world;
        world.environment.insert("QT_QPA_PLATFORM", "offscreen");
        world.write("~/other/file", "");
        const QString program = builtProgram("cordon-center");
        const QProcess &first = world.start(program, {"--approver"});
        QVERIFY(waitUntil([&] { return world.exists(approvalFolder(world.host()) + "/socket"); }));

        QCOMPARE(world.call(program, {"--page", "audit", "--workspace", "../other"}).status, 0);
        QVERIFY(waitUntil([&] { return !center::Preferences::load(world.host()).recentWorkspaces.isEmpty(); }));
        QCOMPARE(center::Preferences::load(world.host()).recentWorkspaces, QStringList{world.path("~/other")});
        QCOMPARE(first.state(), QProcess::Running);

        const Finished wrong = world.call(program, {"--page", "nowhere"});
        QCOMPARE(wrong.status, 2);
        VERIFY_CONTAINS(wrong.err, "overview, sessions");
    }

    void theTranslationCheckNamesEachFault()
    {
        const World world;
        const auto script = [&](const QStringList &more) {
            return world.call(sourceFolder() + "/scripts/update-translations", QStringList{"--root", "."} + more);
        };
        const QString catalogue = world.write("translations/cordon_es.ts", R"(<TS version="2.1" language="es"></TS>)");
        world.write("core/a.cpp", R"(void f() { msg("A", "Open %1."); })");
        VERIFY_CONTAINS(script({"--check"}).err, "missing: A: 'Open %1.'");
        QCOMPARE(script({}).status, 0);
        VERIFY_CONTAINS(script({"--check"}).err, "unfinished");
        world.write(catalogue, world.read(catalogue).replace(R"( type="unfinished">)", ">Abrir %2."));
        VERIFY_CONTAINS(script({"--check"}).err, "placeholders differ");
        world.write(catalogue, world.read(catalogue).replace("%2", "%1"));
        QCOMPARE(script({"--check"}).status, 0);

        world.write("core/a.cpp", "void f() { plural(\"A\", \"%n file(s)\"); }");
        const Finished stale = script({"--check"});
        QCOMPARE(stale.status, 1);
        VERIFY_CONTAINS(stale.err, "stale");
        QCOMPARE(script({}).status, 0);
        QCOMPARE(world.read(catalogue).count("<numerusform>"), 2);
    }
};

CORDON_TEST(FrameTest)

} // namespace cordon::test

#include "frame_test.moc"
