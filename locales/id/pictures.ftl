picture-title = Ular Tangga
picture-description = Papan Ular Tangga berisi { $count } kotak
picture-start = MULAI
picture-booster = lempar lagi
picture-miss = hilang giliran
picture-shield = perisai
picture-until-turn = s.d. giliran { $turn }
picture-more-notes = dan { $count } lainnya

picture-on-square = di { $square }
picture-at-start = di posisi awal
picture-left = keluar
picture-challenged = ditantang
picture-has-shield = perisai
picture-misses-turn = hilang giliran
picture-rolls-in-hand = punya { $count } lemparan
picture-place = juara { $place }
picture-more-players = dan { $count } pemain lainnya
picture-player = Pemain { $number }

picture-sign-booster = lagi
picture-sign-miss = jeda
picture-sign-shield = tameng
picture-sign-finish = FINIS
picture-key-ladder = ^N: tangga naik ke N
picture-key-snake = vN: ular turun ke N
picture-key-note = N!: catatan
picture-key-challenge = N?: tantangan
picture-key-booster = { $sign }: lempar lagi
picture-key-miss = { $sign }: hilang satu giliran
picture-key-shield = { $sign }: perisai penangkal satu ular
picture-key-until = { $from } ke { $to } berlaku sampai giliran ke-{ $turn }
picture-move =
    { $from ->
        [0] { $name } pindah dari awal ke { $to }.
       *[other]
            { $to ->
                [0] { $name } pindah dari { $from } ke awal.
               *[other] { $name } pindah dari { $from } ke { $to }.
            }
    }

picture-notes-heading = Isi kotak
picture-rules-heading = Cara bermain
picture-take-a-card = Saat mendapat soal, ambil kartu paling atas. Pemain lain mencocokkan jawabanmu dengan kunci jawaban.
picture-take-the-squares-card = Kalau ada kartu untuk kotakmu, jawab kartu itu. Pemain lain mencocokkannya dengan kunci jawaban.
picture-cards-title =
    { $sheets ->
        [1] Kartu soal
       *[other] Kartu soal, lembar { $sheet } dari { $sheets }
    }
picture-answers-title =
    { $sheets ->
        [1] Kunci jawaban
       *[other] Kunci jawaban, lembar { $sheet } dari { $sheets }
    }
picture-card = Kartu { $number }
picture-card-for-square = Kartu { $number }, untuk kotak { $square }
picture-choice-letters = A B C D E F G H
picture-right-choice = { $letter }. { $choice }
picture-tolerance = Boleh selisih { $tolerance }.

picture-no-font-for-language = Tidak ada font terpasang yang mendukung bahasa ini, jadi gambar memakai bahasa Inggris.
picture-no-font-for-name = Tidak ada font terpasang yang bisa menampilkan “{ $name }”, jadi gambar menampilkan “{ $shown }”.
picture-no-font-for-text = Tidak ada font terpasang yang bisa menampilkan karakter seperti { $characters }, jadi yang tampak hanya kotak-kotak. Pasang font yang memuatnya, atau gunakan SVG.
