terminal-lobby = En salle d’attente
terminal-free-play = Jeu libre
terminal-to-roll = À { $name } de lancer
terminal-to-answer = À { $name } de répondre
terminal-ask-verdict = { $name } a bien répondu ?
terminal-awaits-verdict = { $name } attend le verdict
terminal-no-roll = { $name } n’a aucun lancer
terminal-reconnecting = Reconnexion… (q quitte)
terminal-unsaved = Partie non enregistrée.

terminal-seconds-left = ({ $count } s)
terminal-minutes-left = ({ $count } min)
terminal-hours-left = ({ $count } h)
terminal-days-left =
    { $count ->
        [one] ({ $count } jour)
       *[other] ({ $count } jours)
    }

terminal-key-roll = lancer
terminal-key-answer = répondre
terminal-key-yes = oui
terminal-key-no = non
terminal-key-grant = 1 lancer
terminal-key-start = démarrer
terminal-key-undo = annuler
terminal-key-scroll = défiler
terminal-key-save = enreg.
terminal-key-quit = quitter
terminal-key-save-and-quit = enreg. et quitter
terminal-key-quit-anyway = quitter quand même
terminal-key-play-on = continuer

terminal-heading-square = case
terminal-heading-chance = chances de gagner

terminal-game = Partie { $id }
terminal-commands = Entrée lance ; u annule, o montre les chances de gagner, b le plateau, s enregistre, q quitte.
terminal-commands-in-question = Écris ta réponse et appuie sur Entrée ; /s enregistre, /q quitte.
terminal-no-command = { $typed } n’est pas une commande.
terminal-grant-hint = { $name } n’a aucun lancer ; + lui en donne un.
terminal-unsaved-hint = Cette partie n’est pas enregistrée. s l’enregistre ; un second q quitte.
terminal-unsaved-hint-in-question = Cette partie n’est pas enregistrée. /s l’enregistre ; un second /q quitte.
terminal-chances = Chances de gagner : { $chances }.

terminal-question = Pour { $name } : { $question }
terminal-choose = Tape une lettre entre { $first } et { $last }.
terminal-right = Bonne réponse !
terminal-wrong = Pas cette fois. La réponse est : { $answer }
terminal-paused =
    { $seconds ->
        [one] Après une mauvaise réponse, il faut attendre { $seconds } seconde pour relancer.
       *[other] Après une mauvaise réponse, il faut attendre { $seconds } secondes pour relancer.
    }
terminal-marks =
    { $passed ->
        [one] { $name } a { $passed } bonne réponse sur { $answered }.
       *[other] { $name } a { $passed } bonnes réponses sur { $answered }.
    }

terminal-waiting = En attente du début de la partie.
terminal-invitation =
    { $count ->
        [one] On attend encore { $count } personne, qui peut entrer avec :
       *[other] On attend encore { $count } personnes, qui peuvent entrer avec :
    }
terminal-lost-server = Contact perdu avec le serveur ; reconnexion.
terminal-reconnected = Connexion rétablie.
terminal-goes-on = La partie continue. Pour revenir, utilise --join { $id } et ton nom.
terminal-saved = Partie enregistrée dans { $file }.
terminal-saved-and-kept = Partie enregistrée dans { $file }. Son ancien contenu est gardé dans { $kept }.

terminal-not-saved = Partie non enregistrée : { $cause }.
terminal-no-odds = Impossible de calculer les chances : { $cause }.
terminal-cannot-roll = Impossible de lancer : { $cause }.
terminal-cannot-judge = Impossible de donner le verdict : { $cause }.
terminal-cannot-ask = Impossible d’obtenir la question : { $cause }.
terminal-cannot-answer = Impossible de répondre : { $cause }.
terminal-cannot-grant = Impossible de donner un lancer : { $cause }.
terminal-cannot-undo = Impossible d’annuler : { $cause }.
terminal-cannot-start = Impossible de démarrer : { $cause }.

terminal-cannot-save = impossible d’enregistrer dans { $file }
terminal-cannot-resume = impossible de reprendre { $file }
terminal-cannot-join = { $name } ne peut pas rejoindre la partie
terminal-join-needs-name = --join demande le nom de la personne qui joue ici
terminal-seated = dans la partie : { $names }
terminal-nobody-seated = il n’y a personne dans la partie

terminal-default-name = Joueur
