### What `snakeladder host` prints in a terminal, for a teacher or a parent.

host-browser-opened = Your page is open in the browser. Only you can start games from it.
# $command is a command to type, which stays in English.
host-no-browser = No browser could be opened. For the link to your page, type this in another window: { $command }
host-already-running = Snakes and Ladders is already running in another window.
host-folder = Your games are kept in { $folder }
# It stands under a QR code. The address follows on a line of its own.
host-invitation = Players on the same Wi-Fi scan this, or type the address below in a browser. Then they type the game's code, which your page shows once you have started a game.
host-keep-open = Keep this window open while you play. To stop, press Ctrl+C.
host-no-network = Other devices cannot reach this computer. Connect it to Wi-Fi, or play on this computer alone.
host-network-changed = This computer's network has changed.
# A colon and the cause follow, so it has no full stop.
host-failed = Snakes and Ladders cannot run
# --data is typed as it stands.
host-no-folder = you have no folder for data; name one with --data
host-press-enter = Press Enter to close this window.
