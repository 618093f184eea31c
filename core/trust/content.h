#pragma once

#include "core/trust/item.h"

namespace cordon {

/// Reads a file as a stream, and keeps the content only where it may be shown. `root` ends in a slash.
void readItemContent(TrustItem &item, const QByteArray &root);

/// Gives each item its content and its digest.
void readContents(TrustItems &items, const QString &workspace);

/// SHA-256 over the names, forms, executable bits and digests of items that readContents() has completed.
[[nodiscard]] QString fingerprintOf(const TrustItems &items);

} // namespace cordon
