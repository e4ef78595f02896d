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
