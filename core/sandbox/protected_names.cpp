#include "core/sandbox/protected_names.h"

#include "core/base/text.h"

namespace cordon {
namespace {

Message riskOf(const QString &owner)
{
    if (owner == u"cordon")
        return msg("FilePolicy", "Cordon's project settings decide what later commands may do.");
    if (owner == u"agent")
        return msg("FilePolicy", "An agent runs the hooks, plugins and servers named there, outside the sandbox.");
    if (owner == u"editor")
        return msg("FilePolicy", "An editor runs the tasks and programs named there, outside the sandbox.");
    if (owner == u"shell")
        return msg("FilePolicy", "direnv runs this file in your own shell, outside the sandbox.");
    if (owner == u"container")
        return msg("FilePolicy", "A dev container's configuration runs commands on the host when it is opened.");
    qFatal("protected-names.txt has the unknown owner %s", qPrintable(owner));
}

} // namespace

const QList<ProtectedName> &protectedNames()
{
    static const QList<ProtectedName> names = [] {
        QList<ProtectedName> rows;
        for (const QString &line : builtInList("protected-names.txt")) {
            const QStringList words = line.split(u' ', Qt::SkipEmptyParts);
            const QString path = words.first().chopped(words.first().endsWith(u'/') ? 1 : 0);
            rows << ProtectedName{path, path.toUtf8().split('/'), riskOf(words.last())};
        }
        return rows;
    }();
    return names;
}

const ProtectedName *protectedNameAt(const QByteArrayList &parts, qsizetype index)
{
    const auto isSame = [](const QByteArray &a, const QByteArray &b) {
        return a.size() == b.size() && a.compare(b, Qt::CaseInsensitive) == 0;
    };
    for (const ProtectedName &name : protectedNames()) {
        if (name.parts.size() <= parts.size() - index &&
            std::equal(name.parts.begin(), name.parts.end(), parts.begin() + index, isSame))
            return &name;
    }
    return nullptr;
}

bool isDependencyFolder(const QByteArray &name)
{
    static const QByteArrayList names = builtInList("dependency-folders.txt").join(u'/').toUtf8().split('/');
    return names.contains(name);
}

} // namespace cordon
