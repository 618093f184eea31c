#include "core/network/open_ssl.h"

#include <QLibrary>

namespace cordon {

const Result<OpenSsl> &OpenSsl::load()
{
    static const Result<OpenSsl> loaded = []() -> Result<OpenSsl> {
        QLibrary library(CORDON_SSL_LIBRARY);
        OpenSsl functions;
        bool isWhole = true;
        const auto resolve = [&]<typename Function>(Function &function, const char *name) {
            function = isWhole ? reinterpret_cast<Function>(library.resolve(name)) : nullptr;
            isWhole = function != nullptr;
        };
#define CORDON_RESOLVE(name) resolve(functions.name, #name);
        CORDON_OPENSSL_FUNCTIONS(CORDON_RESOLVE)
#undef CORDON_RESOLVE
        if (!isWhole)
            return Error{msg("Network", "Cannot load OpenSSL: %1").arg(library.errorString())};
        return functions;
    }();
    return loaded;
}

QString OpenSsl::takeFailure() const
{
    const QString reason = QString::fromLatin1(ERR_reason_error_string(ERR_get_error()));
    ERR_clear_error();
    return reason;
}

} // namespace cordon
