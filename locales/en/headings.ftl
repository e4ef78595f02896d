### The words that are understood in a spreadsheet, in whichever language the reader is set to.
###
### These are no sentences. Each message lists words that mean the same, with commas between them.
### List the words that a teacher would type, as many as you like, and do not translate one by one.
### The first is the one that the service writes. Case, accents, spaces and punctuation are ignored.
### Within a group, a word must not have two meanings, even in two languages. The tests say if it has.

## Headings of a board's columns

# The square that a row is about. A deck's sheet can have this column too.
headings-square = Square
# Looser words for the same, which only a board's sheet uses.
headings-position = Position, Pos, Cell, Point, Tile, Space, Field
# Where a snake or a ladder starts.
headings-from = From, Start, Begin, Source, Src, Origin
# Where it ends.
headings-to = Go to, To, End, Tail, Destination, Dest, Dst, Target
# Where a snake ends.
headings-down-to = Back to, Down to
# Where a ladder ends.
headings-up-to = Forward to, Up to
# Where a snake starts.
headings-head = Head, Mouth
# The upper and the lower end of either.
headings-top = Top
headings-bottom = Bottom, Foot, Base
# A distance with a sign, such as +8 or -3.
headings-move = Move, Move by, Offset
# A number of squares to go forward, and back. A kind may be one of these and a number: "Back 3".
headings-forward = Forward, Forwards, Ahead, Advance
headings-back = Back, Backward, Backwards
# The last turn in which a snake or a ladder works.
headings-until-turn = Until turn
# The kind of square, or of question.
headings-kind = Kind, Type
# Other words for the kind of square.
headings-effect = Square type, Special, Action, Effect
# A question's text. It is a kind of square and a deck's heading too.
headings-question = Question, Questions, Question text, Challenge
# What players read on a square. Each is a kind of square too.
headings-text = Text, Message
headings-note = Note, Notes

## Kinds of square

headings-snake = Snake, Chute
headings-snakes = Snakes, Chutes
headings-ladder = Ladder
headings-ladders = Ladders
headings-miss-turn = Miss a turn, Miss, Miss turn, Miss go, Skip, Skip turn, Skip go, Lose turn, Lose go
headings-roll-again = Roll again, Booster, Boost, Again, Throw again, Go again, Play again, Extra roll, Extra turn, Extra go, Another roll, Another turn, Another go
headings-shield = Shield
# Other words for a square with a question, and for one with a text.
headings-quiz = Quiz
headings-info = Info
# A square on which nothing happens.
headings-plain = Plain, Normal, None, Blank, Empty, Start
# The last square.
headings-finish = Finish

## Above a board's headings, with a number in the next cell

# The number of squares.
headings-size = Squares, Size, Length, Cells, Tiles
headings-rows = Rows
headings-columns = Columns

## Headings of a deck's columns

# Other words for a question's text, which only a deck's sheet uses.
headings-prompt = Prompt
# One of the choices. A number or a letter may follow: "Choice 2".
headings-choice = Choice, Option, Answer choice, Answer option
# The right answer if it stands alone. With a number after it, it may be a choice: "Answer 2".
headings-answer = Answer, Answers, Solution, Key, Answer key, Ans
# The right answer, as a letter, a number or the text itself.
headings-correct = Correct, Correct answer, Correct answers, Right answer, Right answers, Right, Correct option, Correct choice, Also correct
# The same, for a column that holds only texts, only letters, or only the numbers of choices.
headings-correct-text = Correct text, Answer text
headings-correct-letter = Correct letter, Answer letter
headings-correct-number = Correct number, Answer number
headings-wrong = Wrong answer, Wrong, Incorrect answer, Incorrect, Distractor
headings-explanation = Explanation, Answer explanation, Feedback
# How far a typed number may be from the answer.
headings-tolerance = Tolerance, Margin
headings-question-kind = Question type
headings-picture = Picture, Image, Image link, Image URL

## Kinds of question

# The answer is typed.
headings-typed = Fill in the blank, Short answer, Typed, Text input, Numeric, Numerical
# A player must pick all the right choices.
headings-pick-all = Checkbox, Checkboxes, Multiple select, Multiple response
# It has no answer that can be marked.
headings-unmarkable = Poll, Open-ended, Essay, Draw, Word cloud, Matching, Match, Reorder, Ordering, Slide

## Ticks. Give no single letters, since X or F can be a question or an answer.

headings-yes = yes
headings-no = no
# The first of each is a choice of a true-or-false question. Include a spreadsheet's TRUE and FALSE.
headings-true = True
headings-false = False

## Others, each a group of its own

# The letters that number choices, in order, each a single character. These are no synonyms.
headings-letters = A, B, C, D, E, F, G, H
# Headings of the two sides of flash cards.
headings-card-side = Term, Definition, Front, Back, Word, Meaning, Translation, Q, A
# Above a deck's headings, with a tick in the next cell.
headings-keep-order = Keep the order of choices, Keep choice order
# How a choice ends if it refers to the choices above it, as "All of the above" does.
headings-of-the-above = of the above
# A sheet whose name holds one of these is kept from players. A part of a word is enough.
headings-secret = answer, solution, choice, option, correct, mark scheme
