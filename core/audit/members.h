#pragma once

#include <QtGlobal>
#include <optional>
#include <string_view>

namespace cordon {

/// Steps through the members of a one-line JSON object without building it, which is what lets a search keep up with
/// grep. It does not validate: what is shown or exported goes through the real parser.
class RecordMembers {
public:
    explicit RecordMembers(std::string_view line);

    /// False at the end of the object, and at anything that is not a member.
    bool next();
    /// Whether next() stopped at the brace that ends the line.
    [[nodiscard]] bool isComplete() const { return m_isComplete; }

    std::string_view key;
    std::string_view value; ///< As written; a string is without its quotes.
    bool isString = false;

private:
    void skipBlanks();
    std::string_view takeString();
    std::string_view takeOther();

    const char *m_at;
    const char *m_end;
    char m_separator = '{';
    bool m_isComplete = false;
};

/// Milliseconds since 1970 of a record's `time`, such as 2026-01-31T12:00:00.000Z.
[[nodiscard]] std::optional<qint64> parseRecordTime(std::string_view text);
/// The time of the first line in `lines`, if it is a record.
[[nodiscard]] std::optional<qint64> firstTimeIn(std::string_view lines);
/// The latest time of the first line in `lines` and of all records before it in its log, if that line is a record.
[[nodiscard]] std::optional<qint64> latestTimeUpTo(std::string_view lines);

} // namespace cordon
