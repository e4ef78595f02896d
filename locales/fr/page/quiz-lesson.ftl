quiz-title = Animer un quiz
quiz-bring = Apportez vos questions
quiz-idea = À chaque lancer, le jeu pose une question et corrige la réponse. Pour essayer tout de suite, appuyez sur « Multiplications ».
quiz-open-file = Ouvrir un fichier
quiz-paste = Coller
quiz-type = Saisir
quiz-tables = Multiplications
quiz-example = Prévoyez une ligne par question, comme ceci :
quiz-example-question = Question
quiz-example-answer = Réponse
quiz-example-text = Quelle est la plus grande planète ?
quiz-example-right = Jupiter
quiz-file = Un fichier Excel, OpenDocument, CSV ou texte
quiz-formats = Pour un QCM, ajoutez les colonnes A, B, C et D. Les feuilles pour Kahoot, Blooket, Quizizz et Gimkit conviennent aussi, tout comme les formats Aiken et GIFT de Moodle.
quiz-paste-here = Copiez les lignes d’une feuille de calcul ou de cartes mémoire, et collez-les ici.
quiz-read = Lire les questions
quiz-reading = Lecture des questions…
quiz-was-read =
    { $count ->
        [one] { $count } question a été lue. À vérifier :
       *[other] { $count } questions ont été lues. À vérifier :
    }
quiz-see-questions = Voir les questions
quiz-use-tables = Utiliser ces tables
quiz-needs-table = Cochez au moins une table.
quiz-tables-name = Tables de multiplication : { $list }
quiz-pasted-name = Questions collées
quiz-typed-name = Mes questions

quiz-count =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
quiz-questions = Les questions et leurs réponses
quiz-name = Nom de ce quiz
quiz-is-right = (bonne réponse)
quiz-edit-question = Modifier la question { $number }
quiz-add-question = Ajouter une question
quiz-save-sheet = Exporter en tableau
quiz-keep-order = Garder les choix dans cet ordre
quiz-keep-order-hint = Utile pour « toutes les réponses ci-dessus ». Sinon, ils sont mélangés pour chaque élève.
quiz-not-stored = Ce navigateur ne peut pas garder vos questions. Appuyez sur « Exporter en tableau » avant de quitter la page.

quiz-question-number = Question { $number }
quiz-question = Question
quiz-has-choices = Choix multiple
quiz-answers = La réponse (s’il y en a plusieurs, une par ligne)
quiz-tolerance = Pour un nombre, l’écart toléré
quiz-tick-right = Cochez chaque choix correct.
quiz-choice = Choix { $number }
quiz-choice-is-right = Le choix { $number } est correct
quiz-add-choice = Ajouter un choix
quiz-explanation = Une explication à afficher ensuite (facultatif)
quiz-done = Terminé
quiz-add-another = Autre question
quiz-remove-question = Retirer la question
quiz-needs-text = Écrivez la question.
quiz-needs-answer = Écrivez la bonne réponse.
quiz-needs-choices = Écrivez au moins deux choix.
quiz-same-choices = Deux choix sont identiques. Modifiez l’un d’eux.
quiz-needs-tick = Cochez le choix correct.

quiz-how = Comment vont-ils jouer ?
quiz-race = Une course
quiz-race-hint = Tous en même temps, chacun sur un appareil.
quiz-turns = À tour de rôle
quiz-turns-hint = Quelques équipes, avec un appareil chacune.
quiz-shared = Sur cet appareil
quiz-shared-hint = À tour de rôle, sur un seul écran.
quiz-homework = En devoir
quiz-homework-hint = À leur rythme, jusqu’à une date limite.
quiz-minutes = Minutes
quiz-teams = Combien d’équipes environ ?
quiz-names = Les noms des joueurs ou des équipes, un par ligne
quiz-due = Ouvert jusqu’au
quiz-keep-running = Le serveur doit rester allumé jusque-là, et être accessible depuis le domicile des élèves.
quiz-hand-out = Attribuer des surnoms
quiz-hand-out-hint = Personne ne saisit son nom : les résultats ne disent donc pas qui est qui.
quiz-invite = Inviter la classe
quiz-play = Jouer
quiz-set-homework = Donner le devoir
quiz-preparing = Création d’un plateau adapté…
quiz-print = Imprimer un jeu papier
quiz-print-hint = Vous obtenez un plateau pour une table de quatre, des cartes questions à découper et un corrigé sur une feuille à part.
quiz-needs-names = Écrivez au moins un nom.
quiz-past = Ce moment est déjà passé. Choisissez une date ou une heure plus tardive.
quiz-no-board = Aucun plateau adapté n’a été trouvé. Réessayez, ou choisissez une autre durée.
