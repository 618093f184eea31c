#pragma once

#include <QSyntaxHighlighter>

class QPlainTextEdit;

namespace cordon::center {

/// Colours JSON with comments, as settings files have them. KSyntaxHighlighting's JSON marks comments as errors.
class JsonHighlighter : public QSyntaxHighlighter {
public:
    /// It belongs to `view`, which must have no language of its own.
    explicit JsonHighlighter(QPlainTextEdit *view);

protected:
    void highlightBlock(const QString &text) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace cordon::center
