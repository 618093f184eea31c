#include "core/git/git_config.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/git/checkout.h"

#include <QFileInfo>
#include <QHash>
#include <algorithm>
#include <fnmatch.h>

namespace cordon {
namespace {

constexpr qint64 maxConfigBytes = 8 << 20;
constexpr qsizetype maxConfigFiles = 200;

class GitConfigParser {
public:
    GitConfigParser(const QString &text, QString file) : m_rest(text), m_file(std::move(file)) {}

    QList<GitSetting> parse()
    {
        QList<GitSetting> settings;
        while (!m_rest.isEmpty()) {
            const QChar next = m_rest.front();
            if (next == u'[')
                readSection();
            else if (next == u'#' || next == u';')
                skipLine();
            else if (next.isLetter())
                settings << readSetting();
            else
                take();
        }
        return settings;
    }

private:
    // The end of the text reads as the end of a line.
    QChar take()
    {
        if (m_rest.isEmpty())
            return u'\n';
        const QChar next = m_rest.front();
        m_rest = m_rest.sliced(1);
        return next == u'\r' && m_rest.startsWith(u'\n') ? take() : next;
    }

    void skipLine()
    {
        while (take() != u'\n') {
        }
    }

    void readSection()
    {
        take();
        m_section.clear();
        bool quoted = false;
        for (QChar next = take(); next != u'\n' && (quoted || next != u']'); next = take()) {
            if (next == u'"') {
                quoted = !quoted;
                m_section += quoted ? "." : "";
            } else if (quoted) {
                m_section += next == u'\\' ? take() : next;
            } else if (!next.isSpace()) {
                m_section += next.toLower();
            }
        }
    }

    GitSetting readSetting()
    {
        QString name;
        QChar next = take();
        for (; next.isLetterOrNumber() || next == u'-'; next = take())
            name += next.toLower();
        while (next == u' ' || next == u'\t')
            next = take();
        if (next != u'=' && next != u'\n')
            skipLine();
        return {m_section + u'.' + name, next == u'=' ? readValue() : QString("true"), m_file};
    }

    QString readValue()
    {
        QString value;
        qsizetype kept = 0; // The length without trailing blanks.
        bool quoted = false;
        for (QChar next = take(); next != u'\n'; next = take()) {
            if (!quoted && (next == u'#' || next == u';')) {
                skipLine();
                break;
            }
            if (!quoted && next.isSpace()) {
                value += value.isEmpty() ? "" : " ";
                continue;
            }
            if (next == u'"')
                quoted = !quoted;
            else if (next != u'\\')
                value += next;
            else if (const QChar escaped = take(); escaped != u'\n')
                value += escaped == u'n' ? QChar(u'\n') : escaped == u't' ? QChar(u'\t') : escaped;
            kept = value.size();
        }
        return value.left(kept);
    }

    QStringView m_rest;
    QString m_file;
    QString m_section;
};

// Git itself sets core.worktree for each submodule, to an ordinary folder of the checkout. A linked worktree's
// submodule lies elsewhere, and points back.
bool isSubmodulesCheckout(const GitSetting &setting)
{
    if (setting.key != u"core.worktree")
        return false;
    const QString folder = realPath(parentOf(setting.file));
    const QString checkout = realPath(joinPath(folder, setting.value));
    const qsizetype git = folder.lastIndexOf(u"/.git/");
    const bool isOrdinary =
        git >= 0 && isWithin(parentOf(checkout), folder.left(git)) && !checkout.mid(git).contains(u"/.");
    return folder.contains(u"/modules/") && (isOrdinary || gitFolderOfCheckout(checkout) == folder);
}

} // namespace

QList<GitSetting> parseGitConfig(const QString &text, const QString &file)
{
    return GitConfigParser(text, file).parse();
}

QString gitPath(const QString &value, const QString &folder, const QString &home)
{
    return isWithin(value, u"~") ? home + value.mid(1) : joinPath(folder, value);
}

bool GitSetting::runsCode() const
{
    // By section, since a repository can have thousands of settings for its branches.
    static const QMultiHash<QString, QByteArray> patterns = [] {
        QMultiHash<QString, QByteArray> bySection;
        for (const QString &pattern : builtInList("git-executable-keys.txt"))
            bySection.insert(pattern.section(u'.', 0, 0), (pattern.contains(u'=') ? pattern : pattern + "=*").toUtf8());
        return bySection;
    }();
    const auto [first, last] = patterns.equal_range(key.left(key.indexOf(u'.')));
    if (first == last || isSubmodulesCheckout(*this))
        return false;
    const QByteArray line = (key + u'=' + value).toUtf8();
    return std::any_of(first, last, [&](const QByteArray &pattern) { return ::fnmatch(pattern, line, 0) == 0; });
}

Result<> GitConfig::read(const QString &file, const QString &home)
{
    if (files.contains(file))
        return {};
    if (files.size() == maxConfigFiles)
        return Error{msg("Git", "Git's configuration includes more than %1 files.").arg(maxConfigFiles), file};
    files << file;
    // What git itself cannot read, or reads as empty like /dev/null, configures nothing.
    if (const QFileInfo info(file); !info.isFile() || !info.isReadable())
        return {};
    const auto content = readFileIfPresent(file, maxConfigBytes);
    if (!content)
        return content.error();
    for (const GitSetting &setting : parseGitConfig(QString::fromUtf8(content->value_or("")), file)) {
        settings << setting;
        if (setting.key == u"include.path" || (setting.key.startsWith("includeif.") && setting.key.endsWith(".path"))) {
            if (Result<> included = read(gitPath(setting.value, parentOf(file), home), home); !included)
                return included;
        }
    }
    return {};
}

QStringList GitConfig::values(QStringView key) const
{
    QStringList result;
    for (const GitSetting &setting : settings) {
        if (setting.key == key)
            result << setting.value;
    }
    return result;
}

QString GitConfig::value(QStringView key) const
{
    const QStringList all = values(key);
    return all.isEmpty() ? QString() : all.last();
}

bool isTrueInGit(const QString &value)
{
    return !QStringList{"", "false", "no", "off", "0"}.contains(value.toLower());
}

} // namespace cordon
