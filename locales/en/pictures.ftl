## A picture of a board

# The name of the game, as children know it.
picture-title = Snakes and Ladders
# For a screen reader.
picture-description =
    { $count ->
        [one] A Snakes and Ladders board of { $count } square
       *[other] A Snakes and Ladders board of { $count } squares
    }
# Where the pieces wait. This and the next four are written on a square, so keep them short.
picture-start = START
picture-booster = roll again
picture-miss = miss a turn
picture-shield = shield
# On a snake or a ladder that stops working after this turn. rules-expiring-jumps quotes it.
picture-until-turn = to turn { $turn }
# Ends a list of notes that is cut short.
picture-more-notes = and { $count } more

## The list of players. These labels follow a name, as in "Ann  on 12, shield".

picture-on-square = on { $square }
picture-at-start = at the start
# The player has left the game.
picture-left = left
# The player has a question to answer.
picture-challenged = challenged
picture-has-shield = shield
picture-misses-turn = misses a turn
picture-rolls-in-hand =
    { $count ->
        [one] { $count } roll in hand
       *[other] { $count } rolls in hand
    }
# The place in which a player finished.
picture-place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
picture-more-players =
    { $count ->
        [one] and { $count } more player
       *[other] and { $count } more players
    }
# Stands in for a name that no font can draw. End it with the number.
picture-player = Player { $number }

## A board drawn as text, in a grid of characters

# These four stand in the grid's cells, which are 6 columns wide. Arabic and Devanagari would upset
# the columns, so for them use signs instead of words: +1 and II and (o) and *** will do.
picture-sign-booster = again
picture-sign-miss = miss
picture-sign-shield = shield
picture-sign-finish = FINISH
# The key under the grid. Keep ^N, vN, N! and N? as they are. N stands for a square's number.
picture-key-ladder = ^N: ladder up to N
picture-key-snake = vN: snake down to N
picture-key-note = N!: a note
picture-key-challenge = N?: a challenge
picture-key-booster = { $sign }: roll again
picture-key-miss = { $sign }: miss a turn
picture-key-shield = { $sign }: stops one snake
# About a snake or a ladder from one square to another.
picture-key-until = { $from } to { $to } acts until turn { $turn }
# Square 0 is the start.
picture-move =
    { $from ->
        [0] { $name } moved from the start to { $to }.
       *[other]
            { $to ->
                [0] { $name } moved from { $from } to the start.
               *[other] { $name } moved from { $from } to { $to }.
            }
    }

## A printed board, its question cards and their answers

picture-notes-heading = On the squares
picture-rules-heading = How to play
picture-take-a-card = For a question, take the top card. Someone else checks your answer in the answer key.
picture-take-the-squares-card = If a card names your square, answer that card. Someone else checks it in the answer key.
picture-cards-title =
    { $sheets ->
        [1] Question cards
       *[other] Question cards, sheet { $sheet } of { $sheets }
    }
picture-answers-title =
    { $sheets ->
        [1] Answer key
       *[other] Answer key, sheet { $sheet } of { $sheets }
    }
picture-card = Card { $number }
picture-card-for-square = Card { $number }, for square { $square }
# The eight labels of a question's choices, as a school test has them, with spaces between.
picture-choice-letters = A B C D E F G H
# A line of the answer key.
picture-right-choice = { $letter }. { $choice }
# Follows an answer that is a number.
picture-tolerance = It may be out by { $tolerance }.

## What could not be drawn

picture-no-font-for-language = No font that is installed has this language, so the picture is in English.
picture-no-font-for-name = No font that is installed can draw “{ $name }”, so the picture shows “{ $shown }”.
picture-no-font-for-text = No font that is installed can draw characters such as { $characters }, so the picture shows boxes. Install a font that has them, or use SVG.
