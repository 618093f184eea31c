"""What it costs to mask the project's secrets in an agent's output."""

import base64
import random
import shlex
from functools import partial

from measure import Bench, Home, medians, report
from work import SOURCES

MEGABYTES = 20


def home_with_secrets(bench: Bench) -> Home:
    """Twenty secrets. One has the shortest length, which makes the search slowest."""
    home = bench.home()
    home.settings({"guard": {"mode": "off"}})
    draw = random.Random(1)
    values = [base64.urlsafe_b64encode(draw.randbytes(size)).decode() for size in range(6, 66, 3)]
    home.write("work/.env", "".join(f"SERVICE{number}_TOKEN={value}\n" for number, value in enumerate(values)))
    return home


def masking(bench: Bench) -> None:
    """With 2>&1, a person's output passes through Cordon too, but unmasked."""
    home = home_with_secrets(bench)
    text = "".join(file.read_text() for file in sorted(SOURCES.glob("core/*/*.cpp"))).encode()
    size = MEGABYTES * 10**6
    (home.work / "text").write_bytes((text * (size // len(text) + 1))[:size])
    script = "cat" + " text" * (1000 // MEGABYTES)

    def gigabyte(options: str) -> float:
        line = f"{shlex.quote(bench.cordon)} run {options} -c '{script}' 2>&1 | wc -c"
        return home.time(["bash", "-c", line], b"1000000000")

    report(medians({"1 GB, masked": partial(gigabyte, "--agent claude"), "unmasked": partial(gigabyte, "")}, 7), "unmasked")

    large = home_with_secrets(bench)
    large.add_files(100_000)
    person, agent = ([bench.cordon, "run", *options, "-c", "cat .env"] for options in ([], ["--agent", "claude"]))
    report(medians({"a person's cat .env": partial(home.time, person, b"SERVICE0"),
                    "an agent's": partial(home.time, agent, b"cordon-masked"),
                    "an agent's, with 100,000 files": partial(large.time, agent, b"cordon-masked")}, 31), "a person's cat .env")
