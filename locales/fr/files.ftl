files-at-line = Ligne { $line } : { $sentence }
files-at-column = Ligne { $line }, colonne { $column } : { $sentence }
files-at-row = Ligne { $row } : { $sentence }
files-at-sheet = Feuille { $sheet }, ligne { $row } : { $sentence }
files-at-question = Question { $number } : { $sentence }
files-more-faults = Il reste d’autres points à corriger après ceux-ci.
files-more-remarks = D’autres remarques du même genre ne sont pas affichées.

files-hint-squares = « Nombre de cases »
files-hint-encoding = « Encodage »
files-hint-sheet = « Nom de la feuille »

files-unreadable = Impossible de lire le fichier
files-too-large = Le fichier dépasse la limite de { $max } Mio.
files-too-large-opened = Une fois ouvert, le fichier dépasse la limite de { $max } Mio. Copiez les cellules dont vous avez besoin dans un nouveau fichier.
files-empty = Le fichier est vide.
files-not-text = Ce n’est pas un fichier texte. Enregistrez-le au format JSON ou CSV, en UTF-8.
files-wrong-encoding = Ligne { $line } : le texte n’est pas en { $encoding }. Enregistrez-le en UTF-8.
files-encoding-guessed = Le texte a été lu en { $encoding }, sans certitude. Si des lettres s’affichent mal, utilisez { $hint }.
files-old-office = C’est un ancien fichier Office (.xls), ou il a un mot de passe. Enregistrez-le au format .xlsx, sans mot de passe.
files-binary-format = Impossible de lire un fichier { $format }. Enregistrez-le au format .xlsx, .ods, CSV ou JSON.
files-text-format = Le fichier semble être au format { $format }, qui ne peut pas être lu. Enregistrez-le au format JSON ou CSV.

files-json-cut = le JSON s’arrête trop tôt : le fichier a été tronqué.
files-json-syntax = ceci n’est pas du JSON : { $cause }.
files-json-content = { $cause }.

files-workbook-damaged = Le classeur est endommagé, ou il a un mot de passe. Enregistrez-le de nouveau, sans mot de passe.
files-no-workbook = Le fichier n’est pas un classeur .xlsx ou .ods. Enregistrez-le dans l’un de ces formats, ou en CSV.
files-workbook-empty = Le classeur est vide, ou entièrement masqué.
files-no-sheets = Seul un classeur a des feuilles. N’utilisez pas { $hint }.
files-no-such-sheet = La feuille { $sheet } est vide ou n’existe pas. Indiquez l’une de celles-ci dans { $hint } : { $sheets }.
files-sheets-left-out = Ces feuilles ont été ignorées : { $sheets }.
files-hidden-rows = Ces lignes masquées de la feuille { $sheet } ont été ignorées : { $rows }.
files-hidden-columns = Ces colonnes masquées de la feuille { $sheet } ont été ignorées : { $columns }.

files-column-left-out = La colonne { $heading } a été ignorée.
files-column-unnamed = La colonne { $column } n’a pas d’en-tête : elle a été ignorée.
files-same-headings = { $one } et { $other } sont sous des en-têtes qui ont le même sens. Gardez-en un seul.
files-under-no-heading = { $text } n’est sous aucun en-tête. Mettez entre guillemets droits (") tout texte qui contient une virgule.
files-quotation-mark = un guillemet n’est pas fermé, ou une espace se trouve entre lui et le séparateur. Fermez-le, ou supprimez l’espace.
files-cell-error = la cellule { $cell } affiche l’erreur { $error }. Saisissez de nouveau sa valeur.
files-cell-date = le tableur a transformé la cellule { $cell } en date ou en heure. Mettez-la au format texte, puis saisissez-la de nouveau.
files-cell-formula = la formule de la cellule { $cell } n’a pas de résultat. Ouvrez le classeur, puis enregistrez-le de nouveau.
files-cell-format = impossible de lire le format de nombre de la cellule { $cell }. Mettez-la au format texte, puis saisissez-la de nouveau.
files-cell-raised = la cellule { $cell } contient un exposant ou un indice qui ne peut pas être affiché. Écrivez-le autrement, par exemple 2^N.
files-number-missing = il manque un nombre.
files-number-not-whole = { $text } n’est pas un simple nombre entier, comme 16.
files-number-is-distance = { $text } est une distance, alors qu’il faut une case. Donnez la case, ou intitulez la colonne « Déplacement ».
