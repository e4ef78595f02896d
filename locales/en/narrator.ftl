### What happens in a game, for the page's log, the terminal and chat bots.
###
### Several of these make one line, so each is a whole sentence that ends with its own mark. Keep
### them short. $name and $other are players' names, and nothing says whether a player is a girl, a
### boy or a team. $square is the number of a square.

## The game

narrator-created = The game is created.
narrator-imported = The game is loaded from a record.
narrator-joins = { $name } joins.
narrator-leaves = { $name } leaves.
narrator-starts = The game starts.
# The order was drawn by lot. $names is the players' names, with narrator-comma between them.
narrator-order = The order of play is { $names }.
# The mark between the names in a list. A space is added after it, unless it is a wide mark.
narrator-comma = ,

## Turns

narrator-granted =
    { $count ->
        [one] { $name } gets a roll.
       *[other] { $name } gets { $count } rolls.
    }
narrator-undone = { $name }'s roll is taken back.
# The host passes over the player's turn.
narrator-skipped = { $name } is skipped.
# What the clock then did for the player follows.
narrator-late = { $name } runs out of time.
narrator-loses-turn = { $name } runs out of time and loses the turn.
narrator-timed-out = { $name } runs out of time and is out.
narrator-rolls-again = { $name } rolls again.
narrator-misses-turn = { $name } misses a turn.

## The first sentence of a roll. $throw is what the dice show, such as 4, or 3+5 for two dice.

narrator-moves = { $name } rolls { $throw }: moves to { $square }.
# The piece stays, since it must land exactly on the last square.
narrator-overshoots = { $name } rolls { $throw }: too many, needs { $count } to finish.
# In these three, the piece stays at the start until it gets the right throw.
narrator-needs = { $name } rolls { $throw }: needs { $total } to enter.
narrator-needs-either = { $name } rolls { $throw }: needs { $low } or { $high } to enter.
narrator-cannot-enter = { $name } rolls { $throw }: cannot enter yet.
# Such as a third six in a row, which is not played.
narrator-forfeits = { $name } rolls { $throw }: one lucky throw too many.

## The rest of a roll

# The throw was too high, so the piece turns round at the last square.
narrator-bounces = { $name } bounces back to { $square }.
narrator-bounces-to-start = { $name } bounces back to the start.
narrator-ladder = { $name } climbs a ladder to { $square }.
narrator-snake = { $name } slides down a snake to { $square }.
narrator-snake-to-start = { $name } slides down a snake to the start.
narrator-back = { $name } goes back to { $square }.
narrator-back-to-start = { $name } goes back to the start.
# The piece has landed on another's.
narrator-captures = { $name } sends { $other } back to { $square }.
narrator-captures-to-start = { $name } sends { $other } back to the start.
narrator-shield-gained = { $name } picks up a shield.
narrator-shield-used = { $name } stops a snake with the shield.
# A booster is a square that gives another roll.
narrator-booster = { $name } finds a booster.
narrator-will-miss-turn = { $name } will miss a turn.
# $note is the text that is written on the square.
narrator-note = { $name } finds "{ $note }".
narrator-finishes = { $name } finishes.

## A challenge is a question or a task, which the player must get right to keep the move.

narrator-challenged = { $name } is challenged.
narrator-passes = { $name } passes the challenge.
narrator-fails = { $name } fails the challenge.
narrator-stays = { $name } stays on { $square }.

## The end. Between players on the same square, the one who is earlier in the order of play wins.

narrator-cancelled = The game is cancelled.
narrator-wins = { $name } wins!
narrator-wins-alone = { $name } wins: the others have left.
narrator-wins-at-roll-limit = { $name } wins: furthest ahead when the rolls ran out.
narrator-wins-tie-at-roll-limit = { $name } wins: level but seated earlier when the rolls ran out.
narrator-wins-when-stopped = { $name } wins: furthest ahead when the game was stopped.
narrator-wins-tie-when-stopped = { $name } wins: level but seated earlier when the game was stopped.
narrator-wins-on-time = { $name } wins: furthest ahead when the time was up.
narrator-wins-tie-on-time = { $name } wins: level but seated earlier when the time was up.
