#pragma once

#include "core/base/host.h"
#include "core/trust/item.h"

namespace cordon {

struct SettingsFile;

/// A workspace's protected content at one moment. Settings and the files at the top are read; a file deeper in a folder
/// has only its stamp until readContents(), so that a scan costs one stat for each.
struct Inventory {
    TrustItems items;
    /// The agents' and editors' folders that exist, whatever they hold.
    QByteArrayList folders;
    /// Whether a file changed so recently that a second change could leave its stamp the same.
    bool isFresh = false;
};

enum class ScanExtent {
    Whole,
    Surface,   ///< A folder inside an agent's folder is one item, unless a link leads to it.
    FirstItem, ///< Enough to know whether there is any protected content.
};

/// A file among `loaded` is not read again, so the settings that are fingerprinted are the ones that apply.
[[nodiscard]] Inventory scanProtected(const Host &host, const QString &workspace,
                                      const std::vector<SettingsFile> &loaded, ScanExtent extent = ScanExtent::Whole);

} // namespace cordon
