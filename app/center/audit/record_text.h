#pragma once

#include "app/center/widgets/theme.h"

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

    [[nodiscard]] static RecordText of(const nlohmann::json &record, const QString &home);
    /// The name that a person reads for an `event`.
    [[nodiscard]] static QString eventTitle(const QString &event);
    /// How a run ended, from the `outcome` and `status` of an exit record or a report.
    [[nodiscard]] static QString ending(const nlohmann::json &record);

private:
    static QString deciderTitle(const QString &name);
    void addResult(const nlohmann::json &record);
};

} // namespace cordon::center
