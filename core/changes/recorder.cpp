#include "core/changes/recorder.h"

namespace cordon {

// Nothing is saved yet: the store replaces this whole file.
struct ChangeRecorder::State {};

ChangeRecorder::ChangeRecorder(const Host &, const Settings &, ChangeAuthor) {}
ChangeRecorder::~ChangeRecorder() = default;
Result<> ChangeRecorder::before(Act, const QByteArray &, const struct stat *)
{
    return {};
}
Result<> ChangeRecorder::beforeMove(const QByteArray &, const QByteArray &, bool)
{
    return {};
}
void ChangeRecorder::after(bool) {}
void ChangeRecorder::allowUnsaved() {}
bool ChangeRecorder::settle()
{
    return false;
}
ChangeRecorder::Mark ChangeRecorder::mark()
{
    return 0;
}
QList<Message> ChangeRecorder::finish()
{
    return {};
}
Result<> ChangeRecorder::takeBack(Mark)
{
    return Error{Message::verbatim("Nothing was saved.")};
}

} // namespace cordon
