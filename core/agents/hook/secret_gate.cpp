#include "core/agents/hook/secret_gate.h"

#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/run/masking.h"
#include "core/secrets/project_secrets.h"
#include "core/workspace/context.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <algorithm>

namespace cordon::agents {
namespace {

// No agent's tool reads further into a file.
constexpr qint64 mostBytesExamined = 256LL << 20;

// A file that the hook cannot read is one that the tool cannot read either.
QByteArray contentForTool(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    return file.read(std::min(file.size(), mostBytesExamined));
}

// Tools differ in their dialect and in the lines that they show around a match, so any match in the file counts.
bool mayMatch(const QString &pattern, const QByteArray &content)
{
    const QString text = QString::fromUtf8(content);
    const auto matches = [&](const QString &spelling) {
        using Expression = QRegularExpression;
        const QRegularExpressionMatch match =
            Expression(spelling, Expression::CaseInsensitiveOption | Expression::MultilineOption |
                                     Expression::DotMatchesEverythingOption)
                .match(text);
        return !match.isValid() || match.hasMatch();
    };
    QString extended = pattern;
    for (const char *operation : {"|", "(", ")", "{", "}", "+", "?"})
        extended.replace(QString("\\") + operation, operation);
    return text.contains(pattern, Qt::CaseInsensitive) || matches(pattern) ||
           (QRegularExpression(extended).isValid() && matches(extended));
}

// The file below `folder` from which a search would show a secret.
QString secretFoundBelow(const QString &folder, const QString &pattern, const ProjectSecrets &secrets)
{
    QSet<QString> examined;
    for (const FileSecret &known : secrets.inFiles()) {
        QString file = QFile::decodeName(known.file);
        if (!isWithin(file, folder) || examined.contains(file))
            continue;
        const bool wasMoved = !pathExists(file); // It may still lie there under another name.
        if (!wasMoved && known.goneSince != 0)
            continue;
        if (mayMatch(pattern, wasMoved ? known.secret.name + '=' + known.secret.value : contentForTool(file)))
            return file;
        if (!wasMoved)
            examined << file;
    }
    return {};
}

} // namespace

Result<std::optional<Violation>> checkSecrets(const PathGate &gate, ToolKind kind, const QStringList &paths,
                                              const Json &input)
{
    if (kind == ToolKind::Write || kind == ToolKind::Patch) {
        const Message refusal = refusalOfMask(dumpJson(input));
        return refusal.isEmpty() ? std::nullopt
                                 : std::optional(Violation{ViolationKind::Policy, paths.first(), refusal});
    }
    if (kind == ToolKind::List)
        return std::nullopt;
    const auto secrets = openSecrets(gate.context, gate.files, {gate.context.workspace});
    if (!secrets)
        return secrets.error();
    const std::shared_ptr<const MaskSet> masks = (*secrets)->current();
    const QString pattern = kind == ToolKind::Search ? stringAt(input, "pattern") : QString();
    for (const QString &written : masks->isEmpty() ? QStringList() : paths) {
        for (const QString &path : gate.namesOf(written)) {
            QString file = realPath(path);
            if (kind == ToolKind::Search && isFolder(file))
                file = secretFoundBelow(file, pattern, **secrets);
            else if (const QByteArray text = contentForTool(file);
                     masks->find({text.constData(), size_t(text.size())}).empty() || !mayMatch(pattern, text))
                file.clear();
            if (file.isEmpty())
                continue;
            return Violation{
                .kind = ViolationKind::Read,
                .target = file,
                .summary = msg("Secrets", "Cordon refused this tool, because it would show a secret in %1.").arg(file),
                .advice = msg("Secrets", "Run cat, grep or sed as a shell command: there, only the secret values are "
                                         "masked.")};
        }
    }
    return std::nullopt;
}

} // namespace cordon::agents
