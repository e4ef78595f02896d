terminal-lobby = في انتظار البدء
terminal-free-play = لعب حر
terminal-to-roll = دور { $name } في الرمي
terminal-to-answer = دور { $name } في الإجابة
terminal-ask-verdict = هل إجابة { $name } صحيحة؟
terminal-awaits-verdict = إجابة { $name } تنتظر الحكم
terminal-no-roll = لا رميات لدى { $name }
terminal-reconnecting = إعادة الاتصال… (q للخروج)
terminal-unsaved = هذه اللعبة غير محفوظة.

terminal-seconds-left = ({ $count } ث)
terminal-minutes-left = ({ $count } د)
terminal-hours-left = ({ $count } س)
terminal-days-left =
    { $count ->
        [zero] ({ $count } يوم)
        [one] (يوم واحد)
        [two] (يومان)
        [few] ({ $count } أيام)
        [many] ({ $count } يومًا)
       *[other] ({ $count } يوم)
    }

terminal-key-roll = رمي
terminal-key-answer = إجابة
terminal-key-yes = نعم
terminal-key-no = لا
terminal-key-grant = منح رمية
terminal-key-start = بدء الآن
terminal-key-undo = تراجع
terminal-key-scroll = تمرير
terminal-key-save = حفظ
terminal-key-quit = خروج
terminal-key-save-and-quit = حفظ وخروج
terminal-key-quit-anyway = خروج بلا حفظ
terminal-key-play-on = متابعة

terminal-heading-square = المربع
terminal-heading-chance = فرصة الفوز

terminal-game = اللعبة { $id }
terminal-commands = المفاتيح: Enter للرمي، u للتراجع، o لفرص الفوز، b للوحة، s للحفظ، q للخروج.
terminal-commands-in-question = يُرجى كتابة إجابتك ثم الضغط على Enter؛ /s للحفظ، /q للخروج.
terminal-no-command = لا يوجد أمر باسم { $typed }.
terminal-grant-hint = لا رميات لدى { $name }؛ + لمنح رمية.
terminal-unsaved-hint = هذه اللعبة غير محفوظة. s للحفظ؛ q مرة أخرى للخروج.
terminal-unsaved-hint-in-question = هذه اللعبة غير محفوظة. /s للحفظ؛ /q مرة أخرى للخروج.
terminal-chances = فرص الفوز: { $chances }.

terminal-question = سؤال إلى { $name }: { $question }
terminal-choose = يُرجى كتابة حرف من { $first } إلى { $last }.
terminal-right = إجابة صحيحة!
terminal-wrong = ليست صحيحة. الإجابة هي: { $answer }
terminal-paused =
    { $seconds ->
        [zero] بعد الإجابة الخاطئة، تتأخر الرمية التالية لمدة { $seconds } ثانية.
        [one] بعد الإجابة الخاطئة، تتأخر الرمية التالية لمدة ثانية واحدة.
        [two] بعد الإجابة الخاطئة، تتأخر الرمية التالية لمدة ثانيتين.
        [few] بعد الإجابة الخاطئة، تتأخر الرمية التالية لمدة { $seconds } ثوانٍ.
        [many] بعد الإجابة الخاطئة، تتأخر الرمية التالية لمدة { $seconds } ثانية.
       *[other] بعد الإجابة الخاطئة، تتأخر الرمية التالية لمدة { $seconds } ثانية.
    }
terminal-marks =
    { $answered ->
        [zero] نتيجة { $name } هي { $passed } من { $answered } سؤال.
        [one] نتيجة { $name } هي { $passed } من سؤال واحد.
        [two] نتيجة { $name } هي { $passed } من سؤالين.
        [few] نتيجة { $name } هي { $passed } من { $answered } أسئلة.
        [many] نتيجة { $name } هي { $passed } من { $answered } سؤالًا.
       *[other] نتيجة { $name } هي { $passed } من { $answered } سؤال.
    }

terminal-waiting = في انتظار البدء.
terminal-invitation =
    { $count ->
        [zero] في انتظار { $count } لاعب آخر. للانضمام:
        [one] في انتظار لاعب آخر. للانضمام:
        [two] في انتظار لاعبَين آخرَين. للانضمام:
        [few] في انتظار { $count } لاعبين آخرين. للانضمام:
        [many] في انتظار { $count } لاعبًا آخر. للانضمام:
       *[other] في انتظار { $count } لاعب آخر. للانضمام:
    }
terminal-lost-server = انقطع الاتصال بالخادم؛ تجري إعادة الاتصال.
terminal-reconnected = عاد الاتصال.
terminal-goes-on = اللعبة مستمرة. يمكنك العودة باستخدام --join { $id } مع اسمك.
terminal-saved = تم الحفظ في { $file }.
terminal-saved-and-kept = تم الحفظ في { $file }. ومحتواه السابق محفوظ باسم { $kept }.

terminal-not-saved = لم يتم الحفظ: { $cause }.
terminal-no-odds = تعذّر حساب الفرص: { $cause }.
terminal-cannot-roll = تعذّر الرمي: { $cause }.
terminal-cannot-judge = تعذّر الحكم على الإجابة: { $cause }.
terminal-cannot-ask = تعذّر جلب السؤال: { $cause }.
terminal-cannot-answer = تعذّرت الإجابة: { $cause }.
terminal-cannot-grant = تعذّر منح رمية: { $cause }.
terminal-cannot-undo = تعذّر التراجع: { $cause }.
terminal-cannot-start = تعذّر البدء: { $cause }.

terminal-cannot-save = تعذّر الحفظ في { $file }
terminal-cannot-resume = تعذّر استئناف { $file }
terminal-cannot-join = تعذّر انضمام { $name }
terminal-join-needs-name = الخيار --join يحتاج إلى اسم من يلعب هنا
terminal-seated = في اللعبة: { $names }
terminal-nobody-seated = لا أحد في اللعبة

terminal-default-name = لاعب
