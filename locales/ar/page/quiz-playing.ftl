quiz-card = سؤالك
quiz-question-for = سؤال إلى { $name }
quiz-your-answer = إجابتك
quiz-send = إرسال
quiz-sending = يجري إرسال إجابتك…
quiz-right = إجابة صحيحة!
quiz-wrong = ليس هذه المرة
quiz-you-said = إجابتك: { $answer }
quiz-solution = الإجابة الصحيحة: { $answer }
quiz-solution-within = الإجابة الصحيحة: { $answer }، ويُقبل فرق لا يزيد على { $tolerance }
quiz-next-question = السؤال التالي

quiz-marks = الدرجات
quiz-by-pupil = حسب التلميذ
quiz-by-question = حسب السؤال
quiz-no-marks = لم يُجب أحد عن أي سؤال بعد.
quiz-pupil = الاسم
quiz-passed = صحيح
quiz-answered = الأسئلة
quiz-score = النسبة
quiz-left = خارج اللعبة
quiz-right-of = الصحيح { $passed } من { $answered }
quiz-said =
    { $count ->
        [zero] «{ $answer }»، { $count } مرة
        [one] «{ $answer }»، مرة واحدة
        [two] «{ $answer }»، مرتان
        [few] «{ $answer }»، { $count } مرات
        [many] «{ $answer }»، { $count } مرة
       *[other] «{ $answer }»، { $count } مرة
    }
quiz-accept = قبول
quiz-accept-answer = قبول «{ $answer }»
quiz-download = تنزيل جدول بيانات
quiz-download-pupils = التلاميذ
quiz-download-questions = الأسئلة
quiz-download-answers = كل الإجابات
quiz-file-pupils = الدرجات حسب التلميذ
quiz-file-questions = الدرجات حسب السؤال
quiz-file-answers = كل الإجابات
quiz-own-score = إجابات { $name } الصحيحة: { $passed } من { $answered }.
quiz-delete-game = حذف اللعبة ودرجاتها
quiz-delete-game-ask = هل نحذف اللعبة ودرجاتها؟
quiz-delete-game-cost = لا يمكن التراجع عن ذلك. أما أسئلتك والملفات التي نزّلتها فتبقى.
