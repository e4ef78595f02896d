picture-title = Serpents et échelles
picture-description =
    { $count ->
        [one] Un plateau de Serpents et échelles de { $count } case
       *[other] Un plateau de Serpents et échelles de { $count } cases
    }
picture-start = DÉPART
picture-booster = rejoue
picture-miss = passe 1 tour
picture-shield = bouclier
picture-until-turn =
    { $turn ->
        [1] tour { $turn }
       *[other] tours 1 à { $turn }
    }
picture-more-notes = et { $count } de plus

picture-on-square = case { $square }
picture-at-start = au départ
picture-left = a quitté
picture-challenged = défi en cours
picture-has-shield = bouclier
picture-misses-turn = passe un tour
picture-rolls-in-hand =
    { $count ->
        [one] { $count } lancer en réserve
       *[other] { $count } lancers en réserve
    }
picture-place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }er
       *[other] { $place }e
    }
picture-more-players =
    { $count ->
        [one] et { $count } autre joueur
       *[other] et { $count } autres joueurs
    }
picture-player = Joueur { $number }

picture-sign-booster = rejoue
picture-sign-miss = passe
picture-sign-shield = boucl.
picture-sign-finish = FIN
picture-key-ladder = ^N : échelle qui monte à N
picture-key-snake = vN : serpent qui descend à N
picture-key-note = N! : un message
picture-key-challenge = N? : un défi
picture-key-booster = { $sign } : relance le dé
picture-key-miss = { $sign } : passe un tour
picture-key-shield = { $sign } : arrête un serpent
picture-key-until = de { $from } à { $to } : agit jusqu’au tour { $turn }
picture-move =
    { $from ->
        [0] { $name } va du départ à la case { $to }.
       *[other]
            { $to ->
                [0] { $name } va de la case { $from } au départ.
               *[other] { $name } va de la case { $from } à la case { $to }.
            }
    }

picture-notes-heading = Sur les cases
picture-rules-heading = Comment jouer
picture-take-a-card = Pour une question, pioche la carte du dessus. Quelqu’un d’autre vérifie ta réponse dans le corrigé.
picture-take-the-squares-card = Si une carte porte le numéro de ta case, réponds à sa question. Quelqu’un d’autre vérifie dans le corrigé.
picture-cards-title =
    { $sheets ->
        [1] Cartes questions
       *[other] Cartes questions, feuille { $sheet } sur { $sheets }
    }
picture-answers-title =
    { $sheets ->
        [1] Corrigé
       *[other] Corrigé, feuille { $sheet } sur { $sheets }
    }
picture-card = Carte { $number }
picture-card-for-square = Carte { $number }, pour la case { $square }
picture-choice-letters = A B C D E F G H
picture-right-choice = { $letter }. { $choice }
picture-tolerance = Écart toléré : { $tolerance }.

picture-no-font-for-language = Aucune police installée ne couvre cette langue : l’image est donc en anglais.
picture-no-font-for-name = Aucune police installée ne peut dessiner « { $name } » : l’image affiche donc « { $shown } ».
picture-no-font-for-text = Aucune police installée ne peut dessiner des caractères comme { $characters } : l’image affiche donc des rectangles. Installez une police qui les contient, ou utilisez le format SVG.
