"""The shop's promotion, as its page runs it, and with a crowd and crashes."""

import re
import sqlite3
from collections import Counter
from contextlib import closing
from typing import Any
from urllib.parse import parse_qs, urlsplit

from programs import ROOT, Shell, block, eventually

PAGE = "docs/promotion.md"
SHOP = "python3 examples/python/shop.py"


def query(shell: Shell, sql: str) -> list[Any]:
    with closing(sqlite3.connect(shell.folder / "shop.db")) as db, db:
        return db.execute(sql).fetchall()


def write_orders(shell: Shell, purchases: dict[str, int]) -> None:
    """Every order is there twice, as from a till that retries."""
    lines = [f"{name},{name}-{n}\n" for name, count in purchases.items() for n in range(count)]
    (shell.folder / "orders.csv").write_text("".join(lines * 2))


def edit_prizes(shell: Shell, old: str, new: str) -> None:
    prizes = shell.folder / "examples/python/prizes.py"
    assert old in prizes.read_text()
    prizes.write_text(prizes.read_text().replace(old, new))


def test_the_forecast_is_as_the_page_shows_it(shell: Shell) -> None:
    shell.serve()
    assert shell.run(block(PAGE, "prizes.py")) in (ROOT / PAGE).read_text()
    assert "A hamper: reached 0 times" in shell.run("python3 examples/python/prizes.py 5:20000")


def test_the_forecast_counts_a_customers_later_games(shell: Shell) -> None:
    shell.serve()
    # In the long run, a customer finishes once in as many rolls as a game takes on average.
    game = shell.call("BoardService/AnalyzeBoard", settings={"board": {"preset": "classic"}})
    printed = shell.run("python3 examples/python/prizes.py 400:1000")
    (hampers,) = re.findall(r"A hamper: reached (\d+) ", printed)
    assert 0.95 < int(hampers) / (400 * 1000 / game["expectedTurns"]) < 1


def test_a_customers_link_shows_their_game_alone(shell: Shell) -> None:
    shell.serve()
    assert shell.run(block(PAGE, "shop.py buy")).count(" throws ") == 3
    link = parse_qs(urlsplit(shell.run(block(PAGE, "shop.py link")).strip()).fragment)
    game = shell.run(
        f"curl -sSf -H 'authorization: Bearer {link['watch'][0]}'"
        f""" --json '{{"game_id": "{link["game"][0]}"}}'"""
        " http://127.0.0.1:50051/snakeladder.v1.GameService/GetGame"
    )
    assert set(re.findall(r'"playerId":"(\w+)"', game)) == {"ann"}


def test_each_order_gets_one_roll_through_crashes_and_stock_runs_out(shell: Shell) -> None:
    server = shell.serve()
    # The first of these throws wins a croissant, and the seventh the hamper and the game.
    edit_prizes(shell, "seats=1", 'seats=1, dice={"script": [4, 6, 6, 2, 6, 6, 4]}')
    edit_prizes(shell, "cost=2, stock=10_000", "cost=2, stock=5")
    write_orders(shell, {"best": 22} | {f"customer{n}": 2 for n in range(400)})
    shell.run(f"{SHOP} open 30")
    first = shell.start(f"exec {SHOP} buy < orders.csv")
    first.until_printed(" throws ", times=100)
    first.kill()
    tills = [shell.start(f"exec {SHOP} buy < orders.csv") for _ in range(2)]
    eventually("the tills go on", lambda: any(" throws " in till.output() for till in tills))
    server.kill()
    shell.serve()
    for till in tills:
        till.finish()

    assert query(shell, "SELECT count(*), count(roll) FROM orders") == [(822, 822)]
    best = query(shell, "SELECT DISTINCT game FROM orders WHERE customer = 'best'")
    for kind in ["diceRolled", "rollsGranted"]:
        assert sorted(len(shell.recorded(game, kind)) for (game,) in best) == [1, 7, 7, 7]
    assert shell.run(block(PAGE, "shop.py audit")).startswith(
        "822 orders match the rolls of 404 games"
    )

    vouchers = shell.run(block(PAGE, "shop.py pay")).splitlines()
    assert Counter(voucher.split()[3] for voucher in vouchers) == {"croissant": 5, "hamper": 3}
    states = query(shell, "SELECT state, count(*) FROM prizes GROUP BY state")
    assert states == [("out of stock", 399), ("paid", 8)]
    assert shell.run(block(PAGE, "shop.py pay")) == ""


def test_the_audit_finds_a_prize_that_no_roll_won(shell: Shell) -> None:
    shell.serve()
    shell.run(block(PAGE, "shop.py buy"))
    query(shell, "INSERT INTO prizes VALUES (100, 'order-1002', 'owed')")
    audit = shell.start(block(PAGE, "shop.py audit"))
    audit.until_printed("the rolls of sale-2 do not match")
    assert audit.process.wait() == 1


def test_a_customer_is_paid_before_being_erased(shell: Shell) -> None:
    shell.serve()
    edit_prizes(shell, "seats=1", 'seats=1, dice={"script": [6]}')
    shell.run(block(PAGE, "shop.py buy"))
    # As after a crash between a roll and the shop's record of it.
    query(shell, "UPDATE orders SET roll = NULL WHERE customer = 'bob'")
    query(shell, "DELETE FROM prizes WHERE order_id = 'order-1002'")

    printed = shell.run(block(PAGE, "shop.py forget"))
    assert re.findall(r"^voucher .*", printed, re.M) == ["voucher order-1002/6: A coffee for bob"]
    assert [it["gameId"] for it in shell.call("GameService/ListGames")["games"]] == ["sale-1"]
    assert query(shell, "SELECT DISTINCT customer FROM orders ORDER BY 1") == [(None,), ("ann",)]
    assert shell.run(f"echo bob,order-1002 | {SHOP} buy") == ""
    assert shell.run(block(PAGE, "shop.py audit")).startswith("2 orders match")


def test_the_promotion_closes_on_its_date_and_its_dice_can_be_checked(shell: Shell) -> None:
    shell.serve()
    six_seconds = 6 / 86_400
    shell.run(f"{SHOP} open {six_seconds:f} && echo ann,order-1 | {SHOP} buy")
    eventually("it closes", lambda: shell.recorded("sale-1", "gameFinished"))
    late = shell.run(f"printf 'ann,order-2\\nbob,order-3\\n' | {SHOP} buy")
    assert late.count("no roll, since the game has finished") == 2

    shell.run("snakeladder export sale-1 > sale.json")
    assert shell.run("python3 examples/python/check_dice.py sale.json").startswith("1 throws")
