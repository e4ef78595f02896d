"""Checks the dice of a finished game, with nothing but the standard library.

Usage: python3 check_dice.py RECORD, where RECORD is what `snakeladder export` printed.
It checks the commitment, the turn order and the faces. `snakeladder verify` checks the moves too.
"""

import hmac
import json
import sys
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from itertools import accumulate, count, islice
from pathlib import Path
from struct import pack, unpack
from typing import Any


def mix_of(texts: list[str]) -> bytes:
    parts = (pack(">I", len(text.encode())) + text.encode() for text in texts)
    return sha256(b"".join(parts)).digest()


def faces(secret: bytes, mix: bytes, seat: int, k: int, weights: list[int]) -> Iterator[int]:
    bounds, total = list(accumulate(weights)), sum(weights)
    for j in count():
        block = hmac.digest(secret, mix + pack(">III", seat, k, j), "sha256")
        for word in unpack(">8I", block):
            if word < 2**32 - 2**32 % total:
                yield bisect(bounds, word % total) + 1


def shuffled(secret: bytes, mix: bytes, players: list[str]) -> list[str]:
    """A Fisher-Yates shuffle, whose draws are the throws of a seat that nobody has."""
    order = list(players)
    for k in reversed(range(1, len(order))):
        other = next(faces(secret, mix, 2**32 - 1, k, [1] * (k + 1))) - 1
        order[k], order[other] = order[other], order[k]
    return order


def seated(events: list[Any]) -> dict[str, str]:
    """The entropy of each player who holds a seat after these events, in the order of joining."""
    entropy = {}
    for event in events:
        match event:
            case {"playerJoined": {"player": player}}:
                entropy[player["playerId"]] = player.get("entropy", "")
            case {"playerLeft": {"playerId": player}}:
                del entropy[player]
    return entropy


def main(path: str) -> None:
    events = json.loads(Path(path).read_bytes())["events"]

    def all_of(kind: str) -> list[Any]:
        return [event[kind] for event in events if kind in event]

    created, rolls = all_of("gameCreated")[0], all_of("diceRolled")
    secrets = [end["result"].get("diceSecret") for end in all_of("gameFinished")]
    if not any(secrets) or not rolls:
        sys.exit("nothing to check: the record has no dice secret, or no rolls")
    secret = bytes.fromhex(secrets[0])
    if sha256(secret).hexdigest() != created.get("diceCommitment"):
        sys.exit("the secret is not the one committed to when the game was created")

    start = next(place for place, event in enumerate(events) if "gameStarted" in event)
    started, entropy = events[start]["gameStarted"], seated(events[:start])
    texts = [text for player in entropy.items() for text in player]
    # An erasure records the mix, since it removes an id and entropy that the mix came from.
    mix = bytes.fromhex(started.get("mix", "")) or mix_of([*texts, started.get("entropy", "")])
    order = list(entropy)
    if created["settings"].get("randomOrder"):
        order = shuffled(secret, mix, order)
    if order != started.get("turnOrder", []):
        sys.exit("the turn order is not the one that the settings and the secret give")
    # In free play, latecomers take the next seats and add nothing to the mix.
    order += [
        it["playerJoined"]["player"]["playerId"] for it in events[start:] if "playerJoined" in it
    ]

    dice = created["settings"]["dice"]
    weights = dice.get("weights", [1] * dice["sides"])
    throws: Counter[int] = Counter()
    for roll in rolls:
        seat = order.index(roll["playerId"])
        throws[seat] += 1
        thrown = faces(secret, mix, seat, throws[seat], weights)
        if list(islice(thrown, len(roll["faces"]))) != roll["faces"]:
            sys.exit(f"roll {roll['rollNumber']} does not follow from the secret")
    print(f"{len(rolls)} throws follow from the commitment {created['diceCommitment']}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
