## The start page

# The name of the game, as children call it.
start-game-name = Snakes and Ladders
start-loading = Loading…
start-title = Let’s play!
start-quiz = Run a quiz
start-quiz-hint = Bring your questions for a class. The game marks the answers.

## Joining by a code, such as KXF7-M4TD.

# The label of the field for the code.
start-code = Have a code to join?
start-code-hint = The host’s screen shows the code. If you were sent a link, open that instead.
start-code-missing = Type the code first.
start-code-wrong = No game has that code. Check it against the host’s screen.
start-too-many-tries = There were too many wrong tries from this network. Wait a minute, or scan the QR code.

## A server on which only some people may start games. They know its pass, which is a password.

start-own-game = Start a game of your own
start-by-invitation = Games here are by invitation. To start one, you need the pass from whoever runs this server.
# The label of the field for the pass.
start-pass = Pass
start-pass-send = Continue
start-pass-wrong = That is not the pass. Check it, and try again.
start-pass-changed = The server’s pass has changed. Reload the page, and type the new one.
# A flag of the command is shown below this.
start-for-operators = If you run this server and want anyone to start a game, add this to its command:

## Games to go back to

# The heading of the unfinished games.
start-carry-on = Carry on
# The heading of the finished quizzes. Marks are the pupils' scores.
start-marks = Marks from finished quizzes
start-older-games =
    { $count ->
        [one] { $count } older game
       *[other] { $count } older games
    }
start-players =
    { $count ->
        [0] No players
        [one] { $count } player
       *[other] { $count } players
    }
start-quiz-of =
    { $count ->
        [one] A quiz of { $count } question
       *[other] A quiz of { $count } questions
    }
start-not-started = Not started yet
start-leader-on =
    { $square ->
        [0] Nobody has moved yet
       *[other] The leader is on square { $square } of { $squares }
    }

## Who plays in a new game

start-who = Who is playing?
# Names the two choices below, for a screen reader.
start-where = Where the players are
start-here = All on this device
start-here-hint = Take turns on one screen.
start-own-devices = On their own devices
start-own-devices-hint = They join by a code or a link.
start-nicknames = Give out friendly names
start-nicknames-hint = Each player gets a name such as Brave Otter, and types none.
start-playing = I am playing too
start-playing-hint = Otherwise you only host the game.
start-add-person = Add a person
# The name of someone who typed none.
start-player = Player { $number }
start-player-name = Name of player { $number }
start-bot-name = Name of bot { $number }
start-remove-player = Remove player { $number }
# A tag beside the name of a player whom the computer plays.
start-bot = bot
start-bots-sit-out = The bots sit out while everyone rolls at once.
start-nobody = Add a person or a bot, and then play.
start-same-names = Two players have the same name. Change one of them.

## The board of a new game

start-which-board = Which board?
start-board-quick = Quick
start-board-adventure = Adventure
start-board-classic = Classic
start-squares =
    { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }
start-make-board = Make your own board

## The rules of a new game. Each box to tick has a label, and a hint below it.

start-rules = House rules, class play and clocks
start-house-rules = House rules
start-again = A six rolls again
start-again-hint = You get another roll straight away.
start-again-two = A double rolls again
start-again-two-hint = Both dice must show the same.
start-forfeit = Three sixes lose the turn
start-forfeit-two = Three doubles lose the turn
start-forfeit-hint = You go back to where your turn began. It needs the rule above.
start-entry = Roll a six to start
start-entry-hint = Nobody moves until they have.
start-entry-two = Roll 7 or more to start
start-entry-two-hint = The dice are added up, so any throw with a six will do.
start-entry-one = Roll a 1 or a 6 to start
start-entry-one-hint = It needs the rule above, and one die.
start-capture = Bumping
start-capture-hint = Land on someone, and they go back to the start.
# The label of a list of the three choices below.
start-finish = If a roll goes past the last square
start-finish-exact = Stay, and try again
start-finish-bounce = Bounce back
start-finish-pass = Win anyway
# The label of a list of the two choices below.
start-dice = Dice
start-one-die = One
start-two-dice = Two
start-turns = Turns and class play
start-shuffle = Shuffle the turn order
start-shuffle-hint = Going first is an advantage, so chance decides it. Not in a race.
start-undo = Rolls can be taken back
start-undo-hint = The host gets an Undo button. Not in a race, or with earned rolls.
start-places = Play on after the winner
start-places-hint = For second place, third place and so on.
start-free = Everyone rolls at once
start-free-hint = A race for up to 1,000, with no turns and no bots. Latecomers can join.
start-earned = Rolls must be earned
start-earned-hint = The host hands them out, say for a right answer.
start-clocks = Clocks
# The label of a list of times, such as "30 seconds".
start-turn-clock = Roll for a slow player after
# The label of a list of times, such as "10 minutes". They count from the start.
start-game-clock = End the game after
start-no-limit = No limit
start-usual-rules = Go back to the usual rules

## Short tags that name the chosen rules while their card is closed.

start-tag-no-undo = No undo
start-tag-bounce = Bounce back from the last square
start-tag-pass = No exact roll to finish
start-tag-two-dice = Two dice
start-tag-turn-clock =
    { $count ->
        [one] { $count } second for a turn
       *[other] { $count } seconds for a turn
    }
start-tag-game-clock =
    { $count ->
        [one] Ends after { $count } minute
       *[other] Ends after { $count } minutes
    }

## Starting a new game

start-play = Play
start-invite = Invite players
start-race-takes =
    { $minutes ->
        [one] The race takes about { $minutes } minute.
       *[other] The race takes about { $minutes } minutes.
    }
start-game-takes =
    { $players ->
        [one]
            { $minutes ->
                [one] With { $players } player it takes about { $minutes } minute.
               *[other] With { $players } player it takes about { $minutes } minutes.
            }
       *[other]
            { $minutes ->
                [one] With { $players } players it takes about { $minutes } minute.
               *[other] With { $players } players it takes about { $minutes } minutes.
            }
    }
