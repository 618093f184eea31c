#include "tests/center/support/desk.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QLabel>

namespace cordon::test {

Desk::Desk(const World &world, const QString &page) : state(world.host(), world.workspace), window(state)
{
    QVERIFY(waitUntil([this] { return state.context() || state.error(); }));
    QVERIFY(window.openPage(page));
    window.resize(1280, 720);
    window.show();
    window.activateWindow();
    QVERIFY(waitUntil([this] { return window.isActiveWindow(); }));
}

Desk::~Desk()
{
    center::AsyncTask::waitForAll(); // One may still be reading or writing in the World.
}

void onNextDialog(const std::function<void(QDialog &)> &act)
{
    auto *poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, [poll, act, earlier = QApplication::activeModalWidget()] {
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        if (!dialog || dialog == earlier)
            return;
        poll->stop();
        act(*dialog);
        poll->deleteLater();
    });
    poll->start(10);
}

QString shownText(const QWidget *widget)
{
    QStringList lines;
    for (const QLabel *label : widget->findChildren<QLabel *>()) {
        if (label->isVisible())
            lines << label->text();
    }
    return lines.join(u'\n');
}

void press(const QWidget *widget, const QString &text)
{
    QAbstractButton *found = nullptr;
    const auto isThere = [&] {
        for (QAbstractButton *button : widget->findChildren<QAbstractButton *>()) {
            if (!found && button->isVisible() && button->isEnabled() && button->text().remove(u'&') == text)
                found = button;
        }
        return found != nullptr;
    };
    QVERIFY2(waitUntil(isThere), qPrintable(text));
    QTest::mouseClick(found, Qt::LeftButton);
}

} // namespace cordon::test
