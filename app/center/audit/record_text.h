#pragma once

#include "app/center/widgets/theme.h"
#include "core/audit/entries.h"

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
    QString session;
    QString run;
    QString icon; ///< For themedIcon().
    Tone tone = Tone::Neutral;
    bool ranOnHost = false;

    [[nodiscard]] static RecordText of(const nlohmann::json &line, const QString &home);
    /// With the result of the whole run. `line` is the entry's first record.
    [[nodiscard]] static RecordText of(const AuditEntry &entry, const nlohmann::json &line, const QString &home);
    /// How a run ended.
    [[nodiscard]] static QString ending(const ExitRecord &end);
    /// How a run ended, from the `outcome` and `status` of its report.
    [[nodiscard]] static QString ending(const nlohmann::json &report);
};

} // namespace cordon::center
