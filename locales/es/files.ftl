files-at-line = Línea { $line }: { $sentence }
files-at-column = Línea { $line }, columna { $column }: { $sentence }
files-at-row = Fila { $row }: { $sentence }
files-at-sheet = Hoja { $sheet }, fila { $row }: { $sentence }
files-at-question = Pregunta { $number }: { $sentence }
files-more-faults = Después de esto hay más cosas que corregir.
files-more-remarks = Hay más avisos como estos, que no se muestran.

files-hint-squares = «Número de casillas»
files-hint-encoding = «Codificación»
files-hint-sheet = «Nombre de la hoja»

files-unreadable = No se puede leer el archivo
files-too-large = El archivo supera el límite de { $max } MiB.
files-too-large-opened = Una vez abierto, el archivo supera el límite de { $max } MiB. Copia las celdas que necesites en un archivo nuevo.
files-empty = El archivo está vacío.
files-not-text = Este no es un archivo de texto. Guárdalo como JSON o CSV, en UTF-8.
files-wrong-encoding = Línea { $line }: el texto no está en { $encoding }. Guárdalo en UTF-8.
files-encoding-guessed = Se supuso que el texto está en { $encoding }. Si las letras se ven mal, indica otra codificación en { $hint }.
files-old-office = El archivo es de un Office antiguo (.xls) o tiene contraseña. Guárdalo como .xlsx, sin contraseña.
files-binary-format = No se puede leer un archivo { $format }. Guárdalo como .xlsx, .ods, CSV o JSON.
files-text-format = El archivo parece { $format }, un formato que no se puede leer. Guárdalo como JSON o CSV.

files-json-cut = el JSON está incompleto, así que el archivo se cortó.
files-json-syntax = esto no es JSON: { $cause }.
files-json-content = { $cause }.

files-workbook-damaged = El libro está dañado o tiene contraseña. Guárdalo de nuevo, sin contraseña.
files-no-workbook = El archivo no es un libro .xlsx ni .ods. Guárdalo en uno de esos formatos, o como CSV.
files-workbook-empty = El libro está vacío, o todo su contenido está oculto.
files-no-sheets = Solo los libros tienen hojas. No uses { $hint }.
files-no-such-sheet = No hay datos en ninguna hoja llamada { $sheet }. Indica una de estas en { $hint }: { $sheets }.
files-sheets-left-out = Se omitieron estas hojas: { $sheets }.
files-hidden-rows = Se omitieron estas filas ocultas de la hoja { $sheet }: { $rows }.
files-hidden-columns = Se omitieron estas columnas ocultas de la hoja { $sheet }: { $columns }.

files-column-left-out = Se omitió la columna { $heading }.
files-column-unnamed = La columna { $column } no tiene encabezado, así que se omitió.
files-same-headings = { $one } y { $other } están bajo encabezados que significan lo mismo. Deja solo uno.
files-under-no-heading = { $text } no está bajo ningún encabezado. Si un texto lleva una coma, ponlo entre comillas rectas (").
files-quotation-mark = hay unas comillas sin cerrar, o un espacio entre ellas y el separador. Ciérralas, o quita el espacio.
files-cell-error = la celda { $cell } muestra el error { $error }. Escribe su valor de nuevo.
files-cell-date = la hoja de cálculo convirtió la celda { $cell } en una fecha o una hora. Dale formato de texto y escribe su valor de nuevo.
files-cell-formula = la fórmula de la celda { $cell } no tiene resultado. Abre el libro y guárdalo de nuevo.
files-cell-format = no se puede leer el formato de número de la celda { $cell }. Dale formato de texto y escribe su valor de nuevo.
files-cell-raised = la celda { $cell } tiene un superíndice o un subíndice que no se puede mostrar. Escríbelo de otra forma, como 2^N.
files-number-missing = falta un número.
files-number-not-whole = { $text } no es un número entero simple, como 16.
files-number-is-distance = { $text } es una distancia, y se necesita una casilla. Indica la casilla, o usa el encabezado «Movimiento» en esa columna.
