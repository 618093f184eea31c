#pragma once

#include "tests/center/support/desk.h"

#include <QWidget>

namespace cordon::test {

/// Opens the tab of a setting, and returns its row.
QWidget *settingRow(const Desk &desk, const QString &key);
/// Types an entry into a list setting and presses Enter.
void addEntry(const Desk &desk, const QString &key, const QString &text);
/// Each row of the table below `parent`, with its cells joined by " | ".
[[nodiscard]] QStringList tableRows(const QWidget *parent, const QString &name = {});
void pressSave(Desk &desk);
/// Waits until a visible label of the current page holds this text.
[[nodiscard]] bool comesToShow(const Desk &desk, const QString &text);
/// Answers the next danger confirmation, and counts it in `asked`. Without `accept` it presses Enter.
void answerDanger(bool accept, int &asked);

} // namespace cordon::test

#define VERIFY_SHOWS(desk, text) QVERIFY2(comesToShow(desk, text), qPrintable(shownText((desk).window.currentPage())))
