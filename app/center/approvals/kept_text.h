#pragma once

#include "core/approval/question.h"

#include <QCoreApplication>

namespace cordon::center {

/// The popup's paragraph on what each answer would keep, and where.
class KeptText {
    Q_DECLARE_TR_FUNCTIONS(cordon::center::KeptText)

public:
    [[nodiscard]] static QString of(const ApprovalRequest &question, const QStringList &allowRules,
                                    const QStringList &denyRules, const QString &home);
};

} // namespace cordon::center
