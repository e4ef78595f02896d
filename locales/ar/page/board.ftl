board-label = اللوحة
board-description =
    لوحة من { $squares ->
        [zero] { $squares } مربع
        [one] مربع واحد
        [two] مربعين
        [few] { $squares } مربعات
        [many] { $squares } مربعًا
       *[other] { $squares } مربع
    }، فيها { $snakes ->
        [zero] { $snakes } ثعبان
        [one] ثعبان واحد
        [two] ثعبانان
        [few] { $snakes } ثعابين
        [many] { $snakes } ثعبانًا
       *[other] { $snakes } ثعبان
    } و{ $ladders ->
        [zero] { $ladders } سلّم
        [one] سلّم واحد
        [two] سلّمان
        [few] { $ladders } سلالم
        [many] { $ladders } سلّمًا
       *[other] { $ladders } سلّم
    }.
board-start = البداية
board-whole = اللوحة كاملة
board-zoom = تكبير

board-booster = رمية إضافية
board-miss-turn = خسارة دور
board-shield = درع يصدّ ثعبانًا واحدًا
board-question = سؤال
board-note = ملاحظة

board-ladder = المربع { $square }. سلّم يصعد إلى { $to }
board-ladder-until = المربع { $square }. سلّم يصعد إلى { $to }، حتى الدور { $turn }
board-snake =
    { $to ->
        [0] المربع { $square }. ثعبان ينزل إلى البداية
       *[other] المربع { $square }. ثعبان ينزل إلى { $to }
    }
board-snake-until =
    { $to ->
        [0] المربع { $square }. ثعبان ينزل إلى البداية، حتى الدور { $turn }
       *[other] المربع { $square }. ثعبان ينزل إلى { $to }، حتى الدور { $turn }
    }
board-sign = المربع { $square }. { $sign }
board-question-text = المربع { $square }. سؤال: { $text }
board-note-text = المربع { $square }. ملاحظة: { $text }
