## Joining a game. The host is the person who runs it, such as a teacher.

seats-join-title = Join the game
seats-your-name = What is your name?
seats-name-is-given = You will be given a name to play under.
# A button.
seats-join = Join
seats-name-missing = Type a name first.
# The words in quotation marks are those of the host's button, in the menu of a player.
seats-name-taken = Someone here has that name already. If it is you, ask the host to choose your name and press “Move to another device”. If not, pick another name.
seats-joining = Joining…
seats-joining-hint = Keep this page open. It goes on trying until the server answers.
# $names is one name, or a list of them.
seats-you-are-in = You’re in, { $names }!
seats-host-starts = The game begins when the host starts it.

## Why a device has no seat.

seats-watching = You are watching
seats-too-late = It is too late to join. If you were playing already, ask the host to choose your name and press “Move to another device”.
seats-full = The game is full
seats-full-hint = You can watch, and join if a seat becomes free. If you were playing already, ask the host to choose your name and press “Move to another device”.
seats-you-left = You have left the game
seats-you-were-removed = You were removed from the game
seats-join-again = You can join again, with a piece at the start.
seats-only-watch = You can watch, but you cannot join again now.
seats-you-moved = Your seat has moved to another device
seats-carry-on-there = Carry on playing there. If that was a mistake, tell the host.
seats-lost = This device no longer has a seat in the game. The host may have removed you, or moved your seat to another device. Ask the host for a new link.
seats-gone = That seat is no longer on this device. It was moved, or its player was removed.
seats-no-next-game = Games here are by invitation. Ask whoever sent you this one for another.

## The host, before the game starts.

seats-everyone-here = Is everyone here?
seats-latecomers = Latecomers can join the race as it runs.
seats-start = Start the game
seats-add-someone = Add someone on this device
# A button, beside the field for a name.
seats-add = Add
# A bot is a player whom the computer plays.
seats-add-bot = Add a bot
# Short, playful names for bots, one on each line.
seats-bot-names =
    Robo
    Zippy
    Bleep
    Gizmo
    Widget
    Cog
    Pixel
    Turbo
# A bot's name, when those above are taken.
seats-bot-numbered = Bot { $number }
# A button that cancels the game.
seats-call-off = Call it off
seats-call-off-ask = Call the game off?
seats-call-off-effect = Its links will lead to a finished game.

## Invitations

seats-invite = Invite the players
# Names the two tabs below, for a screen reader.
seats-link-kinds = Kind of invitation
# A tab: the invitation that lets people play.
seats-to-play = To play
seats-to-play-hint = Or send this link to the players.
# A tab: the invitation that lets people watch.
seats-to-watch = To watch
seats-to-watch-hint = Whoever has this link can only watch.
# The address of the page is shown below this.
seats-scan-or-open = Scan this, or open:
# A code such as KXF7-M4TD is shown below this.
seats-type-code = Then type this code:
seats-qr-code = A QR code of the link
seats-link = Link
seats-copy-link = Copy link
seats-link-copied = The link is copied. Paste it into a message.
seats-link-selected = Copy the selected link.
seats-cancel-link = Cancel this link
seats-link-cancelled = The old invitation has stopped working, and this one is new. Players keep their seats.
seats-unreachable = This link will not work on another device.
# A command to type is shown below this.
seats-loopback = The server listens to this computer only. Stop it, start it like this, and then start a new game:
seats-offline = This computer is not on a network. Connect it to one.

## Moving a player's seat to another device.

seats-move-title = Move { $name } to another device
seats-move-warning = The device that { $name } has used so far will no longer be able to play. Show the new link to nobody else.
seats-move-link = Make a link for the new device
seats-move-here = Move to this device
seats-move-hint = Whoever opens this link plays as { $name }.

## The link that makes another browser the host.

seats-host-link = Your link as the host
seats-host-link-warning = Whoever sees this link can do all that you can, and read every answer. Do not show it on a projector.
seats-host-link-show = Show the link
seats-host-link-hint = Open it on your own phone, or keep it somewhere private.
seats-keep-title = Keep your link
seats-keep-why = A browser can forget a game after a week. Copy your link as the host to somewhere private, so that you can always come back.
seats-keep-done = I have kept it
