// libFuzzer's entry points. CORDON_FUZZ names the target, and the first argument is the corpus's folder.

#include "tests/fuzz/targets/target.h"
#include "tests/support/world.h"

#include <QCoreApplication>
#include <QDir>

namespace {
cordon::fuzz::Target chosen;
}

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    using namespace cordon::fuzz;
    static int ownCount = 1;
    static const QCoreApplication application(ownCount, *argv);
    for (const Target &target : allTargets()) {
        if (qgetenv("CORDON_FUZZ") == target.name)
            chosen = target;
    }
    if (chosen.name == nullptr)
        qFatal("CORDON_FUZZ names no target.");
    if (const QString corpus = *argc > 1 ? (*argv)[1] : ""; QFileInfo(corpus).isDir()) {
        int number = 0;
        for (const QByteArray &seed : chosen.seeds())
            world().write(QDir(corpus).absoluteFilePath("seed-" + QString::number(++number)), seed);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    if (const QString broken = chosen.check(QByteArray(data, qsizetype(size))); !broken.isEmpty())
        qFatal("%s", qPrintable(broken));
    return 0;
}
