quiz-decimal-sign = .

marks-name = الاسم
marks-answered = عدد الإجابات
marks-right = الصحيح منها
marks-percent = نسبة الإجابات الصحيحة
marks-left = مغادرة اللعبة
marks-yes = نعم
marks-question = السؤال
marks-right-answer = الإجابة الصحيحة
marks-commonest-wrong = أكثر إجابة خاطئة تكرارًا
marks-commonest-count = مرات تكرارها
marks-given = الإجابة المقدَّمة
marks-mark = الدرجة
