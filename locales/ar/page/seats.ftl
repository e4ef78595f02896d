seats-join-title = الانضمام إلى اللعبة
seats-your-name = ما اسمك؟
seats-name-is-given = سنختار لك اسمًا للعب به.
seats-join = انضمام
seats-name-missing = يُرجى كتابة اسم أولًا.
seats-name-taken = هذا الاسم مستخدم هنا. إن كان لك، فيمكنك الطلب من المضيف أن يختار اسمك ويضغط على «نقل إلى جهاز آخر». وإلا فيُرجى اختيار اسم آخر.
seats-joining = يجري الانضمام…
seats-joining-hint = يُرجى إبقاء هذه الصفحة مفتوحة. ستواصل المحاولة حتى يستجيب الخادم.
seats-you-are-in = أهلًا وسهلًا يا { $names }!
seats-host-starts = تنطلق اللعبة عندما يبدؤها المضيف.

seats-watching = أنت في وضع المشاهدة
seats-too-late = فات وقت الانضمام. إن كنت في اللعبة من قبل، فيمكنك الطلب من المضيف أن يختار اسمك ويضغط على «نقل إلى جهاز آخر».
seats-full = اكتمل عدد اللاعبين
seats-full-hint = يمكنك المشاهدة، والانضمام إن خلا مكان. إن كنت في اللعبة من قبل، فيمكنك الطلب من المضيف أن يختار اسمك ويضغط على «نقل إلى جهاز آخر».
seats-you-left = لقد غادرت اللعبة
seats-you-were-removed = تم إخراجك من اللعبة
seats-join-again = يمكنك الانضمام مجددًا، بقطعة عند البداية.
seats-only-watch = يمكنك المشاهدة، لكن لا يمكنك الانضمام مجددًا الآن.
seats-you-moved = انتقل مكانك إلى جهاز آخر
seats-carry-on-there = يمكنك متابعة اللعب هناك. وإن حدث ذلك بالخطأ، فيُرجى إخبار المضيف.
seats-lost = لم يعد لهذا الجهاز مكان في اللعبة. ربما أخرجك المضيف، أو نقل مكانك إلى جهاز آخر. يمكنك طلب رابط جديد من المضيف.
seats-gone = لم يعد هذا المكان على هذا الجهاز. فقد نُقل، أو أُخرج صاحبه من اللعبة.
seats-no-next-game = الألعاب هنا بالدعوة فقط. يمكنك طلب دعوة أخرى ممن أرسل إليك هذه.

seats-everyone-here = هل حضر الجميع؟
seats-latecomers = يمكن للمتأخرين الانضمام أثناء السباق.
seats-start = بدء اللعبة
seats-add-someone = إضافة شخص على هذا الجهاز
seats-add = إضافة
seats-add-bot = إضافة روبوت
seats-bot-names =
    روبو
    برقوق
    زنبرك
    صاروخ
    بندق
    سمسم
    بكسل
    توربو
seats-bot-numbered = الروبوت { $number }
seats-call-off = إلغاء اللعبة
seats-call-off-ask = هل نلغي اللعبة؟
seats-call-off-effect = ستؤدي روابطها إلى لعبة منتهية.

seats-invite = دعوة اللاعبين
seats-link-kinds = نوع الدعوة
seats-to-play = للعب
seats-to-play-hint = أو يمكنك إرسال هذا الرابط إلى اللاعبين.
seats-to-watch = للمشاهدة
seats-to-watch-hint = من لديه هذا الرابط يمكنه المشاهدة فقط.
seats-scan-or-open = نمسح هذا بالكاميرا، أو نفتح:
seats-type-code = ثم نكتب هذا الرمز:
seats-qr-code = رمز QR للرابط
seats-link = الرابط
seats-copy-link = نسخ الرابط
seats-link-copied = تم نسخ الرابط. يمكنك لصقه في رسالة.
seats-link-selected = يُرجى نسخ الرابط المحدد.
seats-cancel-link = إلغاء هذا الرابط
seats-link-cancelled = لم تعد الدعوة القديمة تعمل، وهذه دعوة جديدة. يحتفظ اللاعبون بأماكنهم.
seats-unreachable = لن يعمل هذا الرابط على جهاز آخر.
seats-loopback = الخادم يستقبل الاتصال من هذا الحاسوب فقط. يُرجى إيقافه وتشغيله هكذا، ثم بدء لعبة جديدة:
seats-offline = هذا الحاسوب غير متصل بشبكة. يُرجى توصيله.

seats-move-title = نقل { $name } إلى جهاز آخر
seats-move-warning = لن يعود اللعب ممكنًا من جهاز { $name } الحالي. يُرجى عدم إظهار الرابط الجديد لأي شخص آخر.
seats-move-link = إنشاء رابط للجهاز الجديد
seats-move-here = نقل إلى هذا الجهاز
seats-move-hint = من يفتح هذا الرابط يلعب باسم { $name }.

seats-host-link = رابط المضيف الخاص بك
seats-host-link-warning = من يرى هذا الرابط يستطيع فعل كل ما يمكنك فعله، وقراءة كل الإجابات. يُرجى عدم إظهاره على جهاز العرض.
seats-host-link-show = إظهار الرابط
seats-host-link-hint = يمكنك فتحه على هاتفك، أو حفظه في مكان خاص.
seats-keep-title = حفظ رابطك
seats-keep-why = قد ينسى المتصفح اللعبة بعد أسبوع. يُرجى نسخ رابط المضيف الخاص بك إلى مكان لا يراه غيرك، لتبقى العودة ممكنة دائمًا.
seats-keep-done = حفظته
