"""Scripted models on loopback. Each makes the given tool calls in turn and keeps what came back."""

from __future__ import annotations

import http.server
import json
import re
import threading
from dataclasses import dataclass
from typing import Any

Json = Any


@dataclass
class Call:
    label: str
    tool: str
    arguments: Json


class ScriptedModel:
    def __init__(self, calls: list[Call]) -> None:
        self.calls = calls
        self.made = 0
        self.results: dict[str, str] = {}
        self.first_request = ""
        model = self

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = self.rfile.read(int(self.headers["Content-Length"])).decode()
                model.first_request = model.first_request or body
                events = "".join(f"data: {json.dumps(event)}\n\n" for event in model.answer(json.loads(body)))
                self.send_response(200)
                self.send_header("Content-Type", "text/event-stream")
                self.end_headers()
                self.wfile.write(events.encode())

            def log_message(self, format: str, *args: object) -> None:
                pass

        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def answer(self, request: Json) -> list[Json]:
        raise NotImplementedError

    def keep(self, result: str) -> None:
        label = self.calls[self.made - 1].label
        self.results[label] = self.results.get(label, "") + result

    def next_call(self) -> Call | None:
        if self.made == len(self.calls):
            return None
        self.made += 1
        return self.calls[self.made - 1]


class CodexModel(ScriptedModel):
    """The Responses API."""

    def answer(self, request: Json) -> list[Json]:
        outputs = [item["output"] for item in request["input"] if item.get("type", "").endswith("_call_output")]
        if outputs:
            self.keep(str(outputs[-1]))
        # Codex comes back after ten seconds, and a model then polls the command that is still going on.
        running = re.search(r"Process running with session ID (\d+)", str(outputs[-1])) if outputs else None
        call = Call("", "write_stdin", {"session_id": int(running[1]), "chars": ""}) if running else self.next_call()
        name = {"call_id": f"c{len(outputs)}", "name": call.tool} if call else {}
        if call is None:
            item = {"type": "message", "role": "assistant", "id": "m", "content": [{"type": "output_text", "text": "done"}]}
        elif isinstance(call.arguments, str):
            item = {"type": "custom_tool_call", "input": call.arguments, **name}
        else:
            item = {"type": "function_call", "arguments": json.dumps(call.arguments), **name}
        return [
            {"type": "response.created", "response": {"id": "r"}},
            {"type": "response.output_item.done", "item": item},
            {"type": "response.completed", "response": {"id": "r"}},
        ]


class GeminiModel(ScriptedModel):
    """streamGenerateContent."""

    def answer(self, request: Json) -> list[Json]:
        for part in request["contents"][-1]["parts"]:
            if "functionResponse" in part:
                self.keep("\n".join(map(str, part["functionResponse"]["response"].values())))
        call = self.next_call()
        part = {"functionCall": {"name": call.tool, "args": call.arguments}} if call else {"text": "done"}
        return [{"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}]
