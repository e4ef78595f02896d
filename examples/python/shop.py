"""A shop's promotion: each order earns a roll in the customer's own game, and some squares pay.

Usage: shop.py open DAYS         starts it, to close so many days from now
       shop.py buy               makes a roll for each line CUSTOMER,ORDER of its input
       shop.py link CUSTOMER     the address at which a customer sees their board
       shop.py pay               hands out the prizes that are owed
       shop.py audit             checks each order against the service's record of its roll
       shop.py forget CUSTOMER   pays a customer what is owed, and then erases them
Any of them can be killed and run again. The shop's own records are in shop.db.
"""

import csv
import os
import sqlite3
import sys
import time
from collections.abc import Iterable
from typing import NamedTuple

import grpc

from client import SERVER, Caller, may_pass, say
from prizes import PRIZES, settings
from snakeladder.v1.events_pb2 import STEP_KIND_NOTE, DiceRolled
from snakeladder.v1.game_pb2 import Player
from snakeladder.v1.game_service_pb2 import (
    ACCESS_WATCH,
    BatchCommand,
    BatchRequest,
    CreateGameRequest,
    ErasePlayerRequest,
    ExportGameRequest,
    GrantRollsRequest,
    IssueGameTokenRequest,
    RollDiceRequest,
    RollDiceResponse,
)

# An order takes three of a batch's 1,000 commands.
ORDERS_IN_BATCH = 333
TABLES = """
    CREATE TABLE IF NOT EXISTS promotion (id INTEGER PRIMARY KEY, closes INTEGER);
    CREATE TABLE IF NOT EXISTS orders (
        number INTEGER PRIMARY KEY, id TEXT UNIQUE, customer TEXT,
        game TEXT, roll INTEGER, square INTEGER, ended_game INTEGER, refusal TEXT
    );
    CREATE INDEX IF NOT EXISTS by_customer ON orders (customer);
    CREATE INDEX IF NOT EXISTS waiting ON orders (customer) WHERE roll IS NULL AND refusal IS NULL;
    CREATE TABLE IF NOT EXISTS prizes (
        square INTEGER, order_id TEXT, state TEXT, PRIMARY KEY (square, order_id)
    );
"""
# Each customer's first order that waits, and the game that it goes to: the one that they are in,
# or else a new one, which takes the order's number.
NEXT_ORDERS = """
    SELECT id, customer, coalesce(
        (SELECT iif(ended_game, NULL, game) FROM orders
         WHERE customer = next.customer AND roll IS NOT NULL ORDER BY number DESC LIMIT 1),
        'sale-' || first
    )
    FROM (SELECT min(number) AS first, id, customer FROM orders
          WHERE roll IS NULL AND refusal IS NULL GROUP BY customer LIMIT ?) AS next
"""

service = Caller(os.environ.get("SNAKELADDER_KEY"))
db = sqlite3.connect("shop.db", timeout=60)


class Order(NamedTuple):
    id: str
    customer: str
    game: str


def open_for(days: float) -> None:
    with db:
        db.execute(
            "INSERT OR IGNORE INTO promotion VALUES (1, ?)", [int(time.time() + days * 86400)]
        )
    say(f"open until {time.ctime(closing_time())}")


def closing_time() -> int:
    (closes,) = db.execute("SELECT max(closes) FROM promotion").fetchone()
    return int(closes or sys.exit("the promotion has not been opened"))


def buy(lines: Iterable[str]) -> None:
    orders = [[cell.strip() for cell in row] for row in csv.reader(lines) if row]
    for order in orders:
        if len(order) != 2 or not all(order):
            sys.exit(f"{','.join(order)!r} is not CUSTOMER,ORDER, so no order was taken")
    with db:
        db.executemany("INSERT OR IGNORE INTO orders (customer, id) VALUES (?, ?)", orders)
    play_waiting_orders()


def commands(order: Order, closes: int) -> list[BatchCommand]:
    """With these request ids, a repeat makes no second game, grant or roll."""
    game, players = order.game, [Player(player_id=order.customer)]
    create = CreateGameRequest(game_id=game, settings=settings(), players=players, request_id=game)
    create.settings.clock.end_time.FromSeconds(closes)
    grant = GrantRollsRequest(game_id=game, player_id=order.customer, request_id=order.id)
    roll = RollDiceRequest(game_id=game, player_id=order.customer, request_id=order.id)
    return [
        BatchCommand(create_game=create),
        BatchCommand(grant_rolls=grant),
        BatchCommand(roll_dice=roll),
    ]


def play_waiting_orders() -> None:
    closes = closing_time()
    while orders := [Order(*row) for row in db.execute(NEXT_ORDERS, [ORDERS_IN_BATCH])]:
        batch = BatchRequest(commands=[it for order in orders for it in commands(order, closes)])
        results = service.call(service.games.Batch, batch).results
        with db:
            for place, order in enumerate(orders):
                own = results[3 * place : 3 * place + 3]
                if own[-1].HasField("roll_dice"):
                    record(order, own[-1].roll_dice)
                elif not any(map(may_pass, own)):
                    refusal = next(it.failure.message for it in own if it.HasField("failure"))
                    db.execute("UPDATE orders SET refusal = ? WHERE id = ?", [refusal, order.id])
                    say(f"{order.id}: no roll, since {refusal}")
        if any(map(may_pass, results)):
            time.sleep(0.5)


def prize_squares(roll: DiceRolled) -> list[int]:
    return [step.to_square for step in roll.steps if step.kind == STEP_KIND_NOTE]


def record(order: Order, rolled: RollDiceResponse) -> None:
    """An order's roll and its prizes are stored in one transaction, and only once."""
    roll = rolled.roll
    if not db.execute(
        "UPDATE orders SET game = ?, roll = ?, square = ?, ended_game = ?"
        " WHERE id = ? AND roll IS NULL",
        [order.game, roll.roll_number, roll.to_square, rolled.HasField("result"), order.id],
    ).rowcount:
        return
    say(f"{order.id}: {order.customer} throws {roll.faces[0]} and is on {roll.to_square}")
    for square in prize_squares(roll):
        (reached,) = db.execute("SELECT count(*) FROM prizes WHERE square = ?", [square]).fetchone()
        state = "owed" if reached < PRIZES[square].stock else "out of stock"
        db.execute("INSERT INTO prizes VALUES (?, ?, ?)", [square, order.id, state])
        say(f"{order.id}: {PRIZES[square].name} is {state}")


def link(customer: str) -> None:
    latest = "SELECT game FROM orders WHERE customer = ? AND roll ORDER BY number DESC"
    (game,) = db.execute(latest, [customer]).fetchone() or sys.exit(f"{customer} has no game")
    request = IssueGameTokenRequest(game_id=game, access=ACCESS_WATCH)
    token = service.call(service.games.IssueGameToken, request).token
    say(f"http://{SERVER}/#game={game}&watch={token}")


def pay(only: str | None = None) -> None:
    owed = """SELECT prizes.square, id, customer FROM prizes JOIN orders ON id = order_id
              WHERE state = 'owed' AND customer = coalesce(?, customer) ORDER BY number"""
    for square, order, customer in db.execute(owed, [only]).fetchall():
        # A real shop sends a voucher here, under a key that makes a repeat harmless: this one.
        say(f"voucher {order}/{square}: {PRIZES[square].name} for {customer}")
        with db:
            paid = "UPDATE prizes SET state = 'paid' WHERE square = ? AND order_id = ?"
            db.execute(paid, [square, order])


def audit() -> None:
    """Each roll must have one order, which has the roll's square and its prizes."""
    play_waiting_orders()
    played = "SELECT game, roll, square, id FROM orders WHERE roll AND customer IS NOT NULL"
    won: dict[str, list[int]] = {}
    for square, order in db.execute("SELECT square, order_id FROM prizes ORDER BY rowid"):
        won.setdefault(order, []).append(square)
    ours: dict[str, list[tuple[int, int, list[int]]]] = {}
    for game, roll, square, order in db.execute(f"{played} ORDER BY number"):
        ours.setdefault(game, []).append((roll, square, won.get(order, [])))
    for game, orders in ours.items():
        saved = service.call(service.games.ExportGame, ExportGameRequest(game_id=game)).record
        rolls = [event.dice_rolled for event in saved.events if event.HasField("dice_rolled")]
        if orders != [(it.roll_number, it.to_square, prize_squares(it)) for it in rolls]:
            sys.exit(f"the rolls of {game} do not match its orders")
    say(f"{sum(map(len, ours.values()))} orders match the rolls of {len(ours)} games")


def forget(customer: str) -> None:
    # An erasure deletes the customer's games, and with them any roll that is not yet recorded here.
    play_waiting_orders()
    pay(customer)
    while not service.call(service.games.ErasePlayer, ErasePlayerRequest(player_id=customer)).done:
        pass
    # The orders stay, so that none earns a second roll and the stock still counts their prizes.
    with db:
        db.execute("UPDATE orders SET customer = NULL WHERE customer = ?", [customer])
    say(f"{customer} is forgotten")


def main(words: list[str]) -> None:
    db.executescript(TABLES)
    match words:
        case ["open", days]:
            open_for(float(days))
        case ["buy"]:
            buy(sys.stdin)
        case ["link", customer]:
            link(customer)
        case ["pay"]:
            pay()
        case ["audit"]:
            audit()
        case ["forget", customer]:
            forget(customer)
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except grpc.RpcError as refusal:
        sys.exit(refusal.details())
