#pragma once

#include <QByteArrayList>
#include <optional>

namespace cordon {

/// Names, numbers, single signs and strings with their quotation marks. Nothing if servers could split it differently.
[[nodiscard]] std::optional<QList<QByteArrayView>> graphQlTokens(QByteArrayView text);

/// The names of the fields that a GraphQL document's mutations call; none if it only queries. Every operation counts,
/// whichever the request selects. Nothing if the document is not understood, subscribes, or calls a mutation through a
/// fragment.
[[nodiscard]] std::optional<QByteArrayList> mutationsIn(QByteArrayView document);

} // namespace cordon
