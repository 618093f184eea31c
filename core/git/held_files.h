#pragma once

#include "core/base/host.h"
#include "core/git/tracked_files.h"

#include <QSet>
#include <map>

namespace cordon {

/// Tells which files git already holds, so that hiding them would keep nothing secret.
///
/// A command can write anything into the index, so an entry counts only once its blob's name has matched the file's
/// content, which a command that cannot read the file cannot arrange. That is remembered outside the sandbox, and the
/// file then counts through later edits, for as long as it stays in the index.
class HeldFiles {
public:
    explicit HeldFiles(const Host &host) : m_folder(host.dataFolder + "/held") {}
    ~HeldFiles();
    Q_DISABLE_COPY_MOVE(HeldFiles)

    // Each takes real paths, and looks for the checkout no higher than `top`.
    [[nodiscard]] bool holds(const QString &file, const QString &top);
    [[nodiscard]] bool holdsAnyBelow(const QString &folder, const QString &top);
    /// Whether the index merely lists the path or something below it.
    [[nodiscard]] bool lists(const QString &path, const QString &top);

private:
    struct Checkout {
        explicit Checkout(const QString &folder) : root(folder), tracked(folder) {}

        QString root;
        TrackedFiles tracked;
        QSet<QByteArray> proven;
        bool hasChanged = false;

        [[nodiscard]] std::string nameOf(const QString &path) const;
        bool proves(const TrackedFiles::File &entry);
    };

    Checkout *checkoutAt(const QString &folder, const QString &top);
    [[nodiscard]] QString fileFor(const Checkout &checkout) const;

    QString m_folder;
    std::map<QString, Checkout> m_checkouts;
};

} // namespace cordon
