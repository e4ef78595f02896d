# What stands between a number's whole part and its fraction: a point or a comma.
quiz-decimal-sign = .

## The headings of the spreadsheets of marks.

marks-name = Name
# How many questions.
marks-answered = Answered
# How many of those were right.
marks-right = Right
marks-percent = Percent right
# Whether the player left before the end.
marks-left = Left the game
marks-yes = yes
marks-question = Question
marks-right-answer = Right answer
marks-commonest-wrong = Commonest wrong answer
# How many times that wrong answer was given.
marks-commonest-count = Times given
marks-given = Answer given
# The column has 1 for right and 0 for wrong.
marks-mark = Mark
