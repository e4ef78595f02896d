headings-square = Casilla, Casillero, Número de casilla, Número de la casilla, N.º de casilla, N° de casilla, N.º casilla, N° casilla
headings-position = Posición, Celda, Cuadro, Espacio, Lugar
headings-from = Desde, De, Inicio, Origen, Salida, Comienzo, Principio, Casilla inicial, Casilla de inicio, Casilla de origen, Casilla de salida, Desde la casilla
headings-to = Ir a, Va a, Ve a, Lleva a, Hasta, Hacia, Destino, Fin, Final, Llegada, Cola, Casilla final, Casilla de destino, Casilla de llegada, Ir a la casilla, Va a la casilla, Hasta la casilla
headings-down-to = Baja a, Bajar a, Baja hasta, Vuelve a, Volver a, Regresa a, Regresar a, Retrocede a, Retroceder a, Retrocede hasta, Cola de la serpiente
headings-up-to = Sube a, Subir a, Sube hasta, Avanza a, Avanzar a, Avanza hasta, Avanzar hasta, Cima de la escalera
headings-head = Cabeza, Boca, Cabeza de la serpiente
headings-top = Arriba, Cima, Parte superior
headings-bottom = Abajo, Pie, Base, Parte inferior, Pie de la escalera, Base de la escalera
headings-move = Movimiento, Mover, Desplazamiento
headings-forward = Avanza, Avanzar, Avanzas, Avance, Adelante, Adelanta, Hacia adelante
headings-back = Retrocede, Retroceder, Retrocedes, Retroceso, Atrás, Hacia atrás
headings-until-turn = Hasta el turno, Hasta turno, Último turno
headings-kind = Tipo
headings-effect = Tipo de casilla, Casilla especial, Especial, Acción, Efecto
headings-question = Pregunta, Preguntas, Texto de la pregunta, Reto, Desafío
headings-text = Texto, Mensaje
headings-note = Nota, Notas

headings-snake = Serpiente, Culebra, Víbora, Tobogán
headings-snakes = Serpientes, Culebras, Víboras, Toboganes
headings-ladder = Escalera
headings-ladders = Escaleras
headings-miss-turn = Pierde un turno, Pierde turno, Pierde el turno, Pierde 1 turno, Pierdes un turno, Pierdes turno, Pierdes el turno, Pierdes tu turno, Perder un turno, Perder turno, Perder el turno, Salta un turno, Saltar turno, Un turno sin jugar, Un turno sin tirar, Pausa
headings-roll-again = Tira otra vez, Tirar otra vez, Tira de nuevo, Tirar de nuevo, Vuelve a tirar, Volver a tirar, Lanza otra vez, Lanzar otra vez, Lanza de nuevo, Lanzar de nuevo, Vuelve a lanzar, Volver a lanzar, Juega otra vez, Juega de nuevo, Otra vez, Otra tirada, Otro turno, Tirada extra, Tiro extra, Turno extra, Repite, Repite turno, Rayo
headings-shield = Escudo, Protección
headings-quiz = Cuestionario, Trivia
headings-info = Información, Info, Aviso
headings-plain = Normal, Común, Ninguno, Ninguna, Nada, Vacía, Vacío, En blanco, Salida, Inicio
headings-finish = Meta, Llegada, Fin, Final

headings-size = Casillas, Casilleros, Número de casillas, Cantidad de casillas, Total de casillas, Tamaño, Tamaño del tablero, Longitud
headings-rows = Filas, Número de filas
headings-columns = Columnas, Número de columnas

headings-prompt = Enunciado, Consigna, Reactivo
headings-choice = Opción, Alternativa, Opción de respuesta
headings-answer = Respuesta, Respuestas, Solución, Soluciones, Clave, Clave de respuestas, Resp
headings-correct = Correcta, Correcto, Correctas, Respuesta correcta, Respuestas correctas, Opción correcta, Alternativa correcta, También correcta
headings-correct-text = Texto correcto, Texto de la respuesta, Texto de la respuesta correcta
headings-correct-letter = Letra correcta, Letra de la respuesta, Letra de la respuesta correcta
headings-correct-number = Número correcto, Número de la respuesta, Número de la respuesta correcta
headings-wrong = Respuesta incorrecta, Respuestas incorrectas, Incorrecta, Incorrecto, Opción incorrecta, Respuesta errónea, Respuesta equivocada, Distractor
headings-explanation = Explicación, Explicación de la respuesta, Justificación, Retroalimentación
headings-tolerance = Tolerancia, Margen, Margen de error
headings-question-kind = Tipo de pregunta
headings-picture = Imagen, Foto, Ilustración, Enlace de la imagen, URL de la imagen

headings-typed = Respuesta corta, Respuesta breve, Respuesta escrita, Completar, Completar el espacio en blanco, Rellenar el espacio en blanco, Rellenar huecos, Numérica, Numérico
headings-pick-all = Casilla de verificación, Casillas de verificación, Respuesta múltiple, Respuestas múltiples, Varias respuestas
headings-unmarkable = Encuesta, Abierta, Pregunta abierta, Respuesta abierta, Ensayo, Redacción, Desarrollo, Dibujo, Dibujar, Nube de palabras, Emparejamiento, Emparejar, Relacionar, Ordenar, Reordenar, Diapositiva

headings-yes = sí
headings-no = no
headings-true = Verdadero, Verdadera, Cierto
headings-false = Falso, Falsa

headings-letters = A, B, C, D, E, F, G, H
headings-card-side = Término, Definición, Concepto, Anverso, Reverso, Frente, Dorso, Palabra, Significado, Traducción, P, R
headings-keep-order = Mantener el orden de las opciones, Conservar el orden de las opciones, Mantener las opciones en este orden
headings-of-the-above = las anteriores, los anteriores, lo anterior, respuestas anteriores, opciones anteriores, alternativas anteriores, anteriores son correctas, anteriores es correcta, las de arriba
headings-secret = respuesta, solución, opción, alternativa, correcta, correcto, corrección, clave
