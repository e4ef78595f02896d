narrator-created = La partie est créée.
narrator-imported = La partie est chargée depuis un historique.
narrator-joins = { $name } rejoint la partie.
narrator-leaves = { $name } quitte la partie.
narrator-starts = La partie commence.
narrator-order = Ordre de jeu : { $names }.
narrator-comma = ,

narrator-granted =
    { $count ->
        [one] { $name } reçoit un lancer.
       *[other] { $name } reçoit { $count } lancers.
    }
narrator-undone = Lancer annulé pour { $name }.
narrator-skipped = Tour sauté pour { $name }.
narrator-late = { $name } dépasse le temps.
narrator-loses-turn = { $name } dépasse le temps et perd son tour.
narrator-timed-out = { $name } dépasse le temps et quitte la partie.
narrator-rolls-again = { $name } rejoue.
narrator-misses-turn = { $name } passe son tour.

narrator-moves = { $name } fait { $throw } et va à la case { $square }.
narrator-overshoots = { $name } fait { $throw } : c’est trop, il faut { $count } pour finir.
narrator-needs = { $name } fait { $throw } : il faut { $total } pour partir.
narrator-needs-either = { $name } fait { $throw } : il faut { $low } ou { $high } pour partir.
narrator-cannot-enter = { $name } fait { $throw } et ne peut pas encore partir.
narrator-forfeits = { $name } fait { $throw } : un coup de chance de trop.

narrator-bounces = { $name } rebondit et recule à la case { $square }.
narrator-bounces-to-start = { $name } rebondit et recule jusqu’au départ.
narrator-ladder = { $name } grimpe à l’échelle jusqu’à la case { $square }.
narrator-snake = { $name } glisse sur un serpent jusqu’à la case { $square }.
narrator-snake-to-start = { $name } glisse sur un serpent jusqu’au départ.
narrator-back = { $name } retourne à la case { $square }.
narrator-back-to-start = { $name } retourne au départ.
narrator-captures = { $name } renvoie { $other } à la case { $square }.
narrator-captures-to-start = { $name } renvoie { $other } au départ.
narrator-shield-gained = { $name } ramasse un bouclier.
narrator-shield-used = { $name } arrête un serpent avec son bouclier.
narrator-booster = { $name } trouve un éclair.
narrator-will-miss-turn = { $name } passera un tour.
narrator-note = { $name } trouve « { $note } ».
narrator-finishes = { $name } atteint l’arrivée.

narrator-challenged = { $name } a un défi à relever.
narrator-passes = { $name } réussit le défi.
narrator-fails = { $name } rate le défi.
narrator-stays = { $name } reste sur la case { $square }.

narrator-cancelled = La partie est annulée.
narrator-wins = { $name } gagne !
narrator-wins-alone = { $name } gagne : les autres ont quitté la partie.
narrator-wins-at-roll-limit = { $name } gagne : en tête après le dernier lancer permis.
narrator-wins-tie-at-roll-limit = { $name } gagne : à égalité après le dernier lancer permis, mais devant dans l’ordre de jeu.
narrator-wins-when-stopped = { $name } gagne : en tête à l’arrêt de la partie.
narrator-wins-tie-when-stopped = { $name } gagne : à égalité à l’arrêt de la partie, mais devant dans l’ordre de jeu.
narrator-wins-on-time = { $name } gagne : en tête à la fin du temps de jeu.
narrator-wins-tie-on-time = { $name } gagne : à égalité à la fin du temps de jeu, mais devant dans l’ordre de jeu.
