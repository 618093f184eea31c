#include "core/base/json.h"
#include "core/base/text.h"
#include "tests/agents/fixture.h"
#include "tests/support/suite.h"

#include <QFile>

namespace cordon::test {

class ProfileTest : public QObject {
    Q_OBJECT

    static const AgentProfile &currentAgent() { return *agentNamed(QString::fromUtf8(QTest::currentDataTag())); }

    static void addAgentRows()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : agentNames())
            QTest::newRow(qPrintable(name)) << name;
    }

    // The words of the table's lines that start with `first`.
    static QStringList rowOf(const QString &table, const QString &first)
    {
        QStringList found;
        for (const QString &line : builtInList(table)) {
            if (const QStringList words = line.split(u' ', Qt::SkipEmptyParts); words.first() == first)
                found << words;
        }
        return found;
    }

    static QByteArray docsPage(const QString &name)
    {
        QFile page(sourceFolder() + "/docs/agents/" + name);
        return page.open(QIODevice::ReadOnly) ? page.readAll() : QByteArray();
    }

private slots:
    void isInTheDataTables_data() { addAgentRows(); }
    void isInTheDataTables()
    {
        const AgentProfile &agent = currentAgent();
        QStringList folders{"~/" + agent.homeFolder()};
        // The table follows the XDG variables by itself.
        if (!agent.movedFolder().isEmpty() && !agent.movedFolder().startsWith(u"XDG_"))
            folders << u'$' + agent.movedFolder();
        for (const QString &folder : std::as_const(folders)) {
            QVERIFY2(builtInList("secret-paths.txt").contains(folder), qPrintable(folder));
        }
        QVERIFY(rowOf("protected-names.txt", agent.projectFolder() + u'/').contains("agent"));
        QVERIFY(rowOf("protected-content.txt", "agent-folder").contains(agent.projectFolder()));
        QVERIFY(builtInList("agent-skills.txt").contains(folders.first() + "/skills"));
    }

    void commandsCannotReadItsFolder_data() { addAgentRows(); }
    void commandsCannotReadItsFolder()
    {
        const AgentProfile &agent = currentAgent();
        AgentWorld world;
        if (!agent.movedFolder().isEmpty())
            world.environment.insert(agent.movedFolder().section(u'/', 0, 0), world.path("~/moved"));
        const QString file = world.write(agent.userFolder(world.host()) + "/token", AgentWorld::canary);
        QCOMPARE(world.cordon({"run", "-c", "cat " + file + " || echo hidden"}).out, "hidden\n");
    }

    void isDocumented_data() { addAgentRows(); }
    void isDocumented()
    {
        const AgentProfile &agent = currentAgent();
        VERIFY_CONTAINS(docsPage(agent.name() + ".md"), "cordon connect " + agent.name());
        VERIFY_CONTAINS(docsPage("README.md"), QString("| [%1](%2.md) | `%2` |").arg(agent.title(), agent.name()));
        const World world;
        for (const char *command : {"connect", "disconnect", "hook"})
            VERIFY_CONTAINS(world.cordon({command, "--help"}).out, agent.name());
    }
};

CORDON_TEST(ProfileTest)

} // namespace cordon::test

#include "profile_test.moc"
