narrator-created = Permainan dibuat.
narrator-imported = Permainan dimuat dari rekaman.
narrator-joins = { $name } bergabung.
narrator-leaves = { $name } keluar.
narrator-starts = Permainan dimulai.
narrator-order = Urutan bermain: { $names }.
narrator-comma = ,

narrator-granted = { $name } mendapat { $count } lemparan.
narrator-undone = Lemparan { $name } diurungkan.
narrator-skipped = Giliran { $name } dilewati.
narrator-late = { $name } kehabisan waktu.
narrator-loses-turn = { $name } kehabisan waktu dan kehilangan giliran.
narrator-timed-out = { $name } kehabisan waktu dan gugur.
narrator-rolls-again = { $name } melempar lagi.
narrator-misses-turn = { $name } kehilangan satu giliran.

narrator-moves = { $name } dapat { $throw }: maju ke { $square }.
narrator-overshoots = { $name } dapat { $throw }: kelebihan, perlu { $count } untuk finis.
narrator-needs = { $name } dapat { $throw }: perlu { $total } untuk masuk.
narrator-needs-either = { $name } dapat { $throw }: perlu { $low } atau { $high } untuk masuk.
narrator-cannot-enter = { $name } dapat { $throw }: belum bisa masuk.
narrator-forfeits = { $name } dapat { $throw }: terlalu sering beruntung, jadi hangus.

narrator-bounces = { $name } memantul mundur ke { $square }.
narrator-bounces-to-start = { $name } memantul mundur ke awal.
narrator-ladder = { $name } naik tangga ke { $square }.
narrator-snake = { $name } kena ular dan turun ke { $square }.
narrator-snake-to-start = { $name } kena ular dan turun ke awal.
narrator-back = { $name } kembali ke { $square }.
narrator-back-to-start = { $name } kembali ke awal.
narrator-captures = { $name } membuat { $other } kembali ke { $square }.
narrator-captures-to-start = { $name } membuat { $other } kembali ke awal.
narrator-shield-gained = { $name } mendapat perisai.
narrator-shield-used = { $name } menangkal ular dengan perisai.
narrator-booster = { $name } mendapat bonus lemparan.
narrator-will-miss-turn = { $name } akan kehilangan satu giliran.
narrator-note = { $name } menemukan “{ $note }”.
narrator-finishes = { $name } mencapai finis.

narrator-challenged = { $name } mendapat tantangan.
narrator-passes = { $name } lolos tantangan.
narrator-fails = { $name } belum lolos tantangan.
narrator-stays = { $name } tetap di { $square }.

narrator-cancelled = Permainan dibatalkan.
narrator-wins = { $name } menang!
narrator-wins-alone = { $name } menang: pemain lain sudah keluar.
narrator-wins-at-roll-limit = { $name } menang: paling depan saat lemparan habis.
narrator-wins-tie-at-roll-limit = { $name } menang: seri saat lemparan habis, tetapi urutan mainnya lebih dulu.
narrator-wins-when-stopped = { $name } menang: paling depan saat permainan dihentikan.
narrator-wins-tie-when-stopped = { $name } menang: seri saat permainan dihentikan, tetapi urutan mainnya lebih dulu.
narrator-wins-on-time = { $name } menang: paling depan saat waktu habis.
narrator-wins-tie-on-time = { $name } menang: seri saat waktu habis, tetapi urutan mainnya lebih dulu.
