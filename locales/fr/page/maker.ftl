maker-title = Créer un plateau
maker-default-name = Votre plateau
maker-not-stored = Ce navigateur ne peut pas garder votre plateau. Appuyez sur « Enregistrer » avant de quitter la page.
maker-undo = Annuler
maker-open = Ouvrir
maker-generate = Générer
maker-play = Jouer
maker-save = Enregistrer
maker-print = Imprimer

maker-players = Joueurs
maker-takes =
    Avec { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }, la partie dure environ { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
maker-luckiest =
    { $rolls ->
        [one] Avec beaucoup de chance, { $rolls } lancer suffit.
       *[other] Avec beaucoup de chance, { $rolls } lancers suffisent.
    }
maker-pace = On compte { $seconds } secondes par tour.
maker-pace-with-questions = On compte { $seconds } secondes par tour, et une bonne réponse sur deux.

maker-square-title = Modifier une case
maker-square-hint = Touchez une case. À la souris, faites glisser vers le haut pour une échelle, vers le bas pour un serpent.
maker-square = Case
maker-to = Serpent ou échelle vers
maker-none = Aucun
maker-pick = Choisir l’arrivée
maker-picking = Touchez la case d’arrivée
maker-clear-square = Vider la case
maker-special = Case spéciale ?
maker-not-special = Non
maker-note = Message
maker-is-question = C’est une question
maker-is-question-hint = Les joueurs peuvent lire le message : n’y écrivez pas la réponse.
maker-host-judges = Sans réponse définie, c’est l’hôte qui juge.
maker-set-answer = Définir la réponse
maker-answer-title = La question de la case { $square }
maker-remove-answer = Retirer la réponse
maker-type-square = Saisissez une case de 1 à { $last }.
maker-no-square = Il n’y a pas de case { $square }. Saisissez une case de 1 à { $last }.
maker-cannot-lead = La case { $square } ne peut pas mener à { $to }. Saisissez une autre case de 1 à { $last }, ou 0 pour le départ.

maker-whole-board = Tout le plateau
maker-number-of-squares = Nombre de cases
maker-clear-board = Vider le plateau
maker-square-by-square = Case par case
maker-spare = En réserve tant que vous n’augmentez pas « Nombre de cases » : { $list }.
maker-spare-snakes =
    { $count ->
        [one] { $count } serpent
       *[other] { $count } serpents
    }
maker-spare-ladders =
    { $count ->
        [one] { $count } échelle
       *[other] { $count } échelles
    }
maker-spare-specials =
    { $count ->
        [one] { $count } case spéciale
       *[other] { $count } cases spéciales
    }
maker-spare-notes =
    { $count ->
        [one] { $count } message
       *[other] { $count } messages
    }

maker-your-boards = Vos plateaux
maker-name = Nom de ce plateau
maker-go-to = Aller à
maker-new = Nouveau plateau
maker-copy = Dupliquer
maker-delete = Supprimer
maker-delete-question = Supprimer « { $name } » ?
maker-delete-consequence = Ce navigateur l’oubliera. Les fichiers que vous avez enregistrés sont conservés.

maker-generate-title = Générer un plateau
maker-minutes = Minutes
maker-squares = Cases
maker-snakes = Serpents
maker-ladders = Échelles
maker-any = Auto
maker-generate-hint = Les champs vides sont choisis selon la durée. Les serpents et les échelles sont remplacés. Les messages, les questions et les cases spéciales restent.
maker-looking = Recherche d’un plateau…
maker-needs-squares =
    { $needed ->
        [one] Il faut { $needed } case pour vos messages et vos cases spéciales. Augmentez « Cases », ou laissez ce champ vide.
       *[other] Il faut { $needed } cases pour vos messages et vos cases spéciales. Augmentez « Cases », ou laissez ce champ vide.
    }
maker-no-room = Il n’y a pas assez de place pour autant de serpents et d’échelles. Demandez-en moins, ou demandez plus de cases.
maker-no-board = Aucun plateau de ce genre n’a été trouvé. Demandez moins de serpents et d’échelles.
maker-no-long-board =
    { $nearest ->
        [one] Aucun plateau de ce genre ne donne une partie aussi longue. Le plus proche demande environ { $nearest } minute. Demandez plus de cases ou de serpents, ou moins d’échelles.
       *[other] Aucun plateau de ce genre ne donne une partie aussi longue. Le plus proche demande environ { $nearest } minutes. Demandez plus de cases ou de serpents, ou moins d’échelles.
    }
maker-no-short-board =
    { $nearest ->
        [one] Aucun plateau de ce genre ne donne une partie aussi courte. Le plus proche demande environ { $nearest } minute. Demandez moins de cases ou de serpents, ou plus d’échelles.
       *[other] Aucun plateau de ce genre ne donne une partie aussi courte. Le plus proche demande environ { $nearest } minutes. Demandez moins de cases ou de serpents, ou plus d’échelles.
    }

maker-open-title = Ouvrir une feuille de calcul
maker-example = Prévoyez une ligne par case, comme ceci :
maker-example-square = Case
maker-example-to = Aller à
maker-file = Un fichier Excel, OpenDocument ou CSV, ou un plateau enregistré
maker-reading = Lecture du fichier…
maker-file-too-large = Ce fichier dépasse 2 Mio. Copiez ses lignes dans une nouvelle feuille de calcul, puis ouvrez celle-ci.
maker-file-changed = Ce fichier a été modifié ou déplacé depuis que vous l’avez choisi. Choisissez-le de nouveau.
maker-file-empty = Ce fichier est vide. Choisissez-en un autre.
maker-mend = Rien n’a été modifié ici. Corrigez cela, puis réessayez.
maker-hints = Si le fichier est mal interprété
maker-as-file-says = Selon le fichier
maker-sheet = Nom de la feuille
maker-encoding = Encodage, si des lettres s’affichent mal
maker-encoding-example = Par exemple windows-1250
maker-read-again = Relire
maker-check = À vérifier :
maker-see-board = Voir le plateau

maker-print-title = Imprimer le plateau
maker-title-field = Titre
maker-default-title = Serpents et échelles
maker-paper = Papier
maker-letter = Lettre US
maker-laying-out = Mise en page…

maker-unplayable = Ce plateau n’est pas encore jouable.
maker-fault = Case { $square } : { $fault }
maker-fault-circle = Case { $square } : à partir d’ici, les serpents et les échelles tournent en rond. Déplacez l’un d’eux.
maker-fault-last-jump = Case { $square } : rien ne peut partir de la dernière case. Videz « Serpent ou échelle vers ».
maker-fault-last-special = Case { $square } : la dernière case ne peut pas être spéciale. Réglez « Case spéciale ? » sur « Non ».
maker-fault-special-jump = Case { $square } : un serpent ou une échelle ne peut pas partir d’une case spéciale. Videz « Serpent ou échelle vers », ou réglez « Case spéciale ? » sur « Non ».
maker-fault-long-question =
    { $excess ->
        [one] Case { $square } : cette question est trop longue. Retirez { $excess } caractère.
       *[other] Case { $square } : cette question est trop longue. Retirez { $excess } caractères.
    }
maker-fault-long-note =
    { $excess ->
        [one] Case { $square } : ce message est trop long. Retirez { $excess } caractère.
       *[other] Case { $square } : ce message est trop long. Retirez { $excess } caractères.
    }
maker-fault-long-notes =
    { $excess ->
        [one] L’ensemble des messages est trop long. Retirez { $excess } caractère.
       *[other] L’ensemble des messages est trop long. Retirez { $excess } caractères.
    }
maker-fault-wall = Personne ne peut franchir les serpents des cases { $first } à { $last }. Déplacez l’un d’eux.
maker-fault-trap = Un pion qui arrive case { $square } ne peut plus franchir les serpents des cases { $first } à { $last }. Déplacez l’un d’eux.
