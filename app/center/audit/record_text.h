#pragma once

#include "app/center/widgets/theme.h"
#include "core/audit/records.h"

#include <QCoreApplication>
#include <nlohmann/json_fwd.hpp>

namespace cordon::center {

/// An audit record in the user's language. Every member is safe to show on one line.
struct RecordText {
    Q_DECLARE_TR_FUNCTIONS(RecordText)

public:
    QString time;
    QString event;
    QString summary;
    QString result;
    QString decidedBy;
    QString agent;
    QString workspace;
    QString icon; ///< For themedIcon().
    Tone tone = Tone::Neutral;

    [[nodiscard]] static RecordText of(const nlohmann::json &line, const QString &home);
    /// How a run ended.
    [[nodiscard]] static QString ending(const ExitRecord &end);
    /// How a run ended, from the `outcome` and `status` of its report.
    [[nodiscard]] static QString ending(const nlohmann::json &report);
};

} // namespace cordon::center
