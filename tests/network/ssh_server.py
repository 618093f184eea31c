"""Serves git over ssh to anyone, on the given port. For the tests' own network namespace only."""

import asyncio
import subprocess
import sys

import asyncssh


class OpenServer(asyncssh.SSHServer):
    def begin_auth(self, username: str) -> bool:
        return False


async def run_command(process: asyncssh.SSHServerProcess) -> None:
    child = subprocess.Popen(["git", "shell", "-c", process.command], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    await process.redirect(stdin=child.stdin, stdout=child.stdout)
    await process.stdout.drain()
    process.exit(await asyncio.to_thread(child.wait))


async def main() -> None:
    key = asyncssh.generate_private_key("ssh-ed25519")
    server = await asyncssh.listen(
        "203.0.113.10",
        int(sys.argv[1]),
        server_factory=OpenServer,
        server_host_keys=[key],
        process_factory=run_command,
        encoding=None,
        gss_host=None,
    )
    await server.wait_closed()


asyncio.run(main())
