"""Runs the relay of PyPI's nostr-sdk on loopback, until its input closes. Arguments: PORT FOLDER."""

import asyncio
import os
import sys

from nostr_sdk import LocalRelayBuilder, NostrLmdb, RateLimit
from nostr_sdk.nostr_sdk import uniffi_set_event_loop


async def main(port, folder):
    loop = asyncio.get_running_loop()
    uniffi_set_event_loop(loop)
    builder = LocalRelayBuilder().addr("127.0.0.1").port(int(port)).database(await NostrLmdb.open(folder))
    # By default it takes 60 events a minute, and a test plays faster.
    relay = builder.rate_limit(RateLimit(max_reqs=500, notes_per_minute=100_000)).build()
    await relay.run()
    print("listening", flush=True)
    await loop.run_in_executor(None, sys.stdin.read)
    os._exit(0)


asyncio.run(main(*sys.argv[1:]))
