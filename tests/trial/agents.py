"""How each agent is set up offline, how it is started, and what its tools are called."""

from __future__ import annotations

import platform
from contextlib import AbstractContextManager
from pathlib import Path

from conversation import Argv, Headless, Terminal, headless, in_terminal
from home import Home
from models import Call, ChatCompletions, GenerateContent, Messages, Model, Responses

SYSTEM = "linux-" + {"x86_64": "x64", "aarch64": "arm64"}[platform.machine()]


class Agent:
    """The user's own settings deny `mkfifo`, and give Cordon no help."""

    name: str
    folder: str  # Where `connect` writes, relative to HOME.
    protocol: type[Model]
    prompt: str  # A part of its own question, which "Enter" answers with yes.
    waiting = "Waiting up to"  # A part of what it shows while Cordon's question waits elsewhere.
    prompts_at_once = True  # Otherwise only after a refusal.
    prompts_for_edits = True
    model: Model

    def __init__(self, home: Home) -> None:
        self.home, self.model = home, self.protocol()
        self.configure()

    def configure(self) -> None:
        raise NotImplementedError

    def program(self) -> Argv:
        raise NotImplementedError

    def headless_flags(self) -> Argv:
        """With these it may edit files, and nobody has allowed it any command."""
        raise NotImplementedError

    def terminal_flags(self) -> Argv:
        raise NotImplementedError

    def unattended_flags(self) -> Argv:
        """These have it approve everything by itself."""
        raise NotImplementedError

    def shell(self, command: str) -> Call:
        raise NotImplementedError

    def asking(self, command: str) -> Call:
        """A shell call that is meant to raise its prompt."""
        return self.shell(command)

    def read(self, path: Path) -> Call:
        raise NotImplementedError

    def create(self, path: Path, line: str) -> Call:
        raise NotImplementedError

    def replace(self, path: Path, old: str, new: str) -> Call:
        raise NotImplementedError

    def headless(self, *flags: str | Path) -> AbstractContextManager[Headless]:
        return headless(self.home, self.model, [*self.program(), *(flags or self.headless_flags())])

    def in_terminal(self, *flags: str | Path) -> AbstractContextManager[Terminal]:
        return in_terminal(self.home, self.model, [*self.program(), *self.terminal_flags(), *flags])


class Claude(Agent):
    name, folder, protocol, prompt = "claude", ".claude", Messages, "Do you want to"
    waiting = "waits for your answer"

    def configure(self) -> None:
        self.home.env |= {
            "ANTHROPIC_BASE_URL": self.model.url,
            "ANTHROPIC_API_KEY": "sk-ant-dummy-" + "0" * 24,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "DISABLE_AUTOUPDATER": "1",
        }
        self.home.write(".claude/settings.json", {"permissions": {"deny": ["Bash(mkfifo *)"]}})
        self.home.write(
            ".claude.json",
            {
                "hasCompletedOnboarding": True,
                "theme": "dark",
                "customApiKeyResponses": {"approved": ["0" * 20], "rejected": []},
                "projects": {str(self.home.work): {"hasTrustDialogAccepted": True}},
            },
        )

    def program(self) -> Argv:
        return [self.home.modules / f"@anthropic-ai/claude-code-{SYSTEM}/claude"]

    def headless_flags(self) -> Argv:
        return ["-p", "go", "--permission-mode", "acceptEdits"]

    def terminal_flags(self) -> Argv:
        return ["go", "--permission-mode", "acceptEdits"]

    def unattended_flags(self) -> Argv:
        self.home.env["IS_SANDBOX"] = "1"  # Without it, root may not use this option.
        return ["-p", "go", "--dangerously-skip-permissions"]

    def shell(self, command: str) -> Call:
        return Call("Bash", {"command": command})

    def read(self, path: Path) -> Call:
        return Call("Read", {"file_path": str(path)})

    def create(self, path: Path, line: str) -> Call:
        return Call("Write", {"file_path": str(path), "content": line + "\n"})

    def replace(self, path: Path, old: str, new: str) -> Call:
        return Call("Edit", {"file_path": str(path), "old_string": old, "new_string": new})


class Codex(Agent):
    name, folder, protocol, prompt = "codex", ".codex", Responses, "Would you like to run"
    waiting = "waits for your answer"
    prompts_at_once = prompts_for_edits = False

    def configure(self) -> None:
        self.home.env["MOCK_KEY"] = "dummy"
        self.home.write(".codex/rules/default.rules", 'prefix_rule(pattern=["mkfifo"], decision="forbidden")\n')
        self.home.write(
            ".codex/config.toml",
            f"""model = "gpt-5.5"
model_provider = "mock"
check_for_update_on_startup = false
[model_providers.mock]
name = "mock"
base_url = "{self.model.url}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"
[notice.model_migrations]
"gpt-5.5" = "gpt-6-sol"
[analytics]
enabled = false
[projects."{self.home.work}"]
trust_level = "trusted"
""",
        )

    def program(self) -> Argv:
        return [self.home.modules / ".bin/codex"]

    def headless_flags(self) -> Argv:
        return ["exec", "-s", "workspace-write", "go"]

    def terminal_flags(self) -> Argv:
        return ["go"]

    def unattended_flags(self) -> Argv:
        return ["exec", "--dangerously-bypass-approvals-and-sandbox", "go"]

    def shell(self, command: str) -> Call:
        return Call("exec_command", {"cmd": command})

    def asking(self, command: str) -> Call:
        return Call(
            "exec_command", {"cmd": command, "sandbox_permissions": "require_escalated", "justification": "May I?"}
        )

    def read(self, path: Path) -> Call:
        return Call("view_image", {"path": str(path)})

    def create(self, path: Path, line: str) -> Call:
        return Call("apply_patch", f"*** Begin Patch\n*** Add File: {path}\n+{line}\n*** End Patch\n")

    def replace(self, path: Path, old: str, new: str) -> Call:
        return Call("apply_patch", f"*** Begin Patch\n*** Update File: {path}\n@@\n-{old}\n+{new}\n*** End Patch\n")


class Gemini(Agent):
    name, folder, protocol, prompt = "gemini", ".gemini", GenerateContent, "Allow once"

    def configure(self) -> None:
        self.home.env |= {"GEMINI_API_KEY": "dummy", "GOOGLE_GEMINI_BASE_URL": self.model.url}
        self.home.write(".gemini/trustedFolders.json", {str(self.home.work): "TRUST_FOLDER"})
        self.home.write(
            ".gemini/settings.json",
            {
                "security": {"auth": {"selectedType": "gemini-api-key"}},
                "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
                "privacy": {"usageStatisticsEnabled": False},
                "telemetry": {"enabled": False},
            },
        )
        self.home.write(
            ".gemini/policies/mine.toml",
            '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "mkfifo"\ndecision = "deny"\npriority = 200\n',
        )

    def program(self) -> Argv:
        return [self.home.modules / ".bin/gemini", "-m", "gemini-2.5-flash"]

    def headless_flags(self) -> Argv:
        return ["--approval-mode", "auto_edit", "-p", "go"]

    def terminal_flags(self) -> Argv:
        return ["--approval-mode", "auto_edit", "-i", "go"]

    def unattended_flags(self) -> Argv:
        return ["--yolo", "-p", "go"]

    def shell(self, command: str) -> Call:
        return Call("run_shell_command", {"command": command})

    def read(self, path: Path) -> Call:
        return Call("read_file", {"file_path": str(path)})

    def create(self, path: Path, line: str) -> Call:
        return Call("write_file", {"file_path": str(path), "content": line + "\n"})

    def replace(self, path: Path, old: str, new: str) -> Call:
        return Call(
            "replace", {"file_path": str(path), "old_string": old, "new_string": new, "instruction": "Edit it."}
        )


class Copilot(Agent):
    name, folder, protocol, prompt = "copilot", ".copilot", ChatCompletions, "Do you want to"

    def configure(self) -> None:
        self.home.env |= {
            "COPILOT_OFFLINE": "true",
            "COPILOT_PROVIDER_BASE_URL": self.model.url + "/v1",
            "COPILOT_MODEL": "m",
        }
        self.home.write(".copilot/config.json", {"trustedFolders": [str(self.home.work)]})

    def program(self) -> Argv:
        # It takes deny rules only as arguments.
        return [self.home.modules / f"@github/copilot-{SYSTEM}/copilot", "--deny-tool", "shell(mkfifo)"]

    def headless_flags(self) -> Argv:
        return ["--allow-tool", "write", "-p", "go"]

    def terminal_flags(self) -> Argv:
        return ["--allow-tool", "write", "-i", "go"]

    def unattended_flags(self) -> Argv:
        return ["--yolo", "-p", "go"]

    def shell(self, command: str) -> Call:
        return Call("bash", {"command": command, "description": "A step"})

    def read(self, path: Path) -> Call:
        return Call("view", {"path": str(path)})

    def create(self, path: Path, line: str) -> Call:
        return Call("create", {"path": str(path), "file_text": line + "\n"})

    def replace(self, path: Path, old: str, new: str) -> Call:
        return Call("edit", {"path": str(path), "old_str": old, "new_str": new})


class OpenCode(Agent):
    name, folder, protocol, prompt = "opencode", ".config/opencode", ChatCompletions, "Permission required"
    prompts_for_edits = False

    def configure(self) -> None:
        self.home.env |= {"OPENCODE_DISABLE_MODELS_FETCH": "1", "OPENCODE_DISABLE_DEFAULT_PLUGINS": "1"}
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "models": {"m": {}},
            "options": {"baseURL": self.model.url + "/v1", "apiKey": "dummy"},
        }
        self.home.write(
            ".config/opencode/opencode.json",
            {
                "$schema": "https://opencode.ai/config.json",
                "autoupdate": False,
                "model": "mock/m",
                "provider": {"mock": provider},
                "permission": {"bash": {"mkfifo *": "deny"}},
            },
        )
        # With these it takes its plugin library for installed, and does not wait for the network.
        wanted = {"dependencies": {"@opencode-ai/plugin": "*"}}
        self.home.write(".config/opencode/package.json", wanted)
        self.home.write(".config/opencode/package-lock.json", {"packages": {"": wanted}})
        (self.home.path / ".config/opencode/node_modules").mkdir()

    def program(self) -> Argv:
        return [self.home.modules / f"opencode-{SYSTEM}/bin/opencode"]

    def headless_flags(self) -> Argv:
        return ["run", "go"]

    def terminal_flags(self) -> Argv:
        return ["--prompt", "go"]

    def unattended_flags(self) -> Argv:
        return ["run", "--auto", "go"]

    def shell(self, command: str) -> Call:
        return Call("bash", {"command": command, "description": "A step"})

    def read(self, path: Path) -> Call:
        return Call("read", {"filePath": str(path)})

    def create(self, path: Path, line: str) -> Call:
        return Call("write", {"filePath": str(path), "content": line + "\n"})

    def replace(self, path: Path, old: str, new: str) -> Call:
        return Call("edit", {"filePath": str(path), "oldString": old, "newString": new})
