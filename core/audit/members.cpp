#include "core/audit/members.h"

#include "core/audit/chain.h"

#include <algorithm>
#include <chrono>
#include <cstring>

namespace cordon {

RecordMembers::RecordMembers(std::string_view line) : m_at(line.data()), m_end(line.data() + line.size()) {}

bool RecordMembers::next()
{
    skipBlanks();
    if (m_at == m_end)
        return false;
    if (const char found = *m_at++; found != m_separator) {
        skipBlanks();
        m_isComplete = found == '}' && m_separator == ',' && m_at == m_end;
        return false;
    }
    m_separator = ',';
    skipBlanks();
    if (m_at == m_end || *m_at != '"')
        return false;
    key = takeString();
    skipBlanks();
    if (m_at == m_end || *m_at++ != ':')
        return false;
    skipBlanks();
    isString = m_at != m_end && *m_at == '"';
    value = isString ? takeString() : takeOther();
    return m_at != m_end;
}

inline void RecordMembers::skipBlanks()
{
    while (m_at != m_end && (*m_at == ' ' || *m_at == '\r'))
        ++m_at;
}

inline std::string_view RecordMembers::takeString()
{
    const char *start = ++m_at;
    while (const auto *quote = static_cast<const char *>(std::memchr(m_at, '"', m_end - m_at))) {
        const char *backslashes = quote;
        while (backslashes[-1] == '\\')
            --backslashes;
        m_at = quote + 1;
        if ((quote - backslashes) % 2 == 0)
            return {start, quote};
    }
    m_at = m_end;
    return {};
}

std::string_view RecordMembers::takeOther()
{
    const char *start = m_at;
    for (qsizetype depth = 0; m_at != m_end && (depth > 0 || (*m_at != ',' && *m_at != '}'));) {
        if (*m_at == '"') {
            takeString();
            continue;
        }
        depth += (*m_at == '{' || *m_at == '[') - (*m_at == '}' || *m_at == ']');
        ++m_at;
    }
    return {start, m_at};
}

std::optional<qint64> parseRecordTime(std::string_view text)
{
    if (text.size() < 20 || text[10] != 'T' || text.back() != 'Z')
        return std::nullopt;
    bool isValid = true;
    const auto number = [&](size_t start, size_t length) {
        int result = 0;
        for (const char digit : text.substr(start, length)) {
            isValid &= digit >= '0' && digit <= '9';
            result = result * 10 + (digit - '0');
        }
        return result;
    };
    using namespace std::chrono;
    const year_month_day date{year(number(0, 4)), month(number(5, 2)), day(number(8, 2))};
    const milliseconds time = hours(number(11, 2)) + minutes(number(14, 2)) + seconds(number(17, 2)) +
                              milliseconds(text.size() >= 24 ? number(20, 3) : 0);
    if (!isValid || !date.ok())
        return std::nullopt;
    return (sys_days(date) + time).time_since_epoch().count();
}

std::optional<qint64> firstTimeIn(std::string_view lines)
{
    for (RecordMembers member(lines.substr(0, lines.find('\n'))); member.next();) {
        if (member.key == "time")
            return parseRecordTime(member.value);
    }
    return std::nullopt;
}

std::optional<qint64> latestTimeUpTo(std::string_view lines)
{
    std::optional<qint64> latest;
    RecordMembers member(lines.substr(0, lines.find('\n')));
    while (member.next()) {
        if (member.key == "time" || member.key == latestTimeKey)
            latest = std::max(latest, parseRecordTime(member.value));
    }
    return member.isComplete() ? latest : std::nullopt;
}

} // namespace cordon
