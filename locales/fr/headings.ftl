headings-square = Case, Numéro de case, Numéro de la case, N° de case, N° case
headings-position = Position, Cellule, Emplacement
headings-from = De, Depuis, Départ, Début, Origine, Case de départ, Case départ
headings-to = Aller à, Va à, Vers, Arrivée, Fin, Queue, Destination, Case d’arrivée, Case arrivée, Aller à la case, Va à la case, Mène à
headings-down-to = Retour à, Retourne à, Reculer à, Descendre à, Descend à, Queue du serpent
headings-up-to = Monter à, Monte à, Grimpe à, Avancer à, Avancer jusqu’à, Haut de l’échelle
headings-head = Tête, Bouche, Gueule, Tête du serpent
headings-top = Haut, Sommet
headings-bottom = Bas, Pied, Base, Bas de l’échelle, Pied de l’échelle
headings-move = Déplacement, Mouvement, Décalage
headings-forward = Avancer, Avance, Avancez, Avancer de, Avance de, Avancez de, En avant
headings-back = Reculer, Recule, Reculez, Reculer de, Recule de, Reculez de, Recul, En arrière
headings-until-turn = Jusqu’au tour, Dernier tour
headings-kind = Type, Sorte, Nature
headings-effect = Type de case, Case spéciale, Spécial, Spéciale, Action, Effet
headings-question = Question, Questions, Texte de la question, Défi, Gage
headings-text = Texte, Message, Consigne
headings-note = Note, Notes, Remarque, Remarques

headings-snake = Serpent, Toboggan
headings-snakes = Serpents, Toboggans
headings-ladder = Échelle
headings-ladders = Échelles
headings-miss-turn = Passe ton tour, Passe un tour, Passe 1 tour, Passe son tour, Passer un tour, Passer son tour, Passez votre tour, Passez un tour, Passe, Saute un tour, Sauter un tour, Perd un tour, Perds un tour, Perdre un tour
headings-roll-again = Rejoue, Rejouer, Rejouez, Relance, Relancer, Relancez, Relance le dé, Relancer le dé, Relancez le dé, Éclair, Joue encore, Tour supplémentaire, Lancer supplémentaire
headings-shield = Bouclier, Protection
headings-quiz = Quiz, Quizz
headings-info = Info, Information
headings-plain = Normale, Normal, Ordinaire, Simple, Aucun, Aucune, Rien, Vide, Départ
headings-finish = Arrivée

headings-size = Cases, Nombre de cases, Taille, Taille du plateau, Longueur
headings-rows = Lignes, Rangées, Nombre de lignes
headings-columns = Colonnes, Nombre de colonnes

headings-prompt = Énoncé, Intitulé
headings-choice = Choix, Proposition, Option, Choix de réponse, Réponse proposée
headings-answer = Réponse, Réponses, Solution, Corrigé, Rép
headings-correct = Bonne réponse, Bonnes réponses, Correct, Correcte, Réponse correcte, Réponses correctes, Réponse juste, Réponse exacte, Réponse attendue, Juste, Bon choix, Choix correct, Autre bonne réponse
headings-correct-text = Texte correct, Texte de la réponse, Texte de la bonne réponse
headings-correct-letter = Lettre correcte, Bonne lettre, Lettre de la réponse, Lettre de la bonne réponse
headings-correct-number = Numéro correct, Bon numéro, Numéro de la réponse, Numéro de la bonne réponse
headings-wrong = Mauvaise réponse, Mauvaises réponses, Réponse fausse, Fausse réponse, Réponse incorrecte, Incorrect, Incorrecte, Distracteur, Leurre
headings-explanation = Explication, Explications, Justification, Rétroaction
headings-tolerance = Tolérance, Marge, Marge d’erreur, Écart toléré
headings-question-kind = Type de question
headings-picture = Image, Illustration, Photo, Lien de l’image, URL de l’image

headings-typed = Réponse courte, Réponse à saisir, Saisie, Texte à trous, Texte à trou, Numérique
headings-pick-all = Case à cocher, Cases à cocher, Sélection multiple, Réponses multiples
headings-unmarkable = Sondage, Question ouverte, Ouverte, Rédaction, Composition, Dessin, Nuage de mots, Appariement, Association, Remise en ordre, Classement, Diapositive

headings-yes = oui
headings-no = non
headings-true = Vrai, Vraie
headings-false = Faux, Fausse

headings-letters = A, B, C, D, E, F, G, H
headings-card-side = Terme, Définition, Recto, Verso, Mot, Sens, Signification, Traduction, Q, R
headings-keep-order = Garder l’ordre des choix, Conserver l’ordre des choix, Garder les choix dans cet ordre
headings-of-the-above = ci-dessus, réponses précédentes, propositions précédentes, choix précédents, ces réponses, ces propositions, ces choix, ce qui précède
headings-secret = réponse, solution, corrigé, correct, choix, proposition, option, barème
