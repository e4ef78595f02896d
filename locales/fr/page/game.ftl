game-close = Fermer
game-go-back = Retour

game-heading = Une partie de Serpents et échelles
game-reconnecting = Reconnexion… La partie est à l’abri sur le serveur.
game-invite = Inviter
game-invite-title = Inviter les joueurs
game-projector = Grand écran
game-sound = Son

turn-label = Le tour
turn-title = À toi ! Serpents et échelles
turn-yours = À toi, { $name } !
turn-theirs = À { $name } de jouer
turn-go = Vas-y, { $name } !
turn-roll = Lancer
turn-roll-for = Lancer pour { $name }
turn-wait = Attends { $time }
turn-no-throw = Pas encore de lancer
turn-throw = Dernier lancer : { $faces }
turn-again = Rejoue !
turn-at-start = Au départ.
turn-square = Case { $square } sur { $squares }.
turn-rolls-left =
    { $count ->
        [one] Il reste { $count } lancer.
       *[other] Il reste { $count } lancers.
    }
turn-no-rolls = Aucun lancer. L’hôte peut en donner.
turn-question-waiting = Une question est en attente.
turn-placed = Tu finis au { $place } rang !
turn-watch = Reste pour regarder les autres.
turn-done = Tu as fini, tu peux fermer cette page.
turn-race = La course est lancée !
turn-race-empty = On attend le premier joueur.
turn-nobody-moved = Personne n’a encore avancé.
turn-lead = { $name } est en tête.
turn-first = { $name } a fini en tête.
turn-all-finished = Tout le monde a fini !
turn-end-it = Appuyez sur « Terminer » pour voir le podium.
turn-own-time = Chacun joue à son rythme
turn-finishers =
    { $count ->
        [one] { $count } sur { $total } a fini.
       *[other] { $count } sur { $total } ont fini.
    }
turn-clock = { $time } pour ce tour
turn-game-clock = Fin dans { $time }
turn-open-until = Ouvert jusqu’au { $date }

notes-title = Pour { $name }, case { $square }
notes-dismiss = Compris
questions-title = Une question pour { $name }
questions-spoken = L’hôte va la poser.
questions-right = Juste
questions-wrong = Pas cette fois
questions-tell-host = Donne ta réponse à l’hôte.
questions-host-decides = C’est l’hôte qui décide.
questions-more =
    { $count ->
        [one] { $count } autre question est en attente.
       *[other] { $count } autres questions sont en attente.
    }
questions-marks = Résultats

host-title = Vous êtes l’hôte
host-hint = Pour agir sur un seul joueur, choisissez son nom dans la liste.
host-grant-everyone = Un lancer pour tous
host-grant =
    { $count ->
        [one] Donner { $count } lancer
       *[other] Donner { $count } lancers
    }
host-undo = Annuler
host-skip = Passer le tour
host-players = Joueurs
host-end = Terminer
host-end-ask = Terminer la partie maintenant ?
host-end-leader = Le pion le plus avancé gagne.
host-end-places = Ceux qui ont fini gardent leur rang.
host-end-open-questions =
    { $count ->
        [one] { $count } question n’est pas encore corrigée. Si vous terminez maintenant, ce lancer ne compte pas.
       *[other] { $count } questions ne sont pas encore corrigées. Si vous terminez maintenant, ces lancers ne comptent pas.
    }
host-end-confirm = Terminer la partie
host-player-done = La partie est finie pour cette personne.
host-move = Changer d’appareil
host-remove = Retirer de la partie
host-remove-ask = Retirer { $name } ?
host-remove-cost = Son pion et son nom quittent le plateau.
host-remove-confirm = Retirer

players-count =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
players-none = Il n’y a encore personne
players-more =
    { $count ->
        [one] Et { $count } autre joueur.
       *[other] Et { $count } autres joueurs.
    }
players-show-all = Voir tout
players-show-fewer = Voir moins
players-chances = Chances
players-about-chances = Le pourcentage indique les chances de gagner.
players-no-chances = Cette partie est trop grande pour calculer les chances.
players-you = toi

players-square = case { $square }
players-shield = a un bouclier
players-misses = passe un tour
players-question = a une question
players-rolls =
    { $count ->
        [one] { $count } lancer
       *[other] { $count } lancers
    }
players-chance = { $share } de chances de gagner

log-title = Ce qui s’est passé
log-label = Ce qui s’est passé, du plus récent au plus ancien
log-left = Quelqu’un a quitté la partie.

ending-winner = { $name } gagne !
ending-cancelled = La partie a été annulée
ending-won = Au sommet avant tout le monde !
ending-others-left = Tous les autres ont quitté la partie.
ending-roll-limit = En tête après le dernier lancer permis.
ending-stopped = En tête quand l’hôte a terminé la partie.
ending-time-up = En tête à la fin du temps de jeu.
ending-tie = Égalité ! L’ordre de jeu décide de la première marche.
ending-open-questions = Un lancer dont la question était encore en attente ne compte pas.
ending-place = Tu finis au { $place } rang. Bien joué !
ending-again = Rejouer
ending-new = Nouvelle partie
ending-stay = Reste ici : si l’hôte refait une partie, tu y joueras aussi.

help-title = Comment jouer
help-squares = Le plateau, case par case
help-leave-as = Quitter la partie ({ $name })
help-leave-ask = Quitter la partie ?
help-leave-cost = Ton pion quitte le plateau.
help-leave = Quitter

trust-title = Les dés sont-ils honnêtes ?
trust-passed = Les dés étaient honnêtes ✓
trust-failed = La vérification des dés a échoué
trust-sealed = Chaque lancer découle d’un secret scellé avant la partie. Ce secret est révélé à la fin : tout le monde peut alors vérifier qu’aucun lancer n’a été modifié.
trust-no-secret = Les dés de cette partie n’ont pas de secret scellé qui permette de les vérifier.
trust-imported = Cette partie a été chargée depuis un historique. Vérifie-la avec la commande.
trust-plain-http = En simple http, un navigateur ne peut pas vérifier les dés. Utilise la commande.
trust-long = La partie a été longue : la vérification peut prendre un peu de temps.
trust-check = Vérifier les lancers
trust-checking = Vérification des lancers…
trust-checked-sealed =
    { $count ->
        [one] Ce navigateur a vérifié { $count } lancer avec le secret scellé avant la partie.
       *[other] Ce navigateur a vérifié { $count } lancers avec le secret scellé avant la partie.
    }
trust-checked =
    { $count ->
        [one] Ce navigateur a vérifié { $count } lancer avec le secret de l’historique.
       *[other] Ce navigateur a vérifié { $count } lancers avec le secret de l’historique.
    }
trust-wrong-secret = Le secret des dés n’est pas celui qui a été promis avant la partie. Télécharge l’historique et montre-le à l’hôte.
trust-wrong-throw = Le lancer { $roll } ne découle pas du secret des dés. Télécharge l’historique et montre-le à l’hôte.
trust-wrong-order = L’ordre de jeu ne découle pas du secret des dés. Télécharge l’historique et montre-le à l’hôte.
trust-download = Télécharger l’historique
trust-command = Une fois la partie finie, cette commande vérifie chaque lancer et chaque déplacement de l’historique :
