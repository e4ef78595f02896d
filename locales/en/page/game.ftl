## Dialogs.

game-close = Close
# Leaves a question such as "End the game now?" without doing it.
game-go-back = Go back

## A game's page, and the buttons at its top.

game-heading = A game of Snakes and Ladders
game-reconnecting = Reconnecting… The game is safe on the server.
game-invite = Invite
game-invite-title = Invite the players
# Switches to the view for a projector.
game-projector = Big screen
game-sound = Sound

## The card under the board. A phone has little room here, so keep these short.

turn-label = The turn
# The browser's tab, while the game waits for this device.
turn-title = Your turn! Snakes and Ladders
turn-yours = Your turn, { $name }!
turn-theirs = { $name }’s turn
# In a race, where everyone rolls at once.
turn-go = Go, { $name }!
# The button that throws the dice.
turn-roll = Roll
turn-roll-for = Roll for { $name }
# On that button after a wrong answer. $time is like 0:05.
turn-wait = Wait { $time }
turn-no-throw = No throw yet
# $faces is like "3" or "3 and 5".
turn-throw = The latest throw: { $faces }
turn-again = Roll again!
turn-at-start = At the start.
turn-square = On square { $square } of { $squares }.
turn-rolls-left =
    { $count ->
        [one] { $count } roll left.
       *[other] { $count } rolls left.
    }
turn-no-rolls = No rolls left. The host can give more.
turn-question-waiting = A question is waiting.
# $place is common-ordinal, like "2nd".
turn-placed = You came { $place }!
turn-watch = Stay and watch the others.
# For homework.
turn-done = You have finished, and can close this page.
turn-race = The race is on!
turn-race-empty = Waiting for the first player.
turn-nobody-moved = Nobody has moved yet.
turn-lead = { $name } is in the lead.
turn-first = { $name } got there first.
turn-all-finished = Everyone has finished!
# "End now" is the button host-end.
turn-end-it = Press “End now” to show the podium.
# For homework, on the teacher's screen.
turn-own-time = Everyone plays in their own time
turn-finishers =
    { $count ->
        [one] { $count } of { $total } has finished.
       *[other] { $count } of { $total } have finished.
    }
# $time is like 0:25, or "3 hours".
turn-clock = { $time } for this turn
turn-game-clock = Game ends in { $time }
# $date is a day and a time.
turn-open-until = Open until { $date }

## Notes on squares, and questions that the host judges.

notes-title = For { $name }, on square { $square }
notes-dismiss = Got it
questions-title = A question for { $name }
# In place of a question that is not written down.
questions-spoken = The host will ask it.
# The host's two verdicts on an answer.
questions-right = Right
questions-wrong = Not this time
questions-tell-host = Tell the host your answer.
questions-host-decides = The host decides.
questions-more =
    { $count ->
        [one] { $count } more question is waiting.
       *[other] { $count } more questions are waiting.
    }
# A button that shows the scores of a quiz.
questions-marks = Marks

## The host's controls. The host is whoever runs the game, such as a teacher.

host-title = You are the host
host-hint = For one player, choose them in the list.
host-grant-everyone = A roll for everyone
host-grant =
    { $count ->
        [one] Give { $count } roll
       *[other] Give { $count } rolls
    }
host-undo = Undo
host-skip = Skip turn
host-players = Players
host-end = End now
host-end-ask = End the game now?
host-end-leader = Whoever is furthest ahead wins.
host-end-places = Those who have finished keep their places.
host-end-open-questions =
    { $count ->
        [one] { $count } question is still unmarked. If you end now, that roll does not count.
       *[other] { $count } questions are still unmarked. If you end now, those rolls do not count.
    }
host-end-confirm = End the game
host-player-done = This player’s game is over.
# Gives a link that takes a player's seat to a different phone or computer.
host-move = Move to another device
host-remove = Remove from the game
host-remove-ask = Remove { $name }?
host-remove-cost = Their piece and their name leave the board.
host-remove-confirm = Remove

## The list of players.

players-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
players-none = Nobody has joined yet
players-more =
    { $count ->
        [one] And { $count } more player.
       *[other] And { $count } more players.
    }
players-show-all = Show all
players-show-fewer = Show fewer
# A button that shows each player's chance of winning.
players-chances = Chances
players-about-chances = A percentage is the chance of winning.
players-no-chances = This game is too large to work out the chances.
# A small tag beside the reader's own name.
players-you = you

## What a screen reader says after a player's name.

players-square = on square { $square }
players-shield = has a shield
players-misses = misses a turn
players-question = has a question
players-rolls =
    { $count ->
        [one] { $count } roll
       *[other] { $count } rolls
    }
# $share is like 40%.
players-chance = { $share } to win

## The list of what has happened.

log-title = What happened
log-label = What happened, latest first
log-left = A player has left.

## The end of a game.

ending-winner = { $name } wins!
ending-cancelled = The game was called off
ending-won = First to the top!
ending-others-left = Everyone else has left.
ending-roll-limit = Furthest ahead when the rolls ran out.
ending-stopped = Furthest ahead when the host ended the game.
ending-time-up = Furthest ahead when the time ran out.
ending-tie = It was a tie! The top step goes by the order of play.
ending-open-questions = A roll whose question was still open does not count.
# $place is common-ordinal, like "2nd".
ending-place = You came { $place }. Well played!
ending-again = Play again
ending-new = New game
ending-stay = If the host plays again, stay here and you will be in that game too.

## The help.

help-title = How to play
help-squares = The board, square by square
help-leave-as = Leave the game as { $name }
help-leave-ask = Leave the game?
help-leave-cost = Your piece leaves the board.
help-leave = Leave

## Checking the dice. The record is a file with every move of the game.

trust-title = Are the dice fair?
trust-passed = The dice were fair ✓
trust-failed = The dice failed their check
trust-sealed = Every throw follows from a secret that was sealed before play. It is shown at the end, so that anyone can check that no throw was changed.
trust-no-secret = This game’s dice have no sealed secret to check them against.
trust-imported = This game was loaded from a record. Check it with the command.
trust-plain-http = Over plain http a browser cannot check the dice. Use the command.
trust-long = This was a long game, so checking it may take a little while.
trust-check = Check every throw
trust-checking = Checking every throw…
trust-checked-sealed =
    { $count ->
        [one] This browser checked { $count } throw against the secret that was sealed before play.
       *[other] This browser checked { $count } throws against the secret that was sealed before play.
    }
trust-checked =
    { $count ->
        [one] This browser checked { $count } throw against the secret in the record.
       *[other] This browser checked { $count } throws against the secret in the record.
    }
trust-wrong-secret = The dice’s secret is not the one that was promised before play. Download the record, and show it to the host.
trust-wrong-throw = Roll { $roll } does not follow from the dice’s secret. Download the record, and show it to the host.
trust-wrong-order = The order of play does not follow from the dice’s secret. Download the record, and show it to the host.
trust-download = Download the record
# A command for a terminal follows.
trust-command = When the game is over, this checks every throw and every move in the record:
