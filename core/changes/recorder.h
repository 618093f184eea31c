#pragma once

#include "core/base/host.h"
#include "core/changes/record.h"

#include <memory>

struct stat;

namespace cordon {

class Recording;
struct Settings;

/// Saves what one run is about to change, so that the run can be undone, even if it is killed. The write gate calls
/// before() or beforeMove(), makes the change, and calls after(). One thread at a time may use it.
///
/// Paths are absolute, real and any bytes. Nothing is read or written until the first change.
class ChangeRecorder {
public:
    enum class Act {
        Create,  ///< A new file, folder, link, hard link, pipe or socket. A file may be written from then on.
        Write,   ///< An existing file is truncated, or opened to be written in place from then on.
        Remove,  ///< A file, a link or an empty folder.
        SetMode, ///< Its mode, owner or extended attributes.
    };
    /// A moment in the run, to which takeBack() can return.
    using Mark = int;

    ChangeRecorder(const Host &host, const Settings &settings, ChangeAuthor author);
    ~ChangeRecorder();
    Q_DISABLE_COPY_MOVE(ChangeRecorder)

    /// `status` is the path's lstat, and null for Create. After an error, which says why the old state cannot be
    /// saved, the change must not be made. Several may come before one after(), for a file with several names.
    Result<> before(Act act, const QByteArray &path, const struct stat *status);
    /// For a rename of anything, which may replace what is at `to` or, with `exchange`, swap the two.
    Result<> beforeMove(const QByteArray &from, const QByteArray &to, bool exchange);
    /// Whether the change that was announced took place.
    void after(bool happened);
    /// A person has allowed changes that cannot be saved. From now on they are recorded as unsaved, and are no error.
    void allowUnsaved();

    /// Notes the state in which the run left the files that it has closed, so that a later write is known to be
    /// somebody else's. It does a few milliseconds of work at most, and returns whether it should be called again soon.
    bool settle();
    [[nodiscard]] Mark mark();

    /// Call it once, when no process of the run is left. Returns what the caller of the run should be told.
    [[nodiscard]] QList<Message> finish();
    /// After finish(): undoes what changed since the mark. `cordon redo` brings it back.
    Result<> takeBack(Mark mark);

private:
    std::unique_ptr<Recording> m_recording;
    bool m_keepsMarks = false; ///< An interrupted return to a mark needs their copies to be finished.
};

} // namespace cordon
