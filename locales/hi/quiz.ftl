quiz-decimal-sign = .

marks-name = नाम
marks-answered = जवाब दिए
marks-right = सही
marks-percent = सही का प्रतिशत
marks-left = खेल छोड़ा
marks-yes = हाँ
marks-question = सवाल
marks-right-answer = सही जवाब
marks-commonest-wrong = सबसे आम गलत जवाब
marks-commonest-count = कितनी बार दिया गया
marks-given = दिया गया जवाब
marks-mark = अंक
