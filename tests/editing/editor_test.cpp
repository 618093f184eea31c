#include "core/editing/editor.h"
#include "core/editing/starter.h"
#include "core/settings/settings_file.h"
#include "core/settings/starter_groups.h"
#include "tests/settings/support.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace cordon::test {

/// Writes JSON with numbered comments, odd spacing and trailing commas at random.
class Scribbler {
public:
    explicit Scribbler(quint32 seed) : random(seed), isStrict(random.bounded(3) == 0) {}

    QByteArray write(const Json &json)
    {
        if (!json.is_structured())
            return dumpJson(json);
        QByteArray text = json.is_object() ? "{" : "[";
        for (auto item = json.begin(); item != json.end(); ++item) {
            text += gap();
            text += json.is_object() ? dumpJson(item.key()) + ": " : QByteArray();
            text += write(*item);
            text += random.bounded(4) == 0 ? gap() : QByteArray();
            text += std::next(item) != json.end() || (!isStrict && random.bounded(2) == 0) ? "," : "";
        }
        return text + gap() + (json.is_object() ? '}' : ']');
    }

    QRandomGenerator random;
    bool isStrict;
    QByteArrayList comments;

private:
    QByteArray gap()
    {
        const int kind = random.bounded(isStrict ? 4 : 6);
        if (kind < 4)
            return QByteArrayList{"", " ", "\n  ", "\n\n\t"}[kind];
        const QByteArray words = "note " + QByteArray::number(comments.size()) + ", \"]}";
        comments << (kind == 4 ? "// " + words : "/* " + words + " */");
        return ' ' + comments.last() + (kind == 4 ? "\n  " : "");
    }
};

class EditorTest : public QObject {
    Q_OBJECT

    using Edit = SettingsEdit;

    /// Makes one edit, and the same change to `model`.
    static Edit randomEdit(QRandomGenerator &random, Json &model)
    {
        const QString item = QStringList{"a", "b", "c \"//\" \\ é"}[random.bounded(3)];
        switch (random.bounded(5)) {
        case 0:
            model["sandbox"]["network"]["enabled"] = false;
            return Edit::set("sandbox.network.enabled", false);
        case 1:
            model["guard"].erase("mode");
            return Edit::reset("guard.mode");
        case 2:
            model["guard"]["mode"] = "auto";
            return Edit::set("guard.mode", "auto");
        default:
            QStringList items = stringsAt(model["guard"], "ask_commands");
            const bool wasThere = items.removeAll(item) > 0;
            model["guard"]["ask_commands"] = wasThere ? items : items << item;
            return wasThere ? Edit::remove("guard.ask_commands", item) : Edit::add("guard.ask_commands", item);
        }
    }

private slots:
    void writesInTheFilesOwnStyle()
    {
        const World world;
        const QString file = world.settings("{\n\t\"z\": 1, // mine\n\t\"guard\": {\n\t\t\"ask_commands\": [\n"
                                            "\t\t\t\"a\",\n\t\t\t\"b\" // why b\n\t\t],\n"
                                            "\t\t\"denied_commands\": [\"c\", \"d\", \"e\"]\n\t}\n}\n");
        VERIFY_OK(editSettings(world.host(), file,
                               {Edit::set("guard.ask_commands", QStringList{"b", "x"}),
                                Edit::set("guard.denied_commands", QStringList{"d", "y"}),
                                Edit::add("sandbox.network.allowLocalPorts", "80")}));
        QCOMPARE(world.read(file),
                 "{\n\t\"z\": 1, // mine\n\t\"guard\": {\n\t\t\"ask_commands\": [\n"
                 "\t\t\t\"b\", // why b\n\t\t\t\"x\"\n\t\t],\n"
                 "\t\t\"denied_commands\": [\"d\", \"y\"]\n\t},\n\t\"sandbox\": {\n"
                 "\t\t\"network\": {\n\t\t\t\"allowLocalPorts\": [\n\t\t\t\t80\n\t\t\t]\n\t\t}\n\t}\n}\n");
    }

    void changesOnlyTheEditedValues()
    {
        const World world;
        for (quint32 seed = 0; seed < 300; ++seed) {
            Json model = *parseJson(R"({"first": [1, {"guard": 2}], "guard": {"ask_commands": ["a", "b"], "mode": "on"},
                                        "last": "/* no comment */"})");
            Scribbler scribbler(seed);
            const QByteArray lineEnd = seed % 2 == 0 ? "\n" : "\r\n";
            const QByteArray mark = seed % 5 == 0 ? "\xef\xbb\xbf" : "";
            const QString file = world.settings(mark + scribbler.write(model).append('\n').replace("\n", lineEnd));
            QList<Edit> edits;
            for (int i = 0; i < 6; ++i)
                edits << randomEdit(scribbler.random, model);
            const Result<SettingsChange> change = previewSettings(world.host(), file, edits);
            VERIFY_OK(change);
            const QByteArray &text = change->after;
            const QByteArray shown = change->before + "became\n" + text;
            QVERIFY2(JsonDocument::parse(text, file)->root.toJson() == model, shown);
            QVERIFY2(!scribbler.isStrict || parseJson(text), shown);
            QVERIFY2(text.startsWith(QByteArray(mark + '{')) && text.count('\n') == text.count(lineEnd) &&
                         text.count('\r') == text.count("\r\n"),
                     shown);
            qsizetype at = 0;
            for (const QByteArray &comment : scribbler.comments) {
                at = text.indexOf(comment, at);
                QVERIFY2(at >= 0, shown);
            }
        }
    }

    void keepsTheLinkAndTheMode()
    {
        const World world;
        const QString real = world.write("~/dotfiles/cordon.json", "// only a comment", 0640);
        world.shell("mkdir -p ~/.config/cordon && ln -s ../../dotfiles/cordon.json ~/.config/cordon/settings.json");
        VERIFY_OK(editSettings(world.host(), world.host().userSettingsFile(), {Edit::set("guard.mode", "auto")}));
        QCOMPARE(world.read(real), "// only a comment\n{\n  \"guard\": {\n    \"mode\": \"auto\"\n  }\n}\n");
        QVERIFY(QFileInfo(world.host().userSettingsFile()).isSymLink());
        QCOMPARE(QFileInfo(real).permissions() & 0x0777, QFile::Permissions(0x0640));
    }

    void editsAValueUnderTheNameThatItHas()
    {
        const World world;
        const QString file =
            world.settings(R"json({"sandbox": {"availability": "optional", "network": {"allowedHosts": ["a"]}},
"permissions": {"allow": ["Bash(make)", "Bash(ls)", "Read(x)"]}})json");
        VERIFY_OK(editSettings(world.host(), file,
                               {Edit::set("sandbox.failIfUnavailable", true),
                                Edit::add("sandbox.network.allowedDomains", QStringList{"a", "b"}),
                                Edit::remove("guard.allowed_commands", "ls")}));
        QCOMPARE(world.read(file),
                 R"json({"sandbox": {"availability": "required", "network": {"allowedHosts": ["a", "b"]}},
"permissions": {"allow": ["Bash(make)", "Read(x)"]}})json");
        VERIFY_OK(editSettings(world.host(), file, {Edit::set("guard.allowed_commands", QStringList{"make", "pwd"})}));
        QCOMPARE(valueOf(load(world), "guard.allowed_commands"), R"(["make","pwd"])");
        QVERIFY(load(world)->settings.guard.allowedCommands.first().isPermissionRule);
    }

    void makesAllEditsOrNone()
    {
        const World world;
        const QByteArray text = fileWith("guard.mode", "\"off\"");
        const QString file = world.settings(text);
        world.write(world.host().managedSettingsFile, fileWith("sandbox.network.enabled", "false"));
        for (const Edit &bad : {Edit::set("guard.mode", "never"), Edit::set("sandbox.enabled", "yes"),
                                Edit::set("approvals.timeoutSeconds", 0), Edit::add("sandbox.pass_env", "PATH"),
                                Edit::add("guard.allowed_commands", ""), Edit::add("guard.mode", "on"),
                                Edit::add("sandbox.network.deniedDomains", "two hosts"),
                                Edit::add("sandbox.network.allowLocalPorts", "http"), Edit::set("guard.nope", true),
                                Edit::set("sandbox.network.enabled", true), Edit::set("sandbox.enabled", false)}) {
            QVERIFY2(!editSettings(world.host(), file, {Edit::add("guard.ask_commands", "x"), bad}),
                     qPrintable(bad.key));
            QCOMPARE(world.read(file), text);
        }
        QVERIFY(world.auditRecords().empty());
    }

    void parallelWritersLoseNothing()
    {
        World world;
        QList<QProcess *> writers;
        for (int i = 0; i < 12; ++i)
            writers << &world.startCordon({"config", "exclude", "tool" + QString::number(i), "--accept-danger"});
        for (QProcess *writer : writers)
            QCOMPARE(finish(*writer).status, 0);
        QCOMPARE(load(world)->settings.sandbox.excludedCommands.size(), 12);
        QCOMPARE(entryTexts(load(world)->settings.guard.starterRules), starterGroupNames());
        QCOMPARE(world.auditRecords().size(), 12U);
    }
};

CORDON_TEST(EditorTest)

} // namespace cordon::test

#include "editor_test.moc"
