#include "core/audit/reason.h"

#include "core/base/json.h"

namespace cordon {

void putReason(Json &record, const Message &reason, const char *key)
{
    record[key] = reason.english();
    if (reason != Message::verbatim(reason.english()))
        record[sentenceKey] = reason.toJson();
}

Message reasonOf(const Json &record)
{
    if (const Json &sentence = memberAt(record, sentenceKey); sentence.is_object())
        return Message::fromJson(sentence);
    return Message::verbatim(stringAt(record, record.contains("summary") ? "summary" : "reason"));
}

} // namespace cordon
