#include "core/gate/write_gate.h"

#include "core/approval/grant_lookup.h"
#include "core/base/folders.h"
#include "core/base/logging.h"
#include "core/base/text.h"

#include <QFile>

namespace cordon {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype maxRefusalsKept = 200;
constexpr qsizetype maxQuestions = 200;

} // namespace

WriteGate::WriteGate(QuestionContext context, const FilePolicy &files, const ChangeAuthor &author)
    : m_context(std::move(context)), m_run(author.run), m_rules(m_context.host, files), m_layer(files),
      m_recorder(m_context.host, m_context.settings, author)
{
}

WriteGate::~WriteGate()
{
    close();
}

WriteGate::Admission WriteGate::admit(const WriteCall &call, const Author &author, Turn &turn)
{
    if (m_stoppedAt || m_isClosed)
        return waitUntil([] { return false; }, author, turn);
    if (const std::optional<WriteObjection> objection = m_rules.judge(call)) {
        // Git and rm try folders that may still hold something. That fails anyway, so it is worth no question.
        if (call.kind == WriteCall::Kind::Remove && call.target.isFolder() &&
            !isEmptyFolder(QFile::decodeName(call.target.path)))
            return {Admission::Kind::Refused, ENOTEMPTY};
        return objection->asks() ? askAbout(*objection, false, author, turn) : refuse(*objection, author, turn);
    }
    if (author.gitCommand != 0)
        markOf(author.gitCommand);
    Admission admission{Admission::Kind::Allowed};
    if (const Result<> saved = save(call, admission); !saved) {
        m_recorder.after(false);
        const Message risk = msg("Gate", "This change cannot be undone, and a yes also allows any others of this "
                                         "command that cannot. %1");
        return askAbout({call.target.path, {}, QFile::decodeName(call.target.path), risk.arg(saved.error().message())},
                        true, author, turn);
    }
    return admission;
}

Result<> WriteGate::save(const WriteCall &call, Admission &admission)
{
    using Kind = WriteCall::Kind;
    using Act = ChangeRecorder::Act;
    const Spot &target = call.target;
    switch (call.kind) {
    case Kind::MakeFile:
    case Kind::MakeFolder:
    case Kind::MakeLink:
    case Kind::HardLink:
        return m_recorder.before(Act::Create, target.path, nullptr);
    case Kind::Remove:
        return m_recorder.before(Act::Remove, target.path, &*target.status);
    case Kind::Move:
    case Kind::Exchange:
        return m_recorder.beforeMove(call.source.path, target.path, call.kind == Kind::Exchange);
    case Kind::Write:
    case Kind::SetMode:
        break;
    }
    QByteArrayList names{target.path};
    if (target.isFile() && target.status->st_nlink > 1) {
        const std::optional<QByteArrayList> others = m_rules.history().ownOtherNames(target);
        admission.needsOwnCopy = !others;
        names << others.value_or(QByteArrayList());
    }
    for (const QByteArray &name : std::as_const(names)) {
        const Act act = call.kind == Kind::Write ? Act::Write : Act::SetMode;
        if (Result<> saved = m_recorder.before(act, name, &*target.status); !saved)
            return saved;
    }
    return {};
}

void WriteGate::conclude(const WriteCall &call, bool happened)
{
    m_recorder.after(happened);
    if (!happened)
        return;
    m_rules.note(call);
    if (!m_settler.joinable())
        m_settler = std::thread([this] { settleNowAndThen(); });
    if (!std::exchange(m_needsSettling, true))
        m_unsettled.notify_one();
}

void WriteGate::settleNowAndThen()
{
    Turn turn(m_mutex);
    for (;;) {
        m_unsettled.wait(turn, [this] { return m_needsSettling || m_isClosed; });
        if (m_unsettled.wait_for(turn, 50ms, [this] { return m_isClosed; }))
            return;
        m_needsSettling = m_recorder.settle();
    }
}

ChangeRecorder::Mark WriteGate::markOf(qint64 gitCommand)
{
    if (!m_gitMarks.contains(gitCommand))
        m_gitMarks.insert(gitCommand, m_recorder.mark());
    return m_gitMarks.value(gitCommand);
}

WriteGate::Admission WriteGate::askAbout(const WriteObjection &objection, bool isUnsaved, const Author &author,
                                         Turn &turn)
{
    const QString key = isUnsaved ? QString() : objection.place;
    if (!m_questions.contains(key)) {
        if (m_questions.size() >= maxQuestions)
            return refuse(objection, author, turn);
        m_questions.insert(key, {});
        QMetaObject::invokeMethod(
            this, [this, objection, key] { putToPerson(objection, key); }, Qt::QueuedConnection);
    }
    if (m_questions[key].isOpen)
        return waitUntil([&] { return !m_questions[key].isOpen; }, author, turn);
    return refuse(objection, author, turn);
}

void WriteGate::putToPerson(const WriteObjection &objection, const QString &key)
{
    const auto settle = [this, objection, key](const PathAnswer &answer) {
        const Turn turn(m_mutex);
        m_questions[key] = {false, answer.refusal};
        if (answer.isSilence() && m_silence.hasExpired()) {
            m_silence.setRemainingTime(5s);
            m_silentRefusal = answer.refusal;
        }
        if (!answer.refusal.isEmpty()) {
            const QString path = QFile::decodeName(objection.path);
            m_summary.unapproved << Violation{.kind = ViolationKind::Write,
                                              .target = path,
                                              .summary = msg("Violation", "Blocked: writing %1").arg(path),
                                              .rule = objection.risk,
                                              .advice = answer.refusal};
        } else if (key.isEmpty()) {
            m_recorder.allowUnsaved();
        } else {
            m_rules.approve(key);
            m_summary.approved << key;
        }
        m_changed.notify_all();
    };
    if (m_isClosed)
        return;
    auto *question = new PathQuestion(m_context, PathQuestion::Use::Write, m_run, this);
    connect(question, &PathQuestion::answered, this, settle);
    connect(question, &PathQuestion::answered, question, &QObject::deleteLater);
    const ApprovalRequest request = question->requestAbout(objection.place, objection.risk, key.isEmpty());
    // Otherwise a command that meets fifty protected places would wait fifty times for a person who is away.
    if (!m_silence.hasExpired() && !findExactGrant(m_context.host, m_context.session, request))
        emit question->answered({m_silentRefusal, DecidedBy::Nobody});
    else
        question->ask(request);
}

WriteGate::Admission WriteGate::refuse(const WriteObjection &objection, const Author &author, Turn &turn)
{
    qCDebug(logSandbox).noquote() << "The gate refuses a change to" << visible(QFile::decodeName(objection.path));
    const bool stops = author.gitCommand != 0 && m_rules.isInWorkTree(objection.path);
    const auto isSame = [&](const WriteObjection &known) { return known.path == objection.path; };
    if (!objection.asks() && (stops || m_summary.refused.size() < maxRefusalsKept) &&
        std::ranges::none_of(m_summary.refused, isSame))
        m_summary.refused << objection;
    if (!stops)
        return {Admission::Kind::Refused,
                objection.verdict.access != Access::Denied && !objection.asks() ? EROFS : EACCES};
    // Git would go on after the error, and leave the work tree half changed.
    m_stoppedAt = markOf(author.gitCommand);
    m_stoppingPath = objection.path;
    emit mustStop();
    return waitUntil([] { return false; }, author, turn);
}

WriteGate::Admission WriteGate::waitUntil(const std::function<bool()> &isDone, const Author &author, Turn &turn)
{
    while (!m_changed.wait_for(turn, 20ms, isDone)) {
        if (m_isClosed || !author.isWaiting())
            return {Admission::Kind::Refused, EINTR};
    }
    return {Admission::Kind::Again};
}

void WriteGate::close()
{
    qDeleteAll(findChildren<PathQuestion *>());
    {
        const Turn turn(m_mutex);
        m_isClosed = true;
    }
    m_unsettled.notify_one();
    if (m_settler.joinable())
        m_settler.join();
}

void WriteGate::settle()
{
    const Turn turn(m_mutex);
    // What is left after that, such as a file that stays open, is the settler's.
    for (const QDeadlineTimer limit(200ms); m_needsSettling && !limit.hasExpired();)
        m_needsSettling = m_recorder.settle();
}

WriteGate::Summary WriteGate::summary()
{
    const Turn turn(m_mutex);
    return m_summary;
}

WriteGate::Summary WriteGate::finish()
{
    close();
    const QList<Message> notices = m_recorder.finish();
    if (!m_stoppedAt) {
        m_summary.notices = notices;
        return m_summary;
    }
    const QString path = QFile::decodeName(m_stoppingPath);
    if (const Result<> undone = m_recorder.takeBack(*m_stoppedAt)) {
        m_summary.stop = msg("Gate", "Git may not change %1, so the command was stopped, and all that this git command "
                                     "had changed was taken back.")
                             .arg(path);
    } else {
        m_summary.stop = msg("Gate", "Git may not change %1, so the command was stopped. What this git command had "
                                     "changed could not be taken back; see “cordon changes”. %2")
                             .arg(path)
                             .arg(undone.error().message());
    }
    return m_summary;
}

} // namespace cordon
