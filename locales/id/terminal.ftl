terminal-lobby = Di ruang tunggu
terminal-free-play = Main bebas
terminal-to-roll = Giliran { $name } melempar
terminal-to-answer = Giliran { $name } menjawab
terminal-ask-verdict = Jawaban { $name } benar?
terminal-awaits-verdict = { $name } menunggu dinilai
terminal-no-roll = { $name } tak punya lemparan
terminal-reconnecting = Menyambung ulang… (q keluar)
terminal-unsaved = Permainan ini belum disimpan.

terminal-seconds-left = ({ $count } dtk)
terminal-minutes-left = ({ $count } mnt)
terminal-hours-left = ({ $count } jam)
terminal-days-left = ({ $count } hari)

terminal-key-roll = lempar
terminal-key-answer = jawab
terminal-key-yes = ya
terminal-key-no = tidak
terminal-key-grant = beri satu
terminal-key-start = mulai
terminal-key-undo = urungkan
terminal-key-scroll = gulir
terminal-key-save = simpan
terminal-key-quit = keluar
terminal-key-save-and-quit = simpan & keluar
terminal-key-quit-anyway = tetap keluar
terminal-key-play-on = lanjut

terminal-heading-square = kotak
terminal-heading-chance = peluang menang

terminal-game = Permainan { $id }
terminal-commands = Enter melempar; u mengurungkan, o menampilkan peluang menang, b papan, s menyimpan, q keluar.
terminal-commands-in-question = Ketik jawabanmu lalu tekan Enter; /s menyimpan, /q keluar.
terminal-no-command = { $typed } bukan perintah.
terminal-grant-hint = { $name } tidak punya lemparan; + memberinya satu.
terminal-unsaved-hint = Permainan ini belum disimpan. s untuk menyimpan; q sekali lagi untuk keluar.
terminal-unsaved-hint-in-question = Permainan ini belum disimpan. /s untuk menyimpan; /q sekali lagi untuk keluar.
terminal-chances = Peluang menang: { $chances }.

terminal-question = Untuk { $name }: { $question }
terminal-choose = Ketik satu huruf dari { $first } sampai { $last }.
terminal-right = Benar!
terminal-wrong = Belum tepat. Jawabannya: { $answer }
terminal-paused = Setelah salah menjawab, tunggu { $seconds } detik untuk melempar lagi.
terminal-marks = { $name } menjawab benar { $passed } dari { $answered } soal.

terminal-waiting = Menunggu permainan dimulai.
terminal-invitation = Menunggu { $count } pemain lagi, yang bisa bergabung dengan:
terminal-lost-server = Terputus dari server; menyambung ulang.
terminal-reconnected = Tersambung kembali.
terminal-goes-on = Permainan tetap berjalan. Untuk kembali, gunakan --join { $id } dan namamu.
terminal-saved = Disimpan ke { $file }.
terminal-saved-and-kept = Disimpan ke { $file }. Isi sebelumnya disimpan sebagai { $kept }.

terminal-not-saved = Tidak tersimpan: { $cause }.
terminal-no-odds = Peluang tidak bisa dihitung: { $cause }.
terminal-cannot-roll = Tidak bisa melempar: { $cause }.
terminal-cannot-judge = Tidak bisa menilai: { $cause }.
terminal-cannot-ask = Tidak bisa mengambil soal: { $cause }.
terminal-cannot-answer = Tidak bisa menjawab: { $cause }.
terminal-cannot-grant = Tidak bisa memberi lemparan: { $cause }.
terminal-cannot-undo = Tidak bisa mengurungkan: { $cause }.
terminal-cannot-start = Tidak bisa memulai: { $cause }.

terminal-cannot-save = tidak bisa menyimpan ke { $file }
terminal-cannot-resume = tidak bisa melanjutkan { $file }
terminal-cannot-join = { $name } tidak bisa bergabung
terminal-join-needs-name = --join memerlukan nama orang yang bermain di sini
terminal-seated = sudah bergabung: { $names }
terminal-nobody-seated = belum ada yang bergabung

terminal-default-name = Pemain
