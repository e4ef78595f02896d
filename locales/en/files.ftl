### What is said about any file that a teacher brings.
###
### $hint is the name of a flag or of a field on the page. A text from the file comes with its
### quotation marks. A sentence that begins in lower case here is the $sentence of a files-at message.

## Where in the file

files-at-line = Line { $line }: { $sentence }
files-at-column = Line { $line }, column { $column }: { $sentence }
files-at-row = Row { $row }: { $sentence }
files-at-sheet = Sheet { $sheet }, row { $row }: { $sentence }
files-at-question = Question { $number }: { $sentence }
files-more-faults = There is more to mend after these.
files-more-remarks = There is more like this, which is not listed.

## The page's fields, with the words that the page has for them

files-hint-squares = “Number of squares”
files-hint-encoding = “Encoding”
files-hint-sheet = “Name of the sheet”

## The whole file

files-unreadable = The file cannot be read
files-too-large = The file is larger than the limit of { $max } MiB.
files-too-large-opened = The file takes more than the limit of { $max } MiB once it is opened. Copy the cells that you need into a new file.
files-empty = The file is empty.
files-not-text = This is not a text file. Save it as JSON or CSV, in UTF-8.
files-wrong-encoding = Line { $line }: the text is not { $encoding }. Save it as UTF-8.
files-encoding-guessed = The text was read as { $encoding }, which is a guess. If its letters look wrong, set { $hint }.
files-old-office = The file is an old Office file (.xls), or has a password. Save it as .xlsx, without a password.
files-binary-format = A { $format } file cannot be read. Save it as .xlsx, .ods, CSV or JSON.
files-text-format = The file looks like { $format }, which cannot be read. Save it as JSON or CSV.

## JSON. $cause is in English.

files-json-cut = the JSON stops short, so the file was cut.
files-json-syntax = this is not JSON: { $cause }.
files-json-content = { $cause }.

## Workbooks

files-workbook-damaged = The workbook is damaged, or has a password. Save it again, without a password.
files-no-workbook = The file is not an .xlsx or .ods workbook. Save it as one of those, or as CSV.
files-workbook-empty = The workbook is empty, or all of it is hidden.
files-no-sheets = Only a workbook has sheets. Leave out { $hint }.
files-no-such-sheet = There is nothing on a sheet { $sheet }. Set { $hint } to one of these: { $sheets }.
files-sheets-left-out = These sheets were left out: { $sheets }.
files-hidden-rows = These hidden rows of the sheet { $sheet } were left out: { $rows }.
files-hidden-columns = These hidden columns of the sheet { $sheet } were left out: { $columns }.

## Columns and cells

files-column-left-out = The column { $heading } was left out.
files-column-unnamed = Column { $column } has no heading, so it was left out.
files-same-headings = { $one } and { $other } stand under headings that mean the same. Keep one.
files-under-no-heading = { $text } is under no heading. Put quotation marks around a text with a comma.
files-quotation-mark = a quotation mark is not closed, or has a space between it and the separator. Close it, or remove the space.
files-cell-error = cell { $cell } shows the error { $error }. Type its value again.
files-cell-date = the spreadsheet made a date or a time of cell { $cell }. Format the cell as text, and type it again.
files-cell-formula = the formula in cell { $cell } has no result. Open the workbook, and save it again.
files-cell-format = the number format of cell { $cell } cannot be read. Format the cell as text, and type it again.
files-cell-raised = cell { $cell } has a superscript or a subscript that cannot be shown. Write it another way, such as 2^N.
files-number-missing = a number is missing.
files-number-not-whole = { $text } is not a plain whole number, such as 16.
files-number-is-distance = { $text } is a distance, and a square is wanted. Give the square, or head the column Move.
