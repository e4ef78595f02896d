seats-join-title = Únete a la partida
seats-your-name = ¿Cómo te llamas?
seats-name-is-given = Recibirás un nombre para jugar.
seats-join = Unirme
seats-name-missing = Primero escribe un nombre.
seats-name-taken = Aquí ya hay alguien con ese nombre. Si eres tú, pide al anfitrión que elija tu nombre y pulse «Pasar a otro dispositivo». Si no, elige otro nombre.
seats-joining = Entrando…
seats-joining-hint = Deja esta página abierta. Seguirá intentándolo hasta que el servidor responda.
seats-you-are-in = ¡Todo listo, { $names }!
seats-host-starts = La partida empieza cuando lo indique el anfitrión.

seats-watching = Estás mirando la partida
seats-too-late = Ya es tarde para unirse. Si ya estabas jugando, pide al anfitrión que elija tu nombre y pulse «Pasar a otro dispositivo».
seats-full = La partida está llena
seats-full-hint = Puedes mirar, y unirte si queda un lugar libre. Si ya estabas jugando, pide al anfitrión que elija tu nombre y pulse «Pasar a otro dispositivo».
seats-you-left = Dejaste la partida
seats-you-were-removed = Te quitaron de la partida
seats-join-again = Puedes volver a unirte, con tu ficha en la salida.
seats-only-watch = Puedes mirar, pero ahora no puedes volver a unirte.
seats-you-moved = Tu lugar pasó a otro dispositivo
seats-carry-on-there = Sigue jugando allí. Si fue un error, avisa al anfitrión.
seats-lost = Este dispositivo ya no tiene un lugar en la partida. Puede que el anfitrión te haya quitado, o que haya pasado tu lugar a otro dispositivo. Pídele un enlace nuevo.
seats-gone = Ese lugar ya no está en este dispositivo. Pasó a otro, o quitaron a su jugador.
seats-no-next-game = Aquí se juega por invitación. Pide otra a quien te envió esta.

seats-everyone-here = ¿Ya están todos?
seats-latecomers = Quien llegue tarde puede unirse con la carrera en marcha.
seats-start = Empezar la partida
seats-add-someone = Añadir a alguien en este dispositivo
seats-add = Añadir
seats-add-bot = Añadir bot
seats-bot-names =
    Robi
    Chispa
    Bip
    Tuerca
    Tornillo
    Resorte
    Píxel
    Turbo
seats-bot-numbered = Bot { $number }
seats-call-off = Cancelar partida
seats-call-off-ask = ¿Cancelar la partida?
seats-call-off-effect = Sus enlaces llevarán a una partida terminada.

seats-invite = Invita a los jugadores
seats-link-kinds = Tipo de invitación
seats-to-play = Para jugar
seats-to-play-hint = O envía este enlace a los jugadores.
seats-to-watch = Para mirar
seats-to-watch-hint = Quien tenga este enlace solo podrá mirar.
seats-scan-or-open = Escanea esto, o abre:
seats-type-code = Luego escribe este código:
seats-qr-code = Código QR del enlace
seats-link = Enlace
seats-copy-link = Copiar enlace
seats-link-copied = Enlace copiado. Pégalo en un mensaje.
seats-link-selected = Copia el enlace seleccionado.
seats-cancel-link = Anular este enlace
seats-link-cancelled = La invitación anterior ya no funciona; esta es nueva. Los jugadores conservan su lugar.
seats-unreachable = Este enlace no funcionará en otro dispositivo.
seats-loopback = El servidor solo atiende a esta computadora. Detenlo, inícialo así y luego crea una partida nueva:
seats-offline = Esta computadora no está en ninguna red. Conéctala a una.

seats-move-title = Pasar a { $name } a otro dispositivo
seats-move-warning = Ya no se podrá jugar desde el dispositivo que { $name } usó hasta ahora. No muestres el enlace nuevo a nadie más.
seats-move-link = Crear enlace para el otro dispositivo
seats-move-here = Pasar a este dispositivo
seats-move-hint = Quien abra este enlace jugará como { $name }.

seats-host-link = Tu enlace de anfitrión
seats-host-link-warning = Quien vea este enlace podrá hacer lo mismo que tú y leer todas las respuestas. No lo muestres en un proyector.
seats-host-link-show = Mostrar el enlace
seats-host-link-hint = Ábrelo en tu propio teléfono, o guárdalo en un lugar privado.
seats-keep-title = Guarda tu enlace
seats-keep-why = El navegador puede olvidar una partida al cabo de una semana. Copia tu enlace de anfitrión en un lugar privado para poder volver siempre.
seats-keep-done = Ya lo guardé
