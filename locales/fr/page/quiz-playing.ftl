quiz-card = Ta question
quiz-question-for = Une question pour { $name }
quiz-your-answer = Ta réponse
quiz-send = Répondre
quiz-sending = Envoi de ta réponse…
quiz-right = Bonne réponse !
quiz-wrong = Pas cette fois
quiz-you-said = Tu as répondu : { $answer }
quiz-solution = La réponse : { $answer }
quiz-solution-within = La réponse : { $answer }, à { $tolerance } près
quiz-next-question = Question suivante

quiz-marks = Résultats
quiz-by-pupil = Par élève
quiz-by-question = Par question
quiz-no-marks = Aucune question n’a encore reçu de réponse.
quiz-pupil = Élève
quiz-passed = Justes
quiz-answered = Posées
quiz-score = Score
quiz-left = A quitté
quiz-right-of =
    { $passed ->
        [one] { $passed } juste sur { $answered }
       *[other] { $passed } justes sur { $answered }
    }
quiz-said = « { $answer } », { $count } fois
quiz-accept = Accepter
quiz-accept-answer = Accepter « { $answer } »
quiz-download = Télécharger pour un tableur
quiz-download-pupils = Élèves
quiz-download-questions = Questions
quiz-download-answers = Réponses
quiz-file-pupils = Résultats par élève
quiz-file-questions = Résultats par question
quiz-file-answers = Toutes les réponses
quiz-own-score =
    { $passed ->
        [one] { $name } a { $passed } bonne réponse sur { $answered }.
       *[other] { $name } a { $passed } bonnes réponses sur { $answered }.
    }
quiz-delete-game = Supprimer la partie et ses résultats
quiz-delete-game-ask = Supprimer la partie et ses résultats ?
quiz-delete-game-cost = Cette action est définitive. Vos questions et les fichiers que vous avez téléchargés sont conservés.
