#pragma once

#include "core/audit/filter.h"
#include "core/audit/records.h"
#include "core/base/host.h"

#include <functional>
#include <vector>

namespace cordon {

/// Where a record is. A million of these take 24 MB; the record is read when it is shown.
struct AuditRow {
    qint64 time = 0; ///< Milliseconds since 1970.
    qint64 offset = 0;
    qint32 length = 0;
    qint32 file = 0; ///< In AuditSnapshot::files().
    bool operator==(const AuditRow &) const = default;
};

struct AuditRows {
    std::vector<AuditRow> rows; ///< Newest first.
    QList<Error> problems;      ///< Logs that could not be read.
};

struct AuditHour {
    qint64 start = 0; ///< Milliseconds since 1970.
    int commands = 0;
    int blocked = 0; ///< As AuditFilter::onlyBlocked.
};

/// Asked between blocks of a file. Once it says yes, the work ends and its result is incomplete.
using IsCancelled = std::function<bool()>;

/// The logs of all sessions as they were at one moment. It is cheap to copy and never changes, so any thread may use
/// it. For a live view, call refreshed() every second or so and put appendedSince() on top of the rows.
class AuditSnapshot {
public:
    struct File {
        QString path;
        qint64 size = 0;
        quint64 inode = 0;
        qint64 modified = 0; ///< Milliseconds since 1970.
        bool operator==(const File &) const = default;
    };

    AuditSnapshot() = default;
    static Result<AuditSnapshot> take(const Host &host);
    /// The logs as they are now.
    [[nodiscard]] Result<AuditSnapshot> refreshed() const;
    /// Whether rows found in `older` still hold here: no log was removed, shortened or replaced. If not, search anew.
    [[nodiscard]] bool continues(const AuditSnapshot &older) const;
    bool operator==(const AuditSnapshot &) const = default;

    [[nodiscard]] const QList<File> &files() const { return m_files; }

    /// The newest `count` matches. It reads from the ends of the logs, and no further than it must.
    [[nodiscard]] AuditRows newest(const AuditFilter &filter, size_t count, const IsCancelled &cancelled = {}) const;
    /// Every match.
    [[nodiscard]] AuditRows find(const AuditFilter &filter, const IsCancelled &cancelled = {}) const;
    /// The matches that `older`, of which this is a refresh, did not have.
    [[nodiscard]] AuditRows appendedSince(const AuditSnapshot &older, const AuditFilter &filter,
                                          const IsCancelled &cancelled = {}) const;

    /// One small read. Fails if the line is damaged or gone.
    [[nodiscard]] Result<nlohmann::json> record(const AuditRow &row) const;
    /// The row and the others of its run: the command, its connections, violations and exit.
    [[nodiscard]] AuditRows runOf(const AuditRow &row, const IsCancelled &cancelled = {}) const;
    /// The `hours` whole hours that end with the one that `now` lies in, oldest first.
    [[nodiscard]] QList<AuditHour> countsPerHour(const AuditFilter &filter, qint64 now, int hours,
                                                 const IsCancelled &cancelled = {}) const;

private:
    [[nodiscard]] AuditRows search(const AuditFilter &filter, size_t count, const AuditSnapshot &older,
                                   const IsCancelled &cancelled) const;

    QString m_folder;
    QList<File> m_files;
};

/// Whether the file can hold records of the filter's session.
[[nodiscard]] bool concerns(const AuditFilter &filter, const QString &logFile);

} // namespace cordon
