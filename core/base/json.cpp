#include "core/base/json.h"

namespace cordon {
namespace {

// The library parses without recursion, but copies, compares and prints with it.
bool nestsDeeperThan(const Json &json, int depth)
{
    if (!json.is_structured())
        return false;
    return depth == 0 ||
           std::any_of(json.begin(), json.end(), [&](const Json &child) { return nestsDeeperThan(child, depth - 1); });
}

} // namespace

Result<Json> parseJson(QByteArrayView text)
{
    try {
        Json json = Json::parse(text.begin(), text.end());
        if (nestsDeeperThan(json, maxJsonDepth))
            return Error{msg("Json", "The JSON is nested more than %1 levels deep.").arg(maxJsonDepth)};
        return json;
    } catch (const Json::exception &error) {
        const QString cause = QString::fromUtf8(error.what()).section("] ", 1).left(200);
        return Error{msg("Json", "This is not valid JSON: %1").arg(cause)};
    }
}

QByteArray dumpJson(const Json &json, int indent)
{
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace));
}

const Json &memberAt(const Json &object, const char *key)
{
    static const Json null;
    const auto found = object.find(key);
    return found == object.end() ? null : *found;
}

QString stringAt(const Json &object, const char *key)
{
    const Json &value = memberAt(object, key);
    return value.is_string() ? value.get<QString>() : QString();
}

QStringList stringsAt(const Json &object, const char *key)
{
    QStringList result;
    if (const Json &list = memberAt(object, key); list.is_array()) {
        for (const Json &value : list) {
            if (value.is_string())
                result << value.get<QString>();
        }
    }
    return result;
}

qint64 integerAt(const Json &object, const char *key, qint64 fallback)
{
    const Json &value = memberAt(object, key);
    return value.is_number_integer() ? value.get<qint64>() : fallback;
}

bool boolAt(const Json &object, const char *key, bool fallback)
{
    const Json &value = memberAt(object, key);
    return value.is_boolean() ? value.get<bool>() : fallback;
}

} // namespace cordon
