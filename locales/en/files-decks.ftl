### What is said about a file of questions. The notes at the top of files.ftl apply.
###
### Where a message names a heading, use a word that your headings.ftl lists.

## The whole file

files-deck-no-layout = No questions were found. Put the headings Question and Answer above them. For choices, use the headings Question, A, B, C, D and Correct.
files-deck-no-questions = The file has no question with an answer.
files-deck-too-many = The file has more than { $max } questions. Split it.
files-deck-too-long = The questions are too long in all. Split the file.
files-deck-on-no-sheet = None of these sheets has questions: { $sheets }. Put the headings Question and Answer above them.
files-deck-rival-sheets = Several sheets have questions: { $sheets }. Set { $hint } to one of them.
files-deck-separator-in-doubt = More than one sign could part the questions from their answers. Put the headings Question and Answer above them, with the right sign between the two.
files-deck-json = This JSON is not a deck of questions: { $cause }. Write it as { $example }.
files-deck-pairs = The file has no headings, so each row was read as a question and then its answer. Check that the first is not a heading.
files-deck-order-kept = The choices will not be shuffled, since one of them refers to those above it.
files-deck-workbook-pictures = The workbook's pictures were left out. Check that no question needs one.

## Headings

files-deck-no-key = no column says which choice is right. Add one headed Correct. If every answer is right, head them Correct 1, Correct 2 and so on.
files-deck-two-keys = the right answer could be under { $one } or under { $other }. Keep one of those columns.
files-deck-two-questions = the question could be under { $one } or under { $other }. Keep one of those columns.
files-deck-above-headings = this row is above the headings, so it was left out.

## Which choice is right. $answer is what the file says.

files-deck-key-in-doubt = { $answer } could mean the choice { $one } or the choice { $other }. To settle it, head the column Correct text, Correct letter or Correct number.
files-deck-key-no-text = { $answer } is not one of the choices. Write the right one as it stands among them.
files-deck-key-no-letter = { $answer } is not the letter of a choice. Give the letter of the right one, such as B.
files-deck-key-no-place = { $answer } is not the number of a choice. Give the number of the right one, counting from 1.
files-deck-key-typed = this question has no choices, so { $answer } was read as the answer to type.

## A question that is refused

files-deck-no-question = the question is missing.
files-deck-no-answer = the right answer is missing.
files-deck-no-pair = this is more than a question and its answer. Remove the rest, or put quotation marks around a text with a comma.
files-deck-one-choice = there is only one choice. Add another, or remove it to have the answer typed.
files-deck-many-choices = there are more than { $max } choices. Remove some.
files-deck-many-answers = there are more than { $max } right answers. Remove some.
files-deck-same-choices = the choice { $choice } is there twice. Keep one.
files-deck-blank-choice = one of the choices shows nothing. Remove it.
files-deck-square-range = the square must be from 1 to { $max }.
files-deck-no-tolerance = { $text } is not a tolerance. Write a plain number, such as 0.5.
files-deck-tolerance-misplaced = a tolerance is a number of 0 or more, for a typed answer that is a number. Change it or remove it.
files-deck-question-too-long = { $excess ->
        [one] this question is too long. Shorten it by { $excess } character.
       *[other] this question is too long. Shorten it by { $excess } characters.
    }
files-deck-explanation-too-long = { $excess ->
        [one] this explanation is too long. Shorten it by { $excess } character.
       *[other] this explanation is too long. Shorten it by { $excess } characters.
    }
files-deck-answer-too-long = { $excess ->
        [one] { $text } is too long for an answer. Shorten it by { $excess } character.
       *[other] { $text } is too long for an answer. Shorten it by { $excess } characters.
    }

## What is left out

files-deck-unanswered = this has no answer, so it was left out.
files-deck-picture = this question's picture was left out. Check that it makes sense without one.
files-deck-kind-left-out = a question of the kind { $kind } cannot be marked, so it was left out.
files-deck-needs-all = this question needs several choices to be picked together, so it was left out.

## Aiken and GIFT, which are formats of Moodle's

files-deck-aiken-no-answer = this question's choices are not followed by its answer. Keep each choice on one line, in order, and then write a line such as ANSWER: B.
files-deck-aiken-choices = this question's choices cannot be told apart. Put each on a line of its own, in order, that begins with A. or B. and so on.
files-deck-gift-braces = a brace is not closed, or not opened. The answers need one on each side, and no blank line among them.
files-deck-gift-run-together = this has several sets of answers. Put a blank line between questions.
files-deck-gift-no-number = { $text } is not a number. Write it as 3.14, 3.14:0.01 or 1..5.
files-deck-gift-tolerances = the right answers have different tolerances. Give them all the same.
files-deck-gift-essay = an essay or a text with several gaps cannot be marked, so it was left out.
files-deck-gift-matching = a matching question cannot be asked, so it was left out.
files-deck-gift-partial = an answer that earns only part of the marks will count as wrong.
files-deck-gift-feedback = The feedback on single answers was left out. Feedback that follows #### becomes the explanation.
