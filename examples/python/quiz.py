"""A times-table race for teams, which the service marks and the bell ends.

Usage: quiz.py SECONDS TEAM..., where SECONDS is the time until the bell.
"""

import os
import random
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import grpc

from client import Caller, say
from snakeladder.v1.game_pb2 import Player
from snakeladder.v1.game_service_pb2 import (
    AnswerQuestionRequest,
    CreateGameRequest,
    RollDiceRequest,
    SummarizeMarksRequest,
)
from snakeladder.v1.quiz_pb2 import Deck, Question
from snakeladder.v1.settings_pb2 import GameSettings, Rules

TIMES = {f"What is {a} times {b}?": a * b for a in range(2, 10) for b in range(2, 10)}
DECK = Deck(questions=[Question(text=text, answers=[str(it)]) for text, it in TIMES.items()])


def think(question: str) -> str:
    """Stands in for the pupils, who are right three times in four."""
    time.sleep(0.5)
    return str(TIMES[question] + (random.random() < 0.25))


def play(uid: str, team: str, seat_token: str) -> None:
    """A team's tablet. Its token can roll and answer, and cannot read the deck."""
    tablet = Caller(seat_token)
    try:
        while True:
            roll = RollDiceRequest(game_id=uid, player_id=team, request_id=str(uuid.uuid4()))
            rolled = tablet.call(tablet.games.RollDice, roll)
            if rolled.HasField("question"):
                answer = AnswerQuestionRequest(
                    game_id=uid,
                    player_id=team,
                    roll_number=rolled.question.roll_number,
                    answer=think(rolled.question.text),
                    request_id=roll.request_id,
                )
                marked = tablet.call(tablet.games.AnswerQuestion, answer)
                verdict = "Right!" if marked.resolved.passed else f"No, {marked.answers[0]}."
                say(f"{team}: {rolled.question.text} {answer.answer}. {verdict}")
    except grpc.RpcError as error:
        # The bell has rung, or a team has won.
        if error.code() != grpc.StatusCode.FAILED_PRECONDITION:
            raise


def main(seconds: float, teams: list[str]) -> None:
    teacher = Caller(os.environ.get("SNAKELADDER_KEY"))
    settings = GameSettings(rules=Rules(free_play=True), seats=len(teams))
    settings.clock.duration.FromTimedelta(timedelta(seconds=seconds))
    players = [Player(player_id=team) for team in teams]
    create = CreateGameRequest(
        settings=settings, deck=DECK, players=players, request_id=str(uuid.uuid4())
    )
    created = teacher.call(teacher.games.CreateGame, create)
    uid = created.game.uid
    say(f"game {uid}")

    with ThreadPoolExecutor(len(teams)) as tablets:
        list(tablets.map(lambda team: play(uid, team, created.seat_tokens[team]), teams))

    summary = teacher.call(teacher.games.SummarizeMarks, SummarizeMarksRequest(game_id=uid))
    for marks in summary.players:
        say(f"{marks.display_name} got {marks.passed} of {marks.answered}")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(float(sys.argv[1]), sys.argv[2:])
