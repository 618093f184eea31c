#pragma once

#include "app/center/widgets/theme.h"

#include <QWidget>
#include <functional>

class QLabel;
class QPushButton;

namespace cordon {
struct Error;
}

namespace cordon::center {

inline constexpr qsizetype maxNoticeLines = 6;

/// As many of the lines as a message has room for.
[[nodiscard]] inline QString firstLines(const QStringList &lines, qsizetype most = maxNoticeLines)
{
    return lines.mid(0, most).join(u'\n') + (lines.size() > most ? "\n…" : "");
}

/// A tinted line of plain text inside a page, with buttons that act on it. It starts hidden.
class MessageBar : public QWidget {
    Q_OBJECT

public:
    explicit MessageBar(QWidget *parent = nullptr);

    /// Replaces the message and removes its buttons.
    void showMessage(Tone tone, const QString &text);
    void showError(const Error &error);
    /// Adds a button to the current message.
    QPushButton *addButton(const QString &text, const std::function<void()> &action);
    /// Hides the bar.
    void clear();
    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void replace(const QString &text);

    Tone m_tone = Tone::Info;
    QLabel *m_label;
};

} // namespace cordon::center
