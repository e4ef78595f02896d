seats-join-title = Gabung ke permainan
seats-your-name = Siapa namamu?
seats-name-is-given = Kamu akan diberi nama untuk bermain.
seats-join = Gabung
seats-name-missing = Ketik nama dulu.
seats-name-taken = Nama itu sudah dipakai di sini. Kalau itu kamu, minta pemandu memilih namamu lalu menekan “Pindah ke perangkat lain”. Kalau bukan, pilih nama lain.
seats-joining = Sedang bergabung…
seats-joining-hint = Jangan tutup halaman ini. Halaman akan terus mencoba sampai server menjawab.
seats-you-are-in = Selamat bergabung, { $names }!
seats-host-starts = Tunggu pemandu memulai permainan, ya.

seats-watching = Kamu sedang menonton
seats-too-late = Sudah terlambat untuk bergabung. Kalau tadi kamu ikut main, minta pemandu memilih namamu lalu menekan “Pindah ke perangkat lain”.
seats-full = Permainan sudah penuh
seats-full-hint = Kamu bisa menonton, dan bergabung kalau ada tempat kosong. Kalau tadi kamu ikut main, minta pemandu memilih namamu lalu menekan “Pindah ke perangkat lain”.
seats-you-left = Kamu sudah keluar dari permainan
seats-you-were-removed = Kamu dikeluarkan dari permainan
seats-join-again = Kamu bisa bergabung lagi, dengan pion di posisi awal.
seats-only-watch = Kamu bisa menonton, tetapi sekarang tidak bisa bergabung lagi.
seats-you-moved = Tempatmu sudah pindah ke perangkat lain
seats-carry-on-there = Lanjutkan bermain di sana. Kalau ini keliru, beri tahu pemandu.
seats-lost = Perangkat ini tidak lagi punya tempat di permainan. Mungkin pemandu mengeluarkanmu, atau memindahkan tempatmu ke perangkat lain. Minta tautan baru kepada pemandu.
seats-gone = Tempat itu sudah tidak ada di perangkat ini. Tempatnya dipindahkan, atau pemainnya dikeluarkan.
seats-no-next-game = Permainan di sini hanya lewat undangan. Minta undangan baru kepada orang yang tadi mengundangmu.

seats-everyone-here = Semua sudah hadir?
seats-latecomers = Yang terlambat bisa bergabung selagi balapan berlangsung.
seats-start = Mulai permainan
seats-add-someone = Tambah pemain di perangkat ini
seats-add = Tambah
seats-add-bot = Tambah bot
seats-bot-names =
    Robo
    Gesit
    Bipbip
    Baut
    Sekrup
    Kelip
    Piksel
    Turbo
seats-bot-numbered = Bot { $number }
seats-call-off = Batalkan
seats-call-off-ask = Batalkan permainan?
seats-call-off-effect = Tautannya akan membuka permainan yang sudah berakhir.

seats-invite = Undang pemain
seats-link-kinds = Jenis undangan
seats-to-play = Bermain
seats-to-play-hint = Atau kirim tautan ini kepada para pemain.
seats-to-watch = Menonton
seats-to-watch-hint = Pemegang tautan ini hanya bisa menonton.
seats-scan-or-open = Pindai ini, atau buka:
seats-type-code = Lalu ketik kode ini:
seats-qr-code = Kode QR untuk tautan ini
seats-link = Tautan
seats-copy-link = Salin tautan
seats-link-copied = Tautan sudah disalin. Tempelkan ke dalam pesan.
seats-link-selected = Salin tautan yang disorot.
seats-cancel-link = Batalkan tautan ini
seats-link-cancelled = Undangan lama sudah tidak berlaku, dan ini yang baru. Pemain yang sudah bergabung tetap ikut.
seats-unreachable = Tautan ini tidak akan berfungsi di perangkat lain.
seats-loopback = Server hanya melayani komputer ini. Hentikan server, jalankan seperti ini, lalu mulai permainan baru:
seats-offline = Komputer ini tidak tersambung ke jaringan. Sambungkan dulu.

seats-move-title = Pindahkan { $name } ke perangkat lain
seats-move-warning = Perangkat yang selama ini dipakai { $name } tidak akan bisa bermain lagi. Jangan tunjukkan tautan barunya kepada orang lain.
seats-move-link = Buat tautan untuk perangkat baru
seats-move-here = Pindah ke perangkat ini
seats-move-hint = Siapa pun yang membuka tautan ini akan bermain sebagai { $name }.

seats-host-link = Tautan pemandu Anda
seats-host-link-warning = Siapa pun yang melihat tautan ini bisa melakukan semua yang Anda bisa, dan membaca semua jawaban. Jangan tampilkan di proyektor.
seats-host-link-show = Tampilkan tautan
seats-host-link-hint = Buka di ponsel Anda sendiri, atau simpan di tempat pribadi.
seats-keep-title = Simpan tautan Anda
seats-keep-why = Browser bisa melupakan permainan setelah seminggu. Salin tautan pemandu Anda ke tempat pribadi, agar Anda selalu bisa kembali.
seats-keep-done = Sudah saya simpan
