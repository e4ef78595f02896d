start-game-name = السلّم والثعبان
start-loading = يجري التحميل…
start-title = هيا نلعب!
start-quiz = تنظيم مسابقة
start-quiz-hint = منك الأسئلة لتلاميذك، وعلى اللعبة تصحيح الإجابات.

start-code = لديك رمز انضمام؟
start-code-hint = الرمز ظاهر على شاشة المضيف. وإن وصلك رابط، فيكفي فتحه.
start-code-missing = يُرجى كتابة الرمز أولًا.
start-code-wrong = لا توجد لعبة بهذا الرمز. يُرجى مقارنته بما على شاشة المضيف.
start-too-many-tries = كثرت المحاولات الخاطئة من هذه الشبكة. يمكنك الانتظار دقيقة، أو مسح رمز QR.

start-own-game = بدء لعبة خاصة بك
start-by-invitation = الألعاب هنا بالدعوة فقط. لبدء لعبة، تلزمك كلمة المرور ممن يدير هذا الخادم.
start-pass = كلمة المرور
start-pass-send = متابعة
start-pass-wrong = كلمة المرور غير صحيحة. يُرجى التحقق منها، ثم المحاولة مجددًا.
start-pass-changed = تغيّرت كلمة مرور الخادم. يُرجى إعادة تحميل الصفحة، وكتابة الكلمة الجديدة.
start-for-operators = إن كان هذا الخادم لك وأردت أن يتمكن أي شخص من بدء لعبة، فيكفي إضافة هذا إلى أمر تشغيله:

start-carry-on = متابعة اللعب
start-marks = درجات المسابقات المنتهية
start-older-games =
    { $count ->
        [zero] { $count } لعبة أقدم
        [one] لعبة واحدة أقدم
        [two] لعبتان أقدم
        [few] { $count } ألعاب أقدم
        [many] { $count } لعبة أقدم
       *[other] { $count } لعبة أقدم
    }
start-players =
    { $count ->
        [0] بلا لاعبين
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
start-quiz-of =
    { $count ->
        [zero] مسابقة من { $count } سؤال
        [one] مسابقة من سؤال واحد
        [two] مسابقة من سؤالين
        [few] مسابقة من { $count } أسئلة
        [many] مسابقة من { $count } سؤالًا
       *[other] مسابقة من { $count } سؤال
    }
start-not-started = لم تبدأ بعد
start-leader-on =
    { $square ->
        [0] لم يتحرك أحد بعد
       *[other] الصدارة عند المربع { $square } من { $squares }
    }

start-who = من سيلعب؟
start-where = مكان اللاعبين
start-here = الجميع على هذا الجهاز
start-here-hint = اللعب بالدور على شاشة واحدة.
start-own-devices = على أجهزتهم
start-own-devices-hint = ينضمون برمز أو رابط.
start-nicknames = توزيع أسماء لطيفة
start-nicknames-hint = يحصل كل لاعب على اسم مثل «أسد شجاع»، ولا يكتب اسمه.
start-playing = سألعب أنا أيضًا
start-playing-hint = وإلا فمهمتك استضافة اللعبة فقط.
start-add-person = إضافة شخص
start-player = اللاعب { $number }
start-player-name = اسم اللاعب { $number }
start-bot-name = اسم الروبوت { $number }
start-remove-player = حذف اللاعب { $number }
start-bot = روبوت
start-bots-sit-out = لا تشارك الروبوتات عندما يرمي الجميع معًا.
start-nobody = يُرجى إضافة شخص أو روبوت قبل اللعب.
start-same-names = هناك لاعبان بالاسم نفسه. يُرجى تغيير أحد الاسمين.

start-which-board = أي لوحة؟
start-board-quick = سريعة
start-board-adventure = مغامرة
start-board-classic = تقليدية
start-squares =
    { $count ->
        [zero] { $count } مربع
        [one] مربع واحد
        [two] مربعان
        [few] { $count } مربعات
        [many] { $count } مربعًا
       *[other] { $count } مربع
    }
start-make-board = تصميم لوحتك الخاصة

start-rules = قواعدنا واللعب الجماعي والوقت
start-house-rules = قواعدنا
start-again = الستة تمنح رمية أخرى
start-again-hint = لك رمية أخرى على الفور.
start-again-two = الرمية المزدوجة تمنح رمية أخرى
start-again-two-hint = يجب أن يظهر العدد نفسه على النردين.
start-forfeit = ثلاث ستات تُضيع الدور
start-forfeit-two = ثلاث رميات مزدوجة تُضيع الدور
start-forfeit-hint = ترجع قطعتك إلى حيث بدأ دورك. يتطلب ذلك القاعدة السابقة.
start-entry = الانطلاق يحتاج إلى ستة
start-entry-hint = لا يتحرك أحد قبل الحصول على ذلك.
start-entry-two = الانطلاق يحتاج إلى 7 أو أكثر
start-entry-two-hint = يُجمع النردان، فأي رمية فيها ستة تكفي.
start-entry-one = الانطلاق يحتاج إلى 1 أو 6
start-entry-one-hint = يتطلب ذلك القاعدة السابقة، ونردًا واحدًا.
start-capture = التصادم
start-capture-hint = إذا وقفت على قطعة غيرك، ترجع قطعته إلى البداية.
start-finish = إذا تجاوزت الرمية المربع الأخير
start-finish-exact = البقاء والمحاولة مجددًا
start-finish-bounce = الارتداد إلى الخلف
start-finish-pass = الفوز رغم ذلك
start-dice = النرد
start-one-die = واحد
start-two-dice = اثنان
start-turns = الأدوار واللعب الجماعي
start-shuffle = ترتيب الأدوار بالقرعة
start-shuffle-hint = اللعب أولًا ميزة، فتحدده القرعة. لا ينطبق على السباق.
start-undo = السماح بالتراجع عن الرميات
start-undo-hint = يظهر للمضيف زر «تراجع». لا ينطبق على السباق، ولا عند كسب الرميات.
start-places = متابعة اللعب بعد الفوز
start-places-hint = لتحديد المركز الثاني والثالث وهكذا.
start-free = الجميع يرمون معًا
start-free-hint = سباق يتسع حتى 1000 لاعب، بلا أدوار ولا روبوتات. يمكن للمتأخرين الانضمام.
start-earned = يجب كسب الرميات
start-earned-hint = يمنحها المضيف، مقابل إجابة صحيحة مثلًا.
start-clocks = الوقت
start-turn-clock = مهلة الرمي قبل أن يُرمى النرد تلقائيًا
start-game-clock = أقصى مدة للعبة
start-no-limit = بلا حد
start-usual-rules = العودة إلى القواعد المعتادة

start-tag-no-undo = بلا تراجع
start-tag-bounce = الارتداد من المربع الأخير
start-tag-pass = الوصول لا يحتاج إلى رمية مضبوطة
start-tag-two-dice = نردان
start-tag-turn-clock =
    { $count ->
        [zero] { $count } ثانية للدور
        [one] ثانية واحدة للدور
        [two] ثانيتان للدور
        [few] { $count } ثوانٍ للدور
        [many] { $count } ثانية للدور
       *[other] { $count } ثانية للدور
    }
start-tag-game-clock =
    { $count ->
        [zero] تنتهي بعد { $count } دقيقة
        [one] تنتهي بعد دقيقة واحدة
        [two] تنتهي بعد دقيقتين
        [few] تنتهي بعد { $count } دقائق
        [many] تنتهي بعد { $count } دقيقة
       *[other] تنتهي بعد { $count } دقيقة
    }

start-play = لنلعب
start-invite = دعوة اللاعبين
start-race-takes =
    { $minutes ->
        [zero] يستغرق السباق نحو { $minutes } دقيقة.
        [one] يستغرق السباق نحو دقيقة واحدة.
        [two] يستغرق السباق نحو دقيقتين.
        [few] يستغرق السباق نحو { $minutes } دقائق.
        [many] يستغرق السباق نحو { $minutes } دقيقة.
       *[other] يستغرق السباق نحو { $minutes } دقيقة.
    }
start-game-takes =
    مع { $players ->
        [zero] { $players } لاعب
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    } تستغرق اللعبة نحو { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }.
