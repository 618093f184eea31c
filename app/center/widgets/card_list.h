#pragma once

#include "app/center/widgets/theme.h"

#include <QFrame>
#include <functional>

namespace cordon::center {

/// A card with a few rows, each an icon, some text and the buttons that act on it.
class CardList : public QFrame {
    Q_OBJECT

public:
    struct Action {
        QString text;
        std::function<void()> run;
        bool operator==(const Action &other) const { return text == other.text; }
    };
    /// The texts are shown as they are, so pass somebody else's through visible().
    struct Row {
        QString icon; ///< For themedIcon(); empty for that of the tone.
        Tone tone = Tone::Neutral;
        QString title;
        QString text;
        QList<Action> actions;
        QString badge;
        QString command;      ///< Shown with a button that copies it.
        bool isAgent = false; ///< Its icon is made from the title.

        bool operator==(const Row &) const = default;
    };

    explicit CardList(QWidget *parent = nullptr);

    /// Rows that read as before are left alone, and keep the focus. Without any, the card hides.
    void setRows(const QList<Row> &rows);

private:
    [[nodiscard]] QWidget *createRow(qsizetype index);

    QList<Row> m_rows;
    QList<QWidget *> m_widgets;
};

} // namespace cordon::center
