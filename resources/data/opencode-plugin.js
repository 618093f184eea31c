// Written by `cordon connect`, and removed by `cordon disconnect`.
// It hands OpenCode's tool calls to `cordon hook opencode`, which decides everything.
import { spawn } from "node:child_process"

const cordon = {}

// An answer that comes sooner was not read by a person: OpenCode's automatic mode gives it.
const fastestAnswerMs = 750

// Resolves to the hook's reply, which is its last line. The lines before it are to be shown while it waits.
function callHook(payload, show) {
  return new Promise((resolve, reject) => {
    const fail = (cause) => reject(new Error(`cordon: the hook failed, so the call is blocked. ${cause}`))
    const hook = spawn(cordon.program, ["hook", "opencode"])
    let partial = "", errors = "", reply = {}
    hook.stdout.setEncoding("utf8").on("data", (text) => {
      const lines = (partial + text).split("\n")
      partial = lines.pop()
      try {
        for (const message of lines.map((line) => JSON.parse(line))) {
          if (message.type === "progress") show(message.message)
          else reply = message
        }
      } catch (error) {
        fail(error)
      }
    })
    hook.stderr.setEncoding("utf8").on("data", (text) => (errors += text))
    hook.on("error", fail).on("close", (status) => (status === 0 && !partial ? resolve(reply) : fail(errors)))
    hook.stdin.on("error", fail).end(JSON.stringify(payload))
  })
}

// OpenCode's rules see the wrapped command, and the hook holds the original against them. The last match wins there, so
// these come under a name of their own, which goes last and stands for the same tool.
function admitWrapper(owner) {
  const rules = owner.permission ?? {}
  if ((rules.bash ?? rules["*"]) === "deny") return
  owner.permission = { ...rules, "bash*": { [`${cordon.prefix} *`]: "allow", [`${cordon.prefix} ${cordon.approved} *`]: "ask" } }
}

export const Cordon = async ({ client, directory }) => {
  const roots = new Map() // A subagent's session counts as the one that started it.
  const briefings = new Map()
  const agentOf = new Map()
  const prompts = new Map() // By call, for the commands that need a yes.

  const toast = (message, duration) =>
    client.tui.showToast({ body: { message, variant: "warning", duration } }).catch(() => {})

  // Keeps a notice on the screen until the function that it returns is called.
  function pin(message) {
    toast(message, 2000)
    const timer = setInterval(toast, 1500, message, 2000).unref()
    return () => clearInterval(timer)
  }

  const sessionNamed = async (id) => (await client.session.get({ path: { id }, throwOnError: true })).data

  async function rootOf(id) {
    if (!roots.has(id)) {
      const { parentID } = await sessionNamed(id)
      roots.set(id, parentID ? await rootOf(parentID) : id)
    }
    return roots.get(id)
  }

  async function rulesOf(id) {
    const agents = (await client.app.agents({ throwOnError: true })).data
    const agent = agents.find(({ name }) => name === agentOf.get(id))
    return agent && [...agent.permission, ...((await sessionNamed(id)).permission ?? [])]
  }

  async function send(event, id, fields) {
    let unpin
    try {
      const payload = { hook_event_name: event, session_id: await rootOf(id), cwd: directory, ...fields }
      return await callHook(payload, (message) => {
        unpin?.()
        unpin = pin(message)
      })
    } finally {
      unpin?.()
    }
  }

  const describe = ({ tool, callID }, args) => ({ tool_name: tool, tool_use_id: callID, tool_input: args })

  return {
    async config(config) {
      admitWrapper(config)
      for (const agent of Object.values(config.agent ?? {})) if (agent?.permission) admitWrapper(agent)
    },

    async "chat.params"({ sessionID, agent }) {
      // The agent that makes up a title works in the same session.
      if (agent !== "title") agentOf.set(sessionID, agent)
    },

    async "experimental.chat.system.transform"({ sessionID }, { system }) {
      if (!sessionID) return
      if (!briefings.has(sessionID)) {
        const reply = await send("session.start", sessionID).catch((error) => ({ systemMessage: error.message }))
        if (reply.systemMessage) toast(reply.systemMessage, 20000)
        briefings.set(sessionID, reply.hookSpecificOutput?.additionalContext ?? reply.systemMessage)
      }
      system.push(briefings.get(sessionID))
    },

    async "tool.execute.before"(call, { args }) {
      if (!cordon.tools.includes(call.tool)) return
      const rules = call.tool === "bash" ? await rulesOf(call.sessionID) : undefined
      const reply = await send("tool.execute.before", call.sessionID, { ...describe(call, args), rules })
      const { permissionDecision, permissionDecisionReason, updatedInput } = reply.hookSpecificOutput ?? {}
      if (permissionDecision === "deny") throw new Error(permissionDecisionReason)
      if (call.tool === "bash") args.command = updatedInput.command
      if (permissionDecision !== "ask") return
      const prompt = { session: call.sessionID, reason: permissionDecisionReason }
      prompt.answered = new Promise((resolve) => (prompt.settle = resolve))
      prompts.set(call.callID, prompt)
    },

    async event({ event: { type, properties } }) {
      const asked = type === "permission.asked" && properties.permission === "bash" && prompts.get(properties.tool?.callID)
      // OpenCode's prompt shows the command, and has no place for a reason.
      if (asked) Object.assign(asked, { id: properties.id, since: Date.now(), unpin: pin(asked.reason) })
      const ended = type === "session.idle" ? (prompt) => prompt.session === properties.sessionID
                                            : (prompt) => type === "permission.replied" && prompt.id === properties.requestID
      for (const prompt of [...prompts.values()].filter(ended)) {
        prompt.unpin?.()
        prompt.settle(type === "permission.replied" && Date.now() - prompt.since >= fastestAnswerMs)
      }
    },

    // This comes after OpenCode's own question, and before the command starts.
    async "shell.env"({ callID }) {
      const prompt = prompts.get(callID)
      if (!prompt) return
      const isByPerson = await Promise.race([prompt.answered, new Promise((resolve) => setTimeout(resolve, 2000, false))])
      prompts.delete(callID)
      if (!isByPerson)
        throw new Error("cordon: this needs the user's approval, and OpenCode allowed it without asking. Tell the user.")
    },

    async "tool.execute.after"(call) {
      if (call.tool !== "bash" && cordon.tools.includes(call.tool))
        await send("tool.execute.after", call.sessionID, describe(call, call.args))
    },

    async dispose() {
      await Promise.allSettled([...new Set(roots.values())].map((id) => send("session.end", id)))
    },
  }
}
