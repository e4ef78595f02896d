quiz-decimal-sign = ,

marks-name = Nama
marks-answered = Dijawab
marks-right = Benar
marks-percent = Persentase benar
marks-left = Keluar dari permainan
marks-yes = ya
marks-question = Soal
marks-right-answer = Jawaban benar
marks-commonest-wrong = Jawaban salah terbanyak
marks-commonest-count = Berapa kali
marks-given = Jawaban siswa
marks-mark = Nilai
