### The game in a terminal: `snakeladder play` and `snakeladder watch`.
### Single letters such as q, signs such as + and /s, and flags such as --join are what the player types, and stay as they are.

## The last line of the screen. It has room for about 30 characters.

terminal-lobby = In the lobby
terminal-free-play = Free play
terminal-to-roll = { $name } to roll
terminal-to-answer = { $name } to answer
terminal-ask-verdict = Did { $name } answer rightly?
terminal-awaits-verdict = { $name } awaits a verdict
terminal-no-roll = { $name } has no roll in hand
terminal-reconnecting = Reconnecting… (q quits)
terminal-unsaved = This game is not saved.

## The time that is left, in short. It follows one of the messages above.

terminal-seconds-left = ({ $count } s)
terminal-minutes-left = ({ $count } min)
terminal-hours-left = ({ $count } h)
terminal-days-left =
    { $count ->
        [one] ({ $count } day)
       *[other] ({ $count } days)
    }

## What a key does, shown after the key. Up to five share a line, so keep each very short.

terminal-key-roll = roll
terminal-key-answer = answer
terminal-key-yes = yes
terminal-key-no = no
# Gives a player one roll.
terminal-key-grant = grant one
terminal-key-start = start now
terminal-key-undo = undo
terminal-key-scroll = scroll
terminal-key-save = save
terminal-key-quit = quit
terminal-key-save-and-quit = save and quit
terminal-key-quit-anyway = quit anyway
terminal-key-play-on = play on

## Headings over the players, of up to 19 characters.

terminal-heading-square = square
terminal-heading-chance = chance of winning

## Playing line by line.

# $id is the game's name.
terminal-game = Game { $id }
terminal-commands = Enter rolls; u undoes, o shows the chances of winning, b the board, s saves, q quits.
terminal-commands-in-question = Type your answer and press Enter; /s saves, /q quits.
terminal-no-command = { $typed } is no command.
terminal-grant-hint = { $name } has no roll in hand; + grants one.
terminal-unsaved-hint = This game is not saved. s saves it; q again quits.
terminal-unsaved-hint-in-question = This game is not saved. /s saves it; /q again quits.
# $chances is a list such as "Ann 49%, Bob 51%".
terminal-chances = Chances of winning: { $chances }.

## Questions.

terminal-question = For { $name }: { $question }
terminal-choose = Type a letter from { $first } to { $last }.
terminal-right = Right!
terminal-wrong = Not right. The answer is: { $answer }
terminal-paused =
    { $seconds ->
        [one] After a wrong answer, the next roll waits { $seconds } second.
       *[other] After a wrong answer, the next roll waits { $seconds } seconds.
    }
terminal-marks =
    { $answered ->
        [one] { $name } got { $passed } of { $answered } question right.
       *[other] { $name } got { $passed } of { $answered } questions right.
    }

## Joining and leaving.

terminal-waiting = Waiting for the start.
# A command follows on the next line.
terminal-invitation =
    { $count ->
        [one] Waiting for { $count } more, who can come in with:
       *[other] Waiting for { $count } more, who can come in with:
    }
terminal-lost-server = Lost the server; reconnecting.
terminal-reconnected = Reconnected.
terminal-goes-on = The game goes on. To come back, use --join { $id } and your name.
terminal-saved = Saved to { $file }.
terminal-saved-and-kept = Saved to { $file }. What was in it is kept as { $kept }.

## Something failed. $cause is in English.

terminal-not-saved = Not saved: { $cause }.
terminal-no-odds = No odds: { $cause }.
terminal-cannot-roll = Cannot roll: { $cause }.
terminal-cannot-judge = Cannot give the verdict: { $cause }.
terminal-cannot-ask = Cannot get the question: { $cause }.
terminal-cannot-answer = Cannot answer: { $cause }.
terminal-cannot-grant = Cannot grant a roll: { $cause }.
terminal-cannot-undo = Cannot undo: { $cause }.
terminal-cannot-start = Cannot start: { $cause }.

## Errors that end the command. Each follows "error:", and a cause may follow it, so none has a full stop.

terminal-cannot-save = cannot save to { $file }
terminal-cannot-resume = cannot resume { $file }
terminal-cannot-join = { $name } cannot join
terminal-join-needs-name = --join needs the name of whoever plays here
# $names is a list of the players who are in the game.
terminal-seated = seated: { $names }
terminal-nobody-seated = nobody is seated

## Names.

# The name of a player who gave none.
terminal-default-name = Player
