#include "core/base/paths.h"
#include "core/base/text.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

// One installation for all cases. It is moved afterwards, so that nothing can rely on the prefix.
class InstallTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_world = std::make_unique<World>();
        m_build = parentOf(parentOf(builtProgram("cordon")));
        m_prefix = m_world->root + "/moved here";
        for (const char *component : {"programs", "library"}) {
            const Finished installed = m_world->call(
                CORDON_CMAKE, {"--install", m_build, "--component", component, "--prefix", m_world->root + "/prefix"});
            QVERIFY2(installed.status == 0, installed.all());
        }
        m_world->shell("mv ../../prefix " + shellQuote(m_prefix));
        m_world->settings(R"({"guard": {"mode": "off"}})");
    }

    void cleanupTestCase() { m_world.reset(); }

    void hasWhatADesktopLooksFor()
    {
        for (const char *file :
             {"applications/cordon.desktop", "icons/hicolor/scalable/apps/cordon.svg",
              "metainfo/org.cordon.Cordon.metainfo.xml", "man/man1/cordon.1", "bash-completion/completions/cordon.bash",
              "zsh/site-functions/_cordon", "cordon/settings.schema.json", "doc/cordon/copyright"})
            QVERIFY2(!m_world->read(m_prefix + "/share/" + file).isEmpty(), file);
    }

    void theDesktopsOwnValidatorsPass()
    {
        const QString share = m_prefix + "/share/";
        QCOMPARE(m_world->shell("desktop-file-validate " + shellQuote(share + "applications/cordon.desktop")), "");
        const QString metainfo = share + "metainfo/org.cordon.Cordon.metainfo.xml";
        const Finished checked = m_world->call("appstreamcli", {"validate", "--no-net", metainfo});
        VERIFY_CONTAINS(checked.out, "Validation");
        // Cordon has no home page, which AppStream 1.0 warns about.
        for (const QByteArray &line : checked.out.split('\n'))
            QVERIFY2(!line.startsWith("E:") && (!line.startsWith("W:") || line.contains("url-homepage-missing")), line);
        const QByteArray version = m_world->cordon({"--version"}).out.trimmed().split(' ').last();
        VERIFY_CONTAINS(m_world->read(metainfo), "<release version=\"" + version + '"');
    }

    void hasTheDocumentedHeadersAndNoPrivateOnes()
    {
        const QString folder = m_prefix + "/include/cordon/";
        const QByteArray documented = m_world->shell("grep -oE '(core|platform)/[a-z_/]+[.]h' " +
                                                     shellQuote(sourceFolder() + "/docs/library.md"));
        const QByteArray included =
            m_world->shell("grep -rhoE '(core|platform)/[a-z_/]+[.]h\"' " + shellQuote(folder) + " | tr -d '\"'");
        const QByteArrayList needed = (documented + included).split('\n');
        const QByteArrayList installed =
            m_world->shell("find " + shellQuote(folder) + " -type f -printf '%P\\n'").split('\n');
        QCOMPARE(QSet(installed.begin(), installed.end()), QSet(needed.begin(), needed.end()));
    }

    void runsACommandInTheSandboxThroughALink()
    {
        m_world->shell("ln -s " + shellQuote(m_prefix + "/bin/cordon") + " ~/cordon");
        const Finished run =
            m_world->call(m_world->path("~/cordon"), {"run", "-c", "cat /proc/1/cmdline; touch ~/outside"});
        VERIFY_CONTAINS(QByteArray(run.out).replace('\0', ' '), m_prefix + "/libexec/cordon/cordon-init");
        QCOMPARE(run.status, 1);
        QVERIFY(!m_world->exists("~/outside"));
    }

    void theWindowNeedsNothingOfTheBuild()
    {
        const QString center = m_prefix + "/bin/cordon-center";
        const Finished libraries = m_world->call("ldd", {center});
        VERIFY_CONTAINS(libraries.out, "libQt6Widgets");
        VERIFY_LACKS(libraries.out, "not found");
        VERIFY_LACKS(libraries.out, m_build);
        const bool carriesHighlighter = libraries.out.contains(m_prefix.toUtf8());
        QCOMPARE(m_world->exists(m_prefix + "/share/cordon/highlighter/syntax/bash.xml"), carriesHighlighter);
    }

    void theExampleBuildsAndRunsASandboxedCommand()
    {
        const QString build = m_world->root + "/example";
        for (const QStringList &arguments :
             {QStringList{"-S", sourceFolder() + "/examples/run_sandboxed", "-B", build, "-G", CORDON_GENERATOR,
                          "-DCMAKE_PREFIX_PATH=" + m_prefix + ";" CORDON_QT_PREFIX,
                          QString("-DCMAKE_CXX_COMPILER=") + CORDON_CXX,
                          QString("-DCMAKE_CXX_FLAGS=") + CORDON_CXX_FLAGS},
              QStringList{"--build", build}}) {
            QProcess &cmake = m_world->start(CORDON_CMAKE, arguments);
            QVERIFY(waitUntil([&] { return cmake.state() == QProcess::NotRunning; }, 280'000));
            const Finished step = finish(cmake);
            QVERIFY2(step.status == 0, step.all());
        }
        const Finished run = m_world->call(build + "/run-sandboxed", {"echo inside > inside; touch ~/outside"});
        QCOMPARE(m_world->read("inside"), "inside\n");
        QVERIFY(!m_world->exists("~/outside"));
        QCOMPARE(run.status, 1);
    }

private:
    std::unique_ptr<World> m_world;
    QString m_build;
    QString m_prefix;
};

CORDON_TEST(InstallTest)

} // namespace cordon::test

#include "install_test.moc"
