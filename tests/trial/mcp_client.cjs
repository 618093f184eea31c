// @ts-check
// Calls every tool of `cordon mcp` with an official SDK's client, and prints each claim with whether it held.
// With a protocol version as the third argument, it takes the SDK that needs no handshake.
const { existsSync } = require("node:fs");
const [cordon, packages, pin] = process.argv.slice(2);
const load = require("node:module").createRequire(`${packages}/`);
const { Client } = load(pin ? "@modelcontextprotocol/client" : "@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = load(pin ? "@modelcontextprotocol/client/stdio" : "@modelcontextprotocol/sdk/client/stdio.js");

/** @typedef {{content: {text: string}[], isError: boolean, structuredContent: Record<string, any>}} ToolResult */

/** @type {[string, boolean, unknown][]} */
const claims = [];
const client = new Client({ name: "trial", version: "1" }, pin ? { versionNegotiation: { mode: { pin } } } : {});

/** @type {(name: string, args?: object, options?: object) => Promise<ToolResult>} */
const call = (name, args = {}, options = {}) =>
  pin ? client.callTool({ name, arguments: args }, options) : client.callTool({ name, arguments: args }, undefined, options);

/** @type {(claim: string, result: ToolResult, part: string, isError?: boolean) => void} */
const expect = (claim, result, part, isError = false) => {
  claims.push([claim, result.content[0].text.includes(part) && result.isError === isError, result]);
};

/** @returns {Promise<void>} */
async function main() {
  await client.connect(new StdioClientTransport({ command: cordon, args: ["mcp"] }));
  const names = (await client.listTools()).tools.map((/** @type {{name: string}} */ tool) => tool.name).join();
  claims.push(["it lists seven tools", names === "run,start,read,write,stop,changes,policy", names]);

  expect("policy describes the sandbox", await call("policy"), "always refused: `rm`");
  expect("run returns the output", await call("run", { command: "echo one; echo two >&2" }), "one\ntwo\n");
  expect("a block names its setting", await call("run", { command: "cat ~/.ssh/id_ed25519" }), "allowRead", true);
  expect("a refusal says so", await call("run", { command: "rm sub/keep.txt" }), "[refused", true);
  expect("long output is cut", await call("run", { command: "seq 500000" }), "bytes left out");

  /** @type {string[]} */
  const progress = [];
  const onprogress = (/** @type {{message: string}} */ note) => progress.push(note.message);
  expect("a command waits for approval", await call("run", { command: "mkdir approved" }, { onprogress }), "status 0");
  claims.push(["progress says that it waits", progress.some((line) => line.startsWith("cordon:")), progress]);

  const signal = AbortSignal.timeout(1000);
  await call("run", { command: "touch began; sleep 3; touch late" }, { signal }).catch(() => {});
  await call("run", { command: "sleep 4" });
  claims.push(["a cancelled command stops", existsSync("began") && !existsSync("late"), ""]);

  const { id } = (await call("start", { command: "cat" })).structuredContent;
  expect("write reaches the process", await call("write", { id, text: "héllo\n" }), "Wrote 7");
  expect("read returns its answer", await call("read", { id, wait_seconds: 30 }), "héllo\n\n[still running]");
  expect("stop ends it", await call("stop", { id }), "exit status 143");

  await call("start", { command: "sleep 600" });
  await client.close();
  console.log(JSON.stringify(claims));
}

main();
