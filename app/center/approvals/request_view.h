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

/// What a request asks: the whole command, the parts in question, who wants it and where it would run.
class RequestView : public QWidget {
    Q_OBJECT

public:
    explicit RequestView(QWidget *parent = nullptr);
    ~RequestView() override;

    void showRequest(const ApprovalRequest &request, const QString &home);

signals:
    void trustChangesWanted();

private:
    void showFact(QWidget *field, const QString &text);
    void setRowVisible(QWidget *field, bool isShown);
    void showLength();

    std::unique_ptr<Ui::RequestView> m_ui;
};

} // namespace cordon::center
