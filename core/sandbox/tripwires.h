#pragma once

#include "core/sandbox/file_policy.h"
#include "core/sandbox/violation.h"

#include <QMap>

namespace cordon {

/// Watches what no mount can hold: protected links, and names that must not appear.
class Tripwires {
public:
    /// Remembers the state before the run.
    explicit Tripwires(const FilePolicy &policy);

    /// Undoes each change and describes it. What took a name's place is kept beside it, in case it was the user's.
    [[nodiscard]] QList<Violation> restore() const;

private:
    QMap<QString, QString> m_links;
    QStringList m_forbidden;
};

} // namespace cordon
