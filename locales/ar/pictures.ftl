picture-title = السلّم والثعبان
picture-description =
    { $count ->
        [zero] لوحة السلّم والثعبان، وفيها { $count } مربع
        [one] لوحة السلّم والثعبان، وفيها مربع واحد
        [two] لوحة السلّم والثعبان، وفيها مربعان
        [few] لوحة السلّم والثعبان، وفيها { $count } مربعات
        [many] لوحة السلّم والثعبان، وفيها { $count } مربعًا
       *[other] لوحة السلّم والثعبان، وفيها { $count } مربع
    }
picture-start = البداية
picture-booster = رمية إضافية
picture-miss = خسارة دور
picture-shield = درع
picture-until-turn = حتى الدور { $turn }
picture-more-notes = و{ $count } غيرها

picture-on-square = في المربع { $square }
picture-at-start = عند البداية
picture-left = خارج اللعبة
picture-challenged = أمام تحدٍّ
picture-has-shield = درع
picture-misses-turn = خسارة دور
picture-rolls-in-hand =
    { $count ->
        [zero] في الرصيد { $count } رمية
        [one] في الرصيد رمية واحدة
        [two] في الرصيد رميتان
        [few] في الرصيد { $count } رميات
        [many] في الرصيد { $count } رمية
       *[other] في الرصيد { $count } رمية
    }
picture-place = المركز { $place }
picture-more-players =
    { $count ->
        [zero] و{ $count } لاعب آخر
        [one] ولاعب آخر
        [two] ولاعبان آخران
        [few] و{ $count } لاعبين آخرين
        [many] و{ $count } لاعبًا آخر
       *[other] و{ $count } لاعب آخر
    }
picture-player = اللاعب { $number }

picture-sign-booster = +1
picture-sign-miss = II
picture-sign-shield = (o)
picture-sign-finish = ***
picture-key-ladder = ^N: سلّم يصعد إلى N
picture-key-snake = vN: ثعبان ينزل إلى N
picture-key-note = N!: ملاحظة
picture-key-challenge = N?: تحدٍّ
picture-key-booster = { $sign }: رمية إضافية
picture-key-miss = { $sign }: خسارة دور
picture-key-shield = { $sign }: يصدّ ثعبانًا واحدًا
picture-key-until = من { $from } إلى { $to }: يعمل حتى الدور { $turn }
picture-move =
    { $from ->
        [0] انتقلت قطعة { $name } من البداية إلى { $to }.
       *[other]
            { $to ->
                [0] انتقلت قطعة { $name } من { $from } إلى البداية.
               *[other] انتقلت قطعة { $name } من { $from } إلى { $to }.
            }
    }

picture-notes-heading = على المربعات
picture-rules-heading = طريقة اللعب
picture-take-a-card = عند السؤال، نسحب البطاقة العليا. ويتحقق شخص آخر من الإجابة في مفتاح الإجابات.
picture-take-the-squares-card = إن كان للمربع بطاقة تحمل رقمه، نجيب عنها. ويتحقق شخص آخر من الإجابة في مفتاح الإجابات.
picture-cards-title =
    { $sheets ->
        [1] بطاقات الأسئلة
       *[other] بطاقات الأسئلة، الورقة { $sheet } من { $sheets }
    }
picture-answers-title =
    { $sheets ->
        [1] مفتاح الإجابات
       *[other] مفتاح الإجابات، الورقة { $sheet } من { $sheets }
    }
picture-card = البطاقة { $number }
picture-card-for-square = البطاقة { $number }، للمربع { $square }
picture-choice-letters = أ ب ج د هـ و ز ح
picture-right-choice = { $letter }. { $choice }
picture-tolerance = يُقبل فرق لا يزيد على { $tolerance }.

picture-no-font-for-language = لا يوجد خط مثبّت يدعم هذه اللغة، فالصورة بالإنجليزية.
picture-no-font-for-name = لا يوجد خط مثبّت يرسم «{ $name }»، فيظهر في الصورة «{ $shown }».
picture-no-font-for-text = لا يوجد خط مثبّت يرسم حروفًا مثل { $characters }، فتظهر مكانها مستطيلات فارغة. يُرجى تثبيت خط يدعمها، أو استخدام SVG.
