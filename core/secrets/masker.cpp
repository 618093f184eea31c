#include "core/secrets/masker.h"

#include <algorithm>
#include <cstring>

namespace cordon {
namespace {

constexpr QByteArrayView maskOpening = "[cordon-masked:";
constexpr size_t sampleSize = sizeof(quint32);
constexpr size_t longestStride = 32;
constexpr int filterBits = 16;

bool fitsInMask(char c)
{
    return c == '_' || (c > 0 && QChar::isLetterOrNumber(c));
}

quint32 sampleAt(const char *bytes)
{
    quint32 sample = 0;
    std::memcpy(&sample, bytes, sampleSize);
    return sample;
}

size_t filterSlot(quint32 sample)
{
    return (sample * 0x9e3779b1U) >> (32 - filterBits);
}

} // namespace

QByteArray maskFor(const QByteArray &name)
{
    QByteArray shown = name.left(64);
    std::ranges::replace_if(shown, std::not_fn(fitsInMask), '_');
    return maskOpening.toByteArray() + shown + ']';
}

QByteArray firstMaskIn(const QByteArray &text)
{
    for (qsizetype start = 0; (start = text.indexOf(maskOpening, start)) >= 0; ++start) {
        const auto *const name = text.begin() + start + maskOpening.size();
        const auto *const end = std::find_if_not(name, text.end(), fitsInMask);
        if (end != name && end != text.end() && *end == ']')
            return text.sliced(start, end + 1 - text.begin() - start);
    }
    return {};
}

MaskSet::MaskSet(const QList<Secret> &secrets)
{
    for (const Secret &secret : secrets) {
        if (secret.value.size() >= Secret::shortest)
            m_values.push_back({secret.value.toStdString(), maskFor(secret.name)});
    }
    if (m_values.empty())
        return;
    std::ranges::stable_sort(m_values, {}, &Value::bytes);
    const auto isSame = [](const Value &a, const Value &b) { return a.bytes == b.bytes; };
    m_values.erase(std::unique(m_values.begin(), m_values.end(), isSame), m_values.end());

    // The search looks at four bytes in every m_stride. Any occurrence of a value holds one of those samples, at an
    // offset below m_stride.
    m_stride = longestStride;
    for (const Value &value : m_values) {
        m_stride = std::min(m_stride, value.bytes.size() - sampleSize + 1);
        m_longest = std::max(m_longest, value.bytes.size());
        m_firstBytes.set(static_cast<quint8>(value.bytes.front()));
    }
    m_filter.resize(size_t(1) << filterBits);
    for (size_t index = 0; index < m_values.size(); ++index) {
        for (size_t offset = 0; offset < m_stride; ++offset) {
            m_samples.push_back({sampleAt(m_values[index].bytes.data() + offset), offset, index});
            m_filter[filterSlot(m_samples.back().bytes)] = 1;
        }
    }
    std::ranges::sort(m_samples, {}, &Sample::bytes);
}

std::vector<MaskSet::Match> MaskSet::find(std::string_view text) const
{
    std::vector<Match> matches;
    if (isEmpty())
        return matches;
    const quint8 *const filter = m_filter.data();
    const size_t stride = m_stride;
    const auto mayMatch = [&](size_t at) { return filter[filterSlot(sampleAt(text.data() + at))]; };
    for (size_t place = 0; place + sampleSize <= text.size(); place += stride) {
        // Nearly all the time is spent here, so four samples share one branch.
        while (place + 4 * stride + sampleSize <= text.size() &&
               (mayMatch(place) | mayMatch(place + stride) | mayMatch(place + 2 * stride) |
                mayMatch(place + 3 * stride)) == 0)
            place += 4 * stride;
        if (mayMatch(place) != 0)
            addMatchesAt(text, place, matches);
    }
    std::ranges::sort(
        matches, [](const Match &a, const Match &b) { return a.start != b.start ? a.start < b.start : a.end > b.end; });
    return matches;
}

void MaskSet::addMatchesAt(std::string_view text, size_t place, std::vector<Match> &matches) const
{
    const quint32 bytes = sampleAt(text.data() + place);
    auto sample = std::ranges::lower_bound(m_samples, bytes, {}, &Sample::bytes);
    for (; sample != m_samples.end() && sample->bytes == bytes; ++sample) {
        const Value &value = m_values[sample->value];
        if (sample->offset <= place && text.substr(place - sample->offset).starts_with(value.bytes))
            matches.push_back({place - sample->offset, place - sample->offset + value.bytes.size(), &value.mask});
    }
}

size_t MaskSet::unfinishedFrom(std::string_view text) const
{
    for (size_t start = text.size() - std::min(text.size(), m_longest); start < text.size(); ++start) {
        if (!m_firstBytes[static_cast<quint8>(text[start])])
            continue;
        const std::string_view end = text.substr(start);
        const auto longer = std::ranges::upper_bound(m_values, end, {},
                                                     [](const Value &value) { return std::string_view(value.bytes); });
        if (longer != m_values.end() && longer->bytes.starts_with(end))
            return start;
    }
    return text.size();
}

QByteArray MaskSet::masked(QByteArrayView text) const
{
    Masker masker;
    QByteArray result = masker.feed(*this, text).toByteArray();
    return result.append(masker.finish(*this));
}

QByteArrayView Masker::feed(const MaskSet &secrets, QByteArrayView bytes)
{
    std::string_view text(bytes.data(), bytes.size());
    if (!m_held.empty())
        text = m_joined.assign(m_held).append(text);
    return passOn(secrets, text, secrets.unfinishedFrom(text));
}

QByteArrayView Masker::release()
{
    if (!canRelease())
        return {};
    m_endsInMask = false;
    return QByteArrayView(m_held).sliced(static_cast<qsizetype>(std::exchange(m_done, m_held.size())));
}

QByteArrayView Masker::finish(const MaskSet &secrets)
{
    m_joined = m_held;
    return passOn(secrets, m_joined, m_joined.size());
}

// `text` starts with what was held back. What lies from `end` on is held back next.
QByteArrayView Masker::passOn(const MaskSet &secrets, std::string_view text, size_t end)
{
    m_result.clear();
    size_t done = m_done;
    for (const MaskSet::Match &match : secrets.find(text)) {
        if (match.start >= end)
            break;
        if (match.end <= done)
            continue;
        if (match.start > done)
            m_result.append(text.substr(done, match.start - done));
        if (match.start >= done || !m_endsInMask) // Secrets that overlap share one mask.
            m_result.append(match.mask->constData(), match.mask->size());
        m_endsInMask = true;
        done = match.end;
    }
    const std::string_view rest = done < end ? text.substr(done, end - done) : std::string_view();
    m_endsInMask = m_endsInMask && rest.empty();
    m_done = std::max(done, end) - end;
    m_held = text.substr(end);
    const std::string_view result = m_result.empty() ? rest : m_result.append(rest);
    return {result.data(), std::ssize(result)};
}

} // namespace cordon
