#include "core/audit/needle.h"

#include <cstdint>
#include <cstring>

namespace cordon {
namespace {

using Lanes = char __attribute__((vector_size(16)));

Lanes lanesAt(const char *place)
{
    Lanes lanes;
    std::memcpy(&lanes, place, sizeof lanes);
    return lanes;
}

} // namespace

Needle::Needle(std::string bytes) : m_bytes(std::move(bytes))
{
    for (char &byte : m_bytes) {
        const bool isLetter = (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
        m_ignored += (byte & 0x80) != 0 ? '\x7f' : isLetter ? '\x20' : '\0';
        byte |= m_ignored.back();
    }
}

size_t Needle::findIn(std::string_view text, size_t from) const
{
    if (m_bytes.empty())
        return from;
    const size_t last = size() - 1;
    const Lanes firstByte = Lanes{} | m_bytes.front();
    const Lanes firstIgnored = Lanes{} | m_ignored.front();
    const Lanes lastByte = Lanes{} | m_bytes.back();
    const Lanes lastIgnored = Lanes{} | m_ignored.back();
    for (; from + last + sizeof(Lanes) <= text.size(); from += sizeof(Lanes)) {
        const char *place = text.data() + from;
        const auto endsFit =
            ((lanesAt(place) | firstIgnored) == firstByte) & ((lanesAt(place + last) | lastIgnored) == lastByte);
        std::uint64_t halves[2];
        std::memcpy(halves, &endsFit, sizeof halves);
        if ((halves[0] | halves[1]) == 0)
            continue;
        for (size_t lane = 0; lane < sizeof(Lanes); ++lane) {
            if (endsFit[lane] && isAt(place + lane))
                return from + lane;
        }
    }
    for (; from + last < text.size(); ++from) {
        if (isAt(text.data() + from))
            return from;
    }
    return std::string_view::npos;
}

bool Needle::isAt(const char *place) const
{
    for (size_t index = 0; index < size(); ++index) {
        if ((place[index] | m_ignored[index]) != m_bytes[index])
            return false;
    }
    return true;
}

} // namespace cordon
