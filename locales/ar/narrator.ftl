narrator-created = أُنشئت اللعبة.
narrator-imported = حُمّلت اللعبة من سجل.
narrator-joins = مرحبًا يا { $name }.
narrator-leaves = قطعة { $name } تغادر اللعبة.
narrator-starts = بدأت اللعبة.
narrator-order = ترتيب اللعب: { $names }.
narrator-comma = ،

narrator-granted =
    { $count ->
        [zero] رصيد { $name } يزيد بمقدار { $count } رمية.
        [one] رصيد { $name } يزيد بمقدار رمية واحدة.
        [two] رصيد { $name } يزيد بمقدار رميتين.
        [few] رصيد { $name } يزيد بمقدار { $count } رميات.
        [many] رصيد { $name } يزيد بمقدار { $count } رمية.
       *[other] رصيد { $name } يزيد بمقدار { $count } رمية.
    }
narrator-undone = تم التراجع عن رمية { $name }.
narrator-skipped = تم تخطي دور { $name }.
narrator-late = انتهى وقت { $name }.
narrator-loses-turn = انتهى وقت { $name } وضاع الدور.
narrator-timed-out = انتهى وقت { $name } وخرجت القطعة من اللعبة.
narrator-rolls-again = الدور مع { $name } مرة أخرى.
narrator-misses-turn = ضاع دور على { $name }.

narrator-moves = رمية { $name } هي { $throw }: إلى المربع { $square }.
narrator-overshoots = رمية { $name } هي { $throw }: أكثر من اللازم، والمطلوب { $count } للوصول.
narrator-needs = رمية { $name } هي { $throw }: المطلوب { $total } للدخول.
narrator-needs-either = رمية { $name } هي { $throw }: المطلوب { $low } أو { $high } للدخول.
narrator-cannot-enter = رمية { $name } هي { $throw }: لا يمكن الدخول بعد.
narrator-forfeits = رمية { $name } هي { $throw }: زاد الحظ عن حدّه، فلا تُحسب.

narrator-bounces = قطعة { $name } ترتد إلى { $square }.
narrator-bounces-to-start = قطعة { $name } ترتد إلى البداية.
narrator-ladder = قطعة { $name } تصعد السلّم إلى { $square }.
narrator-snake = قطعة { $name } تنزلق على الثعبان إلى { $square }.
narrator-snake-to-start = قطعة { $name } تنزلق على الثعبان إلى البداية.
narrator-back = قطعة { $name } ترجع إلى { $square }.
narrator-back-to-start = قطعة { $name } ترجع إلى البداية.
narrator-captures = قطعة { $name } تعيد قطعة { $other } إلى { $square }.
narrator-captures-to-start = قطعة { $name } تعيد قطعة { $other } إلى البداية.
narrator-shield-gained = قطعة { $name } تلتقط درعًا.
narrator-shield-used = قطعة { $name } تصدّ الثعبان بالدرع.
narrator-booster = قطعة { $name } تجد رمية إضافية.
narrator-will-miss-turn = سيضيع دور على { $name }.
narrator-note = قطعة { $name } تجد «{ $note }».
narrator-finishes = قطعة { $name } تصل إلى النهاية.

narrator-challenged = تحدٍّ أمام { $name }.
narrator-passes = أحسنت يا { $name }، نجحت في التحدي.
narrator-fails = لم يحالف الحظ { $name } في التحدي.
narrator-stays = قطعة { $name } تبقى في المربع { $square }.

narrator-cancelled = أُلغيت اللعبة.
narrator-wins = الفوز من نصيب { $name }!
narrator-wins-alone = الفوز من نصيب { $name }: غادر الآخرون.
narrator-wins-at-roll-limit = الفوز من نصيب { $name }: في الصدارة عند نفاد الرميات.
narrator-wins-tie-at-roll-limit = الفوز من نصيب { $name }: تعادل عند نفاد الرميات، حسمه ترتيب اللعب.
narrator-wins-when-stopped = الفوز من نصيب { $name }: في الصدارة عند إيقاف اللعبة.
narrator-wins-tie-when-stopped = الفوز من نصيب { $name }: تعادل عند إيقاف اللعبة، حسمه ترتيب اللعب.
narrator-wins-on-time = الفوز من نصيب { $name }: في الصدارة عند انتهاء الوقت.
narrator-wins-tie-on-time = الفوز من نصيب { $name }: تعادل عند انتهاء الوقت، حسمه ترتيب اللعب.
