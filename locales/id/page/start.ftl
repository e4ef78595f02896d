start-game-name = Ular Tangga
start-loading = Memuat…
start-title = Ayo main!
start-quiz = Adakan kuis
start-quiz-hint = Bawa soal untuk kelas Anda. Jawaban dinilai otomatis.

start-code = Punya kode gabung?
start-code-hint = Kodenya ada di layar pemandu. Kalau kamu dikirimi tautan, buka saja tautan itu.
start-code-missing = Ketik kodenya dulu.
start-code-wrong = Tidak ada permainan dengan kode itu. Cocokkan lagi dengan layar pemandu.
start-too-many-tries = Terlalu banyak percobaan yang salah dari jaringan ini. Tunggu satu menit, atau pindai kode QR.

start-own-game = Mulai permainan sendiri
start-by-invitation = Permainan di sini hanya lewat undangan. Untuk memulainya, minta kata sandi kepada pengelola server ini.
start-pass = Kata sandi
start-pass-send = Lanjut
start-pass-wrong = Kata sandinya salah. Periksa, lalu coba lagi.
start-pass-changed = Kata sandi server sudah berubah. Muat ulang halaman, lalu ketik yang baru.
start-for-operators = Jika Anda mengelola server ini dan ingin siapa pun bisa memulai permainan, tambahkan ini pada perintahnya:

start-carry-on = Lanjutkan permainan
start-marks = Nilai kuis yang sudah selesai
start-older-games = { $count } permainan lama
start-players =
    { $count ->
        [0] Tidak ada pemain
       *[other] { $count } pemain
    }
start-quiz-of = Kuis berisi { $count } soal
start-not-started = Belum dimulai
start-leader-on =
    { $square ->
        [0] Belum ada yang maju
       *[other] Pemain terdepan di kotak { $square } dari { $squares }
    }

start-who = Siapa yang main?
start-where = Tempat para pemain
start-here = Semua di perangkat ini
start-here-hint = Bergiliran di satu layar.
start-own-devices = Di perangkat masing-masing
start-own-devices-hint = Bergabung lewat kode atau tautan.
start-nicknames = Bagikan nama lucu
start-nicknames-hint = Tiap pemain mendapat nama seperti Kancil Cerdik, tanpa perlu mengetik.
start-playing = Saya ikut main
start-playing-hint = Jika tidak, Anda hanya memandu permainan.
start-add-person = Tambah orang
start-player = Pemain { $number }
start-player-name = Nama pemain { $number }
start-bot-name = Nama bot { $number }
start-remove-player = Hapus pemain { $number }
start-bot = bot
start-bots-sit-out = Bot tidak ikut saat semua melempar bersamaan.
start-nobody = Tambahkan orang atau bot dulu, baru main.
start-same-names = Ada dua pemain yang namanya sama. Ganti salah satunya.

start-which-board = Papan yang mana?
start-board-quick = Cepat
start-board-adventure = Petualangan
start-board-classic = Klasik
start-squares = { $count } kotak
start-make-board = Buat papan sendiri

start-rules = Aturan tambahan, main sekelas, dan waktu
start-house-rules = Aturan tambahan
start-again = Dapat enam, lempar lagi
start-again-hint = Kamu langsung boleh melempar sekali lagi.
start-again-two = Dapat kembar, lempar lagi
start-again-two-hint = Angka kedua dadu harus sama.
start-forfeit = Tiga kali enam, giliran hangus
start-forfeit-two = Tiga kali kembar, giliran hangus
start-forfeit-hint = Kamu kembali ke tempatmu di awal giliran. Perlu aturan di atas.
start-entry = Harus dapat enam untuk mulai
start-entry-hint = Sebelum dapat, belum boleh maju.
start-entry-two = Harus dapat 7 atau lebih untuk mulai
start-entry-two-hint = Kedua dadu dijumlahkan, jadi satu angka enam pasti cukup.
start-entry-one = Harus dapat 1 atau 6 untuk mulai
start-entry-one-hint = Perlu aturan di atas, dan satu dadu.
start-capture = Tabrak lawan
start-capture-hint = Berhenti di kotak lawan, dan dia kembali ke awal.
start-finish = Jika lemparan melewati kotak terakhir
start-finish-exact = Diam, lalu coba lagi
start-finish-bounce = Memantul mundur
start-finish-pass = Tetap menang
start-dice = Dadu
start-one-die = Satu
start-two-dice = Dua
start-turns = Giliran dan main sekelas
start-shuffle = Acak urutan giliran
start-shuffle-hint = Jalan duluan itu menguntungkan, jadi urutannya diundi. Tidak berlaku di balapan.
start-undo = Lemparan bisa diurungkan
start-undo-hint = Pemandu mendapat tombol “Urungkan”. Tidak berlaku di balapan, atau jika lemparan jadi hadiah.
start-places = Terus main setelah ada pemenang
start-places-hint = Untuk berebut juara dua, juara tiga, dan seterusnya.
start-free = Semua melempar bersamaan
start-free-hint = Balapan hingga 1.000 pemain, tanpa giliran dan tanpa bot. Yang terlambat boleh bergabung.
start-earned = Lemparan jadi hadiah
start-earned-hint = Pemandu yang membagikannya, misalnya untuk jawaban benar.
start-clocks = Batas waktu
start-turn-clock = Lempar otomatis setelah
start-game-clock = Akhiri permainan setelah
start-no-limit = Tanpa batas
start-usual-rules = Kembali ke aturan biasa

start-tag-no-undo = Tidak bisa diurungkan
start-tag-bounce = Memantul dari kotak terakhir
start-tag-pass = Finis tidak harus pas
start-tag-two-dice = Dua dadu
start-tag-turn-clock = { $count } detik per giliran
start-tag-game-clock = Berakhir setelah { $count } menit

start-play = Main
start-invite = Undang pemain
start-race-takes = Balapan berlangsung sekitar { $minutes } menit.
start-game-takes = Dengan { $players } pemain, lamanya sekitar { $minutes } menit.
