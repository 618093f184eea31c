#pragma once

#include "core/base/host.h"
#include "core/secrets/masker.h"

#include <QStringList>
#include <memory>

namespace cordon {

class Backend;
class FilePolicy;
class ProjectSecrets;
class Streams;
struct Context;
struct Execution;
struct TextDiff;

/// The secrets to keep from an agent that works in these roots.
[[nodiscard]] Result<std::shared_ptr<ProjectSecrets>> openSecrets(const Context &context, const FilePolicy &files,
                                                                  const QStringList &roots);

/// Has the streams mask the secrets of the run's roots, if a model reads them.
Result<> maskOutput(const Execution &run, Streams &streams);

/// For what Cordon itself shows an agent of a workspace's files.
[[nodiscard]] Result<MaskSet> currentMasks(const Host &host, const Backend &backend, const QString &workspace,
                                           const QStringList &addedFolders = {}, const QString &settingsFile = {});
void maskDiff(TextDiff &diff, const MaskSet &masks);

/// Why an agent's command or edit with this text is refused. It is empty unless the text holds a mask.
[[nodiscard]] Message refusalOfMask(const QByteArray &text);

} // namespace cordon
