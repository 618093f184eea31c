#pragma once

#include "app/center/widgets/code_view.h"

namespace cordon::center {

/// An editable CodeView. Fill it with setPlainText().
class CodeEditor : public CodeView {
    Q_OBJECT

public:
    explicit CodeEditor(QWidget *parent = nullptr);

    /// Adds line numbers and stops wrapping, as suits a file.
    void showLineNumbers();
    /// Marks a line, counted from 1; 0 marks none.
    void setErrorLine(int line);
    void goToLine(int line, int column = 1);

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void placeGutter();
    void paintGutter();

    QWidget *m_gutter = nullptr;
    int m_errorLine = 0;
};

} // namespace cordon::center
