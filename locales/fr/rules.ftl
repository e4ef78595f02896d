rules-start-off-board = Commence hors du plateau.
rules-start-on-first = Commence sur la case 1.
rules-random-order = L’ordre de jeu est tiré au sort au début de la partie.
rules-take-turns =
    { $dice ->
        [one] À ton tour, lance le dé et avance du nombre de cases indiqué.
       *[other] À ton tour, lance { $dice } dés et avance du nombre de cases indiqué.
    }
rules-free-play =
    { $dice ->
        [one] Quand tu veux, lance le dé et avance du nombre de cases indiqué.
       *[other] Quand tu veux, lance { $dice } dés et avance du nombre de cases indiqué.
    }
rules-sides =
    { $dice ->
        [one] Le dé a { $sides } faces.
       *[other] Chaque dé a { $sides } faces.
    }
rules-loaded =
    { $dice ->
        [one] Le dé est truqué : certains nombres sortent plus souvent que d’autres.
       *[other] Les dés sont truqués : certains nombres sortent plus souvent que d’autres.
    }
rules-earned-rolls = Chaque tour te coûte un lancer que tu as gagné.
rules-entry =
    { $dice ->
        [one] Tu dois faire { $totals } pour quitter le départ.
       *[other] Tu dois faire { $totals } au total pour quitter le départ.
    }
rules-either = { $others } ou { $last }
rules-entry-places-only = Le lancer qui te fait quitter le départ ne te fait avancer que d’une case.

rules-ladders = Si tu t’arrêtes au pied d’une échelle, grimpe jusqu’en haut.
rules-snakes = Si tu t’arrêtes sur la tête d’un serpent, glisse jusqu’à sa queue.
rules-chained-jumps = Si cela t’amène à une autre échelle ou à un autre serpent, continue de grimper ou de glisser.
rules-single-jumps = Tu ne prends qu’une échelle ou qu’un serpent par lancer.
rules-expiring-jumps = Une échelle ou un serpent marqué « tours 1 à 3 » n’agit que pendant tes 3 premiers tours, et ainsi de suite.
rules-boosters = Si tu t’arrêtes sur un éclair, rejoue.
rules-miss-turn = Si tu t’arrêtes sur un signe pause, passe ton prochain tour.
rules-shields = Si tu t’arrêtes sur un bouclier, le prochain serpent ne peut rien contre toi.
rules-notes = Si tu arrives sur une case avec un message, lis-le à voix haute.

rules-questions-on-marks = Si tu t’arrêtes sur un point d’interrogation, réponds à la question. Si tu te trompes, retourne où tu étais.
rules-questions-on-jumps = Si tu t’arrêtes au pied d’une échelle ou sur la tête d’un serpent, réponds d’abord à une question.
rules-questions-everywhere = Sur chaque case où tu t’arrêtes, réponds à une question. Si tu te trompes, retourne où tu étais.
rules-answers-on-jumps = Avec une bonne réponse, tu grimpes à l’échelle ou tu échappes au serpent. Avec une mauvaise, tu restes au pied de l’échelle ou tu glisses le long du serpent.
rules-pause = Après une mauvaise réponse, tu dois attendre { $time } avant de relancer.

rules-again-on-max = Si tu fais { $total }, rejoue.
rules-again-on-doubles = Si tous les dés montrent le même nombre, rejoue.
rules-forfeit-turn = Si cela t’arrive { $count } fois de suite, ton tour est fini : tu retournes là où il a commencé.
rules-forfeit-roll = Si cela t’arrive { $count } fois de suite, ton tour est fini : le dernier lancer ne compte pas.
rules-forfeit-restart = Si cela t’arrive { $count } fois de suite, ton tour est fini : tu retournes au départ.
rules-rolls-in-turn =
    { $count ->
        [one] Personne ne lance plus d’une fois par tour.
       *[other] Personne ne lance plus de { $count } fois par tour.
    }
rules-capture = Si tu t’arrêtes sur un autre pion, il retourne au départ.

rules-finish-exact = Le premier pion qui arrive pile sur la case { $square } gagne. Si tu fais trop, reste sur place.
rules-finish-bounce = Le premier pion qui arrive pile sur la case { $square } gagne. Si tu fais trop, rebondis en arrière.
rules-finish-pass = Le premier pion qui atteint ou dépasse la case { $square } gagne.
rules-one-die-near-end = À moins de { $count } cases de l’arrivée, lance un seul dé.
rules-places = Les autres continuent de jouer pour le classement.
rules-roll-limit =
    { $count ->
        [one] Après { $count } lancer en tout, le pion en tête gagne.
       *[other] Après { $count } lancers en tout, le pion en tête gagne.
    }

rules-timeout-rolls = Tu as { $time } pour chaque lancer. Ensuite, le jeu lance à ta place.
rules-timeout-skips = Tu as { $time } pour chaque lancer. Ensuite, tu passes ton tour. À la troisième fois de suite, tu quittes la partie.
rules-timeout-removes = Tu as { $time } pour chaque lancer. Ensuite, tu quittes la partie.
rules-timeout-fails = Tu as { $time } pour chaque question. Ensuite, cela compte comme une mauvaise réponse.
rules-duration = La partie dure { $time } au plus. Quand le temps est écoulé, le pion en tête gagne.
rules-end-time = La partie se termine au plus tard le { $date } à { $hour } UTC. Le pion qui est alors en tête gagne.
rules-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
rules-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
rules-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
rules-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
