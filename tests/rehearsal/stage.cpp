#include "tests/rehearsal/stage.h"

#include "core/base/files.h"
#include "core/base/folders.h"

#include <filesystem>
#include <fstream>
#include <set>

namespace cordon::test {
namespace {

namespace fs = std::filesystem;

// With none of the code under test, so that a fault there cannot hide itself.
void describeTree(const fs::path &path, const fs::path &top, QStringList &lines)
{
    const fs::file_status status = fs::symlink_status(path);
    const bool isClosed = !fs::is_symlink(status) && (status.permissions() & fs::perms::owner_read) == fs::perms::none;
    const bool mustOpen =
        isClosed || (fs::is_directory(status) && (status.permissions() & fs::perms::owner_exec) == fs::perms::none);
    if (mustOpen)
        fs::permissions(path, fs::perms::owner_all);
    QString line = QString("%1 type %2 mode %3 ")
                       .arg(QString::fromLatin1(path.lexically_relative(top).c_str()))
                       .arg(static_cast<int>(status.type()))
                       .arg(static_cast<int>(status.permissions()), 0, 8);
    if (fs::is_symlink(status))
        line += QString::fromLatin1(fs::read_symlink(path).c_str());
    if (fs::is_regular_file(status)) {
        std::ostringstream content;
        content << std::ifstream(path, std::ios::binary).rdbuf();
        line += sha256(content.str()).left(12);
    }
    lines << line;
    if (fs::is_directory(status)) {
        for (const fs::path &entry : std::set<fs::path>(fs::directory_iterator(path), {}))
            describeTree(entry, top, lines);
    }
    if (mustOpen)
        fs::permissions(path, status.permissions());
}

} // namespace

QString treeOf(const QString &folder)
{
    QStringList lines;
    if (fs::exists(folder.toStdString()))
        describeTree(folder.toStdString(), folder.toStdString(), lines);
    return lines.join(u'\n');
}

Stage::Stage()
{
    write("notes.txt", "one\ntwo\n");
    write("src/a.c", "int  a ;\n");
    write("src/deep/b.c", "int  b ;\n");
}

Stage::~Stage()
{
    removeTree(home);
}

Json Stage::rehearse(const QString &script, const QStringList &options) const
{
    const Finished run = cordon(QStringList{"rehearse", "--json", "-c", script} + options);
    if (stringAt(run.json(), "id").isEmpty())
        QTest::qFail("No rehearsal: " + run.all(), __FILE__, __LINE__);
    return run.json();
}

QString Stage::idOf(const QString &script) const
{
    const Json report = rehearse("set -e; " + script);
    if (integerAt(report, "status") != 0)
        QTest::qFail("The script failed: " + stringAt(report, "stderr").toUtf8(), __FILE__, __LINE__);
    return stringAt(report, "id");
}

QString Stage::stateOf(const QString &id) const
{
    return stringAt(cordon({"rehearse", "show", id, "--json"}).json(), "state");
}

QStringList changesIn(const Json &report)
{
    QStringList changes;
    for (const Json &change : memberAt(report, "changes"))
        changes << stringAt(change, "change") + u' ' + stringAt(change, "path");
    return changes;
}

} // namespace cordon::test
