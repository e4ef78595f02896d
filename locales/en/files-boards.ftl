### What is said about a board's file. The notes at the top of files.ftl apply.
###
### Where a message names a heading or a kind, use a word that your headings.ftl lists. A jump is a
### snake or a ladder.

files-no-such-board = There is no such file or preset. The presets are: { $presets }.
files-board-no-preset = There is no preset { $name }. The presets are: { $presets }.
files-board-unlike-preset = The preset { $name } has another size or other jumps. Leave out the preset, or those.
files-board-nothing = The file has no snakes, no ladders and no size.
files-board-no-jumps = The file has no jumps. Write one on each line, such as 16,6.

## Sheets and headings

files-board-sheets-joined = These sheets were read as one board: { $sheets }.
files-board-rival-sheets = Several sheets could be the board: { $sheets }. Set { $hint } to one of them.
files-board-on-no-sheet = None of these sheets has a board: { $sheets }. It needs a column headed Square, and one headed Go to, Kind or Question.
files-board-unknown-headings = the headings { $headings } do not describe a board. It needs a column headed Square, and one headed Go to, Kind or Question. If this row is a title, put # before it.
files-board-above-headings = this row is above the headings. Move it below them, or put # before it if it is a title.
files-board-row-left-out = this row names no square, so it was left out.
files-board-column-of-marks = The column { $heading } holds only marks, so it was read as saying which squares have a question.
files-board-column-of-distances = The column { $heading } was read as distances.

## Questions and their answers

files-board-notes-left-out = Each note beside a question or another text was left out, since it may give an answer away.
files-board-answers-left-out = The answers were left out, so the host will judge the questions.
files-board-answer-alone = this answer has no question, so it was left out.
files-board-unanswered = The questions on these squares have no answer, so the host will judge them: { $squares }.
# From a command that prints only the board.
files-board-answers-not-shown = The answers were left out, since they are no part of a board. To play with them, use the file itself.

## A row

files-board-snake-up = the snake from { $from } to { $to } goes up. Swap its squares, or call it a ladder.
files-board-ladder-down = the ladder from { $from } to { $to } goes down. Swap its squares, or call it a snake.
files-board-no-start = the jump has no start.
files-board-no-end = the jump has no end. Add one.
files-board-bare-row = the jump has no end. Add one, or remove the row.
files-board-no-square = the square is missing.
files-board-unknown-kind = { $text } is not a kind of square. Use snake, ladder, miss a turn, roll again, shield, question, note, plain or finish.
files-board-top-and-bottom = a top and a bottom could be a snake or a ladder. Add a kind that says which.
files-board-snake-or-ladder = { $text } could go with the snake or the ladder. Give each a row of its own.
files-board-zero = 0 could mean no jump, or a snake off the board. Leave it empty, or call it a snake.
files-board-two-signs = { $text } has two signs.
files-board-unsigned-move = the move { $length } could be a square or a distance. Write +{ $length } or -{ $length }, or head the column Go to, Forward or Back.
files-board-wrong-way = { $text } goes the other way than its column says.

## A list with no headings

files-board-list-word = { $text } is not a square. Write a jump as 16,6, or put # before a title or a comment.
files-board-list-no-number = { $text } has no squares. Write a jump as 16,6, or put # before a comment.
files-board-list-one-number = { $text } has one number, and a jump needs two. Put # before a comment, or write size: { $number } for the board's size.
files-board-list-many-numbers = { $text } has more than two numbers. Add headings that say which are the jump, such as id,from,to.
files-board-list-first-pair = { $one } and { $other } could be a jump, or could count the board's jumps, rows or squares. If they are a jump, put the headings from,to above them. If not, remove them.

## JSON. Leave the names of its fields in English.

files-board-json-not-note = this is not a note: { $cause }.
files-board-json-not-jumps = { $text } is not a list of jumps.
files-board-json-not-jump = { $text } is not a jump. Write [16, 6] or { $example }.
files-board-json-count = { $listed ->
        [one] the count is { $count }, but { $listed } jump is listed.
       *[other] the count is { $count }, but { $listed } jumps are listed.
    }
files-board-json-settings = a board file cannot set { $name }. Remove that, or use this file as a game's settings.
files-board-json-field = { $name } is no part of a board. Remove it, or call it squares, jumps, snakes, ladders, specials or notes.
files-board-json-jump-field = { $name } is no part of a jump or a square. Remove it, or call it from, to or square.
files-board-json-left-out = The field { $name } was left out.

## The size

files-board-said-twice = this says { $value }, but the file has said { $earlier }. Keep one.
files-board-size-clash = the size is { $size }, but { $hint } is { $asked }. Keep one.
files-board-size-range = a board has from { $min } to { $max } squares, not { $size }.
files-board-hint-range = Set { $hint } to a number from { $min } to { $max }.
files-board-rows-alone = there are rows but no columns. Add them, or give the size instead.
files-board-size-not-area = the size is { $size }, but { $rows } rows of { $columns } make { $area }.
files-board-size-from-rows = There is a row for each square up to { $last }, so { $last } squares were assumed. For another size, set { $hint }.
files-board-size-assumed = The file gives no size, so 100 squares were assumed. For another size, set { $hint }.
files-board-classic-assumed = The file gives no size and no jumps, so the classic board was assumed.
files-board-past-usual = square { $square } is past the usual 100, and the file gives no size. Correct the square, or set { $hint }.
files-board-size-is-side = If { $side } is the length of a side, set { $hint } to { $area }.
files-board-columns-range = the board can have from 1 to { $last } columns.

## What the rules refuse

files-board-no-such-square = there is no square { $square }. The board has 1 to { $last }.
files-board-cycle = the jumps form a cycle, { $squares }. Remove or move one of them.
files-board-snake-on-last = a snake cannot start on the last square, { $last }. Move it.
files-board-second-jump = square { $square } has a snake or a ladder already. Keep one.
files-board-past-end = the ladder goes to { $to }, but the board ends at { $last }.
files-board-before-start = the snake goes to { $to }, but the board begins at 0.
files-board-jump-in-place = the jump ends on { $square }, where it starts. Change its end.
files-board-last-turn-range = a jump's last turn is from 1 to { $max }, not { $turn }.
files-board-special-without-kind = square { $square } is special, but its kind is missing.
files-board-special-on-last = the last square, { $last }, cannot be special.
files-board-special-under-jump = square { $square } is special, and a jump starts there too. Move one.
files-board-second-special = square { $square } is special already. Keep one kind.
files-board-second-note = square { $square } has a text already. Keep one.
files-board-note-too-long = { $excess ->
        [one] the text on square { $square } is too long; shorten it by { $excess } character.
       *[other] the text on square { $square } is too long; shorten it by { $excess } characters.
    }
files-board-notes-too-long = The questions and notes are too long. Keep to { $max } characters in all.
