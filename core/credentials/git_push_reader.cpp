#include "core/credentials/git_push_reader.h"

#include <algorithm>

namespace cordon {

namespace {

constexpr int packetPrefixBytes = 4;
constexpr int mostPacketBytes = 65520;

bool isLowerHex(QByteArrayView text)
{
    return std::ranges::all_of(text, [](char c) { return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f'); });
}

bool isRefName(const QByteArray &name)
{
    const bool isPrintable = std::ranges::none_of(name, [](unsigned char c) { return c <= ' ' || c == 0x7f; });
    return isPrintable && name.startsWith("refs/") && !name.endsWith('/') && !name.contains("..") &&
           !name.contains("//") && !name.contains("/.");
}

QByteArray withoutLineEnd(const QByteArray &line)
{
    return line.endsWith('\n') ? line.chopped(1) : line;
}

Error unreadablePush(qsizetype place)
{
    return {msg("GitPush", "The push does not follow git's protocol at byte %1.").arg(place)};
}

} // namespace

bool PushCommands::needsPack() const
{
    return std::ranges::any_of(updates, [](const RefUpdate &update) { return !update.after.isEmpty(); });
}

int packetLength(QByteArrayView packet)
{
    if (packet.size() < packetPrefixBytes)
        return -1;
    const QByteArray digits = packet.first(packetPrefixBytes).toByteArray().toLower();
    return isLowerHex(digits) ? digits.toInt(nullptr, 16) : -1;
}

Result<QByteArrayView> PushReader::feed(QByteArrayView bytes)
{
    // Extends the current packet to `size` bytes, as far as there are any.
    const auto fillTo = [&](qsizetype size) {
        const qsizetype count = std::clamp<qsizetype>(m_packetStart + size - m_bytes.size(), 0, bytes.size());
        m_bytes.append(bytes.first(count));
        bytes = bytes.sliced(count);
        return m_bytes.size() >= m_packetStart + size;
    };
    while (!isDone() && fillTo(packetPrefixBytes)) {
        const int length = packetLength(QByteArrayView(m_bytes).sliced(m_packetStart));
        if (length != 0 && (length <= packetPrefixBytes || length > mostPacketBytes))
            return unreadablePush(m_packetStart);
        if (m_packetStart + length > mostBytes)
            return Error{msg("GitPush", "The push names too many refs to be checked. Push fewer at a time.")};
        if (!fillTo(length))
            break;
        if (!(length == 0 ? takeFlush() : takeLine(m_bytes.sliced(m_packetStart + packetPrefixBytes))))
            return unreadablePush(m_packetStart);
        m_packetStart = m_bytes.size();
    }
    if (!bytes.isEmpty() && !m_commands.needsPack())
        return unreadablePush(m_bytes.size());
    return bytes;
}

bool PushReader::takeFlush()
{
    if (m_part != Part::Commands && m_part != Part::AfterCertificate && m_part != Part::Options)
        return false;
    m_part = m_part != Part::Options && m_hasOptions ? Part::Options : Part::Pack;
    return true;
}

bool PushReader::takeLine(const QByteArray &line)
{
    const QByteArray text = withoutLineEnd(line);
    const bool isWholeLine = line.endsWith('\n') && !text.contains('\n') && !text.contains('\0');
    const bool startsSignature = text.startsWith("-----BEGIN ");
    switch (m_part) {
    case Part::Commands:
        return takeCommandLine(text);
    case Part::CertificateHeader:
        if (text.isEmpty())
            m_part = Part::CertificateCommands;
        return isWholeLine && !startsSignature && text != "push-cert-end";
    case Part::CertificateCommands:
        if (!startsSignature)
            return isWholeLine && takeUpdate(text);
        m_part = Part::Signature;
        return isWholeLine && !m_commands.updates.isEmpty();
    case Part::Signature:
        if (text == "push-cert-end")
            m_part = Part::AfterCertificate;
        // Git takes all before the last start of a signature for commands.
        return isWholeLine && !startsSignature && !text.contains(" refs/");
    case Part::Options:
        m_commands.options << text;
        return true;
    case Part::AfterCertificate:
    case Part::Pack:
        break;
    }
    return false;
}

bool PushReader::takeCommandLine(QByteArray line)
{
    const bool isFirst = m_commands.updates.isEmpty();
    if (line.startsWith("shallow ")) {
        m_commands.shallow << line.sliced(8);
        return isFirst && isLowerHex(m_commands.shallow.last());
    }
    if (const qsizetype end = line.indexOf('\0'); end >= 0) {
        if (!isFirst || !takeCapabilities(line.sliced(end + 1)))
            return false;
        line.truncate(end);
    }
    if (line != "push-cert")
        return takeUpdate(line);
    m_part = Part::CertificateHeader;
    return isFirst;
}

bool PushReader::takeCapabilities(const QByteArray &list)
{
    if (std::ranges::any_of(list, [](unsigned char c) { return c < ' '; }))
        return false;
    QByteArrayList formats;
    for (const QByteArray &capability : list.split(' ')) {
        if (capability.startsWith("object-format="))
            formats << capability.sliced(14);
        m_hasOptions = m_hasOptions || capability == "push-options";
    }
    m_commands.usesSha256 = formats == QByteArrayList{"sha256"};
    return formats.isEmpty() || m_commands.usesSha256 || formats == QByteArrayList{"sha1"};
}

bool PushReader::takeUpdate(const QByteArray &line)
{
    const QByteArrayList words = line.split(' ');
    if (words.size() != 3 || !isObjectName(words[0]) || !isObjectName(words[1]) || !isRefName(words[2]))
        return false;
    const auto unlessNull = [](const QByteArray &name) { return name.count('0') == name.size() ? QByteArray() : name; };
    m_commands.updates << RefUpdate{unlessNull(words[0]), unlessNull(words[1]), words[2]};
    return true;
}

bool PushReader::isObjectName(const QByteArray &text) const
{
    return text.size() == (m_commands.usesSha256 ? 64 : 40) && isLowerHex(text);
}

QByteArray askingForWholePacks(const QByteArray &listing)
{
    const QByteArray capability = " no-thin";
    for (qsizetype start = 0; start < listing.size();) {
        const int length = packetLength(QByteArrayView(listing).sliced(start));
        if (length < 0 || start + length > listing.size() || length + capability.size() > mostPacketBytes)
            break;
        if (length > packetPrefixBytes) {
            const QByteArray line = listing.sliced(start + packetPrefixBytes, length - packetPrefixBytes);
            if (line.contains('\0')) {
                const QByteArray longer = withoutLineEnd(line) + capability + '\n';
                const QByteArray prefix = QByteArray::number(longer.size() + packetPrefixBytes, 16);
                return listing.first(start) + prefix.rightJustified(packetPrefixBytes, '0') + longer +
                       listing.sliced(start + length);
            }
        }
        start += std::max(length, packetPrefixBytes);
    }
    return listing;
}

} // namespace cordon
