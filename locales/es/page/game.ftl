game-close = Cerrar
game-go-back = Volver

game-heading = Una partida de Serpientes y Escaleras
game-reconnecting = Reconectando… La partida está a salvo en el servidor.
game-invite = Invitar
game-invite-title = Invita a los jugadores
game-projector = Proyector
game-sound = Sonido

turn-label = El turno
turn-title = ¡Te toca! Serpientes y Escaleras
turn-yours = ¡Te toca, { $name }!
turn-theirs = Turno de { $name }
turn-go = ¡Vamos, { $name }!
turn-roll = Tirar
turn-roll-for = Tirar por { $name }
turn-wait = Espera { $time }
turn-no-throw = Aún no hay tiradas
turn-throw = Última tirada: { $faces }
turn-again = ¡Tira otra vez!
turn-at-start = En la salida.
turn-square = En la casilla { $square } de { $squares }.
turn-rolls-left =
    { $count ->
        [one] Queda { $count } tirada.
       *[other] Quedan { $count } tiradas.
    }
turn-no-rolls = Sin tiradas. El anfitrión puede dar más.
turn-question-waiting = Hay una pregunta pendiente.
turn-placed = ¡Tu puesto: { $place }!
turn-watch = Quédate a ver a los demás.
turn-done = Ya terminaste. Puedes cerrar esta página.
turn-race = ¡Carrera en marcha!
turn-race-empty = Esperando al primer jugador.
turn-nobody-moved = Nadie ha avanzado todavía.
turn-lead = { $name } va en cabeza.
turn-first = { $name } llegó antes que nadie.
turn-all-finished = ¡Ya llegaron todos!
turn-end-it = Pulsa «Terminar» para mostrar el podio.
turn-own-time = Cada cual juega cuando puede
turn-finishers =
    { $count ->
        [one] Ya terminó { $count } de { $total }.
       *[other] Ya terminaron { $count } de { $total }.
    }
turn-clock = { $time } para este turno
turn-game-clock = La partida termina en { $time }
turn-open-until = Fecha límite: { $date }

notes-title = Para { $name }, en la casilla { $square }
notes-dismiss = Entendido
questions-title = Una pregunta para { $name }
questions-spoken = La hará el anfitrión.
questions-right = Correcto
questions-wrong = Esta vez no
questions-tell-host = Dile tu respuesta al anfitrión.
questions-host-decides = Decide el anfitrión.
questions-more =
    { $count ->
        [one] Hay { $count } pregunta más en espera.
       *[other] Hay { $count } preguntas más en espera.
    }
questions-marks = Resultados

host-title = Tú diriges la partida
host-hint = Para un solo jugador, elige su nombre en la lista.
host-grant-everyone = Una tirada a todos
host-grant =
    { $count ->
        [one] Dar { $count } tirada
       *[other] Dar { $count } tiradas
    }
host-undo = Deshacer
host-skip = Saltar turno
host-players = Jugadores
host-end = Terminar
host-end-ask = ¿Terminar la partida ahora?
host-end-leader = Gana quien vaya en cabeza.
host-end-places = Quienes ya llegaron conservan su puesto.
host-end-open-questions =
    { $count ->
        [one] Queda { $count } pregunta sin corregir. Si terminas ahora, esa tirada no cuenta.
       *[other] Quedan { $count } preguntas sin corregir. Si terminas ahora, esas tiradas no cuentan.
    }
host-end-confirm = Terminar partida
host-player-done = Esta persona ya terminó su partida.
host-move = Pasar a otro dispositivo
host-remove = Quitar de la partida
host-remove-ask = ¿Quitar a { $name }?
host-remove-cost = Su ficha y su nombre salen del tablero.
host-remove-confirm = Quitar

players-count =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
players-none = Aún no se ha unido nadie
players-more =
    { $count ->
        [one] Y { $count } jugador más.
       *[other] Y { $count } jugadores más.
    }
players-show-all = Ver todos
players-show-fewer = Ver menos
players-chances = Pronóstico
players-about-chances = El porcentaje es la probabilidad de ganar.
players-no-chances = Esta partida es demasiado grande para calcular las probabilidades.
players-you = tú

players-square = en la casilla { $square }
players-shield = tiene un escudo
players-misses = pierde un turno
players-question = tiene una pregunta
players-rolls =
    { $count ->
        [one] { $count } tirada
       *[other] { $count } tiradas
    }
players-chance = { $share } de probabilidad de ganar

log-title = Qué pasó
log-label = Qué pasó, empezando por lo más reciente
log-left = Alguien dejó la partida.

ending-winner = ¡Gana { $name }!
ending-cancelled = Se canceló la partida
ending-won = ¡Llegó a la meta antes que nadie!
ending-others-left = Todos los demás se fueron.
ending-roll-limit = Iba en cabeza cuando se acabaron las tiradas.
ending-stopped = Iba en cabeza cuando el anfitrión terminó la partida.
ending-time-up = Iba en cabeza cuando se acabó el tiempo.
ending-tie = ¡Hubo empate! El primer puesto se decide por el orden de juego.
ending-open-questions = Las tiradas con una pregunta pendiente no cuentan.
ending-place = Tu puesto: { $place }. ¡Bien jugado!
ending-again = Jugar otra vez
ending-new = Nueva partida
ending-stay = Quédate aquí: si el anfitrión juega otra vez, también estarás en esa partida.

help-title = Cómo se juega
help-squares = El tablero, casilla por casilla
help-leave-as = Dejar la partida como { $name }
help-leave-ask = ¿Dejar la partida?
help-leave-cost = Tu ficha sale del tablero.
help-leave = Salir

trust-title = ¿Los dados son justos?
trust-passed = Los dados fueron justos ✓
trust-failed = Los dados no pasaron la comprobación
trust-sealed = Cada tirada se obtiene de un secreto que se selló antes de jugar. Se revela al final, para que cualquiera pueda comprobar que no se cambió ninguna tirada.
trust-no-secret = Los dados de esta partida no tienen un secreto sellado con el que comprobarlos.
trust-imported = Esta partida se cargó desde un registro. Compruébala con el comando.
trust-plain-http = Con http sin cifrar, el navegador no puede comprobar los dados. Usa el comando.
trust-long = La partida fue larga, así que comprobarla puede tardar un poco.
trust-check = Comprobar cada tirada
trust-checking = Comprobando cada tirada…
trust-checked-sealed =
    { $count ->
        [one] Este navegador comprobó { $count } tirada con el secreto que se selló antes de jugar.
       *[other] Este navegador comprobó { $count } tiradas con el secreto que se selló antes de jugar.
    }
trust-checked =
    { $count ->
        [one] Este navegador comprobó { $count } tirada con el secreto del registro.
       *[other] Este navegador comprobó { $count } tiradas con el secreto del registro.
    }
trust-wrong-secret = El secreto de los dados no es el que se prometió antes de jugar. Descarga el registro y muéstraselo al anfitrión.
trust-wrong-throw = La tirada { $roll } no corresponde al secreto de los dados. Descarga el registro y muéstraselo al anfitrión.
trust-wrong-order = El orden de juego no corresponde al secreto de los dados. Descarga el registro y muéstraselo al anfitrión.
trust-download = Descargar el registro
trust-command = Cuando termine la partida, esto comprueba cada tirada y cada movimiento del registro:
