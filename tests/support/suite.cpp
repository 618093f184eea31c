#include "tests/support/suite.h"

#include <csignal>

namespace cordon::test {
namespace {

std::vector<std::unique_ptr<QObject> (*)()> &suites()
{
    static std::vector<std::unique_ptr<QObject> (*)()> registered;
    return registered;
}

} // namespace

bool registerSuite(std::unique_ptr<QObject> (*create)()) noexcept
{
    suites().push_back(create);
    return true;
}

int runSuites(const QStringList &arguments)
{
    std::signal(SIGPIPE, SIG_IGN);
    QStringList forQtTest = arguments;
    const QString wanted = arguments.value(1).endsWith("Test") ? forQtTest.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto create : suites()) {
        const std::unique_ptr<QObject> suite = create();
        if (wanted.isEmpty() || QString(suite->metaObject()->className()).section("::", -1) == wanted) {
            failed += QTest::qExec(suite.get(), forQtTest);
            ++ran;
        }
    }
    if (ran == 0)
        qWarning("There is no suite %s", qPrintable(wanted));
    return ran > 0 && failed == 0 ? 0 : 1;
}

QString sourceFolder()
{
    return QString::fromUtf8(CORDON_SOURCE_DIR);
}

} // namespace cordon::test
