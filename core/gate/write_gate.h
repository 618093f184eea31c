#pragma once

#include "core/approval/path_question.h"
#include "core/changes/recorder.h"
#include "core/gate/layer_writes.h"
#include "core/gate/write_rules.h"
#include "core/sandbox/violation.h"

#include <QDeadlineTimer>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace cordon {

/// Decides each change of one sandboxed run: it judges the real path, asks where it must, and has the old state saved.
/// The backend makes the change itself, between admit() and conclude(), from any thread but the one that created the
/// gate. That one needs an event loop.
class WriteGate : public QObject {
    Q_OBJECT

public:
    /// Held from the lookup of a path until its change is made, so that no other change of the run comes between.
    using Turn = std::unique_lock<std::mutex>;

    /// Who makes a call.
    struct Author {
        qint64 gitCommand = 0; ///< If it is git, the process of the outermost git command around it.
        /// Asked now and then while the call waits for a person. False ends the wait.
        std::function<bool()> isWaiting = [] { return true; };
    };

    struct Admission {
        enum class Kind {
            Allowed,
            Refused, ///< The call fails with `error`.
            Again,   ///< The turn was given up for a while, so the path must be looked up anew.
        };
        Kind kind = Kind::Refused;
        int error = 0;
        /// The file has a name from before the run, which must not see this change. Replace it with a copy first.
        bool needsOwnCopy = false;
    };

    WriteGate(QuestionContext context, const FilePolicy &files, const ChangeAuthor &author);
    ~WriteGate() override;

    [[nodiscard]] Turn takeTurn() { return Turn(m_mutex); }
    [[nodiscard]] Admission admit(const WriteCall &call, const Author &author, Turn &turn);
    /// Follows each Allowed.
    void conclude(const WriteCall &call, bool happened);
    /// Use it during a turn, or after finish().
    [[nodiscard]] WriteRules &rules() { return m_rules; }
    /// The same. A change that it takes needs no admit().
    [[nodiscard]] LayerWrites &layer() { return m_layer; }

    struct Summary {
        QList<WriteObjection> refused; ///< By the policy, with no question.
        QList<Violation> unapproved;   ///< Questions that got no yes.
        QStringList approved;          ///< The protected places that were opened.
        QList<Message> notices;
        Message stop; ///< Why the run was stopped, if it was.
    };
    /// Call it once, when no process of the run is left and no thread is in the gate.
    Summary finish();
    /// While processes of the run live on: puts all changes so far on record.
    void settle();
    /// What has been refused and approved so far.
    [[nodiscard]] Summary summary();

signals:
    /// Git was refused a file of the work tree. End the run; its calls wait meanwhile.
    void mustStop();

private:
    struct Question {
        bool isOpen = true;
        Message refusal;
    };

    Result<> save(const WriteCall &call, Admission &admission);
    Admission askAbout(const WriteObjection &objection, bool isUnsaved, const Author &author, Turn &turn);
    void putToPerson(const WriteObjection &objection, const QString &key);
    Admission refuse(const WriteObjection &objection, const Author &author, Turn &turn);
    Admission waitUntil(const std::function<bool()> &isDone, const Author &author, Turn &turn);
    ChangeRecorder::Mark markOf(qint64 gitCommand);
    void settleNowAndThen();
    void close();

    QuestionContext m_context;
    QString m_run;

    std::mutex m_mutex; // Guards all that follows.
    std::condition_variable m_changed;
    std::condition_variable m_unsettled;
    WriteRules m_rules;
    LayerWrites m_layer;
    ChangeRecorder m_recorder;
    QHash<QString, Question> m_questions; // By place. The question about unsaved changes has the empty one.
    QDeadlineTimer m_silence;             // Until then nobody is asked, because nobody answered the last question.
    Message m_silentRefusal;
    QHash<qint64, ChangeRecorder::Mark> m_gitMarks;
    std::optional<ChangeRecorder::Mark> m_stoppedAt;
    QByteArray m_stoppingPath;
    Summary m_summary;
    bool m_needsSettling = false;
    bool m_isClosed = false;
    std::thread m_settler;
};

} // namespace cordon
