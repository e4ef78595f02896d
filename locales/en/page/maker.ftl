## The board maker

maker-title = Make a board
maker-default-name = Your own board
maker-not-stored = This browser cannot keep your board. Press Save before you leave the page.
maker-undo = Undo
maker-open = Open a file
# A button that has the computer place the snakes and ladders.
maker-generate = Generate
maker-play = Play it
maker-save = Save
maker-print = Print

## How long a board takes

# The label of a narrow box for their number.
maker-players = Players
maker-takes =
    With { $players ->
        [one] { $players } player
       *[other] { $players } players
    } it takes about { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
maker-luckiest =
    { $rolls ->
        [one] The luckiest game takes { $rolls } roll.
       *[other] The luckiest game takes { $rolls } rolls.
    }
# $seconds is 10.
maker-pace = A turn is taken to last { $seconds } seconds.
# $seconds is 10.
maker-pace-with-questions = A turn is taken to last { $seconds } seconds, and half the answers to be right.

## One square

maker-square-title = Change a square
maker-square-hint = Tap a square. With a mouse, drag up for a ladder or down for a snake.
maker-square = Square
# The label of a box for the square where it ends.
maker-to = Snake or ladder to
# In that box while the square has no snake or ladder.
maker-none = None
maker-pick = Pick its end
maker-picking = Now tap where it ends
maker-clear-square = Clear the square
maker-special = Is it special?
maker-not-special = No
maker-note = Note
maker-is-question = It is a question
maker-is-question-hint = Players can read the note, so do not write the answer in it.
maker-host-judges = With no answer set, the host is the judge.
maker-set-answer = Set the answer
maker-answer-title = The question on square { $square }
maker-remove-answer = Remove the answer
maker-type-square = Type a square from 1 to { $last }.
maker-no-square = There is no square { $square }. Type a square from 1 to { $last }.
maker-cannot-lead = Square { $square } cannot lead to { $to }. Type another square from 1 to { $last }, or 0 for the start.

## The whole board

maker-whole-board = The whole board
# The same words as files-hint-squares in files.ftl.
maker-number-of-squares = Number of squares
maker-clear-board = Clear the board
maker-square-by-square = Square by square
# $list is made of the next four messages. The quoted words are maker-number-of-squares.
maker-spare = Set aside until you raise “Number of squares”: { $list }.
maker-spare-snakes =
    { $count ->
        [one] { $count } snake
       *[other] { $count } snakes
    }
maker-spare-ladders =
    { $count ->
        [one] { $count } ladder
       *[other] { $count } ladders
    }
maker-spare-specials =
    { $count ->
        [one] { $count } special square
       *[other] { $count } special squares
    }
maker-spare-notes =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }

## The boards that the browser keeps

maker-your-boards = Your boards
maker-name = Name of this board
# The label of a list of saved boards, or of saved quizzes.
maker-go-to = Go to
maker-new = New board
maker-copy = Make a copy
# These three are for a board or for a quiz.
maker-delete = Delete
maker-delete-question = Delete “{ $name }”?
maker-delete-consequence = This browser forgets it. Any file that you saved stays.

## Generating

maker-generate-title = Generate a board
maker-minutes = Minutes
maker-squares = Squares
maker-snakes = Snakes
maker-ladders = Ladders
# In a narrow, empty box for a number, which the computer then chooses.
maker-any = Any
maker-generate-hint = Empty boxes are chosen to suit the minutes. The snakes and ladders are replaced. Notes, questions and special squares stay.
maker-looking = Looking for a board…
# The quoted word is maker-squares.
maker-needs-squares =
    { $needed ->
        [one] Your notes and special squares need { $needed } square. Raise “Squares”, or leave it empty.
       *[other] Your notes and special squares need { $needed } squares. Raise “Squares”, or leave it empty.
    }
maker-no-room = There is no room for so many snakes and ladders. Ask for fewer, or for more squares.
maker-no-board = No such board was found. Ask for fewer snakes and ladders.
maker-no-long-board =
    { $nearest ->
        [one] No such board takes so long. The nearest takes about { $nearest } minute. Ask for more squares or snakes, or for fewer ladders.
       *[other] No such board takes so long. The nearest takes about { $nearest } minutes. Ask for more squares or snakes, or for fewer ladders.
    }
maker-no-short-board =
    { $nearest ->
        [one] No such board is so quick. The nearest takes about { $nearest } minute. Ask for fewer squares or snakes, or for more ladders.
       *[other] No such board is so quick. The nearest takes about { $nearest } minutes. Ask for fewer squares or snakes, or for more ladders.
    }

## Opening a file, of a board or of questions

maker-open-title = Open a spreadsheet
maker-example = Give it a row for each square, like this:
# The heading of a column in a sheet. Use the first word of headings-square in headings.ftl.
maker-example-square = Square
# The heading of the column for where a snake or a ladder ends. Use the first word of headings-to in headings.ftl.
maker-example-to = Go to
maker-file = An Excel, OpenDocument, CSV or saved board file
maker-reading = Reading the file…
maker-file-too-large = That file is over 2 MiB. Copy its rows into a new spreadsheet, and open that.
maker-file-changed = That file has changed or moved since you chose it. Choose it again.
maker-file-empty = That file is empty. Choose another.
# It follows a list of what is wrong with a file, or with pasted text.
maker-mend = Nothing here has changed. Mend that, and try again.
maker-hints = If it is not read as you meant
maker-as-file-says = As the file says
# The same words as files-hint-sheet in files.ftl.
maker-sheet = Name of the sheet
# It begins with the word of files-hint-encoding in files.ftl.
maker-encoding = Encoding, if letters come out wrong
maker-encoding-example = Such as windows-1250
maker-read-again = Read it again
maker-check = Check this:
maker-see-board = See the board

## Printing

maker-print-title = Print the board
maker-title-field = Title
maker-default-title = Snakes and Ladders
maker-paper = Paper
# The size of paper in North America.
maker-letter = Letter
maker-laying-out = Laying out the page…

## Why a board cannot be played. The quoted words are maker-to and maker-special.

maker-unplayable = This board cannot be played yet.
# $fault is a sentence that says what is wrong.
maker-fault = Square { $square }: { $fault }
maker-fault-circle = Square { $square }: The snakes and ladders from here go round in a circle. Move one of them.
maker-fault-last-jump = Square { $square }: Nothing can lead on from the last square. Empty “Snake or ladder to”.
maker-fault-last-special = Square { $square }: The last square cannot be special. Set “Is it special?” to No.
maker-fault-special-jump = Square { $square }: A snake or a ladder cannot start on a special square. Empty “Snake or ladder to”, or set “Is it special?” to No.
maker-fault-long-question =
    { $excess ->
        [one] Square { $square }: This question is too long. Shorten it by { $excess } character.
       *[other] Square { $square }: This question is too long. Shorten it by { $excess } characters.
    }
maker-fault-long-note =
    { $excess ->
        [one] Square { $square }: This note is too long. Shorten it by { $excess } character.
       *[other] Square { $square }: This note is too long. Shorten it by { $excess } characters.
    }
maker-fault-long-notes =
    { $excess ->
        [one] The notes are too long in all. Shorten them by { $excess } character.
       *[other] The notes are too long in all. Shorten them by { $excess } characters.
    }
maker-fault-wall = Nobody can get past the snakes on { $first } to { $last }. Move one of them.
maker-fault-trap = Whoever comes to { $square } can never get past the snakes on { $first } to { $last }. Move one of them.
