game-close = إغلاق
game-go-back = رجوع

game-heading = لعبة السلّم والثعبان
game-reconnecting = تجري إعادة الاتصال… اللعبة محفوظة على الخادم.
game-invite = دعوة
game-invite-title = دعوة اللاعبين
game-projector = شاشة كبيرة
game-sound = الصوت

turn-label = الدور
turn-title = دورك! السلّم والثعبان
turn-yours = دورك يا { $name }!
turn-theirs = دور { $name }
turn-go = هيا يا { $name }!
turn-roll = رمي النرد
turn-roll-for = رمية { $name }
turn-wait = انتظار { $time }
turn-no-throw = لم يُرمَ النرد بعد
turn-throw = آخر رمية: { $faces }
turn-again = رمية أخرى!
turn-at-start = عند البداية.
turn-square = في المربع { $square } من { $squares }.
turn-rolls-left =
    { $count ->
        [zero] بقيت { $count } رمية.
        [one] بقيت رمية واحدة.
        [two] بقيت رميتان.
        [few] بقيت { $count } رميات.
        [many] بقيت { $count } رمية.
       *[other] بقيت { $count } رمية.
    }
turn-no-rolls = نفدت الرميات. يمكن للمضيف منح المزيد.
turn-question-waiting = هناك سؤال ينتظر.
turn-placed = حصلت على المركز { $place }!
turn-watch = يمكنك البقاء ومشاهدة الآخرين.
turn-done = انتهيت، ويمكنك إغلاق هذه الصفحة.
turn-race = انطلق السباق!
turn-race-empty = في انتظار أول لاعب.
turn-nobody-moved = لم يتحرك أحد بعد.
turn-lead = { $name } في الصدارة.
turn-first = قطعة { $name } وصلت أولًا.
turn-all-finished = وصل الجميع!
turn-end-it = زر «إنهاء الآن» يعرض منصة التتويج.
turn-own-time = كلٌّ يلعب في الوقت الذي يناسبه
turn-finishers = وصل إلى النهاية { $count } من { $total }.
turn-clock = الباقي لهذا الدور: { $time }
turn-game-clock = الباقي للعبة: { $time }
turn-open-until = متاح حتى { $date }

notes-title = إلى { $name }، في المربع { $square }
notes-dismiss = فهمت
questions-title = سؤال إلى { $name }
questions-spoken = سيطرحه المضيف.
questions-right = صحيح
questions-wrong = ليس هذه المرة
questions-tell-host = المضيف ينتظر سماع إجابتك.
questions-host-decides = القرار للمضيف.
questions-more =
    { $count ->
        [zero] في الانتظار أيضًا { $count } سؤال.
        [one] في الانتظار أيضًا سؤال واحد.
        [two] في الانتظار أيضًا سؤالان.
        [few] في الانتظار أيضًا { $count } أسئلة.
        [many] في الانتظار أيضًا { $count } سؤالًا.
       *[other] في الانتظار أيضًا { $count } سؤال.
    }
questions-marks = الدرجات

host-title = أنت المضيف
host-hint = للتحكم في لاعب واحد، يكفي اختياره من القائمة.
host-grant-everyone = رمية للجميع
host-grant =
    { $count ->
        [zero] منح { $count } رمية
        [one] منح رمية واحدة
        [two] منح رميتين
        [few] منح { $count } رميات
        [many] منح { $count } رمية
       *[other] منح { $count } رمية
    }
host-undo = تراجع
host-skip = تخطي الدور
host-players = اللاعبون
host-end = إنهاء الآن
host-end-ask = هل ننهي اللعبة الآن؟
host-end-leader = يفوز من في الصدارة.
host-end-places = من وصلوا إلى النهاية يحتفظون بمراكزهم.
host-end-open-questions =
    { $count ->
        [zero] بقي { $count } سؤال دون تصحيح. عند الإنهاء الآن، لن تُحسب أي رمية لم يُصحَّح سؤالها.
        [one] بقي سؤال واحد دون تصحيح. عند الإنهاء الآن، لن تُحسب أي رمية لم يُصحَّح سؤالها.
        [two] بقي سؤالان دون تصحيح. عند الإنهاء الآن، لن تُحسب أي رمية لم يُصحَّح سؤالها.
        [few] بقي { $count } أسئلة دون تصحيح. عند الإنهاء الآن، لن تُحسب أي رمية لم يُصحَّح سؤالها.
        [many] بقي { $count } سؤالًا دون تصحيح. عند الإنهاء الآن، لن تُحسب أي رمية لم يُصحَّح سؤالها.
       *[other] بقي { $count } سؤال دون تصحيح. عند الإنهاء الآن، لن تُحسب أي رمية لم يُصحَّح سؤالها.
    }
host-end-confirm = إنهاء اللعبة
host-player-done = انتهت لعبة هذا اللاعب.
host-move = نقل إلى جهاز آخر
host-remove = إخراج من اللعبة
host-remove-ask = هل نُخرج { $name } من اللعبة؟
host-remove-cost = ستختفي القطعة والاسم من اللوحة.
host-remove-confirm = إخراج

players-count =
    { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
players-none = لم ينضم أحد بعد
players-more =
    { $count ->
        [zero] و{ $count } لاعب آخر.
        [one] ولاعب آخر.
        [two] ولاعبان آخران.
        [few] و{ $count } لاعبين آخرين.
        [many] و{ $count } لاعبًا آخر.
       *[other] و{ $count } لاعب آخر.
    }
players-show-all = عرض الكل
players-show-fewer = عرض أقل
players-chances = الفرص
players-about-chances = النسبة المئوية هي فرصة الفوز.
players-no-chances = هذه اللعبة أكبر من أن تُحسب فيها الفرص.
players-you = أنت

players-square = في المربع { $square }
players-shield = مع درع
players-misses = خسارة دور
players-question = أمام سؤال
players-rolls =
    { $count ->
        [zero] { $count } رمية
        [one] رمية واحدة
        [two] رميتان
        [few] { $count } رميات
        [many] { $count } رمية
       *[other] { $count } رمية
    }
players-chance = فرصة الفوز { $share }

log-title = ما حدث
log-label = ما حدث، الأحدث أولًا
log-left = غادر أحد اللاعبين.

ending-winner = الفوز من نصيب { $name }!
ending-cancelled = أُلغيت اللعبة
ending-won = أول من وصل إلى القمة!
ending-others-left = غادر الآخرون جميعًا.
ending-roll-limit = في الصدارة عند نفاد الرميات.
ending-stopped = في الصدارة عندما أنهى المضيف اللعبة.
ending-time-up = في الصدارة عند انتهاء الوقت.
ending-tie = تعادل! المركز الأول يحسمه ترتيب اللعب.
ending-open-questions = لا تُحسب الرمية التي لم يُحسم سؤالها.
ending-place = حصلت على المركز { $place }. أحسنت!
ending-again = اللعب مجددًا
ending-new = لعبة جديدة
ending-stay = إن أعاد المضيف اللعب، فيكفي البقاء هنا للمشاركة في اللعبة التالية أيضًا.

help-title = طريقة اللعب
help-squares = اللوحة مربعًا مربعًا
help-leave-as = مغادرة اللعبة باسم { $name }
help-leave-ask = مغادرة اللعبة؟
help-leave-cost = ستخرج قطعتك من اللوحة.
help-leave = مغادرة

trust-title = هل النرد عادل؟
trust-passed = كان النرد عادلًا ✓
trust-failed = لم يجتز النرد الفحص
trust-sealed = كل رمية تنتج من سرّ خُتم قبل اللعب. يُكشف السر في النهاية، ليتأكد أي شخص من أن الرميات لم تُغيَّر.
trust-no-secret = ليس لنرد هذه اللعبة سرّ مختوم يُفحص به.
trust-imported = حُمّلت هذه اللعبة من سجل. يمكنك فحصها بالأمر.
trust-plain-http = لا يستطيع المتصفح فحص النرد عبر http غير المشفّر. يمكنك استخدام الأمر.
trust-long = كانت هذه لعبة طويلة، فقد يستغرق فحصها بعض الوقت.
trust-check = فحص كل الرميات
trust-checking = يجري فحص كل الرميات…
trust-checked-sealed =
    { $count ->
        [zero] تحقق هذا المتصفح من { $count } رمية باستخدام السر الذي خُتم قبل اللعب.
        [one] تحقق هذا المتصفح من رمية واحدة باستخدام السر الذي خُتم قبل اللعب.
        [two] تحقق هذا المتصفح من رميتين باستخدام السر الذي خُتم قبل اللعب.
        [few] تحقق هذا المتصفح من { $count } رميات باستخدام السر الذي خُتم قبل اللعب.
        [many] تحقق هذا المتصفح من { $count } رمية باستخدام السر الذي خُتم قبل اللعب.
       *[other] تحقق هذا المتصفح من { $count } رمية باستخدام السر الذي خُتم قبل اللعب.
    }
trust-checked =
    { $count ->
        [zero] تحقق هذا المتصفح من { $count } رمية باستخدام السر الموجود في السجل.
        [one] تحقق هذا المتصفح من رمية واحدة باستخدام السر الموجود في السجل.
        [two] تحقق هذا المتصفح من رميتين باستخدام السر الموجود في السجل.
        [few] تحقق هذا المتصفح من { $count } رميات باستخدام السر الموجود في السجل.
        [many] تحقق هذا المتصفح من { $count } رمية باستخدام السر الموجود في السجل.
       *[other] تحقق هذا المتصفح من { $count } رمية باستخدام السر الموجود في السجل.
    }
trust-wrong-secret = سرّ النرد ليس هو الذي خُتم قبل اللعب. يُرجى تنزيل السجل وعرضه على المضيف.
trust-wrong-throw = الرمية { $roll } لا تطابق سرّ النرد. يُرجى تنزيل السجل وعرضه على المضيف.
trust-wrong-order = ترتيب اللعب لا يطابق سرّ النرد. يُرجى تنزيل السجل وعرضه على المضيف.
trust-download = تنزيل السجل
trust-command = بعد انتهاء اللعبة، يفحص هذا الأمر كل رمية وكل حركة في السجل:
