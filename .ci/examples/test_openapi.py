"""Schemathesis sends requests within and beyond the OpenAPI document, and checks each reply."""

import json
from base64 import b64encode
from functools import partial
from typing import Any

from programs import Shell

SCHEMATHESIS = """schemathesis run openapi.json --url http://127.0.0.1:50051 --no-color
    --phases examples,fuzzing --seed 1 --max-examples 10 --no-shrink --generation-database none
    --suppress-health-check all --report har --report-har-path calls.har
    --checks not_a_server_error,status_code_conformance,content_type_conformance
    --checks response_headers_conformance,response_schema_conformance""".replace("\n", "")

PLAYERS = [{"playerId": "ann"}, {"playerId": "bob"}]
DECK = {"questions": [{"text": "2 + 2?", "answers": ["4"]}]}

# For each method that acts on a game, the stage at which it succeeds, and its other fields.
ON_A_GAME: dict[str, tuple[str, dict[str, Any]]] = {
    "AcceptAnswer": ("finished", {"rollNumber": 1}),
    "AnswerQuestion": ("asking", {"playerId": "ann", "rollNumber": 1, "answer": "4"}),
    "CancelGame": ("lobby", {}),
    "DeleteGame": ("finished", {}),
    "EndGame": ("running", {}),
    "ExportGame": ("finished", {"withText": True}),
    "ExportMarks": ("finished", {}),
    "GetGame": ("asking", {"withInstructions": True}),
    "GetMarks": ("finished", {}),
    "GetNextGame": ("finished", {}),
    "GetOdds": ("running", {}),
    "GetQuestion": ("asking", {"playerId": "ann"}),
    "GrantRolls": ("earning", {"playerId": "ann"}),
    "IssueGameToken": ("lobby", {"access": "ACCESS_JOIN", "withCode": True}),
    "IssueSeatToken": ("running", {"playerId": "ann"}),
    "JoinGame": ("lobby", {"player": {"playerId": "cy"}}),
    "LeaveGame": ("running", {"playerId": "ann"}),
    "PlayAgain": ("finished", {}),
    "RenderBoard": ("running", {"format": "RENDER_FORMAT_PNG", "width": 200}),
    "ResolveChallenge": ("asking", {"playerId": "ann", "passed": True}),
    "RevokeGameTokens": ("lobby", {"access": "ACCESS_JOIN"}),
    "RollDice": ("running", {"playerId": "bob"}),
    "SkipTurn": ("running", {"playerId": "bob"}),
    "StartGame": ("lobby", {}),
    "SummarizeMarks": ("finished", {}),
    "UndoRoll": ("running", {}),
}


def create_games(shell: Shell, prefix: str) -> dict[str, str]:
    """One at each stage of a game's life. Gives their ids."""

    def create(stage: str, **request: object) -> str:
        shell.call("GameService/CreateGame", gameId=f"{prefix}-{stage}", players=PLAYERS, **request)
        return f"{prefix}-{stage}"

    games = {
        "lobby": create("lobby", settings={"seats": 4}),
        "earning": create("earning", settings={"rules": {"earnedRolls": True}}),
        "running": create("running", settings={"rules": {"allowUndo": True}}),
        "asking": create("asking", deck=DECK),
        "finished": create("finished", deck=DECK),
    }
    for stage in ["running", "asking", "finished"]:
        shell.call("GameService/RollDice", gameId=games[stage], playerId="ann")
    finished = partial(shell.call, gameId=games["finished"])
    finished("GameService/AnswerQuestion", playerId="ann", rollNumber=1, answer="5")
    finished("GameService/EndGame")
    return games


def other_examples(shell: Shell) -> dict[str, dict[str, Any]]:
    """A request that succeeds, for each of the other methods."""
    games = create_games(shell, "other")
    invitation = {"gameId": games["lobby"], "access": "ACCESS_JOIN", "withCode": True}
    rolls = [{"rollDice": {"gameId": games["running"], "playerId": "bob"}}] * 2
    return {
        "AnalyzeBoard": {"withinTurns": 5},
        "Batch": {"commands": rolls},
        "CreateGame": {"players": PLAYERS, "deck": DECK, "labels": {"class": "5b"}},
        "ErasePlayer": {"playerId": "eve"},
        "FindGame": {"player": {"playerId": "eve"}},
        "GenerateBoard": {"squares": 30, "snakes": 2, "ladders": 2, "targetExpectedTurns": 12},
        "GetLeaderboard": {"leaderboard": "weekly"},
        "ImportGame": shell.call("GameService/ExportGame", gameId=games["finished"]),
        "ListGames": {"pageSize": 5},
        "ListPresets": {},
        "ReadBoard": {"file": b64encode(b"from,to\n3,20\n18,4\n").decode()},
        "ReadDeck": {"file": b64encode(b"Question,Answer\n2 + 2?,4\n").decode()},
        "ReadFeed": {"wait": "0s"},
        "RedeemJoinCode": {
            "joinCode": shell.call("GameService/IssueGameToken", **invitation)["joinCode"]
        },
    }


def tighten(shell: Shell, document: dict[str, Any]) -> None:
    """A reply may have no field that is not described, and most requests name what exists."""
    schemas, examples = document["components"]["schemas"], other_examples(shell)
    for schema in schemas.values():
        if schema["type"] == "object":
            schema["additionalProperties"] = False
    for method, (stage, others) in ON_A_GAME.items():
        games, request = create_games(shell, method), schemas[f"{method}Request"]
        examples[method] = {"gameId": games[stage], **others}
        known = {"gameId": list(games.values()), "playerId": ["ann", "bob"]}
        request["required"] = [name for name in known if name in examples[method]]
        for name in request["required"]:
            request["properties"][name]["enum"] = known[name]
    for path in document["paths"].values():
        body = path["post"]["requestBody"]["content"]["application/json"]
        body["example"] = examples[path["post"]["operationId"]]
    # Erasing Ann would end the other calls' games, and a long wait would only hold up the run.
    schemas["ErasePlayerRequest"]["properties"]["playerId"]["enum"] = ["eve", "nobody"]
    schemas["ReadFeedRequest"]["properties"]["wait"]["enum"] = ["0s", "0.01s", "31s"]


def test_no_reply_is_a_server_error_or_departs_from_the_document(shell: Shell) -> None:
    shell.serve()
    document = json.loads(shell.run("curl -sSf http://127.0.0.1:50051/openapi.json"))
    tighten(shell, document)
    (shell.folder / "openapi.json").write_text(json.dumps(document))
    shell.run(SCHEMATHESIS)

    calls = json.loads((shell.folder / "calls.har").read_text())["log"]["entries"]
    answered = {it["request"]["url"] for it in calls if it["response"]["status"] == 200}
    assert answered == {f"http://{shell.address}{path}" for path in document["paths"]}
