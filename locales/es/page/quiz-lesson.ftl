quiz-title = Crear un cuestionario
quiz-bring = Trae tus preguntas
quiz-idea = En cada tirada hay una pregunta, y el juego corrige la respuesta. Para probarlo ahora, pulsa «Multiplicar».
quiz-open-file = Abrir archivo
quiz-paste = Pegar
quiz-type = Escribirlas
quiz-tables = Multiplicar
quiz-example = Pon una fila por cada pregunta, así:
quiz-example-question = Pregunta
quiz-example-answer = Respuesta
quiz-example-text = ¿Cuál es el planeta más grande?
quiz-example-right = Júpiter
quiz-file = Un archivo de Excel, OpenDocument, CSV o texto
quiz-formats = Para preguntas de opción múltiple, añade las columnas A, B, C y D. También sirven las hojas de Kahoot, Blooket, Quizizz y Gimkit, y los formatos Aiken y GIFT de Moodle.
quiz-paste-here = Copia las filas de una hoja de cálculo o de unas tarjetas de estudio, y pégalas aquí.
quiz-read = Leer las preguntas
quiz-reading = Leyendo las preguntas…
quiz-was-read =
    { $count ->
        [one] Se leyó { $count } pregunta. Revisa esto:
       *[other] Se leyeron { $count } preguntas. Revisa esto:
    }
quiz-see-questions = Ver las preguntas
quiz-use-tables = Usar estas tablas
quiz-needs-table = Marca al menos una tabla.
quiz-tables-name = Tablas de multiplicar: { $list }
quiz-pasted-name = Preguntas pegadas
quiz-typed-name = Mis preguntas

quiz-count =
    { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }
quiz-questions = Las preguntas y sus respuestas
quiz-name = Nombre de este cuestionario
quiz-is-right = (respuesta correcta)
quiz-edit-question = Cambiar la pregunta { $number }
quiz-add-question = Añadir pregunta
quiz-save-sheet = Guardar como hoja
quiz-keep-order = Mantener las opciones en este orden
quiz-keep-order-hint = Para «todas las anteriores». Si no, se mezclan para cada estudiante.
quiz-not-stored = Este navegador no puede conservar tus preguntas. Pulsa «Guardar como hoja» antes de salir de la página.

quiz-question-number = Pregunta { $number }
quiz-question = Pregunta
quiz-has-choices = Opción múltiple
quiz-answers = La respuesta (si valen varias, una en cada línea)
quiz-tolerance = Si es un número, margen de error permitido
quiz-tick-right = Marca todas las opciones correctas.
quiz-choice = Opción { $number }
quiz-choice-is-right = La opción { $number } es correcta
quiz-add-choice = Añadir opción
quiz-explanation = Una explicación para mostrar después, si quieres
quiz-done = Listo
quiz-add-another = Añadir otra
quiz-remove-question = Quitar la pregunta
quiz-needs-text = Escribe la pregunta.
quiz-needs-answer = Escribe la respuesta correcta.
quiz-needs-choices = Escribe al menos dos opciones.
quiz-same-choices = Hay dos opciones iguales. Cambia una.
quiz-needs-tick = Marca la opción correcta.

quiz-how = ¿Cómo van a jugar?
quiz-race = Carrera
quiz-race-hint = Todos a la vez, cada cual con un dispositivo.
quiz-turns = Por turnos
quiz-turns-hint = Unos pocos equipos, cada uno con un dispositivo.
quiz-shared = En este dispositivo
quiz-shared-hint = Por turnos, en una sola pantalla.
quiz-homework = Tarea
quiz-homework-hint = Cuando puedan, hasta una fecha límite.
quiz-minutes = Minutos
quiz-teams = ¿Cuántos equipos, más o menos?
quiz-names = Los nombres de los jugadores o equipos, uno en cada línea
quiz-due = Fecha límite
quiz-keep-running = El servidor debe seguir encendido hasta entonces, y los estudiantes deben poder conectarse a él desde casa.
quiz-hand-out = Repartir nombres simpáticos
quiz-hand-out-hint = Nadie escribe su nombre, así que los resultados no dicen quién es quién.
quiz-invite = Invitar a la clase
quiz-play = Jugar
quiz-set-homework = Asignar la tarea
quiz-preparing = Creando un tablero a medida…
quiz-print = Imprimir el juego
quiz-print-hint = Incluye un tablero para una mesa de cuatro, tarjetas de preguntas para recortar y las soluciones en una hoja aparte.
quiz-needs-names = Escribe al menos un nombre.
quiz-past = Ese momento ya pasó. Elige uno posterior.
quiz-no-board = No se encontró un tablero adecuado. Inténtalo de nuevo, o cambia los minutos.
