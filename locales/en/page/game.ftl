## Dialogs.

game-close = Close
# Leaves a question such as "End the game now?" without doing it.
game-go-back = Go back
