start-game-name = Serpents et échelles
start-loading = Chargement…
start-title = On joue !
start-quiz = Animer un quiz
start-quiz-hint = Apportez vos questions pour la classe. Le jeu corrige les réponses.

start-code = Tu as un code pour jouer ?
start-code-hint = Le code est sur l’écran de l’hôte. Si tu as reçu un lien, ouvre plutôt ce lien.
start-code-missing = Écris d’abord le code.
start-code-wrong = Aucune partie n’a ce code. Vérifie-le sur l’écran de l’hôte.
start-too-many-tries = Il y a eu trop d’essais ratés depuis ce réseau. Attends une minute, ou scanne le code QR.

start-own-game = Créer votre propre partie
start-by-invitation = Ici, on joue sur invitation. Pour créer une partie, demandez le mot de passe à la personne qui gère ce serveur.
start-pass = Mot de passe
start-pass-send = Continuer
start-pass-wrong = Ce n’est pas le bon mot de passe. Vérifiez-le, puis réessayez.
start-pass-changed = Le mot de passe du serveur a changé. Rechargez la page et saisissez le nouveau.
start-for-operators = Si vous gérez ce serveur et voulez que tout le monde puisse créer une partie, ajoutez ceci à sa commande :

start-carry-on = Reprendre
start-marks = Résultats des quiz terminés
start-older-games =
    { $count ->
        [one] { $count } partie plus ancienne
       *[other] { $count } parties plus anciennes
    }
start-players =
    { $count ->
        [0] Aucun joueur
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
start-quiz-of =
    { $count ->
        [one] Un quiz de { $count } question
       *[other] Un quiz de { $count } questions
    }
start-not-started = Pas encore commencée
start-leader-on =
    { $square ->
        [0] Personne n’a encore avancé
       *[other] Le pion de tête est à la case { $square } sur { $squares }
    }

start-who = Qui joue ?
start-where = Où sont les joueurs
start-here = Tous sur cet appareil
start-here-hint = À tour de rôle, sur un seul écran.
start-own-devices = Chacun sur son appareil
start-own-devices-hint = On rejoint la partie avec un code ou un lien.
start-nicknames = Attribuer des surnoms
start-nicknames-hint = Chacun reçoit un nom comme Loutre Agile, sans rien saisir.
start-playing = Je joue aussi
start-playing-hint = Sinon, vous êtes seulement l’hôte de la partie.
start-add-person = Ajouter quelqu’un
start-player = Joueur { $number }
start-player-name = Nom du joueur { $number }
start-bot-name = Nom du robot { $number }
start-remove-player = Retirer le joueur { $number }
start-bot = robot
start-bots-sit-out = Les robots ne jouent pas quand tout le monde lance en même temps.
start-nobody = Ajoutez quelqu’un ou un robot, puis jouez.
start-same-names = Deux joueurs ont le même nom. Changez l’un des deux noms.

start-which-board = Quel plateau ?
start-board-quick = Rapide
start-board-adventure = Aventure
start-board-classic = Classique
start-squares =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
start-make-board = Créer votre plateau

start-rules = Règles maison, jeu en classe et chronos
start-house-rules = Règles maison
start-again = Un six fait rejouer
start-again-hint = On relance tout de suite.
start-again-two = Un double fait rejouer
start-again-two-hint = Les deux dés doivent montrer le même nombre.
start-forfeit = Trois six font perdre le tour
start-forfeit-two = Trois doubles font perdre le tour
start-forfeit-hint = On retourne là où le tour a commencé. Il faut la règle ci-dessus.
start-entry = Faire un six pour partir
start-entry-hint = Personne n’avance avant d’en avoir fait un.
start-entry-two = Faire 7 ou plus pour partir
start-entry-two-hint = On additionne les dés : tout lancer avec un six convient donc.
start-entry-one = Faire 1 ou 6 pour partir
start-entry-one-hint = Il faut la règle ci-dessus, et un seul dé.
start-capture = Bousculade
start-capture-hint = Tomber sur un autre pion le renvoie au départ.
start-finish = Si un lancer dépasse la dernière case
start-finish-exact = Rester et réessayer
start-finish-bounce = Rebondir en arrière
start-finish-pass = Gagner quand même
start-dice = Dés
start-one-die = Un
start-two-dice = Deux
start-turns = Tours et jeu en classe
start-shuffle = Tirer l’ordre de jeu au sort
start-shuffle-hint = Commencer est un avantage, alors le hasard décide. Pas dans une course.
start-undo = On peut annuler un lancer
start-undo-hint = L’hôte a un bouton « Annuler ». Pas dans une course, ni avec des lancers à gagner.
start-places = Continuer après la victoire
start-places-hint = Pour la deuxième place, la troisième, etc.
start-free = Tout le monde lance en même temps
start-free-hint = Une course jusqu’à 1 000 joueurs, sans tours ni robots. Les retardataires peuvent la rejoindre.
start-earned = Les lancers sont à gagner
start-earned-hint = L’hôte les distribue, par exemple pour une bonne réponse.
start-clocks = Chronos
start-turn-clock = Lancer à la place d’un joueur lent après
start-game-clock = Terminer la partie après
start-no-limit = Sans limite
start-usual-rules = Revenir aux règles habituelles

start-tag-no-undo = Sans annulation
start-tag-bounce = Rebond sur la dernière case
start-tag-pass = Arrivée sans compte exact
start-tag-two-dice = Deux dés
start-tag-turn-clock =
    { $count ->
        [one] { $count } seconde par tour
       *[other] { $count } secondes par tour
    }
start-tag-game-clock =
    { $count ->
        [one] Fin après { $count } minute
       *[other] Fin après { $count } minutes
    }

start-play = Jouer
start-invite = Inviter des joueurs
start-race-takes =
    { $minutes ->
        [one] La course dure environ { $minutes } minute.
       *[other] La course dure environ { $minutes } minutes.
    }
start-game-takes =
    Avec { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }, la partie dure environ { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
