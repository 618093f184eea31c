#pragma once

#include "core/base/result.h"

#include <QByteArrayList>

namespace cordon {

/// One command of a push. The server carries it out only if the ref still has the object `before`.
struct RefUpdate {
    QByteArray before; ///< An object's name in lower-case hexadecimal. Empty when the ref is created.
    QByteArray after;  ///< Empty when the ref is deleted.
    QByteArray name;   ///< Such as "refs/heads/topic".
    bool operator==(const RefUpdate &) const = default;
};

/// All that a client says to git-receive-pack before the pack.
struct PushCommands {
    QList<RefUpdate> updates; ///< None when there is nothing to push, and in the probe that git sends over HTTP.
    QByteArrayList shallow;   ///< The commits at which the client's history ends.
    QByteArrayList options;   ///< From `git push -o`.
    bool usesSha256 = false;

    [[nodiscard]] bool needsPack() const;
    bool operator==(const PushCommands &) const = default;
};

/// Reads the commands of a push from a stream. It refuses all that a server might read in another way.
class PushReader {
public:
    static constexpr qsizetype mostBytes = 8 << 20;

    /// Returns the end of `bytes` that belongs to the pack. After an error the reader must not be used again.
    Result<QByteArrayView> feed(QByteArrayView bytes);
    /// Whether all commands and options have been read.
    [[nodiscard]] bool isDone() const { return m_part == Part::Pack; }
    [[nodiscard]] const PushCommands &commands() const { return m_commands; }
    /// What was read, without the pack.
    [[nodiscard]] const QByteArray &bytes() const { return m_bytes; }

private:
    enum class Part { Commands, CertificateHeader, CertificateCommands, Signature, AfterCertificate, Options, Pack };

    [[nodiscard]] bool takeFlush();
    [[nodiscard]] bool takeLine(const QByteArray &line);
    [[nodiscard]] bool takeCommandLine(QByteArray line);
    [[nodiscard]] bool takeCapabilities(const QByteArray &list);
    [[nodiscard]] bool takeUpdate(const QByteArray &line);
    [[nodiscard]] bool isObjectName(const QByteArray &text) const;

    Part m_part = Part::Commands;
    PushCommands m_commands;
    QByteArray m_bytes;
    qsizetype m_packetStart = 0;
    bool m_hasOptions = false;
};

/// The length that the first four bytes of a pkt-line give, those four included. It is -1 if they are no number.
[[nodiscard]] int packetLength(QByteArrayView packet);

/// Adds the capability `no-thin` to the start of git-receive-pack's list of refs, over ssh or HTTP. The client then
/// sends a pack that can be examined without its repository. Any other text comes back unchanged.
[[nodiscard]] QByteArray askingForWholePacks(const QByteArray &listing);

} // namespace cordon
