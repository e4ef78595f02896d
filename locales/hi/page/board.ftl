board-label = बोर्ड
board-description =
    { $squares ->
        [one] { $squares } खाने
       *[other] { $squares } खानों
    } वाला बोर्ड, जिसमें { $snakes } साँप और { $ladders ->
        [one] { $ladders } सीढ़ी है
       *[other] { $ladders } सीढ़ियाँ हैं
    }।
board-start = शुरुआत
board-whole = पूरा बोर्ड
board-zoom = बड़ा करें

board-booster = फिर फेंकें
board-miss-turn = बारी छूटी
board-shield = ढाल, जो एक साँप से बचाती है
board-question = सवाल
board-note = नोट

board-ladder = खाना { $square }। सीढ़ी, ऊपर { $to } तक
board-ladder-until = खाना { $square }। सीढ़ी, ऊपर { $to } तक, असर बारी { $turn } तक
board-snake =
    { $to ->
        [0] खाना { $square }। साँप, नीचे शुरुआत तक
       *[other] खाना { $square }। साँप, नीचे { $to } तक
    }
board-snake-until =
    { $to ->
        [0] खाना { $square }। साँप, नीचे शुरुआत तक, असर बारी { $turn } तक
       *[other] खाना { $square }। साँप, नीचे { $to } तक, असर बारी { $turn } तक
    }
board-sign = खाना { $square }। { $sign }
board-question-text = खाना { $square }। सवाल: { $text }
board-note-text = खाना { $square }। नोट: { $text }
