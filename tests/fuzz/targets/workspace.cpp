#include "core/base/json.h"
#include "core/changes/git_index.h"
#include "core/formats/toml.h"
#include "core/git/git_config.h"
#include "core/sandbox/file_blocks.h"
#include "tests/fuzz/targets/target.h"

namespace cordon::fuzz {
namespace {

QByteArrayList workspaceSeeds()
{
    const QByteArray entry = QByteArray(60, '\1') + QByteArray::fromHex("0001") + QByteArray("a\0", 2);
    return {"[core]\n\thooksPath = \"a b\" ; c\n[includeIf \"gitdir:~/\"]\npath = x\\\ny\n[a.B]\nbare\n",
            "DIRC" + QByteArray::fromHex("0000000200000001") + entry + QByteArray(20, '\2'),
            "a = '''x\n[b]\n'''\n[hooks.\"state\".c] # d\ne = [1, {f = 2}]\r\n[[g]]\n",
            "touch: cannot touch '/none/a b': Read-only file system\nError: EACCES: permission denied, open '~/x'\n"};
}

// What a repository, an agent's files or a command's output may hold.
QString checkWorkspace(const QByteArray &input)
{
    for (const GitSetting &setting : parseGitConfig(QString::fromUtf8(input), "config"))
        std::ignore = setting.runsCode();
    if (stagedContent(input).size() > input.size())
        return "an index grows when it is read";
    if (findFileBlocks(input, {FilePolicy(), "/none/home", "/none/work", "/none/work"}).size() > maxFileBlocks)
        return "there are more explanations than the limit";

    TomlEditor editor(input);
    if (editor.text() != input)
        return "TOML changes without an edit";
    editor.addToTable({"hooks", "state", "c"}, {"x = 1"});
    editor.renameTable({"g"}, {"h"});
    editor.removeTable({"b"});
    std::ignore = parseToml(editor.text(), "config.toml");
    return {};
}

} // namespace

Target workspaceTarget()
{
    return {"workspace", workspaceSeeds, checkWorkspace};
}

} // namespace cordon::fuzz
