headings-square = Kotak, Petak, Nomor kotak, No. kotak, Nomor petak, No. petak
headings-position = Posisi, Sel, Letak
headings-from = Dari, Awal, Asal, Mulai, Dari kotak, Dari petak, Kotak asal, Petak asal
headings-to = Menuju, Ke, Tujuan, Akhir, Ekor, Ke kotak, Ke petak, Pindah ke, Pergi ke, Lompat ke, Menuju ke, Kotak tujuan, Petak tujuan
headings-down-to = Turun ke, Mundur ke, Kembali ke, Ekor ular
headings-up-to = Naik ke, Maju ke, Puncak tangga, Ujung tangga
headings-head = Kepala, Mulut, Kepala ular, Mulut ular
headings-top = Atas, Puncak, Ujung atas
headings-bottom = Bawah, Kaki, Dasar, Ujung bawah, Kaki tangga
headings-move = Langkah, Jumlah langkah, Gerak, Geser, Perpindahan
headings-forward = Maju, Langkah maju
headings-back = Mundur, Langkah mundur
headings-until-turn = Sampai giliran, Hingga giliran, s.d. giliran, Giliran terakhir
headings-kind = Jenis, Tipe
headings-effect = Jenis kotak, Jenis petak, Tipe kotak, Khusus, Kotak khusus, Spesial, Aksi, Efek
headings-question = Soal, Pertanyaan, Teks soal, Teks pertanyaan, Butir soal, Tantangan
headings-text = Teks, Pesan, Perintah
headings-note = Catatan, Keterangan, Ket.

headings-snake = Ular, Perosotan
headings-snakes = Ular-ular, Ular, Daftar ular
headings-ladder = Tangga
headings-ladders = Tangga-tangga, Tangga, Daftar tangga
headings-miss-turn = Hilang giliran, Hilang satu giliran, Hilang 1 giliran, Kehilangan giliran, Kehilangan satu giliran, Lewati giliran, Lewat giliran, Lewati satu giliran, Lewati 1 giliran, Lewati, Lewat, Berhenti satu putaran, Berhenti 1 putaran, Istirahat, Jeda
headings-roll-again = Lempar lagi, Lempar dadu lagi, Lempar ulang, Lempar sekali lagi, Kocok lagi, Kocok dadu lagi, Kocok ulang, Main lagi, Jalan lagi, Lagi, Bonus lemparan, Lemparan bonus, Lemparan tambahan, Giliran tambahan, Petir
headings-shield = Perisai, Tameng, Pelindung
headings-quiz = Kuis
headings-info = Info, Informasi
headings-plain = Biasa, Normal, Polos, Kosong, Tidak ada, Mulai, Awal
headings-finish = Finis, Selesai

headings-size = Jumlah kotak, Jumlah petak, Banyak kotak, Ukuran, Ukuran papan
headings-rows = Baris, Jumlah baris
headings-columns = Kolom, Jumlah kolom

headings-prompt = Isi soal, Naskah soal, Rumusan soal
headings-choice = Pilihan, Opsi, Pilihan jawaban, Opsi jawaban
headings-answer = Jawaban, Jawab, Jwb
headings-correct = Jawaban benar, Jawaban yang benar, Kunci jawaban, Kunci, Benar, Jawaban betul, Jawaban tepat, Pilihan benar, Pilihan yang benar, Opsi benar, Juga benar
headings-correct-text = Teks jawaban, Teks jawaban benar, Teks kunci
headings-correct-letter = Huruf jawaban, Huruf jawaban benar, Huruf kunci
headings-correct-number = Nomor jawaban, Nomor jawaban benar, Nomor kunci
headings-wrong = Jawaban salah, Jawaban yang salah, Pilihan salah, Salah, Pengecoh, Distraktor
headings-explanation = Pembahasan, Penjelasan, Pembahasan jawaban, Penjelasan jawaban, Umpan balik
headings-tolerance = Toleransi, Batas toleransi, Batas selisih
headings-question-kind = Jenis soal, Tipe soal, Bentuk soal, Jenis pertanyaan, Tipe pertanyaan
headings-picture = Gambar, Gambar soal, Foto, Tautan gambar, Link gambar, URL gambar

headings-typed = Isian, Isian singkat, Jawaban singkat, Isi bagian yang kosong, Melengkapi, Ketik, Angka, Numerik
headings-pick-all = Kotak centang, Pilihan ganda kompleks, PG kompleks, PGK, Pilih semua, Jawaban ganda
headings-unmarkable = Jajak pendapat, Survei, Angket, Uraian, Esai, Pertanyaan terbuka, Menggambar, Awan kata, Menjodohkan, Mencocokkan, Mengurutkan, Susun ulang, Salindia

headings-yes = ya, iya
headings-no = tidak, bukan
headings-true = Benar, Betul
headings-false = Salah

headings-letters = A, B, C, D, E, F, G, H
headings-card-side = Istilah, Definisi, Pengertian, Depan, Belakang, Kata, Kosakata, Arti, Makna, Terjemahan, T, J
headings-keep-order = Pertahankan urutan pilihan, Urutan pilihan tetap, Jangan acak pilihan
headings-of-the-above = jawaban di atas, pilihan di atas, semua di atas, semua yang di atas, di atas benar, di atas salah, semua benar, semua salah, semuanya benar, semuanya salah, semua jawaban benar, semua jawaban salah, benar semua, salah semua, A dan B benar, A dan C benar, B dan C benar, A dan B salah
headings-secret = jawab, kunci, pilihan, opsi, benar, solusi, pembahasan, penskoran
