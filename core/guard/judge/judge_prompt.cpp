#include "core/guard/judge/judge_prompt.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/settings/locations.h"

#include <QStringDecoder>

namespace cordon {
namespace {

/// Nothing if the file is missing.
Result<std::optional<QString>> readPrompt(const QString &file)
{
    const Result<std::optional<QByteArray>> content = readFileIfPresent(file, maxJudgePromptBytes);
    if (!content)
        return content.error();
    if (!*content)
        return std::nullopt;
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = decoder(**content);
    // UTF-16 without a BOM can be valid UTF-8, but is full of NULs.
    const qsizetype fault = text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
    if (decoder.hasError() || fault >= 0) {
        const QString before = text.left(fault);
        return Error{msg("Judge", "The judge's prompt is not UTF-8 text. Save it as UTF-8."), file,
                     int(before.count(u'\n')) + 1, int(before.size() - before.lastIndexOf(u'\n'))};
    }
    return text.replace("\r\n", "\n");
}

} // namespace

JudgePrompt selectJudgePrompt(const Host &host, const QString &trustedWorkspacePrompt)
{
    QStringList files = userJudgePrompts(host);
    if (!trustedWorkspacePrompt.isEmpty())
        files.prepend(trustedWorkspacePrompt);
    QList<Error> skipped;
    for (const QString &file : std::as_const(files)) {
        const auto source = file == trustedWorkspacePrompt ? JudgePrompt::Source::Workspace : JudgePrompt::Source::User;
        const Result<std::optional<QString>> read = readPrompt(file);
        if (!read)
            return {{}, source, file, skipped, read.error()};
        if (const std::optional<QString> &text = *read; text && !text->trimmed().isEmpty())
            return {*text, source, file, skipped};
        if (*read)
            skipped << Error{msg("Judge", "The file is empty."), file};
    }
    return {QString::fromUtf8(builtInData("guard-judge.md")), JudgePrompt::Source::BuiltIn, {}, skipped};
}

} // namespace cordon
