#include "core/base/json.h"
#include "core/editing/draft_view.h"
#include "core/settings/presets.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

class DraftTest : public QObject {
    Q_OBJECT

private slots:
    void editsAsTheFileEditorDoes()
    {
        const World world;
        const QString file = world.settings(R"json({"sandbox": {"availability": "optional", /* why */
            "network": {"allowedHosts": ["a.example"]}, "toolchains": {"include": ["go", "node"]}},
            "permissions": {"allow": ["Bash(ls:*)", "Bash(make)"]}})json");
        const QList<SettingsEdit> edits =
            presetEdits(*findPreset(u"reviewed"))
            << SettingsEdit::add("sandbox.network.allowedDomains", QStringList{"a.example", "b.example"})
            << SettingsEdit::remove("guard.allowed_commands", "ls:*")
            << SettingsEdit::set("sandbox.toolchains.include", QStringList{"node", "zig"})
            << SettingsEdit::add("sandbox.network.allowLocalPorts", "3000") << SettingsEdit::reset("sandbox.enabled");
        SettingsDraft draft(world.host(), world.workspace, file);
        VERIFY_OK(draft.apply(edits));
        QCOMPARE(draft.bytes(), previewSettings(world.host(), file, edits)->after);
    }

    void typedTextKeepsTheBomAndLineEndings()
    {
        const World world;
        const QString file = world.settings("\xEF\xBB\xBF{\r\n}\r\n");
        SettingsDraft draft(world.host(), world.workspace, file);
        QCOMPARE(draft.text(), "{\n}\n");
        draft.setText("{\n// é\n}\n");
        VERIFY_OK(draft.save());
        QCOMPARE(world.read(file), "\xEF\xBB\xBF{\r\n// é\r\n}\r\n");
    }

    void neverReplacesAFileThatBrokeMeanwhile()
    {
        const World world;
        const QString file = world.settings("{}");
        SettingsDraft draft(world.host(), world.workspace, file);
        VERIFY_OK(draft.apply({SettingsEdit::set("guard.mode", "auto")}));
        world.settings("{ half");
        QVERIFY(!draft.save());
        draft.keepText();
        QVERIFY(!draft.save());
        QCOMPARE(world.read(file), "{ half");

        world.settings("{} // Whole again.\n");
        VERIFY_OK(draft.save());
        VERIFY_CONTAINS(world.read(file), "Whole again");
        VERIFY_CONTAINS(world.read(file), "auto");
    }

    void dangerIsSeenBehindAStricterProject()
    {
        const World world;
        const QString file = world.settings(R"({"guard": {"mode": "off"}})");
        const QString project = world.write(".cordon/settings.json", R"({"sandbox": {"enabled": true}})");
        SettingsDraft own(world.host(), world.workspace, file);
        VERIFY_OK(own.apply({SettingsEdit::set("sandbox.enabled", false)}));
        QVERIFY(!own.save());
        QVERIFY(!own.save(own.dangers().mid(1)));
        VERIFY_OK(own.save(own.dangers()));

        SettingsDraft projects(world.host(), world.workspace, project);
        VERIFY_OK(projects.apply({SettingsEdit::reset("sandbox.enabled")}));
        QCOMPARE(projects.dangers().last().value, "free");
    }

    void aProtectedEditWithdrawsTrust()
    {
        const World world;
        SettingsDraft draft(world.host(), world.workspace, world.path(".cordon/settings.json"));
        const auto view = [&] { return DraftView(draft, world.host(), world.workspace, TrustState::Trusted); };
        VERIFY_OK(draft.apply({SettingsEdit::add("guard.denied_commands", "sudo")}));
        QVERIFY(!view().withdrawsTrust());
        VERIFY_OK(draft.apply({SettingsEdit::add("guard.allowed_commands", "make")}));
        QVERIFY(view().withdrawsTrust());
        QCOMPARE(view().of(*findSettingKey(u"guard.allowed_commands")).entries.last().state,
                 ListedEntry::State::Withheld);
    }
};

CORDON_TEST(DraftTest)

} // namespace cordon::test

#include "draft_test.moc"
