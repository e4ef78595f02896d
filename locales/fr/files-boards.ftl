files-no-such-board = Aucun fichier ni plateau prédéfini ne porte ce nom. Les plateaux prédéfinis sont : { $presets }.
files-board-no-preset = Il n’y a pas de plateau prédéfini { $name }. Les plateaux prédéfinis sont : { $presets }.
files-board-unlike-preset = Le plateau prédéfini { $name } a une autre taille ou d’autres sauts. Retirez soit le plateau prédéfini, soit la taille et les sauts.
files-board-nothing = Le fichier ne donne ni serpents, ni échelles, ni taille.
files-board-no-jumps = Le fichier ne contient aucun saut (serpent ou échelle). Écrivez-en un par ligne, par exemple 16,6.

files-board-sheets-joined = Ces feuilles ont été lues comme un seul plateau : { $sheets }.
files-board-rival-sheets = Plusieurs feuilles pourraient être le plateau : { $sheets }. Indiquez l’une d’elles dans { $hint }.
files-board-on-no-sheet = Aucune de ces feuilles ne contient de plateau : { $sheets }. Il faut une colonne « Case », et une colonne « Aller à », « Type » ou « Question ».
files-board-unknown-headings = les en-têtes { $headings } ne décrivent pas un plateau. Il faut une colonne « Case », et une colonne « Aller à », « Type » ou « Question ». Si cette ligne est un titre, mettez # devant.
files-board-above-headings = cette ligne est au-dessus des en-têtes. Placez-la en dessous, ou mettez # devant si c’est un titre.
files-board-row-left-out = cette ligne n’indique aucune case : elle a été ignorée.
files-board-column-of-marks = La colonne { $heading } ne contient que des coches : elle a été lue comme indiquant les cases qui ont une question.
files-board-column-of-distances = Les valeurs de la colonne { $heading } ont été lues comme des distances.

files-board-notes-left-out = Les notes placées à côté d’une question ou d’un autre texte ont été ignorées, car elles pourraient révéler une réponse.
files-board-answers-left-out = Les réponses ont été ignorées : c’est l’hôte qui jugera.
files-board-answer-alone = cette réponse n’a pas de question : elle a été ignorée.
files-board-unanswered = Les questions de ces cases n’ont pas de réponse, c’est donc l’hôte qui jugera : { $squares }.
files-board-answers-not-shown = Les réponses ont été ignorées, car elles ne font pas partie d’un plateau. Pour jouer avec les réponses, utilisez le fichier lui-même.

files-board-snake-up = le serpent de { $from } à { $to } monte. Inversez ses cases, ou faites-en une échelle.
files-board-ladder-down = l’échelle de { $from } à { $to } descend. Inversez ses cases, ou faites-en un serpent.
files-board-no-start = le saut n’a pas de case de départ.
files-board-no-end = le saut n’a pas de case d’arrivée. Ajoutez-en une.
files-board-bare-row = le saut n’a pas de case d’arrivée. Ajoutez-en une, ou supprimez la ligne.
files-board-no-square = il manque la case.
files-board-unknown-kind = { $text } n’est pas un type de case. Utilisez serpent, échelle, passe ton tour, rejoue, bouclier, question, message, normale ou arrivée.
files-board-top-and-bottom = un haut et un bas peuvent désigner un serpent comme une échelle. Ajoutez un type pour le préciser.
files-board-snake-or-ladder = { $text } peut se rapporter au serpent comme à l’échelle. Mettez chacun sur sa propre ligne.
files-board-zero = 0 peut signifier qu’il n’y a pas de saut, ou qu’un serpent sort du plateau. Laissez la cellule vide, ou précisez que c’est un serpent.
files-board-two-signs = { $text } a deux signes.
files-board-unsigned-move = le déplacement { $length } peut être une case ou une distance. Écrivez +{ $length } ou -{ $length }, ou intitulez la colonne « Aller à », « Avancer » ou « Reculer ».
files-board-wrong-way = { $text } va dans le sens contraire de celui qu’indique sa colonne.

files-board-list-word = { $text } n’est pas une case. Écrivez un saut sous la forme 16,6, ou mettez # devant un titre ou un commentaire.
files-board-list-no-number = { $text } ne contient aucune case. Écrivez un saut sous la forme 16,6, ou mettez # devant un commentaire.
files-board-list-one-number = { $text } ne contient qu’un nombre, et il en faut deux pour un saut. Mettez # devant un commentaire, ou écrivez « taille : { $number } » pour la taille du plateau.
files-board-list-many-numbers = { $text } contient plus de deux nombres. Ajoutez des en-têtes qui disent lesquels forment le saut, par exemple « id,de,vers ».
files-board-list-first-pair = { $one } et { $other } peuvent former un saut, ou compter les sauts, les lignes ou les cases du plateau. Si c’est un saut, mettez les en-têtes « de,vers » au-dessus. Sinon, supprimez ces nombres.

files-board-json-not-note = ceci n’est pas un message : { $cause }.
files-board-json-not-jumps = { $text } n’est pas une liste de sauts.
files-board-json-not-jump = { $text } n’est pas un saut. Écrivez [16, 6] ou { $example }.
files-board-json-count =
    { $listed ->
        [one] le nombre annoncé est { $count }, mais la liste contient { $listed } saut.
       *[other] le nombre annoncé est { $count }, mais la liste contient { $listed } sauts.
    }
files-board-json-settings = un fichier de plateau ne peut pas définir { $name }. Retirez ce champ, ou utilisez ce fichier comme réglages d’une partie.
files-board-json-field = { $name } ne fait pas partie d’un plateau. Retirez ce champ, ou nommez-le squares, jumps, snakes, ladders, specials ou notes.
files-board-json-jump-field = { $name } ne fait partie ni d’un saut ni d’une case. Retirez ce champ, ou nommez-le from, to ou square.
files-board-json-left-out = Le champ { $name } a été ignoré.

files-board-said-twice = il est écrit ici { $value }, mais le fichier a déjà indiqué { $earlier }. Gardez une seule valeur.
files-board-size-clash = la taille est { $size }, mais { $hint } indique { $asked }. Gardez une seule valeur.
files-board-size-range = un plateau a de { $min } à { $max } cases, pas { $size }.
files-board-hint-range = Indiquez un nombre de { $min } à { $max } dans { $hint }.
files-board-rows-alone = il y a des lignes, mais pas de colonnes. Ajoutez-les, ou donnez plutôt la taille.
files-board-size-not-area = la taille est { $size }, mais { $rows } lignes de { $columns } font { $area }.
files-board-size-from-rows = Il y a une ligne par case jusqu’à { $last } : le plateau aura donc { $last } cases. Pour une autre taille, utilisez { $hint }.
files-board-size-assumed = Le fichier ne donne pas de taille : le plateau aura donc 100 cases. Pour une autre taille, utilisez { $hint }.
files-board-classic-assumed = Le fichier ne donne ni taille ni sauts : le plateau classique a donc été retenu.
files-board-past-usual = la case { $square } dépasse les 100 cases habituelles, et le fichier ne donne pas de taille. Corrigez la case, ou utilisez { $hint }.
files-board-size-is-side = Si { $side } est la longueur d’un côté, indiquez { $area } dans { $hint }.
files-board-columns-range = le plateau peut avoir de 1 à { $last } colonnes.

files-board-no-such-square = il n’y a pas de case { $square }. Le plateau va de 1 à { $last }.
files-board-cycle = les sauts forment une boucle, { $squares }. Supprimez ou déplacez l’un d’eux.
files-board-snake-on-last = un serpent ne peut pas partir de la dernière case, { $last }. Déplacez-le.
files-board-second-jump = la case { $square } a déjà un serpent ou une échelle. Gardez un seul saut.
files-board-past-end = l’échelle mène à { $to }, mais le plateau s’arrête à { $last }.
files-board-before-start = le serpent mène à { $to }, mais le plateau commence à 0.
files-board-jump-in-place = le saut arrive à la case { $square }, d’où il part. Changez sa case d’arrivée.
files-board-last-turn-range = le dernier tour d’un saut va de 1 à { $max } : { $turn } ne convient pas.
files-board-special-without-kind = la case { $square } est spéciale, mais il manque son type.
files-board-special-on-last = la dernière case, { $last }, ne peut pas être spéciale.
files-board-special-under-jump = la case { $square } est spéciale, et un saut en part aussi. Déplacez l’un des deux.
files-board-second-special = la case { $square } est déjà spéciale. Gardez un seul type.
files-board-second-note = la case { $square } a déjà un texte. Gardez-en un seul.
files-board-note-too-long =
    { $excess ->
        [one] le texte de la case { $square } est trop long ; retirez { $excess } caractère.
       *[other] le texte de la case { $square } est trop long ; retirez { $excess } caractères.
    }
files-board-notes-too-long = Les questions et les messages sont trop longs. Ne dépassez pas { $max } caractères en tout.
