quiz-title = تنظيم مسابقة
quiz-bring = إضافة أسئلتك
quiz-idea = مع كل رمية سؤال، واللعبة تصحح الإجابة. للتجربة الآن، يكفي الضغط على «جداول الضرب».
quiz-open-file = فتح ملف
quiz-paste = لصق
quiz-type = كتابتها
quiz-tables = جداول الضرب
quiz-example = لكل سؤال صف في الجدول، هكذا:
quiz-example-question = السؤال
quiz-example-answer = الإجابة
quiz-example-text = ما أكبر الكواكب؟
quiz-example-right = المشتري
quiz-file = ملف Excel أو OpenDocument أو CSV أو ملف نصي
quiz-formats = للاختيار من متعدد، تُضاف الأعمدة أ، ب، ج، د. وتصلح أيضًا جداول Kahoot وBlooket وQuizizz وGimkit، وصيغتا Aiken وGIFT من Moodle.
quiz-paste-here = يمكنك نسخ صفوف جدول بيانات أو بطاقات تعليمية، ولصقها هنا.
quiz-read = قراءة الأسئلة
quiz-reading = تجري قراءة الأسئلة…
quiz-was-read =
    { $count ->
        [zero] تمت قراءة { $count } سؤال. يُرجى مراجعة ما يلي:
        [one] تمت قراءة سؤال واحد. يُرجى مراجعة ما يلي:
        [two] تمت قراءة سؤالين. يُرجى مراجعة ما يلي:
        [few] تمت قراءة { $count } أسئلة. يُرجى مراجعة ما يلي:
        [many] تمت قراءة { $count } سؤالًا. يُرجى مراجعة ما يلي:
       *[other] تمت قراءة { $count } سؤال. يُرجى مراجعة ما يلي:
    }
quiz-see-questions = عرض الأسئلة
quiz-use-tables = استخدام هذه الجداول
quiz-needs-table = يُرجى تحديد جدول واحد على الأقل.
quiz-tables-name = جداول الضرب: { $list }
quiz-pasted-name = أسئلة ملصقة
quiz-typed-name = أسئلتي

quiz-count =
    { $count ->
        [zero] { $count } سؤال
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    }
quiz-questions = الأسئلة وإجاباتها
quiz-name = اسم هذه المسابقة
quiz-is-right = (إجابة صحيحة)
quiz-edit-question = تعديل السؤال { $number }
quiz-add-question = إضافة سؤال
quiz-save-sheet = حفظ في جدول
quiz-keep-order = إبقاء الخيارات بهذا الترتيب
quiz-keep-order-hint = لخيار مثل «كل ما سبق». وإلا فتُخلط الخيارات لكل تلميذ.
quiz-not-stored = لا يستطيع هذا المتصفح الاحتفاظ بأسئلتك. يُرجى الضغط على «حفظ في جدول» قبل مغادرة الصفحة.

quiz-question-number = السؤال { $number }
quiz-question = السؤال
quiz-has-choices = اختيار من متعدد
quiz-answers = الإجابة (إن تعددت الإجابات الصحيحة، فواحدة في كل سطر)
quiz-tolerance = هامش الخطأ المقبول، إن كانت الإجابة عددًا
quiz-tick-right = يُرجى تحديد كل خيار صحيح.
quiz-choice = الخيار { $number }
quiz-choice-is-right = الخيار { $number } صحيح
quiz-add-choice = إضافة خيار
quiz-explanation = شرح يظهر بعد الإجابة (اختياري)
quiz-done = تم
quiz-add-another = سؤال آخر
quiz-remove-question = حذف السؤال
quiz-needs-text = يُرجى كتابة السؤال.
quiz-needs-answer = يُرجى كتابة الإجابة الصحيحة.
quiz-needs-choices = يُرجى كتابة خيارين على الأقل.
quiz-same-choices = يوجد خياران متطابقان. يُرجى تغيير أحدهما.
quiz-needs-tick = يُرجى تحديد الخيار الصحيح.

quiz-how = كيف سيلعبون؟
quiz-race = سباق
quiz-race-hint = الجميع معًا، كلٌّ على جهاز.
quiz-turns = بالدور
quiz-turns-hint = فرق قليلة، لكل فريق جهاز.
quiz-shared = على هذا الجهاز
quiz-shared-hint = اللعب بالدور على شاشة واحدة.
quiz-homework = واجب منزلي
quiz-homework-hint = في الوقت الذي يناسبهم، حتى موعد محدد.
quiz-minutes = الدقائق
quiz-teams = كم فريقًا تقريبًا؟
quiz-names = أسماء اللاعبين أو الفرق، اسم في كل سطر
quiz-due = متاح حتى
quiz-keep-running = يجب أن يبقى الخادم يعمل حتى ذلك الموعد، وأن يمكن الوصول إليه من منازل التلاميذ.
quiz-hand-out = توزيع أسماء لطيفة
quiz-hand-out-hint = لا يكتب أحد اسمه، فلا تكشف الدرجات أصحابها.
quiz-invite = دعوة التلاميذ
quiz-play = لنلعب
quiz-set-homework = تعيين الواجب
quiz-preparing = يجري إعداد لوحة مناسبة…
quiz-print = طباعة لعبة ورقية
quiz-print-hint = تشمل لوحة لأربعة لاعبين، وبطاقات أسئلة للقص، ومفتاح إجابات في ورقة مستقلة.
quiz-needs-names = يُرجى كتابة اسم واحد على الأقل.
quiz-past = مضى هذا الموعد. يُرجى اختيار موعد لاحق.
quiz-no-board = لم يُعثر على لوحة مناسبة. يمكنك المحاولة مجددًا، أو تغيير عدد الدقائق.
