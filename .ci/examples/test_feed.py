"""The guide to the feed: its calls, its chat bot, and a webhook that a stock library verifies."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from programs import Shell, block, eventually

GUIDE = "docs/feed.md"
CHANNELS = [f"#room{number}" for number in range(20)]


def whole_feed(shell: Shell) -> list[Any]:
    entries: list[Any] = []
    page: dict[str, Any] = {"cursor": ""}
    while not page.get("caughtUp"):
        page = shell.call("FeedService/ReadFeed", cursor=page["cursor"], page_size=1000)
        entries += page.get("entries", [])
    return entries


def test_the_first_page_is_as_the_guide_shows_it(shell: Shell) -> None:
    shell.serve()
    (entry,) = json.loads(shell.run(block(GUIDE, "/ReadFeed")))["entries"]
    assert (entry["gameId"], entry["text"]) == ("followed", "The game is created.")


def test_the_chat_bot_announces_every_event_through_its_own_restarts(shell: Shell) -> None:
    shell.serve()
    shell.run(block("docs/clients.md", "npm ci"))
    messages = ["ann: !play", "bob: !join", "ann: !start", "eve: !roll"]
    chat = [f"{channel} {message}\n" for message in messages for channel in CHANNELS]
    (shell.folder / "chat").write_text("".join(chat))
    shell.variables["TURN_TIME"] = "0.1s"
    start = block(GUIDE, "chatbot")

    runs = [shell.start(f"exec < chat\n{start}")]
    runs[0].until_printed(" eve: ", times=len(CHANNELS))
    runs[0].kill()
    runs.append(shell.start(start))
    runs[1].until_printed("rolls")
    runs[1].kill()
    runs.append(shell.start(start))

    def announced() -> list[str]:
        printed = "".join(run.output() for run in runs)
        lines = re.findall(r"^#\S+ \[\d+\] .*", printed, re.M)
        return list(dict.fromkeys(line.split(" 🎲 ")[0] for line in lines))

    eventually("every game ends", lambda: sum(" wins" in x for x in announced()) == len(CHANNELS))
    assert announced() == [
        "{labels[channel]} [{event[sequence]}] {text}".format(**entry)
        for entry in whole_feed(shell)
    ]
    assert "The game is created" not in runs[2].output()


def test_a_chat_bot_that_is_behind_shows_each_move_and_says_who_is_next(shell: Shell) -> None:
    shell.serve()
    shell.run(block("docs/clients.md", "npm ci"))
    (shell.folder / "examples/typescript/chatbot.cursor").write_text("")
    shell.call(
        "GameService/CreateGame",
        game_id="past",
        labels={"app": "chatbot", "channel": "#red"},
        players=[{"player_id": f"u{n}", "display_name": it} for n, it in enumerate(["Ann", "Bob"])],
        settings={"dice": {"script": [1, 4]}},
    )
    pictures = []
    for player in ["u0", "u1"]:
        shell.call("GameService/RollDice", game_id="past", player_id=player)
        pictures.append("\n".join(shell.call("BoardService/RenderBoard", game_id="past")["lines"]))
    shell.call("GameService/CancelGame", game_id="past")

    (shell.folder / "chat").write_text("#blue eva: !play es\n")
    bot = shell.start(f"exec < chat\n{block(GUIDE, 'chatbot')}")
    bot.until_printed("#blue [1]")
    assert f"Ann climbs a ladder to 38. 🎲 Bob\n#red \n{pictures[0]}\n" in bot.output()
    assert f"Bob climbs a ladder to 14. 🎲 Ann\n#red \n{pictures[1]}\n" in bot.output()
    (game,) = shell.call("GameService/ListGames", labels={"channel": "#blue"})["games"]
    assert game["settings"]["language"] == "es"


def test_the_standard_library_verifies_a_webhook(shell: Shell) -> None:
    posts: list[tuple[bytes, dict[str, str]]] = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            posts.append((self.rfile.read(int(self.headers["content-length"])), dict(self.headers)))
            self.send_response(204)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as receiver:
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        commands = block(GUIDE, "--webhooks").replace(":8000", f":{receiver.server_port}")
        shell.start(commands).until_printed("listening")
        shell.run(block(GUIDE, "/ReadFeed").replace('"ann"', '"Zoë"'))
        eventually("the webhook is sent", lambda: posts)
        receiver.shutdown()

    (body, headers), secret = posts[0], (shell.folder / "webhooks.txt").read_text().split()[2]
    assert Webhook(secret).verify(body, headers)["entries"] == whole_feed(shell)
    with pytest.raises(WebhookVerificationError):
        Webhook(secret).verify(body + b" ", headers)
