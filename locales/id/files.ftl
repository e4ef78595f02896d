files-at-line = Baris { $line }: { $sentence }
files-at-column = Baris { $line }, kolom { $column }: { $sentence }
files-at-row = Baris { $row }: { $sentence }
files-at-sheet = Lembar { $sheet }, baris { $row }: { $sentence }
files-at-question = Soal { $number }: { $sentence }
files-more-faults = Setelah ini masih ada yang perlu diperbaiki.
files-more-remarks = Masih ada hal serupa yang tidak ditampilkan.

files-hint-squares = “Jumlah kotak”
files-hint-encoding = “Pengodean”
files-hint-sheet = “Nama lembar”

files-unreadable = File tidak bisa dibaca
files-too-large = Ukuran file melebihi batas { $max } MiB.
files-too-large-opened = Setelah dibuka, ukuran file melebihi batas { $max } MiB. Salin sel yang Anda perlukan ke file baru.
files-empty = File ini kosong.
files-not-text = Ini bukan file teks. Simpan sebagai JSON atau CSV, dalam UTF-8.
files-wrong-encoding = Baris { $line }: teksnya bukan { $encoding }. Simpan sebagai UTF-8.
files-encoding-guessed = Teks dibaca sebagai { $encoding }, berdasarkan perkiraan. Jika hurufnya tampak kacau, isi { $hint }.
files-old-office = Ini file Office lama (.xls), atau dilindungi kata sandi. Simpan sebagai .xlsx, tanpa kata sandi.
files-binary-format = File { $format } tidak bisa dibaca. Simpan sebagai .xlsx, .ods, CSV, atau JSON.
files-text-format = File ini tampaknya berformat { $format }, yang tidak bisa dibaca. Simpan sebagai JSON atau CSV.

files-json-cut = JSON berhenti di tengah, berarti filenya terpotong.
files-json-syntax = ini bukan JSON: { $cause }.
files-json-content = { $cause }.

files-workbook-damaged = Buku kerja rusak, atau dilindungi kata sandi. Simpan ulang tanpa kata sandi.
files-no-workbook = File ini bukan buku kerja .xlsx atau .ods. Simpan dalam salah satu format itu, atau sebagai CSV.
files-workbook-empty = Buku kerja kosong, atau seluruh isinya disembunyikan.
files-no-sheets = Hanya buku kerja yang punya lembar. Jangan isi { $hint }.
files-no-such-sheet = Lembar { $sheet } tidak ada atau kosong. Isi { $hint } dengan salah satu dari ini: { $sheets }.
files-sheets-left-out = Lembar berikut diabaikan: { $sheets }.
files-hidden-rows = Baris tersembunyi berikut di lembar { $sheet } diabaikan: { $rows }.
files-hidden-columns = Kolom tersembunyi berikut di lembar { $sheet } diabaikan: { $columns }.

files-column-left-out = Kolom { $heading } diabaikan.
files-column-unnamed = Kolom { $column } tidak punya judul, jadi diabaikan.
files-same-headings = { $one } dan { $other } ada di bawah judul kolom yang sama artinya. Pilih salah satu.
files-under-no-heading = { $text } tidak berada di bawah judul kolom mana pun. Apit teks yang mengandung koma dengan tanda petik.
files-quotation-mark = ada tanda petik yang tidak ditutup, atau ada spasi di antara tanda petik dan pemisah. Tutup tanda petiknya, atau hapus spasinya.
files-cell-error = sel { $cell } menampilkan kesalahan { $error }. Ketik ulang isinya.
files-cell-date = spreadsheet mengubah sel { $cell } menjadi tanggal atau jam. Format sel itu sebagai teks, lalu ketik ulang.
files-cell-formula = rumus di sel { $cell } tidak ada hasilnya. Buka buku kerjanya, lalu simpan ulang.
files-cell-format = format angka di sel { $cell } tidak bisa dibaca. Format sel itu sebagai teks, lalu ketik ulang.
files-cell-raised = sel { $cell } berisi superskrip atau subskrip yang tidak bisa ditampilkan. Tulis dengan cara lain, misalnya 2^N.
files-number-missing = ada angka yang belum diisi.
files-number-not-whole = { $text } bukan bilangan bulat biasa, seperti 16.
files-number-is-distance = { $text } adalah jumlah langkah, padahal yang diminta nomor kotak. Tulis nomor kotaknya, atau beri kolomnya judul Langkah.
