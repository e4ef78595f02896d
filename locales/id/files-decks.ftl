files-deck-no-layout = Tidak ada soal yang ditemukan. Tulis judul kolom Soal dan Jawaban di atasnya. Untuk pilihan ganda, gunakan judul kolom Soal, A, B, C, D, dan Jawaban benar.
files-deck-no-questions = File ini tidak berisi soal yang ada jawabannya.
files-deck-too-many = File ini berisi lebih dari { $max } soal. Pecah menjadi beberapa file.
files-deck-too-long = Gabungan semua soal terlalu panjang. Pecah menjadi beberapa file.
files-deck-on-no-sheet = Tidak ada soal di lembar-lembar ini: { $sheets }. Tulis judul kolom Soal dan Jawaban di atas soalnya.
files-deck-rival-sheets = Ada beberapa lembar yang berisi soal: { $sheets }. Isi { $hint } dengan salah satunya.
files-deck-separator-in-doubt = Ada lebih dari satu tanda yang mungkin memisahkan soal dari jawabannya. Tulis judul kolom Soal dan Jawaban di atasnya, dengan tanda yang tepat di antara keduanya.
files-deck-json = JSON ini bukan kumpulan soal: { $cause }. Tulis seperti { $example }.
files-deck-pairs = File ini tidak punya judul kolom, jadi tiap baris dibaca sebagai soal lalu jawabannya. Pastikan baris pertama bukan judul kolom.
files-deck-order-kept = Pilihan tidak akan diacak, karena salah satunya merujuk pada pilihan di atasnya.
files-deck-workbook-pictures = Gambar dalam buku kerja diabaikan. Pastikan tidak ada soal yang memerlukannya.

files-deck-no-key = tidak ada kolom yang menunjukkan pilihan yang benar. Tambahkan kolom berjudul Jawaban benar. Jika semua jawabannya benar, beri judul Jawaban benar 1, Jawaban benar 2, dan seterusnya.
files-deck-two-keys = jawaban yang benar mungkin ada di kolom { $one } atau { $other }. Sisakan salah satu kolom itu.
files-deck-two-questions = soalnya mungkin ada di kolom { $one } atau { $other }. Sisakan salah satu kolom itu.
files-deck-above-headings = baris ini ada di atas judul kolom, jadi diabaikan.

files-deck-key-in-doubt = { $answer } bisa berarti pilihan { $one } atau pilihan { $other }. Agar jelas, beri kolomnya judul Teks jawaban, Huruf jawaban, atau Nomor jawaban.
files-deck-key-no-text = { $answer } tidak ada di antara pilihan. Tulis jawaban yang benar persis seperti pada pilihannya.
files-deck-key-no-letter = { $answer } bukan huruf pilihan. Tulis huruf pilihan yang benar, misalnya B.
files-deck-key-no-place = { $answer } bukan nomor pilihan. Tulis nomor pilihan yang benar, dihitung mulai dari 1.
files-deck-key-typed = soal ini tidak punya pilihan, jadi { $answer } dibaca sebagai jawaban yang harus diketik.

files-deck-no-question = soalnya tidak ada.
files-deck-no-answer = jawaban yang benar tidak ada.
files-deck-no-pair = isinya lebih dari soal dan jawaban. Hapus sisanya, atau apit teks yang mengandung koma dengan tanda petik.
files-deck-one-choice = pilihannya hanya satu. Tambah pilihan lain, atau hapus agar jawabannya diketik.
files-deck-many-choices = ada lebih dari { $max } pilihan. Hapus sebagian.
files-deck-many-answers = ada lebih dari { $max } jawaban benar. Hapus sebagian.
files-deck-same-choices = pilihan { $choice } muncul dua kali. Sisakan satu.
files-deck-blank-choice = salah satu pilihan tampak kosong. Hapus pilihan itu.
files-deck-square-range = nomor kotak harus dari 1 sampai { $max }.
files-deck-no-tolerance = { $text } bukan nilai toleransi. Tulis angka biasa, misalnya 0,5.
files-deck-tolerance-misplaced = toleransi harus berupa angka 0 atau lebih, dan hanya untuk jawaban angka yang diketik. Ubah atau hapus.
files-deck-question-too-long = soal ini terlalu panjang. Kurangi { $excess } karakter.
files-deck-explanation-too-long = pembahasan ini terlalu panjang. Kurangi { $excess } karakter.
files-deck-answer-too-long = { $text } terlalu panjang untuk jawaban. Kurangi { $excess } karakter.

files-deck-unanswered = ini tidak ada jawabannya, jadi diabaikan.
files-deck-picture = gambar soal ini diabaikan. Pastikan soalnya tetap bisa dipahami tanpa gambar.
files-deck-kind-left-out = soal berjenis { $kind } tidak bisa dinilai, jadi diabaikan.
files-deck-needs-all = soal ini meminta beberapa pilihan sekaligus, jadi diabaikan.

files-deck-aiken-no-answer = pilihan pada soal ini tidak diikuti jawabannya. Tulis tiap pilihan dalam satu baris secara berurutan, lalu tambahkan baris seperti ANSWER: B.
files-deck-aiken-choices = pilihan pada soal ini tidak bisa dipisahkan. Tulis tiap pilihan di baris tersendiri secara berurutan, diawali A. atau B. dan seterusnya.
files-deck-gift-braces = ada kurung kurawal yang tidak ditutup, atau tidak dibuka. Jawaban harus diapit kurung kurawal, tanpa baris kosong di dalamnya.
files-deck-gift-run-together = di sini ada beberapa kelompok jawaban. Pisahkan tiap soal dengan baris kosong.
files-deck-gift-no-number = { $text } bukan angka. Tulis seperti 3.14, 3.14:0.01, atau 1..5.
files-deck-gift-tolerances = jawaban-jawaban yang benar punya toleransi berbeda. Samakan semuanya.
files-deck-gift-essay = soal uraian atau teks dengan beberapa isian tidak bisa dinilai, jadi diabaikan.
files-deck-gift-matching = soal menjodohkan tidak bisa diajukan, jadi diabaikan.
files-deck-gift-partial = jawaban yang hanya mendapat sebagian nilai akan dianggap salah.
files-deck-gift-feedback = Umpan balik untuk masing-masing jawaban diabaikan. Umpan balik sesudah #### dijadikan pembahasan.
