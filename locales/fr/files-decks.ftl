files-deck-no-layout = Aucune question n’a été trouvée. Mettez les en-têtes « Question » et « Réponse » au-dessus des questions. Pour un QCM, utilisez les en-têtes « Question », A, B, C, D et « Bonne réponse ».
files-deck-no-questions = Le fichier ne contient aucune question avec une réponse.
files-deck-too-many = Le fichier contient plus de { $max } questions. Divisez-le.
files-deck-too-long = L’ensemble des questions est trop long. Divisez le fichier.
files-deck-on-no-sheet = Aucune de ces feuilles ne contient de questions : { $sheets }. Mettez les en-têtes « Question » et « Réponse » au-dessus des questions.
files-deck-rival-sheets = Plusieurs feuilles contiennent des questions : { $sheets }. Indiquez l’une de ces feuilles dans { $hint }.
files-deck-separator-in-doubt = Plusieurs signes pourraient séparer les questions de leurs réponses. Mettez les en-têtes « Question » et « Réponse » au-dessus, avec le bon signe entre les deux.
files-deck-json = Ce JSON n’est pas une série de questions : { $cause }. Écrivez-le sous la forme { $example }.
files-deck-pairs = Le fichier n’a pas d’en-têtes : chaque ligne a donc été lue comme une question suivie de sa réponse. Vérifiez que la première n’est pas un en-tête.
files-deck-order-kept = Les choix ne seront pas mélangés, car l’un d’eux renvoie à ceux qui le précèdent.
files-deck-workbook-pictures = Les images du classeur ont été ignorées. Vérifiez qu’aucune question n’en a besoin.

files-deck-no-key = aucune colonne n’indique le choix correct. Ajoutez une colonne « Bonne réponse ». Si toutes les réponses sont bonnes, intitulez-les « Bonne réponse 1 », « Bonne réponse 2 », etc.
files-deck-two-keys = la bonne réponse peut être sous { $one } ou sous { $other }. Gardez une seule de ces colonnes.
files-deck-two-questions = la question peut être sous { $one } ou sous { $other }. Gardez une seule de ces colonnes.
files-deck-above-headings = cette ligne est au-dessus des en-têtes : elle a été ignorée.

files-deck-key-in-doubt = { $answer } peut désigner le choix { $one } ou le choix { $other }. Pour trancher, intitulez la colonne « Texte correct », « Lettre correcte » ou « Numéro correct ».
files-deck-key-no-text = { $answer } ne fait pas partie des choix. Écrivez le bon choix tel qu’il figure parmi eux.
files-deck-key-no-letter = { $answer } n’est pas la lettre d’un choix. Donnez la lettre du bon choix, par exemple B.
files-deck-key-no-place = { $answer } n’est pas le numéro d’un choix. Donnez le numéro du bon choix, en comptant à partir de 1.
files-deck-key-typed = cette question ne propose pas de choix : { $answer } a donc été lu comme la réponse à saisir.

files-deck-no-question = il manque la question.
files-deck-no-answer = il manque la bonne réponse.
files-deck-no-pair = il y a ici plus qu’une question et sa réponse. Supprimez le reste, ou mettez entre guillemets droits (") tout texte qui contient une virgule.
files-deck-one-choice = il n’y a qu’un seul choix. Ajoutez-en un autre, ou supprimez-le pour que la réponse soit à saisir.
files-deck-many-choices = il y a plus de { $max } choix. Supprimez-en.
files-deck-many-answers = il y a plus de { $max } bonnes réponses. Supprimez-en.
files-deck-same-choices = le choix { $choice } figure deux fois. Gardez-en un seul.
files-deck-blank-choice = l’un des choix n’affiche rien. Supprimez-le.
files-deck-square-range = la case doit être comprise entre 1 et { $max }.
files-deck-no-tolerance = { $text } n’est pas une tolérance. Écrivez un simple nombre, par exemple 0,5.
files-deck-tolerance-misplaced = une tolérance est un nombre positif ou nul, et ne vaut que si la réponse à saisir est un nombre. Modifiez-la ou supprimez-la.
files-deck-question-too-long =
    { $excess ->
        [one] cette question est trop longue. Retirez { $excess } caractère.
       *[other] cette question est trop longue. Retirez { $excess } caractères.
    }
files-deck-explanation-too-long =
    { $excess ->
        [one] cette explication est trop longue. Retirez { $excess } caractère.
       *[other] cette explication est trop longue. Retirez { $excess } caractères.
    }
files-deck-answer-too-long =
    { $excess ->
        [one] { $text } est trop long pour une réponse. Retirez { $excess } caractère.
       *[other] { $text } est trop long pour une réponse. Retirez { $excess } caractères.
    }

files-deck-unanswered = cet élément n’a pas de réponse : il a été ignoré.
files-deck-picture = l’image de cette question a été ignorée. Vérifiez que la question se comprend sans elle.
files-deck-kind-left-out = une question de type { $kind } ne peut pas être corrigée : elle a été ignorée.
files-deck-needs-all = cette question demande de cocher plusieurs choix à la fois : elle a été ignorée.

files-deck-aiken-no-answer = les choix de cette question ne sont pas suivis de sa réponse. Mettez chaque choix sur une seule ligne, dans l’ordre, puis écrivez une ligne comme « ANSWER: B ».
files-deck-aiken-choices = impossible de distinguer les choix de cette question. Mettez chacun, dans l’ordre, sur sa propre ligne commençant par A. ou B. et ainsi de suite.
files-deck-gift-braces = une accolade n’est pas fermée, ou pas ouverte. Il en faut une de chaque côté des réponses, sans ligne vide entre celles-ci.
files-deck-gift-run-together = il y a ici plusieurs groupes de réponses. Laissez une ligne vide entre les questions.
files-deck-gift-no-number = { $text } n’est pas un nombre. Écrivez-le sous la forme 3.14, 3.14:0.01 ou 1..5.
files-deck-gift-tolerances = les bonnes réponses ont des tolérances différentes. Donnez-leur à toutes la même.
files-deck-gift-essay = une composition ou un texte à plusieurs trous ne peut pas être corrigé : cette question a été ignorée.
files-deck-gift-matching = une question d’appariement ne peut pas être posée : elle a été ignorée.
files-deck-gift-partial = une réponse qui ne rapporte qu’une partie des points comptera comme fausse.
files-deck-gift-feedback = Les feedbacks propres à chaque réponse ont été ignorés. Celui qui suit #### devient l’explication.
