quiz-decimal-sign = ,

marks-name = Nom
marks-answered = Réponses données
marks-right = Bonnes réponses
marks-percent = Pourcentage de réussite
marks-left = A quitté la partie
marks-yes = oui
marks-question = Question
marks-right-answer = Bonne réponse
marks-commonest-wrong = Erreur la plus fréquente
marks-commonest-count = Nombre de fois
marks-given = Réponse donnée
marks-mark = Résultat
