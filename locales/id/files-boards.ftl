files-no-such-board = File atau papan bawaan itu tidak ada. Papan bawaan yang tersedia: { $presets }.
files-board-no-preset = Papan bawaan { $name } tidak ada. Papan bawaan yang tersedia: { $presets }.
files-board-unlike-preset = Ukuran, ular, atau tangga pada papan bawaan { $name } berbeda. Hapus nama papan bawaannya, atau bagian yang berbeda itu.
files-board-nothing = File ini tidak berisi ular, tangga, maupun ukuran.
files-board-no-jumps = File ini tidak berisi ular atau tangga. Tulis satu per baris, misalnya 16,6.

files-board-sheets-joined = Lembar-lembar ini dibaca sebagai satu papan: { $sheets }.
files-board-rival-sheets = Ada beberapa lembar yang mungkin berisi papan: { $sheets }. Isi { $hint } dengan salah satunya.
files-board-on-no-sheet = Tidak ada papan di lembar-lembar ini: { $sheets }. Perlu satu kolom berjudul Kotak, dan satu lagi berjudul Menuju, Jenis, atau Soal.
files-board-unknown-headings = judul kolom { $headings } tidak menggambarkan papan. Perlu satu kolom berjudul Kotak, dan satu lagi berjudul Menuju, Jenis, atau Soal. Jika baris ini judul tabel, awali dengan #.
files-board-above-headings = baris ini ada di atas judul kolom. Pindahkan ke bawahnya, atau awali dengan # jika ini judul tabel.
files-board-row-left-out = baris ini tidak menyebut kotak, jadi diabaikan.
files-board-column-of-marks = Kolom { $heading } hanya berisi tanda, jadi dibaca sebagai penanda kotak yang berisi soal.
files-board-column-of-distances = Kolom { $heading } dibaca sebagai jumlah langkah.

files-board-notes-left-out = Setiap catatan di samping soal atau teks lain diabaikan, karena bisa membocorkan jawaban.
files-board-answers-left-out = Jawaban diabaikan, jadi pemandu yang akan menilai.
files-board-answer-alone = jawaban ini tidak ada soalnya, jadi diabaikan.
files-board-unanswered = Soal di kotak-kotak ini tidak ada jawabannya, jadi pemandu yang akan menilai: { $squares }.
files-board-answers-not-shown = Jawaban tidak disertakan, karena bukan bagian dari papan. Untuk bermain dengan jawabannya, gunakan file aslinya.

files-board-snake-up = ular dari { $from } ke { $to } mengarah naik. Tukar kedua kotaknya, atau jadikan tangga.
files-board-ladder-down = tangga dari { $from } ke { $to } mengarah turun. Tukar kedua kotaknya, atau jadikan ular.
files-board-no-start = ular atau tangga ini tidak punya kotak asal.
files-board-no-end = ular atau tangga ini tidak punya kotak tujuan. Tambahkan tujuannya.
files-board-bare-row = ular atau tangga ini tidak punya kotak tujuan. Tambahkan tujuannya, atau hapus baris ini.
files-board-no-square = nomor kotaknya tidak ada.
files-board-unknown-kind = { $text } bukan jenis kotak. Gunakan ular, tangga, hilang giliran, lempar lagi, perisai, soal, catatan, biasa, atau finis.
files-board-top-and-bottom = ujung atas dan bawah bisa berarti ular atau tangga. Tambahkan jenisnya agar jelas.
files-board-snake-or-ladder = { $text } bisa jadi untuk ular atau untuk tangga. Tulis keduanya di baris terpisah.
files-board-zero = 0 bisa berarti tidak ada ular atau tangga, bisa juga ular ke luar papan. Kosongkan, atau tulis jenisnya sebagai ular.
files-board-two-signs = { $text } punya dua tanda plus atau minus.
files-board-unsigned-move = langkah { $length } bisa berarti nomor kotak atau jumlah langkah. Tulis +{ $length } atau -{ $length }, atau beri kolomnya judul Menuju, Maju, atau Mundur.
files-board-wrong-way = arah { $text } berlawanan dengan judul kolomnya.

files-board-list-word = { $text } bukan nomor kotak. Tulis ular atau tangga seperti 16,6, atau awali judul dan komentar dengan #.
files-board-list-no-number = { $text } tidak berisi nomor kotak. Tulis ular atau tangga seperti 16,6, atau awali komentar dengan #.
files-board-list-one-number = { $text } hanya berisi satu angka, padahal ular atau tangga perlu dua. Awali komentar dengan #, atau tulis ukuran: { $number } untuk ukuran papan.
files-board-list-many-numbers = { $text } berisi lebih dari dua angka. Tambahkan judul kolom yang menunjukkan asal dan tujuannya, misalnya id,dari,ke.
files-board-list-first-pair = { $one } dan { $other } bisa berarti ular atau tangga, bisa juga jumlah ular dan tangga, baris, atau kotak di papan. Jika itu ular atau tangga, tulis judul kolom dari,ke di atasnya. Jika bukan, hapus saja.

files-board-json-not-note = ini bukan catatan: { $cause }.
files-board-json-not-jumps = { $text } bukan daftar ular atau tangga.
files-board-json-not-jump = { $text } bukan ular atau tangga. Tulis [16, 6] atau { $example }.
files-board-json-count = jumlahnya tertulis { $count }, tetapi daftarnya berisi { $listed } ular atau tangga.
files-board-json-settings = file papan tidak bisa mengatur { $name }. Hapus bagian itu, atau gunakan file ini sebagai pengaturan permainan.
files-board-json-field = { $name } bukan bagian dari papan. Hapus, atau ganti namanya menjadi squares, jumps, snakes, ladders, specials, atau notes.
files-board-json-jump-field = { $name } bukan bagian dari ular, tangga, atau kotak. Hapus, atau ganti namanya menjadi from, to, atau square.
files-board-json-left-out = Bagian { $name } diabaikan.

files-board-said-twice = di sini tertulis { $value }, padahal sebelumnya tertulis { $earlier }. Pilih salah satu.
files-board-size-clash = ukurannya { $size }, tetapi { $hint } berisi { $asked }. Pilih salah satu.
files-board-size-range = papan harus berisi { $min } sampai { $max } kotak, bukan { $size }.
files-board-hint-range = Isi { $hint } dengan angka dari { $min } sampai { $max }.
files-board-rows-alone = ada jumlah baris, tetapi tidak ada jumlah kolom. Tambahkan, atau tulis ukurannya saja.
files-board-size-not-area = ukurannya { $size }, tetapi { $rows } baris kali { $columns } kolom sama dengan { $area }.
files-board-size-from-rows = Ada satu baris untuk tiap kotak sampai { $last }, jadi papan dianggap berisi { $last } kotak. Untuk ukuran lain, isi { $hint }.
files-board-size-assumed = File tidak menyebut ukuran, jadi papan dianggap berisi 100 kotak. Untuk ukuran lain, isi { $hint }.
files-board-classic-assumed = File tidak menyebut ukuran, ular, maupun tangga, jadi papan klasik yang dipakai.
files-board-past-usual = kotak { $square } melebihi ukuran biasa, yaitu 100, dan file tidak menyebut ukuran. Perbaiki nomor kotaknya, atau isi { $hint }.
files-board-size-is-side = Jika { $side } adalah panjang satu sisi, isi { $hint } dengan { $area }.
files-board-columns-range = papan bisa punya 1 sampai { $last } kolom.

files-board-no-such-square = kotak { $square } tidak ada. Papan berisi kotak 1 sampai { $last }.
files-board-cycle = ular dan tangga berputar tanpa ujung: { $squares }. Hapus atau pindahkan salah satunya.
files-board-snake-on-last = ular tidak boleh berawal di kotak terakhir, yaitu { $last }. Pindahkan ularnya.
files-board-second-jump = kotak { $square } sudah punya ular atau tangga. Pilih salah satu.
files-board-past-end = tangga menuju { $to }, padahal papan berakhir di { $last }.
files-board-before-start = ular menuju { $to }, padahal papan dimulai dari 0.
files-board-jump-in-place = ular atau tangga ini berawal dan berakhir di { $square }. Ubah tujuannya.
files-board-last-turn-range = giliran terakhir ular atau tangga harus dari 1 sampai { $max }, bukan { $turn }.
files-board-special-without-kind = kotak { $square } adalah kotak khusus, tetapi jenisnya tidak ada.
files-board-special-on-last = kotak terakhir, yaitu { $last }, tidak boleh menjadi kotak khusus.
files-board-special-under-jump = kotak { $square } adalah kotak khusus, dan ada ular atau tangga yang juga berawal di sana. Pindahkan salah satunya.
files-board-second-special = kotak { $square } sudah menjadi kotak khusus. Pilih satu jenis saja.
files-board-second-note = kotak { $square } sudah punya teks. Pilih salah satu.
files-board-note-too-long = teks di kotak { $square } terlalu panjang; kurangi { $excess } karakter.
files-board-notes-too-long = Soal dan catatan terlalu panjang. Batasi totalnya hingga { $max } karakter.
