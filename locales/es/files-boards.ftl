files-no-such-board = No existe ese archivo ni ese tablero predefinido. Los predefinidos son: { $presets }.
files-board-no-preset = No existe el tablero predefinido { $name }. Los predefinidos son: { $presets }.
files-board-unlike-preset = El tablero predefinido { $name } tiene otro tamaño u otros saltos. Quita el tablero predefinido, o quita esos datos.
files-board-nothing = El archivo no tiene serpientes, escaleras ni tamaño.
files-board-no-jumps = El archivo no tiene saltos (serpientes o escaleras). Escribe uno en cada línea, como 16,6.

files-board-sheets-joined = Estas hojas se leyeron como un solo tablero: { $sheets }.
files-board-rival-sheets = Varias hojas podrían ser el tablero: { $sheets }. Indica una de ellas en { $hint }.
files-board-on-no-sheet = Ninguna de estas hojas tiene un tablero: { $sheets }. Hace falta una columna con el encabezado «Casilla» y otra con «Ir a», «Tipo» o «Pregunta».
files-board-unknown-headings = los encabezados { $headings } no describen un tablero. Hace falta una columna con el encabezado «Casilla» y otra con «Ir a», «Tipo» o «Pregunta». Si esta fila es un título, ponle # delante.
files-board-above-headings = esta fila está encima de los encabezados. Muévela debajo, o ponle # delante si es un título.
files-board-row-left-out = esta fila no indica ninguna casilla, así que se omitió.
files-board-column-of-marks = La columna { $heading } solo contiene marcas, así que se entendió que señala las casillas con pregunta.
files-board-column-of-distances = Los valores de la columna { $heading } se leyeron como distancias.

files-board-notes-left-out = Se omitieron las notas que están junto a una pregunta u otro texto, porque podrían revelar una respuesta.
files-board-answers-left-out = Se omitieron las respuestas, así que el anfitrión corregirá las preguntas.
files-board-answer-alone = esta respuesta no tiene pregunta, así que se omitió.
files-board-unanswered = Las preguntas de estas casillas no tienen respuesta, así que las corregirá el anfitrión: { $squares }.
files-board-answers-not-shown = Se omitieron las respuestas, porque no forman parte de un tablero. Para jugar con ellas, usa el archivo original.

files-board-snake-up = la serpiente de { $from } a { $to } sube. Intercambia sus casillas, o indica que es una escalera.
files-board-ladder-down = la escalera de { $from } a { $to } baja. Intercambia sus casillas, o indica que es una serpiente.
files-board-no-start = el salto no tiene inicio.
files-board-no-end = el salto no tiene destino. Añade uno.
files-board-bare-row = el salto no tiene destino. Añade uno, o quita la fila.
files-board-no-square = falta la casilla.
files-board-unknown-kind = { $text } no es un tipo de casilla. Usa serpiente, escalera, pierde un turno, tira otra vez, escudo, pregunta, nota, normal o meta.
files-board-top-and-bottom = un extremo arriba y otro abajo pueden ser de una serpiente o de una escalera. Añade un tipo que lo aclare.
files-board-snake-or-ladder = { $text } podría corresponder a la serpiente o a la escalera. Pon cada una en su propia fila.
files-board-zero = 0 podría significar que no hay salto, o que una serpiente sale del tablero. Deja la celda vacía, o indica que es una serpiente.
files-board-two-signs = { $text } tiene dos signos.
files-board-unsigned-move = el movimiento { $length } podría ser una casilla o una distancia. Escribe +{ $length } o -{ $length }, o usa el encabezado «Ir a», «Avanza» o «Retrocede» en esa columna.
files-board-wrong-way = { $text } va en sentido contrario al que indica su columna.

files-board-list-word = { $text } no es una casilla. Escribe los saltos como 16,6, o pon # delante de un título o un comentario.
files-board-list-no-number = { $text } no tiene casillas. Escribe los saltos como 16,6, o pon # delante de un comentario.
files-board-list-one-number = { $text } tiene un solo número, y un salto necesita dos. Pon # delante de un comentario, o escribe tamaño: { $number } para indicar el tamaño del tablero.
files-board-list-many-numbers = { $text } tiene más de dos números. Añade encabezados que indiquen cuáles son el salto, como id,desde,hasta.
files-board-list-first-pair = { $one } y { $other } podrían ser un salto, o la cantidad de saltos, filas o casillas del tablero. Si son un salto, pon encima los encabezados desde,hasta. Si no, quítalos.

files-board-json-not-note = esto no es una nota: { $cause }.
files-board-json-not-jumps = { $text } no es una lista de saltos.
files-board-json-not-jump = { $text } no es un salto. Escribe [16, 6] o { $example }.
files-board-json-count =
    { $listed ->
        [one] la cantidad indicada es { $count }, pero la lista tiene { $listed } salto.
       *[other] la cantidad indicada es { $count }, pero la lista tiene { $listed } saltos.
    }
files-board-json-settings = un archivo de tablero no puede definir { $name }. Quítalo, o usa este archivo como configuración de una partida.
files-board-json-field = { $name } no forma parte de un tablero. Quítalo, o llámalo squares, jumps, snakes, ladders, specials o notes.
files-board-json-jump-field = { $name } no forma parte de un salto ni de una casilla. Quítalo, o llámalo from, to o square.
files-board-json-left-out = Se omitió el campo { $name }.

files-board-said-twice = aquí dice { $value }, pero antes el archivo decía { $earlier }. Deja solo un valor.
files-board-size-clash = el tamaño es { $size }, pero { $hint } indica { $asked }. Deja solo un valor.
files-board-size-range = un tablero tiene de { $min } a { $max } casillas, no { $size }.
files-board-hint-range = Indica en { $hint } un número de { $min } a { $max }.
files-board-rows-alone = se indican las filas, pero no las columnas. Añádelas, o indica el tamaño en su lugar.
files-board-size-not-area = el tamaño es { $size }, pero { $rows } filas de { $columns } dan { $area }.
files-board-size-from-rows = Hay una fila para cada casilla hasta la { $last }, así que se supuso que son { $last } casillas. Si quieres otro tamaño, indícalo en { $hint }.
files-board-size-assumed = El archivo no indica el tamaño, así que se supuso que son 100 casillas. Si quieres otro tamaño, indícalo en { $hint }.
files-board-classic-assumed = El archivo no indica tamaño ni saltos, así que se usó el tablero clásico.
files-board-past-usual = la casilla { $square } pasa de las 100 habituales, y el archivo no indica el tamaño. Corrige la casilla, o indica el tamaño en { $hint }.
files-board-size-is-side = Si { $side } es la longitud de un lado, indica { $area } en { $hint }.
files-board-columns-range = el tablero puede tener de 1 a { $last } columnas.

files-board-no-such-square = no existe la casilla { $square }. El tablero va de la 1 a la { $last }.
files-board-cycle = los saltos forman un ciclo: { $squares }. Quita o mueve uno de ellos.
files-board-snake-on-last = una serpiente no puede empezar en la última casilla, la { $last }. Muévela.
files-board-second-jump = la casilla { $square } ya tiene una serpiente o una escalera. Deja solo una.
files-board-past-end = la escalera lleva a la casilla { $to }, pero el tablero termina en la { $last }.
files-board-before-start = la serpiente lleva a la casilla { $to }, pero el tablero empieza en 0.
files-board-jump-in-place = el salto termina en la casilla { $square }, donde empieza. Cambia su destino.
files-board-last-turn-range = el último turno de un salto debe estar entre 1 y { $max }; no puede ser { $turn }.
files-board-special-without-kind = la casilla { $square } es especial, pero falta su tipo.
files-board-special-on-last = la última casilla, la { $last }, no puede ser especial.
files-board-special-under-jump = la casilla { $square } es especial, y además en ella empieza un salto. Mueve una de las dos cosas.
files-board-second-special = la casilla { $square } ya es especial. Deja un solo tipo.
files-board-second-note = la casilla { $square } ya tiene un texto. Deja solo uno.
files-board-note-too-long =
    { $excess ->
        [one] el texto de la casilla { $square } es demasiado largo; quítale { $excess } carácter.
       *[other] el texto de la casilla { $square } es demasiado largo; quítale { $excess } caracteres.
    }
files-board-notes-too-long = Las preguntas y las notas son demasiado largas. No pases de { $max } caracteres en total.
