files-deck-no-layout = No se encontraron preguntas. Pon encima los encabezados «Pregunta» y «Respuesta». Si tienen opciones, usa los encabezados «Pregunta», «A», «B», «C», «D» y «Correcta».
files-deck-no-questions = El archivo no tiene ninguna pregunta con respuesta.
files-deck-too-many = El archivo tiene más de { $max } preguntas. Divídelo.
files-deck-too-long = En conjunto, las preguntas son demasiado largas. Divide el archivo.
files-deck-on-no-sheet = Ninguna de estas hojas tiene preguntas: { $sheets }. Pon encima de las preguntas los encabezados «Pregunta» y «Respuesta».
files-deck-rival-sheets = Varias hojas tienen preguntas: { $sheets }. Indica una de ellas en { $hint }.
files-deck-separator-in-doubt = Hay más de un signo que podría separar las preguntas de sus respuestas. Pon encima los encabezados «Pregunta» y «Respuesta», con el signo correcto entre los dos.
files-deck-json = Este JSON no es una lista de preguntas: { $cause }. Escríbelo así: { $example }.
files-deck-pairs = El archivo no tiene encabezados, así que cada fila se leyó como una pregunta seguida de su respuesta. Comprueba que la primera no sea un encabezado.
files-deck-order-kept = Las opciones no se mezclarán, porque una de ellas se refiere a las anteriores.
files-deck-workbook-pictures = Se omitieron las imágenes del libro. Comprueba que ninguna pregunta las necesite.

files-deck-no-key = ninguna columna indica qué opción es la correcta. Añade una con el encabezado «Correcta». Si todas las respuestas son correctas, usa los encabezados «Correcta 1», «Correcta 2», etc.
files-deck-two-keys = la respuesta correcta podría estar en { $one } o en { $other }. Deja solo una de esas columnas.
files-deck-two-questions = la pregunta podría estar en { $one } o en { $other }. Deja solo una de esas columnas.
files-deck-above-headings = esta fila está encima de los encabezados, así que se omitió.

files-deck-key-in-doubt = { $answer } podría ser la opción { $one } o la opción { $other }. Para aclararlo, usa el encabezado «Texto correcto», «Letra correcta» o «Número correcto» en esa columna.
files-deck-key-no-text = { $answer } no es una de las opciones. Escribe la correcta tal como aparece entre ellas.
files-deck-key-no-letter = { $answer } no es la letra de ninguna opción. Indica la letra de la correcta, como B.
files-deck-key-no-place = { $answer } no es el número de ninguna opción. Indica el número de la correcta, contando desde 1.
files-deck-key-typed = esta pregunta no tiene opciones, así que { $answer } se leyó como la respuesta que hay que escribir.

files-deck-no-question = falta la pregunta.
files-deck-no-answer = falta la respuesta correcta.
files-deck-no-pair = aquí hay algo más que una pregunta y su respuesta. Quita el resto o, si un texto lleva una coma, ponlo entre comillas rectas (").
files-deck-one-choice = solo hay una opción. Añade otra, o quítala para que haya que escribir la respuesta.
files-deck-many-choices = hay más de { $max } opciones. Quita algunas.
files-deck-many-answers = hay más de { $max } respuestas correctas. Quita algunas.
files-deck-same-choices = la opción { $choice } aparece dos veces. Deja solo una.
files-deck-blank-choice = una de las opciones está en blanco. Quítala.
files-deck-square-range = la casilla debe estar entre 1 y { $max }.
files-deck-no-tolerance = { $text } no es una tolerancia. Escribe solo un número, como 0,5.
files-deck-tolerance-misplaced = la tolerancia es un número igual o mayor que 0, y solo sirve para una respuesta escrita que sea un número. Cámbiala o quítala.
files-deck-question-too-long =
    { $excess ->
        [one] esta pregunta es demasiado larga. Quítale { $excess } carácter.
       *[other] esta pregunta es demasiado larga. Quítale { $excess } caracteres.
    }
files-deck-explanation-too-long =
    { $excess ->
        [one] esta explicación es demasiado larga. Quítale { $excess } carácter.
       *[other] esta explicación es demasiado larga. Quítale { $excess } caracteres.
    }
files-deck-answer-too-long =
    { $excess ->
        [one] la respuesta { $text } es demasiado larga. Quítale { $excess } carácter.
       *[other] la respuesta { $text } es demasiado larga. Quítale { $excess } caracteres.
    }

files-deck-unanswered = esto no tiene respuesta, así que se omitió.
files-deck-picture = se omitió la imagen de esta pregunta. Comprueba que se entienda sin ella.
files-deck-kind-left-out = una pregunta de tipo { $kind } no se puede corregir, así que se omitió.
files-deck-needs-all = en esta pregunta hay que elegir varias opciones a la vez, así que se omitió.

files-deck-aiken-no-answer = falta la respuesta después de las opciones de esta pregunta. Pon cada opción en una sola línea, en orden, y luego escribe una línea como ANSWER: B.
files-deck-aiken-choices = no se distinguen las opciones de esta pregunta. Pon cada una en su propia línea, en orden, empezando por A., B., etc.
files-deck-gift-braces = hay una llave sin cerrar o sin abrir. Las respuestas necesitan una a cada lado, y ninguna línea en blanco entre ellas.
files-deck-gift-run-together = aquí hay varios grupos de respuestas. Deja una línea en blanco entre las preguntas.
files-deck-gift-no-number = { $text } no es un número. Escríbelo como 3.14, 3.14:0.01 o 1..5.
files-deck-gift-tolerances = las respuestas correctas tienen tolerancias distintas. Usa la misma en todas.
files-deck-gift-essay = una redacción o un texto con varios espacios en blanco no se puede corregir, así que se omitió.
files-deck-gift-matching = no se pueden hacer preguntas de emparejar, así que esta se omitió.
files-deck-gift-partial = una respuesta que solo da parte de los puntos contará como incorrecta.
files-deck-gift-feedback = Se omitió la retroalimentación de cada respuesta. La que va después de #### pasa a ser la explicación.
