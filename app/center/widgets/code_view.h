#pragma once

#include "app/center/widgets/theme.h"

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace cordon::center {

/// Read-only, highlighted text in the fixed font. Tab moves the focus on.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    /// A tinted stretch, in UTF-16 units of the text that was given to showText(), or typed.
    struct Mark {
        qsizetype start = 0;
        qsizetype length = 0;
        Tone tone = Tone::Warning;
    };

    explicit CodeView(QWidget *parent = nullptr);

    /// "Bash", "JSON", "Markdown" or another of KSyntaxHighlighting's names. An unknown one is plain text.
    void setLanguage(const QString &name);
    void setLanguageOfFile(const QString &fileName);
    /// Shows somebody else's text, with its control and direction characters made visible, and clears the marks.
    void showText(const QString &text);
    void setMarks(const QList<Mark> &marks);
    /// Makes the height follow the text, within these numbers of lines.
    void fitToText(int fewestLines, int mostLines);
    [[nodiscard]] int heightOfLines(int lines) const;

protected:
    void changeEvent(QEvent *event) override;

private:
    void applyColors();

    QSyntaxHighlighter *m_highlighter = nullptr;
    QString m_shownText;
    QList<Mark> m_marks; // In the document's positions.
};

} // namespace cordon::center
