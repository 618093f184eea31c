#include "core/gate/layer_writes.h"

#include "core/base/paths.h"

#include <QFile>
#include <cerrno>

namespace cordon {

bool LayerWrites::takes(const WriteCall &call) const
{
    using Kind = WriteCall::Kind;
    const auto keeps = [&](const Spot &spot, bool isFolder) {
        return m_policy.keepsInLayer(QFile::decodeName(spot.path), isFolder);
    };
    switch (call.kind) {
    case Kind::MakeFile:
    case Kind::MakeFolder:
    case Kind::MakeLink:
        return keeps(call.target, call.kind == Kind::MakeFolder);
    case Kind::Write:
    case Kind::SetMode:
    case Kind::Remove:
        return holds(call.target);
    case Kind::HardLink:
        return keeps(call.target, false) && (call.source.path.isEmpty() || holds(call.source));
    case Kind::Move:
    case Kind::Exchange:
        break;
    }
    return holds(call.source) && keeps(call.target, call.source.isFolder()) &&
           (call.kind == Kind::Move || keeps(call.source, call.target.isFolder()));
}

bool LayerWrites::holds(const Spot &spot) const
{
    return m_policy.keepsInLayer(QFile::decodeName(spot.path), spot.isFolder());
}

int LayerWrites::make(const WriteCall &call, const std::function<int()> &change)
{
    const QString target = QFile::decodeName(call.target.path);
    if (!m_skeleton.lock())
        return errno = EIO, -1;
    const bool isHarmless = call.kind == WriteCall::Kind::SetMode && call.target.isFolder();
    const bool harms =
        !isHarmless && (m_skeleton.holds(target) || m_skeleton.holds(QFile::decodeName(call.source.path)));
    const int result = harms ? -1 : change();
    const int error = harms ? EBUSY : errno;
    m_skeleton.unlock();
    for (const QString &path : std::as_const(m_watched)) {
        if (result >= 0 && isWithin(target, path) && !m_changed.contains(path))
            m_changed << path;
    }
    errno = error;
    return result;
}

} // namespace cordon
