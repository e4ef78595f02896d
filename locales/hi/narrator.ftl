narrator-created = खेल बन गया।
narrator-imported = खेल रिकॉर्ड से खोला गया।
narrator-joins = { $name } अब खेल में है।
narrator-leaves = { $name } ने खेल छोड़ दिया।
narrator-starts = खेल शुरू हुआ।
narrator-order = खेलने का क्रम: { $names }।
narrator-comma = ,

narrator-granted =
    { $count ->
        [one] { $name } को { $count } चाल मिली।
       *[other] { $name } को { $count } चालें मिलीं।
    }
narrator-undone = { $name } की चाल वापस ली गई।
narrator-skipped = { $name } की बारी छोड़ दी गई।
narrator-late = { $name } का समय खत्म हुआ।
narrator-loses-turn = { $name } का समय खत्म हुआ और बारी चली गई।
narrator-timed-out = { $name } का समय खत्म हुआ, अब खेल से बाहर।
narrator-rolls-again = { $name } को एक और चाल मिली।
narrator-misses-turn = { $name } की एक बारी छूटी।

narrator-moves = { $name } के पासे में { $throw }: गोटी { $square } पर पहुँची।
narrator-overshoots = { $name } के पासे में { $throw }: ज़्यादा आ गया, पूरा करने के लिए { $count } चाहिए।
narrator-needs = { $name } के पासे में { $throw }: गोटी खोलने के लिए { $total } चाहिए।
narrator-needs-either = { $name } के पासे में { $throw }: गोटी खोलने के लिए { $low } या { $high } चाहिए।
narrator-cannot-enter = { $name } के पासे में { $throw }: गोटी अभी नहीं खुली।
narrator-forfeits = { $name } के पासे में { $throw }: किस्मत कुछ ज़्यादा ही चमकी, चाल रद्द।

narrator-bounces = { $name } की गोटी पलटकर { $square } पर आई।
narrator-bounces-to-start = { $name } की गोटी पलटकर शुरुआत पर आई।
narrator-ladder = { $name } की गोटी सीढ़ी चढ़कर { $square } पर पहुँची।
narrator-snake = { $name } की गोटी साँप से फिसलकर { $square } पर आई।
narrator-snake-to-start = { $name } की गोटी साँप से फिसलकर शुरुआत पर आई।
narrator-back = { $name } की गोटी वापस { $square } पर गई।
narrator-back-to-start = { $name } की गोटी वापस शुरुआत पर गई।
narrator-captures = { $name } ने { $other } की गोटी काटकर { $square } पर भेजी।
narrator-captures-to-start = { $name } ने { $other } की गोटी काटकर शुरुआत पर भेजी।
narrator-shield-gained = { $name } को ढाल मिली।
narrator-shield-used = { $name } ने ढाल से साँप को रोका।
narrator-booster = { $name } को बूस्टर मिला।
narrator-will-miss-turn = { $name } की एक बारी छूटेगी।
narrator-note = { $name } को लिखा मिला: “{ $note }”।
narrator-finishes = { $name } की गोटी मंज़िल पर पहुँची।

narrator-challenged = { $name } को चुनौती मिली।
narrator-passes = { $name } ने चुनौती पूरी की।
narrator-fails = { $name } से चुनौती पूरी नहीं हुई।
narrator-stays = { $name } की गोटी { $square } पर ही रही।

narrator-cancelled = खेल रद्द हो गया।
narrator-wins = { $name } की जीत!
narrator-wins-alone = { $name } की जीत: बाकी सबने खेल छोड़ दिया।
narrator-wins-at-roll-limit = { $name } की जीत: चालें खत्म होने पर सबसे आगे।
narrator-wins-tie-at-roll-limit = { $name } की जीत: चालें खत्म होने पर बराबरी थी, पर खेलने के क्रम में पहले।
narrator-wins-when-stopped = { $name } की जीत: खेल रोके जाने पर सबसे आगे।
narrator-wins-tie-when-stopped = { $name } की जीत: खेल रोके जाने पर बराबरी थी, पर खेलने के क्रम में पहले।
narrator-wins-on-time = { $name } की जीत: समय खत्म होने पर सबसे आगे।
narrator-wins-tie-on-time = { $name } की जीत: समय खत्म होने पर बराबरी थी, पर खेलने के क्रम में पहले।
