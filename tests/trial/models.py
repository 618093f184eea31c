"""A model on loopback that says what the trial tells it to, in each of the four protocols that the agents speak."""

from __future__ import annotations

import contextlib
import http.server
import itertools
import json
import queue
import threading
from dataclasses import dataclass
from typing import Any

Json = Any


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: Json


class Model:
    """Each request of the agent waits until the trial has taken it with hear() and answered it with say()."""

    def __init__(self) -> None:
        self.request: Json = None
        self.transcript = ""  # Everything that the agent has sent.
        self._requests: queue.Queue[Json] = queue.Queue()
        self._answers: queue.Queue[Call | None] = queue.Queue()
        self._numbers = itertools.count()
        model = self

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = self.rfile.read(int(self.headers["Content-Length"])).decode()
                with contextlib.suppress(ConnectionError):
                    events = model._serve(body)
                    self.send_response(200)
                    self.send_header("Content-Type", "text/event-stream")
                    self.end_headers()
                    self.wfile.write(events.encode())

            def log_message(self, format: str, *args: object) -> None:
                pass

        self._server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def hear(self, seconds: float) -> str | None:
        """The result of the latest call, once the agent asks what to do next. None if it does not in time."""
        try:
            self.request = self._requests.get(timeout=seconds)
        except queue.Empty:
            return None
        return self.result_in(self.request)

    def say(self, call: Call | None) -> None:
        """None ends the turn."""
        self._answers.put(call)

    def result_in(self, request: Json) -> str:
        raise NotImplementedError

    def events_for(self, call: Call | None, call_id: str) -> list[Json]:
        raise NotImplementedError

    def is_aside(self, request: Json) -> bool:
        """Whether the agent only wants a title or the like."""
        return not request.get("tools")

    def _serve(self, body: str) -> str:
        self.transcript += body
        request, call = json.loads(body), None
        if not self.is_aside(request):
            self._requests.put(request)
            call = self._answers.get()
        return "".join(map(_event, self.events_for(call, f"call_{next(self._numbers)}")))


def _event(data: Json) -> str:
    name = f"event: {data['type']}\n" if isinstance(data, dict) and "type" in data else ""
    return f"{name}data: {data if isinstance(data, str) else json.dumps(data)}\n\n"


def _text(content: Json) -> str:
    return content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content)


class Messages(Model):
    """Anthropic's. A result that is marked as an error starts with ERROR."""

    def is_aside(self, request: Json) -> bool:
        return super().is_aside(request) or "SUGGESTION MODE" in json.dumps(request["messages"][-2:])

    def result_in(self, request: Json) -> str:
        blocks = [
            block
            for message in request["messages"]
            if isinstance(message["content"], list)
            for block in message["content"]
            if block["type"] == "tool_result"
        ]
        return ("ERROR " if blocks[-1].get("is_error") else "") + _text(blocks[-1]["content"]) if blocks else ""

    def events_for(self, call: Call | None, call_id: str) -> list[Json]:
        if call:
            block = {"type": "tool_use", "id": call_id, "name": call.tool, "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(call.arguments)}
        else:
            block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": "done"}
        usage = {"input_tokens": 1, "output_tokens": 1}
        message = {
            "id": "m" + call_id,
            "type": "message",
            "role": "assistant",
            "model": "m",
            "content": [],
            "usage": usage,
        }
        return [
            {"type": "message_start", "message": message},
            {"type": "content_block_start", "index": 0, "content_block": block},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": "tool_use" if call else "end_turn"}, "usage": usage},
            {"type": "message_stop"},
        ]


class Responses(Model):
    """OpenAI's Responses API."""

    def is_aside(self, request: Json) -> bool:
        return super().is_aside(request) or "format" in request.get("text", {})

    def result_in(self, request: Json) -> str:
        outputs = [item["output"] for item in request["input"] if item.get("type", "").endswith("_call_output")]
        return _text(outputs[-1]) if outputs else ""

    def events_for(self, call: Call | None, call_id: str) -> list[Json]:
        if call is None:
            item = {
                "type": "message",
                "role": "assistant",
                "id": "m",
                "content": [{"type": "output_text", "text": "done"}],
            }
        elif isinstance(call.arguments, str):
            item = {"type": "custom_tool_call", "call_id": call_id, "name": call.tool, "input": call.arguments}
        else:
            item = {
                "type": "function_call",
                "call_id": call_id,
                "name": call.tool,
                "arguments": json.dumps(call.arguments),
            }
        return [
            {"type": "response.created", "response": {"id": "r"}},
            {"type": "response.output_item.done", "item": item},
            {"type": "response.completed", "response": {"id": "r"}},
        ]


class GenerateContent(Model):
    """Google's."""

    def is_aside(self, request: Json) -> bool:
        return not any(tool.get("functionDeclarations") for tool in request.get("tools", []))

    def result_in(self, request: Json) -> str:
        replies = [
            part["functionResponse"]["response"]
            for part in request["contents"][-1]["parts"]
            if "functionResponse" in part
        ]
        return "\n".join(str(value) for reply in replies for value in reply.values())

    def events_for(self, call: Call | None, call_id: str) -> list[Json]:
        part = {"functionCall": {"name": call.tool, "args": call.arguments}} if call else {"text": "done"}
        return [{"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}]


class ChatCompletions(Model):
    """OpenAI's older API."""

    def result_in(self, request: Json) -> str:
        results = [message["content"] for message in request["messages"] if message["role"] == "tool"]
        return _text(results[-1]) if results else ""

    def events_for(self, call: Call | None, call_id: str) -> list[Json]:
        delta: Json = {"role": "assistant", "content": "done"}
        if call:
            function = {"name": call.tool, "arguments": json.dumps(call.arguments)}
            delta = {
                "role": "assistant",
                "tool_calls": [{"index": 0, "id": call_id, "type": "function", "function": function}],
            }
        chunk = {"id": call_id, "object": "chat.completion.chunk", "created": 0, "model": "m"}
        return [
            {**chunk, "choices": [{"index": 0, "delta": delta, "finish_reason": None}]},
            {
                **chunk,
                "choices": [{"index": 0, "delta": {}, "finish_reason": "tool_calls" if call else "stop"}],
                "usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2},
            },
            "[DONE]",
        ]
