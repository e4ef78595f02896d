board-label = Papan
board-description = Papan berisi { $squares } kotak, dengan { $snakes } ular dan { $ladders } tangga.
board-start = Mulai
board-whole = Seluruh papan
board-zoom = Perbesar

board-booster = Lempar lagi
board-miss-turn = Hilang satu giliran
board-shield = Perisai, penangkal satu ular
board-question = Ada soal
board-note = Ada catatan

board-ladder = Kotak { $square }. Tangga naik ke { $to }
board-ladder-until = Kotak { $square }. Tangga naik ke { $to }, sampai giliran ke-{ $turn }
board-snake =
    { $to ->
        [0] Kotak { $square }. Ular turun ke awal
       *[other] Kotak { $square }. Ular turun ke { $to }
    }
board-snake-until =
    { $to ->
        [0] Kotak { $square }. Ular turun ke awal, sampai giliran ke-{ $turn }
       *[other] Kotak { $square }. Ular turun ke { $to }, sampai giliran ke-{ $turn }
    }
board-sign = Kotak { $square }. { $sign }
board-question-text = Kotak { $square }. Soal: { $text }
board-note-text = Kotak { $square }. Catatan: { $text }
