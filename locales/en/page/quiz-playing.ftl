## Answering

# A screen reader's name for the card that asks a question.
quiz-card = Your question
quiz-question-for = A question for { $name }
quiz-your-answer = Your answer
# A button that sends a typed answer.
quiz-send = Answer
quiz-sending = Sending your answer…
# The verdict on an answer.
quiz-right = Right!
# The verdict on a wrong answer. Be kind.
quiz-wrong = Not this time
quiz-you-said = You said: { $answer }
# $answer may be several, joined with "or".
quiz-solution = The answer: { $answer }
quiz-solution-within = The answer: { $answer }, give or take { $tolerance }
quiz-next-question = Next question

## Marks

# The title of the pupils' results.
quiz-marks = Marks
quiz-by-pupil = By pupil
quiz-by-question = By question
quiz-no-marks = No question has been answered yet.
# The four headings of a narrow table: a name, right answers, all answers, and a percentage.
quiz-pupil = Pupil
quiz-passed = Right
quiz-answered = Asked
quiz-score = Score
# A label beside the name of a pupil who left the game.
quiz-left = Left
# How many of the answers to one question were right.
quiz-right-of = { $passed } of { $answered } right
# A wrong answer, and how often it was given.
quiz-said =
    { $count ->
        [one] “{ $answer }”, { $count } time
       *[other] “{ $answer }”, { $count } times
    }
# A button that counts a wrong answer as right after all.
quiz-accept = Accept
quiz-accept-answer = Accept “{ $answer }”
quiz-download = Download for a spreadsheet
quiz-download-pupils = Pupils
quiz-download-questions = Questions
quiz-download-answers = Every answer
# The names of three files. A date follows each.
quiz-file-pupils = Marks by pupil
quiz-file-questions = Marks by question
quiz-file-answers = Every answer
quiz-own-score = { $name } got { $passed } of { $answered } right.
quiz-delete-game = Delete the game and its marks
quiz-delete-game-ask = Delete the game and its marks?
quiz-delete-game-cost = This cannot be undone. You keep your questions, and any file that you downloaded.
