#include "core/git/harmless_config.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/git/git_config.h"

#include <QMap>
#include <QRegularExpression>
#include <QSet>

#include <fnmatch.h>

namespace cordon {
namespace {

using ValuesByKey = QMap<QString, QStringList>;

ValuesByKey valuesIn(const QByteArray &text)
{
    ValuesByKey values;
    for (const GitSetting &setting : parseGitConfig(QString::fromUtf8(text), {}))
        values[setting.key] << setting.value;
    return values;
}

// New lines must have the form in which git writes them, so that git cannot read more into them than Cordon does.
std::optional<QString> findUnusualLine(const QByteArray &before, const QByteArray &after)
{
    static const QRegularExpression usual(QRegularExpression::anchoredPattern(
        R"re(\[[A-Za-z0-9.-]+(?: "[^"\\\p{Cc}\x{fffd}]*")?\]|[\t ]*[A-Za-z][A-Za-z0-9-]* = )re"
        R"re((?:(?:[^"\\#;\p{Cc}]|\\["\\nt])*|"(?:[^"\\\p{Cc}]|\\["\\nt])*")|)re"));
    const QByteArrayList oldLines = before.split('\n');
    const QSet<QByteArray> known(oldLines.begin(), oldLines.end());
    for (const QByteArray &line : after.split('\n')) {
        if (!known.contains(line) && !usual.match(QString::fromUtf8(line)).hasMatch())
            return QString::fromUtf8(line);
    }
    return std::nullopt;
}

// A local path, an address of the form user@host:path, or a URL whose transport is built into git.
bool isOrdinaryUrl(const QString &url)
{
    if (url.isEmpty() || url.startsWith(u'-') || url.contains("::") || url.contains("://-") || url.contains("@-") ||
        std::ranges::any_of(url, [](QChar c) { return c.category() == QChar::Other_Control; }))
        return false;
    return !url.contains("://") ||
           QStringList{"https", "http", "ssh", "git", "file"}.contains(url.section("://", 0, 0));
}

QStringList remotesIn(const ValuesByKey &values)
{
    QStringList names;
    for (auto it = values.lowerBound("remote."); it != values.end() && it.key().startsWith("remote."); ++it) {
        if (it.key().endsWith(".url") || it.key().endsWith(".pushurl"))
            names << it.key().section(u'.', 1, -2);
    }
    return names;
}

// A submodule's git folder names its checkout, and the checkout's `.git` names the folder.
bool namesItsCheckout(const QString &gitFolder, const QString &worktree)
{
    const QString checkout = realPath(joinPath(gitFolder, worktree));
    const QString pointer = QString::fromUtf8(readFileIfPresent(checkout + "/.git", 8192).valueOr({}).value_or(""));
    return pointer.startsWith("gitdir: ") && realPath(joinPath(checkout, pointer.mid(8).trimmed())) == gitFolder;
}

class ConfigChange {
public:
    ConfigChange(const QByteArray &before, const QByteArray &after, QString file)
        : m_before(valuesIn(before)), m_after(valuesIn(after)), m_file(std::move(file))
    {
    }

    [[nodiscard]] std::optional<QString> firstRiskyKey() const
    {
        for (const QString &key : m_after.keys() + m_before.keys()) {
            const QStringList values = m_after.value(key);
            if (values != m_before.value(key) && !isHarmless(key, values))
                return values.isEmpty() ? key : key + " = " + values.last();
        }
        return std::nullopt;
    }

private:
    // `values` is empty if the key is removed.
    [[nodiscard]] bool isHarmless(const QString &key, const QStringList &values) const
    {
        const QString name = key.section(u'.', 1, -2);
        const QString shape = name.isEmpty() ? key : key.section(u'.', 0, 0) + ".*." + key.section(u'.', -1);
        const auto all = [&](const auto &isFine) { return std::ranges::all_of(values, isFine); };
        if (shape == u"branch.*.remote")
            return all([&](const QString &remote) { return remote == u"." || remotesIn(m_after).contains(remote); });
        if (shape == u"remote.*.url") { // Removing one asks, or two harmless steps would replace it.
            return fileNameOf(m_file) == u"config" && remotesIn(m_before).isEmpty() && remotesIn(m_after).size() == 1 &&
                   values.size() == 1 && all(isOrdinaryUrl);
        }
        if (shape == u"remote.*.fetch")
            return all([](const QString &spec) { return spec.section(u':', 1).startsWith("refs/remotes/"); });
        if (shape == u"submodule.*.url")
            return all(isOrdinaryUrl);
        if (shape == u"submodule.*.update")
            return all([](const QString &way) { return !way.startsWith(u'!'); });
        if (key == u"core.worktree") {
            return m_file.contains("/.git/") && m_file.contains("/modules/") &&
                   all([&](const QString &path) { return namesItsCheckout(parentOf(m_file), path); });
        }
        static const QStringList listed = builtInList("git-harmless-keys.txt");
        return std::ranges::any_of(listed,
                                   [&](const QString &row) { return ::fnmatch(row.toUtf8(), shape.toUtf8(), 0) == 0; });
    }

    ValuesByKey m_before;
    ValuesByKey m_after;
    QString m_file;
};

} // namespace

std::optional<QString> findRiskyGitChange(const QByteArray &before, const QByteArray &after, const QString &file)
{
    const std::optional<QString> key = ConfigChange(before, after, file).firstRiskyKey();
    return key ? key : findUnusualLine(before, after);
}

} // namespace cordon
