#pragma once

#include "app/center/widgets/code_view.h"

#include <QStringDecoder>

namespace cordon::center {

/// The last lines of a command's output. It is no terminal: colour codes are dropped and other escapes only shown.
class OutputView : public CodeView {
    Q_OBJECT

public:
    static constexpr int linesKept = 5000;

    explicit OutputView(QWidget *parent = nullptr);

    void restart();
    /// `skipped` says that bytes before these were lost.
    void addOutput(const QByteArray &bytes, bool skipped);

private:
    [[nodiscard]] QString linesOf(QString text);

    QStringDecoder m_decoder{QStringDecoder::Utf8};
    bool m_endedWithReturn = false;
};

} // namespace cordon::center
