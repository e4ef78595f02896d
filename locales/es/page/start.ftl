start-game-name = Serpientes y Escaleras
start-loading = Cargando…
start-title = ¡A jugar!
start-quiz = Crear un cuestionario
start-quiz-hint = Trae tus preguntas para la clase. El juego corrige las respuestas.

start-code = ¿Tienes un código para unirte?
start-code-hint = El código está en la pantalla del anfitrión. Si te enviaron un enlace, solo tienes que abrirlo.
start-code-missing = Primero escribe el código.
start-code-wrong = Ninguna partida tiene ese código. Compáralo con el de la pantalla del anfitrión.
start-too-many-tries = Hubo demasiados intentos fallidos desde esta red. Espera un minuto, o escanea el código QR.

start-own-game = Crea tu propia partida
start-by-invitation = Aquí se juega por invitación. Para crear una partida, pide la contraseña a quien administra este servidor.
start-pass = Contraseña
start-pass-send = Continuar
start-pass-wrong = Esa no es la contraseña. Revísala e inténtalo de nuevo.
start-pass-changed = La contraseña del servidor cambió. Recarga la página y escribe la nueva.
start-for-operators = Si administras este servidor y quieres que cualquiera pueda crear partidas, añade esto a su comando:

start-carry-on = Seguir jugando
start-marks = Resultados de cuestionarios terminados
start-older-games =
    { $count ->
        [one] { $count } partida anterior
       *[other] { $count } partidas anteriores
    }
start-players =
    { $count ->
        [0] Sin jugadores
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
start-quiz-of =
    { $count ->
        [one] Cuestionario de { $count } pregunta
       *[other] Cuestionario de { $count } preguntas
    }
start-not-started = Sin empezar
start-leader-on =
    { $square ->
        [0] Nadie ha avanzado todavía
       *[other] Quien va en cabeza está en la casilla { $square } de { $squares }
    }

start-who = ¿Quién juega?
start-where = Dónde están los jugadores
start-here = Todos en este dispositivo
start-here-hint = Por turnos, en una sola pantalla.
start-own-devices = Cada cual en el suyo
start-own-devices-hint = Se unen desde su dispositivo con un código o un enlace.
start-nicknames = Repartir nombres simpáticos
start-nicknames-hint = Cada jugador recibe un nombre como Nutria Valiente, sin escribir nada.
start-playing = Yo también juego
start-playing-hint = Si no, solo diriges la partida.
start-add-person = Añadir persona
start-player = Jugador { $number }
start-player-name = Nombre del jugador { $number }
start-bot-name = Nombre del bot { $number }
start-remove-player = Quitar al jugador { $number }
start-bot = bot
start-bots-sit-out = Los bots no juegan cuando todos tiran a la vez.
start-nobody = Añade una persona o un bot para jugar.
start-same-names = Hay dos jugadores con el mismo nombre. Cambia uno.

start-which-board = ¿Qué tablero?
start-board-quick = Rápido
start-board-adventure = Aventura
start-board-classic = Clásico
start-squares =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
start-make-board = Crea tu propio tablero

start-rules = Reglas de la casa, juego en clase y tiempos
start-house-rules = Reglas de la casa
start-again = Con un seis, tiras otra vez
start-again-hint = Vuelves a tirar enseguida.
start-again-two = Con dobles, tiras otra vez
start-again-two-hint = Los dos dados deben mostrar lo mismo.
start-forfeit = Con tres seises, pierdes el turno
start-forfeit-two = Con tres dobles, pierdes el turno
start-forfeit-hint = Vuelves a donde empezaste el turno. Requiere la regla anterior.
start-entry = Saca un seis para empezar
start-entry-hint = Nadie avanza hasta que lo saca.
start-entry-two = Saca 7 o más para empezar
start-entry-two-hint = Los dados se suman, así que vale cualquier tirada con un seis.
start-entry-one = Saca un 1 o un 6 para empezar
start-entry-one-hint = Requiere la regla anterior y un solo dado.
start-capture = Comer fichas
start-capture-hint = Si caes sobre otra ficha, la mandas a la salida.
start-finish = Si te pasas de la última casilla
start-finish-exact = Te quedas donde estás
start-finish-bounce = Rebotas hacia atrás
start-finish-pass = Ganas igual
start-dice = Dados
start-one-die = Uno
start-two-dice = Dos
start-turns = Turnos y juego en clase
start-shuffle = Sortear el orden de los turnos
start-shuffle-hint = Empezar da ventaja, así que lo decide la suerte. No se aplica en una carrera.
start-undo = Se pueden deshacer tiradas
start-undo-hint = El anfitrión tiene el botón «Deshacer». No se aplica en una carrera, ni si hay que ganarse las tiradas.
start-places = Seguir cuando alguien gane
start-places-hint = Por el segundo puesto, el tercero, etc.
start-free = Todos tiran a la vez
start-free-hint = Una carrera de hasta 1000 personas, sin turnos ni bots. Quien llegue tarde puede unirse.
start-earned = Hay que ganarse las tiradas
start-earned-hint = El anfitrión las reparte, por ejemplo, por cada acierto.
start-clocks = Tiempos
start-turn-clock = Tirar por quien tarde más de
start-game-clock = Terminar la partida después de
start-no-limit = Sin límite
start-usual-rules = Volver a las reglas de siempre

start-tag-no-undo = Sin deshacer
start-tag-bounce = Rebote en la última casilla
start-tag-pass = Meta sin tirada exacta
start-tag-two-dice = Dos dados
start-tag-turn-clock =
    { $count ->
        [one] { $count } segundo por turno
       *[other] { $count } segundos por turno
    }
start-tag-game-clock =
    { $count ->
        [one] Termina en { $count } minuto
       *[other] Termina en { $count } minutos
    }

start-play = Jugar
start-invite = Invitar a jugar
start-race-takes =
    { $minutes ->
        [one] La carrera dura cerca de { $minutes } minuto.
       *[other] La carrera dura unos { $minutes } minutos.
    }
start-game-takes =
    { $players ->
        [one]
            { $minutes ->
                [one] Con { $players } jugador dura cerca de { $minutes } minuto.
               *[other] Con { $players } jugador dura unos { $minutes } minutos.
            }
       *[other]
            { $minutes ->
                [one] Con { $players } jugadores dura cerca de { $minutes } minuto.
               *[other] Con { $players } jugadores dura unos { $minutes } minutos.
            }
    }
