#pragma once

#include <QWidget>
#include <memory>

namespace cordon {
struct ApprovalRequest;
}

namespace cordon::center {

namespace Ui {
class RequestView;
}

/// The agent, the user or a terminal.
[[nodiscard]] QString askerOf(const ApprovalRequest &request);
/// The same with the workspace, as the line that leads a question.
[[nodiscard]] QString whoAsks(const ApprovalRequest &request);

/// The details of a request: its risk, the whole command, the parts in question and where it would run.
class RequestView : public QWidget {
    Q_OBJECT

public:
    explicit RequestView(QWidget *parent = nullptr);
    ~RequestView() override;

    void showRequest(const ApprovalRequest &request, const QString &home, bool withSubject);

    /// The width at which the command's lines need not wrap, within reason.
    [[nodiscard]] int comfortableWidth() const;
    /// How much more than its least height it takes to show the whole command.
    [[nodiscard]] int extraHeight(int width) const;

signals:
    void trustChangesWanted();

private:
    void showFact(QWidget *field, const QString &text);
    void setRowVisible(QWidget *field, bool isShown);
    void showLength();

    std::unique_ptr<Ui::RequestView> m_ui;
};

} // namespace cordon::center
