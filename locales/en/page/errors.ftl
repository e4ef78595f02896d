## What the page says when the server refuses something. Each says what to do next.

errors-bad-credentials = This link is incomplete, or no longer works. Ask the host for a new link.
errors-challenge-pending = A question is still open. It must be answered first.
errors-cursor-out-of-range = The server has lost the latest moves. Reload the page to carry on.
errors-game-finished = This game is over. Start a new one, or ask for a new link.
errors-game-full = Every seat is taken. You can watch, or ask the host for the next game.
errors-game-not-found = This game is no longer on the server. Start a new one, or ask for a new link.
errors-game-not-started = The game has not started yet. Wait for the host to start it.
errors-game-started = The game has already started. You can watch, and join the next one.
errors-internal = Something went wrong on the server. Try again, or tell whoever runs it.
errors-name-taken = Someone here has that name already. Pick another.
errors-no-challenge = That question has been decided already. Look at the board, and play on.
errors-no-players = Nobody has joined yet. Invite someone, or add a player, and then start.
errors-no-rolls-left = You have no rolls left. Ask the host for more.
errors-not-allowed = Your link does not allow that. Ask the host to do it.
errors-not-playing = That player has finished or left. Choose someone who is still playing.
errors-not-your-turn = It is someone else’s turn. Wait for yours.
errors-nothing-to-undo = There is no roll to take back. Play on.
errors-overloaded = The server is too busy. Wait a minute, and try again.
errors-paused = There is a short pause after a wrong answer. Wait a moment, and roll again.
errors-player-not-found = That player is not in the game any more. Join again, or choose another.
errors-rate-limited = That was too much at once. Wait a minute, and try again.
errors-request-id-reused = That was done already. Look at the board, and play on.
errors-rules-forbid = The rules of this game do not allow that. Start a new game to change them.
errors-sequence-mismatch = The game moved on just then. Look at the board, and try again.
errors-too-complex = That is too much to work out. Try a smaller board, or fewer players.
errors-undo-not-allowed = Rolls cannot be taken back in this game. Turn that on for the next one.
# $wait is a length of time, such as "5 minutes".
errors-share-used = Your network address has used up its share of this server. Try again in { $wait }.
# $wait is a length of time, such as "5 minutes".
errors-no-room = The server has no room just now. Try again in { $wait }.
errors-no-answer = The server does not answer. Check the network, and try again.
# $causes is one or more whole sentences from the server.
errors-refused = { $causes } Change that, and try again.
errors-page = Something went wrong on this page. Reload it to carry on.

## The page that takes the place of a game which cannot be shown.

errors-title = That did not work
errors-to-start = Go to the start page
errors-try-again = Try again
