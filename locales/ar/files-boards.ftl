files-no-such-board = لا يوجد ملف أو لوحة جاهزة بهذا الاسم. اللوحات الجاهزة هي: { $presets }.
files-board-no-preset = لا توجد لوحة جاهزة باسم { $name }. اللوحات الجاهزة هي: { $presets }.
files-board-unlike-preset = للوحة الجاهزة { $name } حجم آخر أو قفزات أخرى. يُرجى حذف اسمها، أو حذف الحجم والقفزات.
files-board-nothing = ليس في الملف ثعابين ولا سلالم ولا حجم.
files-board-no-jumps = ليس في الملف قفزات (ثعابين أو سلالم). يُرجى كتابة قفزة في كل سطر، مثل 16,6.

files-board-sheets-joined = قُرئت هذه الأوراق على أنها لوحة واحدة: { $sheets }.
files-board-rival-sheets = قد تكون اللوحة في أكثر من ورقة: { $sheets }. يُرجى تحديد إحداها في { $hint }.
files-board-on-no-sheet = لا توجد لوحة في أي من هذه الأوراق: { $sheets }. يلزم عمود عنوانه «المربع»، وآخر عنوانه «إلى» أو «النوع» أو «السؤال».
files-board-unknown-headings = العناوين { $headings } لا تصف لوحة. يلزم عمود عنوانه «المربع»، وآخر عنوانه «إلى» أو «النوع» أو «السؤال». إن كان هذا الصف اسمًا للجدول، فيُرجى وضع # قبله.
files-board-above-headings = هذا الصف فوق العناوين. يُرجى نقله تحتها، أو وضع # قبله إن كان اسمًا للجدول.
files-board-row-left-out = هذا الصف لا يذكر مربعًا، فتم تجاهله.
files-board-column-of-marks = ليس في العمود { $heading } إلا علامات، فقُرئ على أنه يحدد المربعات التي فيها سؤال.
files-board-column-of-distances = قُرئ العمود { $heading } على أنه مسافات.

files-board-notes-left-out = تم تجاهل كل ملاحظة بجانب سؤال أو نص آخر، لأنها قد تكشف إجابة.
files-board-answers-left-out = تم تجاهل الإجابات، فسيحكم المضيف على إجابات اللاعبين.
files-board-answer-alone = هذه الإجابة بلا سؤال، فتم تجاهلها.
files-board-unanswered = أسئلة هذه المربعات بلا إجابات، فسيكون الحكم فيها للمضيف: { $squares }.
files-board-answers-not-shown = تم تجاهل الإجابات لأنها ليست جزءًا من اللوحة. للعب بها، يُرجى استخدام الملف نفسه.

files-board-snake-up = الثعبان من { $from } إلى { $to } يتجه إلى الأعلى. يُرجى تبديل مربعيه، أو جعل نوعه «سلّم».
files-board-ladder-down = السلّم من { $from } إلى { $to } يتجه إلى الأسفل. يُرجى تبديل مربعيه، أو جعل نوعه «ثعبان».
files-board-no-start = ليس للقفزة بداية.
files-board-no-end = ليس للقفزة نهاية. يُرجى إضافتها.
files-board-bare-row = ليس للقفزة نهاية. يُرجى إضافتها، أو حذف الصف.
files-board-no-square = المربع غير مذكور.
files-board-unknown-kind = لا يوجد نوع مربع باسم { $text }. الأنواع هي: ثعبان، سلّم، خسارة دور، رمية إضافية، درع، سؤال، ملاحظة، عادي، خط النهاية.
files-board-top-and-bottom = الأعلى والأسفل قد يكونان لثعبان أو لسلّم. يُرجى إضافة النوع لتحديد ذلك.
files-board-snake-or-ladder = القيمة { $text } قد تخص الثعبان أو السلّم. يُرجى وضع كل منهما في صف مستقل.
files-board-zero = الرقم 0 قد يعني عدم وجود قفزة، أو ثعبانًا ينزل إلى خارج اللوحة. يُرجى ترك الخلية فارغة، أو جعل النوع «ثعبان».
files-board-two-signs = في { $text } إشارتان.
files-board-unsigned-move = الحركة { $length } قد تكون مربعًا أو مسافة. يُرجى كتابة { "\u200E" }+{ $length } أو { "\u200E" }-{ $length }، أو تسمية العمود «إلى» أو «تقدم» أو «رجوع».
files-board-wrong-way = اتجاه { $text } عكس ما يقوله عنوان العمود.

files-board-list-word = القيمة { $text } ليست مربعًا. يُرجى كتابة القفزة بالشكل 16,6، أو وضع # قبل العنوان أو التعليق.
files-board-list-no-number = ليس في { $text } مربعات. يُرجى كتابة القفزة بالشكل 16,6، أو وضع # قبل التعليق.
files-board-list-one-number = في { $text } عدد واحد، والقفزة تحتاج إلى عددين. يُرجى وضع # قبل التعليق، أو كتابة size: { $number } لتحديد حجم اللوحة.
files-board-list-many-numbers = في { $text } أكثر من عددين. يُرجى إضافة عناوين تبيّن عددَي القفزة، مثل id,from,to.
files-board-list-first-pair = العددان { $one } و{ $other } قد يكونان قفزة، أو عدد قفزات اللوحة أو صفوفها أو مربعاتها. إن كانا قفزة فيُرجى وضع العنوانين from,to فوقهما، وإلا فيُرجى حذفهما.

files-board-json-not-note = هذه ليست ملاحظة: { $cause }.
files-board-json-not-jumps = القيمة { $text } ليست قائمة قفزات.
files-board-json-not-jump = القيمة { $text } ليست قفزة. يُرجى كتابة { "\u200E" }[16, 6]{ "\u200E" } أو { "\u200E" }{ $example }{ "\u200E" }.
files-board-json-count =
    { $listed ->
        [zero] العدد المذكور { $count }، لكن في القائمة { $listed } قفزة.
        [one] العدد المذكور { $count }، لكن في القائمة قفزة واحدة.
        [two] العدد المذكور { $count }، لكن في القائمة قفزتان.
        [few] العدد المذكور { $count }، لكن في القائمة { $listed } قفزات.
        [many] العدد المذكور { $count }، لكن في القائمة { $listed } قفزة.
       *[other] العدد المذكور { $count }، لكن في القائمة { $listed } قفزة.
    }
files-board-json-settings = لا يمكن ضبط { $name } في ملف لوحة. يُرجى حذف ذلك، أو استخدام هذا الملف إعداداتٍ للعبة.
files-board-json-field = الحقل { $name } ليس جزءًا من اللوحة. يُرجى حذفه، أو تسميته squares أو jumps أو snakes أو ladders أو specials أو notes.
files-board-json-jump-field = الحقل { $name } ليس جزءًا من قفزة أو مربع. يُرجى حذفه، أو تسميته from أو to أو square.
files-board-json-left-out = تم تجاهل الحقل { $name }.

files-board-said-twice = المذكور هنا { $value }، لكن الملف ذكر من قبل { $earlier }. يُرجى إبقاء أحدهما.
files-board-size-clash = الحجم { $size }، لكن قيمة { $hint } هي { $asked }. يُرجى إبقاء أحدهما.
files-board-size-range = عدد مربعات اللوحة من { $min } إلى { $max }، وليس { $size }.
files-board-hint-range = يُرجى ضبط { $hint } على عدد من { $min } إلى { $max }.
files-board-rows-alone = عدد الصفوف مذكور دون عدد الأعمدة. يُرجى إضافته، أو ذكر الحجم بدلًا منهما.
files-board-size-not-area = الحجم { $size }، لكن عدد الصفوف ({ $rows }) في عدد الأعمدة ({ $columns }) يساوي { $area }.
files-board-size-from-rows = يوجد صف لكل مربع حتى { $last }، فاعتُبر عدد المربعات { $last }. لحجم آخر، يُرجى ضبط { $hint }.
files-board-size-assumed = الملف لا يذكر الحجم، فاعتُبر 100 مربع. لحجم آخر، يُرجى ضبط { $hint }.
files-board-classic-assumed = الملف لا يذكر حجمًا ولا قفزات، فاستُخدمت اللوحة التقليدية.
files-board-past-usual = المربع { $square } يتجاوز الحجم المعتاد وهو 100، والملف لا يذكر الحجم. يُرجى تصحيح المربع، أو ضبط { $hint }.
files-board-size-is-side = إن كان { $side } هو طول الضلع، فيُرجى ضبط { $hint } على { $area }.
files-board-columns-range = عدد أعمدة اللوحة يكون من 1 إلى { $last }.

files-board-no-such-square = لا يوجد مربع رقمه { $square }. مربعات اللوحة من 1 إلى { $last }.
files-board-cycle = القفزات تدور في حلقة مغلقة: { $squares }. يُرجى حذف إحداها أو نقلها.
files-board-snake-on-last = لا يمكن أن يبدأ ثعبان من المربع الأخير، { $last }. يُرجى نقله.
files-board-second-jump = في المربع { $square } ثعبان أو سلّم بالفعل. يُرجى إبقاء واحد فقط.
files-board-past-end = السلّم يصل إلى { $to }، لكن اللوحة تنتهي عند { $last }.
files-board-before-start = الثعبان يصل إلى { $to }، لكن اللوحة تبدأ من 0.
files-board-jump-in-place = القفزة تنتهي عند { $square } حيث تبدأ. يُرجى تغيير نهايتها.
files-board-last-turn-range = آخر دور للقفزة يكون من 1 إلى { $max }، وليس { $turn }.
files-board-special-without-kind = المربع { $square } خاص، لكن نوعه غير مذكور.
files-board-special-on-last = المربع الأخير، { $last }، لا يمكن أن يكون خاصًا.
files-board-special-under-jump = المربع { $square } خاص، وتبدأ منه قفزة أيضًا. يُرجى نقل أحدهما.
files-board-second-special = المربع { $square } خاص بالفعل. يُرجى إبقاء نوع واحد.
files-board-second-note = في المربع { $square } نص بالفعل. يُرجى إبقاء نص واحد.
files-board-note-too-long =
    { $excess ->
        [zero] نص المربع { $square } طويل جدًا. يُرجى تقصيره بمقدار { $excess } حرف.
        [one] نص المربع { $square } طويل جدًا. يُرجى تقصيره بمقدار حرف واحد.
        [two] نص المربع { $square } طويل جدًا. يُرجى تقصيره بمقدار حرفين.
        [few] نص المربع { $square } طويل جدًا. يُرجى تقصيره بمقدار { $excess } أحرف.
        [many] نص المربع { $square } طويل جدًا. يُرجى تقصيره بمقدار { $excess } حرفًا.
       *[other] نص المربع { $square } طويل جدًا. يُرجى تقصيره بمقدار { $excess } حرف.
    }
files-board-notes-too-long = الأسئلة والملاحظات طويلة جدًا. الحد الأقصى لمجموع أحرفها { $max }.
