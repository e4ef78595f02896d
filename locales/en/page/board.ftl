## The board, for a screen reader and in the help.

board-label = Board
board-description =
    A board of { $squares ->
        [one] { $squares } square
       *[other] { $squares } squares
    }, with { $snakes ->
        [one] { $snakes } snake
       *[other] { $snakes } snakes
    } and { $ladders ->
        [one] { $ladders } ladder
       *[other] { $ladders } ladders
    }.
# Under the first square, where the pieces wait. There is room for about 7 letters.
board-start = Start
# A button that shows all of a magnified board.
board-whole = Whole board
board-zoom = Zoom in

## The signs on squares.

board-booster = Roll again
board-miss-turn = Miss a turn
board-shield = A shield, which stops one snake
board-question = A question
board-note = A note

## A board as a list of what its squares do.

board-ladder = Square { $square }. A ladder up to { $to }
# It works only in each player's first $turn turns.
board-ladder-until = Square { $square }. A ladder up to { $to }, until turn { $turn }
board-snake =
    { $to ->
        [0] Square { $square }. A snake down to the start
       *[other] Square { $square }. A snake down to { $to }
    }
board-snake-until =
    { $to ->
        [0] Square { $square }. A snake down to the start, until turn { $turn }
       *[other] Square { $square }. A snake down to { $to }, until turn { $turn }
    }
# $sign is one of the signs above.
board-sign = Square { $square }. { $sign }
board-question-text = Square { $square }. A question: { $text }
board-note-text = Square { $square }. A note: { $text }
