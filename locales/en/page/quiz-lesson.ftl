## Bringing questions

quiz-title = Run a quiz
quiz-bring = Bring your questions
quiz-idea = Every throw asks a question, and the game marks the answer. To try it now, press “Times tables”.
quiz-open-file = Open a file
quiz-paste = Paste
quiz-type = Type them
quiz-tables = Times tables
quiz-example = Give it a row for each question, like this:
# The heading of a column in a sheet. Use the first word of headings-question in headings.ftl.
quiz-example-question = Question
# The heading of a column in a sheet. Use the first word of headings-answer in headings.ftl.
quiz-example-answer = Answer
quiz-example-text = Which planet is the largest?
quiz-example-right = Jupiter
quiz-file = An Excel, OpenDocument, CSV or text file
quiz-formats = For multiple choice, add the columns A, B, C and D. Sheets for Kahoot, Blooket, Quizizz and Gimkit work too, as do Moodle’s Aiken and GIFT.
quiz-paste-here = Copy the rows of a spreadsheet or of flash cards, and paste them here.
quiz-read = Read the questions
quiz-reading = Reading the questions…
quiz-was-read =
    { $count ->
        [one] { $count } question was read. Check this:
       *[other] { $count } questions were read. Check this:
    }
quiz-see-questions = See the questions
quiz-use-tables = Use these tables
quiz-needs-table = Tick at least one table.
# The name of a set of questions. $list is such as "2, 5 and 10".
quiz-tables-name = Times tables: { $list }
# The name of a set of questions.
quiz-pasted-name = Pasted questions
# The name of a set of questions.
quiz-typed-name = My questions

## The list of questions

quiz-count =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
quiz-questions = The questions and their answers
quiz-name = Name of this quiz
# A screen reader says it after a choice that has a tick.
quiz-is-right = (right answer)
quiz-edit-question = Change question { $number }
quiz-add-question = Add a question
quiz-save-sheet = Save as a sheet
quiz-keep-order = Keep the choices in this order
quiz-keep-order-hint = For “all of the above”. Otherwise they are shuffled for each pupil.
quiz-not-stored = This browser cannot keep your questions. Press “Save as a sheet” before you leave the page.

## Writing a question

quiz-question-number = Question { $number }
quiz-question = Question
quiz-has-choices = Multiple choice
quiz-answers = The answer (if several are right, one on each line)
quiz-tolerance = For a number, how far off it may be
quiz-tick-right = Tick each choice that is right.
quiz-choice = Choice { $number }
quiz-choice-is-right = Choice { $number } is right
quiz-add-choice = Add a choice
quiz-explanation = An explanation to show afterwards, if you like
quiz-done = Done
quiz-add-another = Add another
quiz-remove-question = Remove the question
quiz-needs-text = Write the question.
quiz-needs-answer = Write the right answer.
quiz-needs-choices = Write at least two choices.
quiz-same-choices = Two choices are the same. Change one of them.
quiz-needs-tick = Tick the choice that is right.

## Setting up the game

quiz-how = How will they play?
quiz-race = A race
quiz-race-hint = Everyone at once, each on a device.
quiz-turns = Taking turns
quiz-turns-hint = A few teams, each with a device.
quiz-shared = On this device
quiz-shared-hint = Take turns on one screen.
quiz-homework = Homework
quiz-homework-hint = In their own time, until a date.
quiz-minutes = Minutes
quiz-teams = About how many teams?
quiz-names = The names of the players or teams, one on each line
# The label of a date and time, when homework is due.
quiz-due = Open until
quiz-keep-running = The server must stay on until then, and be within reach of the pupils’ homes.
quiz-hand-out = Hand out friendly names
quiz-hand-out-hint = Nobody types a name, so the marks do not say who is who.
quiz-invite = Invite the class
quiz-play = Play
quiz-set-homework = Set the homework
quiz-preparing = Making a board to suit…
quiz-print = Print a paper game
quiz-print-hint = You get a board for a table of four, question cards to cut out, and an answer key on its own sheet.
quiz-needs-names = Write at least one name.
quiz-past = That time has passed. Choose a later one.
quiz-no-board = No board was found to suit that. Try again, or choose other minutes.
