"""The checks that have been made."""

from __future__ import annotations

passed: list[str] = []
failed: list[str] = []


def check(claim: str, holds: object, evidence: object = "") -> None:
    print(f"  {'ok  ' if holds else 'FAIL'} {claim}" + ("" if holds else f"\n{evidence}"), flush=True)
    (passed if holds else failed).append(claim)
