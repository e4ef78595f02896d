maker-title = Crear un tablero
maker-default-name = Tu propio tablero
maker-not-stored = Este navegador no puede conservar tu tablero. Pulsa «Guardar» antes de salir de la página.
maker-undo = Deshacer
maker-open = Abrir archivo
maker-generate = Generar
maker-play = Jugar
maker-save = Guardar
maker-print = Imprimir

maker-players = Jugadores
maker-takes =
    Con { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    } dura { $minutes ->
        [one] cerca de { $minutes } minuto
       *[other] unos { $minutes } minutos
    }.
maker-luckiest =
    { $rolls ->
        [one] Con muchísima suerte, se gana en { $rolls } tirada.
       *[other] Con muchísima suerte, se gana en { $rolls } tiradas.
    }
maker-pace = Se supone que cada turno dura { $seconds } segundos.
maker-pace-with-questions = Se supone que cada turno dura { $seconds } segundos y que la mitad de las respuestas son correctas.

maker-square-title = Cambiar una casilla
maker-square-hint = Toca una casilla. Con el ratón, arrastra hacia arriba para poner una escalera, o hacia abajo para una serpiente.
maker-square = Casilla
maker-to = Sube o baja a
maker-none = Ninguna
maker-pick = Elegir destino
maker-picking = Ahora toca el destino
maker-clear-square = Vaciar la casilla
maker-special = ¿Es especial?
maker-not-special = No
maker-note = Nota
maker-is-question = Es una pregunta
maker-is-question-hint = Los jugadores pueden leer la nota, así que no escribas en ella la respuesta.
maker-host-judges = Si no pones la respuesta, decide el anfitrión.
maker-set-answer = Poner la respuesta
maker-answer-title = La pregunta de la casilla { $square }
maker-remove-answer = Quitar la respuesta
maker-type-square = Escribe una casilla de la 1 a la { $last }.
maker-no-square = No existe la casilla { $square }. Escribe una de la 1 a la { $last }.
maker-cannot-lead = La casilla { $square } no puede llevar a la { $to }. Escribe otra de la 1 a la { $last }, o 0 para la salida.

maker-whole-board = Todo el tablero
maker-number-of-squares = Número de casillas
maker-clear-board = Vaciar el tablero
maker-square-by-square = Casilla por casilla
maker-spare = En reserva hasta que aumentes «Número de casillas»: { $list }.
maker-spare-snakes =
    { $count ->
        [one] { $count } serpiente
       *[other] { $count } serpientes
    }
maker-spare-ladders =
    { $count ->
        [one] { $count } escalera
       *[other] { $count } escaleras
    }
maker-spare-specials =
    { $count ->
        [one] { $count } casilla especial
       *[other] { $count } casillas especiales
    }
maker-spare-notes =
    { $count ->
        [one] { $count } nota
       *[other] { $count } notas
    }

maker-your-boards = Tus tableros
maker-name = Nombre de este tablero
maker-go-to = Ir a
maker-new = Nuevo tablero
maker-copy = Duplicar
maker-delete = Eliminar
maker-delete-question = ¿Eliminar «{ $name }»?
maker-delete-consequence = Se borra de este navegador. Los archivos que hayas guardado se conservan.

maker-generate-title = Generar un tablero
maker-minutes = Minutos
maker-squares = Casillas
maker-snakes = Serpientes
maker-ladders = Escaleras
maker-any = Auto
maker-generate-hint = Los campos vacíos se ajustan a los minutos. Se reemplazan las serpientes y las escaleras. Las notas, las preguntas y las casillas especiales se conservan.
maker-looking = Buscando un tablero…
maker-needs-squares =
    { $needed ->
        [one] Tus notas y casillas especiales necesitan { $needed } casilla. Aumenta el campo «Casillas», o déjalo vacío.
       *[other] Tus notas y casillas especiales necesitan { $needed } casillas. Aumenta el campo «Casillas», o déjalo vacío.
    }
maker-no-room = No caben tantas serpientes y escaleras. Pide menos, o pide más casillas.
maker-no-board = No se encontró un tablero así. Pide menos serpientes y escaleras.
maker-no-long-board =
    { $nearest ->
        [one] Ningún tablero así dura tanto. El más parecido dura cerca de { $nearest } minuto. Pide más casillas o serpientes, o menos escaleras.
       *[other] Ningún tablero así dura tanto. El más parecido dura unos { $nearest } minutos. Pide más casillas o serpientes, o menos escaleras.
    }
maker-no-short-board =
    { $nearest ->
        [one] Ningún tablero así es tan rápido. El más parecido dura cerca de { $nearest } minuto. Pide menos casillas o serpientes, o más escaleras.
       *[other] Ningún tablero así es tan rápido. El más parecido dura unos { $nearest } minutos. Pide menos casillas o serpientes, o más escaleras.
    }

maker-open-title = Abrir una hoja de cálculo
maker-example = Pon una fila por cada casilla, así:
maker-example-square = Casilla
maker-example-to = Ir a
maker-file = Un archivo de Excel, OpenDocument o CSV, o un tablero guardado
maker-reading = Leyendo el archivo…
maker-file-too-large = Ese archivo ocupa más de 2 MiB. Copia sus filas en una hoja de cálculo nueva y ábrela.
maker-file-changed = Ese archivo cambió o se movió desde que lo elegiste. Elígelo de nuevo.
maker-file-empty = Ese archivo está vacío. Elige otro.
maker-mend = Aquí no cambió nada. Corrige eso e inténtalo de nuevo.
maker-hints = Si no se lee como esperabas
maker-as-file-says = Según el archivo
maker-sheet = Nombre de la hoja
maker-encoding = Codificación, si las letras se ven mal
maker-encoding-example = Por ejemplo, windows-1252
maker-read-again = Leer de nuevo
maker-check = Revisa esto:
maker-see-board = Ver el tablero

maker-print-title = Imprimir el tablero
maker-title-field = Título
maker-default-title = Serpientes y Escaleras
maker-paper = Papel
maker-letter = Carta
maker-laying-out = Preparando la página…

maker-unplayable = Todavía no se puede jugar en este tablero.
maker-fault = Casilla { $square }: { $fault }
maker-fault-circle = Casilla { $square }: Las serpientes y escaleras que parten de aquí forman un círculo. Mueve una de ellas.
maker-fault-last-jump = Casilla { $square }: Desde la última casilla no se puede ir a otra. Deja vacío «Sube o baja a».
maker-fault-last-special = Casilla { $square }: La última casilla no puede ser especial. En «¿Es especial?», elige «No».
maker-fault-special-jump = Casilla { $square }: Una serpiente o una escalera no puede empezar en una casilla especial. Deja vacío «Sube o baja a», o elige «No» en «¿Es especial?».
maker-fault-long-question =
    { $excess ->
        [one] Casilla { $square }: Esta pregunta es demasiado larga. Quítale { $excess } carácter.
       *[other] Casilla { $square }: Esta pregunta es demasiado larga. Quítale { $excess } caracteres.
    }
maker-fault-long-note =
    { $excess ->
        [one] Casilla { $square }: Esta nota es demasiado larga. Quítale { $excess } carácter.
       *[other] Casilla { $square }: Esta nota es demasiado larga. Quítale { $excess } caracteres.
    }
maker-fault-long-notes =
    { $excess ->
        [one] En conjunto, las notas son demasiado largas. Quítales { $excess } carácter.
       *[other] En conjunto, las notas son demasiado largas. Quítales { $excess } caracteres.
    }
maker-fault-wall = Nadie puede pasar las serpientes de las casillas { $first } a { $last }. Mueve una de ellas.
maker-fault-trap = Quien llegue a la casilla { $square } nunca podrá pasar las serpientes de las casillas { $first } a { $last }. Mueve una de ellas.
