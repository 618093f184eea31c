#pragma once

#include "core/base/result.h"

#include <QTest>
#include <memory>

namespace cordon::test {

bool registerSuite(std::unique_ptr<QObject> (*create)()) noexcept;

/// Runs every registered suite, or the one whose class name is the first argument; the other arguments are Qt Test's.
int runSuites(const QStringList &arguments);

/// The root of the source tree, for reference files.
[[nodiscard]] QString sourceFolder();

} // namespace cordon::test

/// Adds a Qt Test class to the program of its folder.
#define CORDON_TEST(Suite)                                                                                             \
    [[maybe_unused]] const bool Suite##IsRegistered =                                                                  \
        cordon::test::registerSuite([]() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });

/// Fails with the error's text unless the Result holds a value.
#define VERIFY_OK(expression)                                                                                          \
    do {                                                                                                               \
        const auto &checkedResult = (expression);                                                                      \
        QVERIFY2(bool(checkedResult), checkedResult ? "" : qPrintable(checkedResult.error().text()));                  \
    } while (false)

#define VERIFY_TEXT(text, part, wanted)                                                                                \
    do {                                                                                                               \
        const QString checkedText = QString() + (text);                                                                \
        QVERIFY2(checkedText.contains(part) == (wanted), qPrintable(checkedText));                                     \
    } while (false)

/// Fails with the whole text unless it holds `part`.
#define VERIFY_CONTAINS(text, part) VERIFY_TEXT(text, part, true)
#define VERIFY_LACKS(text, part) VERIFY_TEXT(text, part, false)
