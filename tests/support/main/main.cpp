#include "tests/support/suite.h"

#include <QCoreApplication>

// The entry point of every test program that needs no widgets.
int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return cordon::test::runSuites(QCoreApplication::arguments());
}
