# A game's rules, for the page's help and the printed board. They speak to a child who plays.

## Turns and dice

rules-start-off-board = Start off the board.
rules-start-on-first = Start on square 1.
rules-random-order = The order of turns is drawn by lot when the game starts.
rules-take-turns =
    { $dice ->
        [one] Take turns to roll a die, and move on by that many squares.
       *[other] Take turns to roll { $dice } dice, and move on by that many squares.
    }
rules-free-play =
    { $dice ->
        [one] Whenever you like, roll a die, and move on by that many squares.
       *[other] Whenever you like, roll { $dice } dice, and move on by that many squares.
    }
rules-sides =
    { $dice ->
        [one] The die has { $sides } sides.
       *[other] Each die has { $sides } sides.
    }
rules-loaded =
    { $dice ->
        [one] The die is loaded, so some numbers come up more often than others.
       *[other] The dice are loaded, so some numbers come up more often than others.
    }
rules-earned-rolls = Each turn costs a roll that you have earned.
# $totals is one number, or several as in rules-either.
rules-entry =
    { $dice ->
        [one] You must roll { $totals } to leave the start.
       *[other] You must roll a total of { $totals } to leave the start.
    }
# As in "1, 2 or 6".
rules-either = { $others } or { $last }
rules-entry-places-only = The roll that takes you from the start moves you one square only.

## Squares

rules-ladders = Land at the foot of a ladder, and climb it.
rules-snakes = Land on a snake's head, and slide to its tail.
rules-chained-jumps = If that takes you to another ladder or snake, take it too.
rules-single-jumps = Take only one ladder or snake for each roll.
# It quotes picture-until-turn.
rules-expiring-jumps = A ladder or snake marked “to turn 3” works in your first 3 turns only, and so on.
rules-boosters = Stop on a lightning bolt, and roll again.
# The sign is the two bars of a pause button.
rules-miss-turn = Stop on a pause sign, and miss your next turn.
rules-shields = Stop on a shield, and the next snake cannot take you.
rules-notes = Come to a square with a note, and read it out.

## Questions

rules-questions-on-marks = Land on a question mark, and answer. If you are wrong, go back to where you were.
rules-questions-on-jumps = Land at the foot of a ladder or on a snake's head, and answer a question first.
rules-questions-everywhere = Wherever you land, answer a question. If you are wrong, go back to where you were.
rules-answers-on-jumps = On a ladder or a snake, a right answer climbs or escapes it. A wrong one stays at the ladder's foot, or slides down the snake.
rules-pause = After a wrong answer, you must wait { $time } to roll again.

## Luck

rules-again-on-max = Roll { $total }, and roll again.
rules-again-on-doubles = Roll the same on every die, and roll again.
# These three follow one of the two above. $count is 2 to 10.
rules-forfeit-turn = Do that { $count } times in a row, and your turn ends: you go back to where your turn began.
rules-forfeit-roll = Do that { $count } times in a row, and your turn ends: the last does not count.
rules-forfeit-restart = Do that { $count } times in a row, and your turn ends: you go back to the start.
rules-rolls-in-turn =
    { $count ->
        [one] Nobody rolls more than once in a turn.
       *[other] Nobody rolls more than { $count } times in a turn.
    }
rules-capture = Land on another piece, and it goes back to the start.

## The end

rules-finish-exact = The first to land exactly on { $square } wins. If you roll too many, stay put.
rules-finish-bounce = The first to land exactly on { $square } wins. If you roll too many, bounce back.
rules-finish-pass = The first to reach or pass { $square } wins.
# $count is 2 to 10.
rules-one-die-near-end = With fewer than { $count } squares to go, roll one die.
rules-places = The others play on for their places.
rules-roll-limit =
    { $count ->
        [one] After { $count } roll in all, whoever is ahead wins.
       *[other] After { $count } rolls in all, whoever is ahead wins.
    }

## Clocks. $time is a length of time, from the four messages at the end.

rules-timeout-rolls = You have { $time } for each roll. After that, it is rolled for you.
rules-timeout-skips = You have { $time } for each roll. After that, you miss your turn. The third time in a row, you are out of the game.
rules-timeout-removes = You have { $time } for each roll. After that, you are out of the game.
rules-timeout-fails = You have { $time } for each question. After that, it counts as wrong.
rules-duration = The game lasts { $time } at most. When the time is up, whoever is ahead wins.
# As in "on 2031-05-17 at 14:30 UTC".
rules-end-time = The game ends on { $date } at { $hour } UTC at the latest. Whoever is ahead then wins.
# It may have a fraction, as in 0.5.
rules-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
rules-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
rules-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
rules-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
