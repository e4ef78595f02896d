rules-start-off-board = Mulailah dari luar papan.
rules-start-on-first = Mulailah dari kotak 1.
rules-random-order = Urutan giliran diundi saat permainan dimulai.
rules-take-turns =
    { $dice ->
        [1] Lempar dadu secara bergiliran, lalu maju sebanyak angka yang keluar.
       *[other] Lempar { $dice } dadu secara bergiliran, lalu maju sebanyak jumlah angkanya.
    }
rules-free-play =
    { $dice ->
        [1] Lempar dadu kapan pun kamu mau, lalu maju sebanyak angka yang keluar.
       *[other] Lempar { $dice } dadu kapan pun kamu mau, lalu maju sebanyak jumlah angkanya.
    }
rules-sides =
    { $dice ->
        [1] Dadunya punya { $sides } sisi.
       *[other] Tiap dadu punya { $sides } sisi.
    }
rules-loaded =
    { $dice ->
        [1] Dadunya berat sebelah, jadi ada angka yang lebih sering keluar.
       *[other] Dadu-dadunya berat sebelah, jadi ada angka yang lebih sering keluar.
    }
rules-earned-rolls = Tiap giliran memakai satu jatah lemparan yang sudah kamu peroleh.
rules-entry =
    { $dice ->
        [1] Kamu harus dapat angka { $totals } untuk mulai maju.
       *[other] Kamu harus dapat jumlah { $totals } untuk mulai maju.
    }
rules-either = { $others } atau { $last }
rules-entry-places-only = Lemparan yang membawamu keluar dari posisi awal hanya memajukanmu satu kotak.

rules-ladders = Kalau berhenti di kaki tangga, naiklah.
rules-snakes = Kalau berhenti di kepala ular, turunlah ke ekornya.
rules-chained-jumps = Kalau di ujungnya ada tangga atau ular lagi, ikuti juga.
rules-single-jumps = Ikuti satu tangga atau ular saja dalam tiap lemparan.
rules-expiring-jumps = Tangga atau ular bertanda “s.d. giliran 3” hanya berlaku dalam 3 giliran pertamamu, begitu pula untuk angka lain.
rules-boosters = Kalau berhenti di gambar petir, lempar lagi.
rules-miss-turn = Kalau berhenti di tanda jeda, kamu kehilangan giliran berikutnya.
rules-shields = Kalau berhenti di perisai, kamu selamat dari ular berikutnya.
rules-notes = Kalau tiba di kotak yang ada catatannya, bacakan catatan itu.

rules-questions-on-marks = Kalau berhenti di tanda tanya, jawab soalnya. Kalau salah, kembali ke tempatmu tadi.
rules-questions-on-jumps = Kalau berhenti di kaki tangga atau kepala ular, jawab soal dulu.
rules-questions-everywhere = Di mana pun kamu berhenti, jawab satu soal. Kalau salah, kembali ke tempatmu tadi.
rules-answers-on-jumps = Kalau jawabanmu benar, kamu naik tangga atau lolos dari ular. Kalau salah, kamu tetap di kaki tangga atau turun ke ekor ular.
rules-pause = Setelah salah menjawab, kamu harus menunggu { $time } untuk melempar lagi.

rules-again-on-max = Kalau dapat { $total }, lempar lagi.
rules-again-on-doubles = Kalau angka semua dadu sama, lempar lagi.
rules-forfeit-turn = Kalau itu terjadi { $count } kali berturut-turut, giliranmu berakhir: kamu kembali ke tempatmu di awal giliran.
rules-forfeit-roll = Kalau itu terjadi { $count } kali berturut-turut, giliranmu berakhir: lemparan terakhir tidak dihitung.
rules-forfeit-restart = Kalau itu terjadi { $count } kali berturut-turut, giliranmu berakhir: kamu kembali ke posisi awal.
rules-rolls-in-turn = Dalam satu giliran, tiap pemain melempar paling banyak { $count } kali.
rules-capture = Kalau kamu berhenti di tempat pion lain, pion itu kembali ke awal.

rules-finish-exact = Yang pertama berhenti tepat di { $square } menang. Kalau angkamu kelebihan, tetap di tempat.
rules-finish-bounce = Yang pertama berhenti tepat di { $square } menang. Kalau angkamu kelebihan, mundur sebanyak sisanya.
rules-finish-pass = Yang pertama mencapai atau melewati { $square } menang.
rules-one-die-near-end = Kalau jarak ke finis kurang dari { $count } kotak, lempar satu dadu saja.
rules-places = Pemain lain terus bermain untuk berebut peringkat.
rules-roll-limit = Setelah total { $count } lemparan, yang paling depan menang.

rules-timeout-rolls = Kamu punya { $time } untuk tiap lemparan. Lewat dari itu, dadu dilempar otomatis.
rules-timeout-skips = Kamu punya { $time } untuk tiap lemparan. Lewat dari itu, giliranmu hilang. Kalau tiga kali berturut-turut, kamu keluar dari permainan.
rules-timeout-removes = Kamu punya { $time } untuk tiap lemparan. Lewat dari itu, kamu keluar dari permainan.
rules-timeout-fails = Kamu punya { $time } untuk tiap soal. Lewat dari itu, jawabanmu dianggap salah.
rules-duration = Permainan berlangsung paling lama { $time }. Saat waktu habis, yang paling depan menang.
rules-end-time = Permainan berakhir paling lambat pada { $date } pukul { $hour } UTC. Yang paling depan saat itu menang.
rules-seconds = { $count } detik
rules-minutes = { $count } menit
rules-hours = { $count } jam
rules-days = { $count } hari
