start-game-name = साँप-सीढ़ी
start-loading = लोड हो रहा है…
start-title = चलो खेलें!
start-quiz = क्विज़ कराएँ
start-quiz-hint = कक्षा के लिए अपने सवाल लाएँ। जवाब खेल खुद जाँचेगा।

start-code = जुड़ने का कोड है?
start-code-hint = कोड होस्ट की स्क्रीन पर दिखता है। आपको लिंक मिला हो, तो उसे ही खोलें।
start-code-missing = पहले कोड लिखें।
start-code-wrong = इस कोड का कोई खेल नहीं है। इसे होस्ट की स्क्रीन से मिलाएँ।
start-too-many-tries = इस नेटवर्क से बहुत बार गलत कोशिश हुई है। एक मिनट रुकें, या QR कोड स्कैन करें।

start-own-game = अपना खेल शुरू करें
start-by-invitation = यहाँ खेल न्योते से होते हैं। खेल शुरू करने के लिए यह सर्वर चलाने वाले से पासवर्ड लें।
start-pass = पासवर्ड
start-pass-send = आगे बढ़ें
start-pass-wrong = यह पासवर्ड सही नहीं है। जाँचकर फिर कोशिश करें।
start-pass-changed = सर्वर का पासवर्ड बदल गया है। पेज फिर लोड करें, और नया पासवर्ड लिखें।
start-for-operators = यह सर्वर आपका है और सबको खेल शुरू करने देना है, तो इसकी कमांड में यह जोड़ें:

start-carry-on = आगे खेलें
start-marks = पूरे हो चुके क्विज़ के अंक
start-older-games =
    { $count ->
        [one] { $count } पुराना खेल
       *[other] { $count } पुराने खेल
    }
start-players =
    { $count ->
        [0] कोई खिलाड़ी नहीं
       *[other] { $count } खिलाड़ी
    }
start-quiz-of =
    { $count ->
        [one] { $count } सवाल का क्विज़
       *[other] { $count } सवालों का क्विज़
    }
start-not-started = अभी शुरू नहीं हुआ
start-leader-on =
    { $square ->
        [0] अभी कोई गोटी नहीं चली
       *[other] सबसे आगे की गोटी { $square } पर है, कुल खाने { $squares }
    }

start-who = कौन-कौन खेलेगा?
start-where = खिलाड़ी कहाँ हैं
start-here = सब इसी डिवाइस पर
start-here-hint = एक ही स्क्रीन पर बारी-बारी खेलें।
start-own-devices = अपने-अपने डिवाइस पर
start-own-devices-hint = सब कोड या लिंक से जुड़ेंगे।
start-nicknames = मज़ेदार नाम बाँटें
start-nicknames-hint = हर खिलाड़ी को “बहादुर शेर” जैसा नाम मिलेगा, खुद नहीं लिखना होगा।
start-playing = मुझे भी खेलना है
start-playing-hint = नहीं तो आपका काम सिर्फ़ होस्ट का होगा।
start-add-person = खिलाड़ी जोड़ें
start-player = खिलाड़ी { $number }
start-player-name = खिलाड़ी { $number } का नाम
start-bot-name = बॉट { $number } का नाम
start-remove-player = खिलाड़ी { $number } को हटाएँ
start-bot = बॉट
start-bots-sit-out = जब सब एक साथ पासा फेंकते हैं, तब बॉट नहीं खेलते।
start-nobody = कोई खिलाड़ी या बॉट जोड़ें, फिर खेलें।
start-same-names = दो खिलाड़ियों का नाम एक ही है। किसी एक का नाम बदलें।

start-which-board = कौन-सा बोर्ड?
start-board-quick = झटपट
start-board-adventure = रोमांचक
start-board-classic = क्लासिक
start-squares =
    { $count ->
        [one] { $count } खाना
       *[other] { $count } खाने
    }
start-make-board = अपना बोर्ड बनाएँ

start-rules = अपने नियम, कक्षा का खेल और समय
start-house-rules = अपने नियम
start-again = छह आने पर फिर फेंकें
start-again-hint = आपको तुरंत एक और चाल मिलती है।
start-again-two = जोड़ी आने पर फिर फेंकें
start-again-two-hint = दोनों पासों पर एक ही नंबर आना चाहिए।
start-forfeit = तीन बार छह आए तो बारी गई
start-forfeit-two = तीन बार जोड़ी आए तो बारी गई
start-forfeit-hint = गोटी वहीं लौटती है जहाँ बारी शुरू हुई थी। इसके लिए ऊपर वाला नियम चाहिए।
start-entry = छह आने पर गोटी खुले
start-entry-hint = उससे पहले गोटी आगे नहीं बढ़ती।
start-entry-two = 7 या ज़्यादा आने पर गोटी खुले
start-entry-two-hint = दोनों पासों के नंबर जोड़े जाते हैं, इसलिए किसी एक पर छह आना भी काफ़ी है।
start-entry-one = 1 या 6 आने पर गोटी खुले
start-entry-one-hint = इसके लिए ऊपर वाला नियम और एक ही पासा चाहिए।
start-capture = गोटी काटना
start-capture-hint = किसी की गोटी पर पहुँचें, तो वह शुरुआत पर लौट जाती है।
start-finish = चाल आखिरी खाने से आगे जाए तो
start-finish-exact = रुकें, फिर कोशिश करें
start-finish-bounce = पलटकर पीछे आएँ
start-finish-pass = फिर भी जीतें
start-dice = पासे
start-one-die = एक
start-two-dice = दो
start-turns = बारियाँ और कक्षा का खेल
start-shuffle = बारियों का क्रम किस्मत से
start-shuffle-hint = पहले चलने वाले को फ़ायदा होता है, इसलिए क्रम किस्मत से तय होगा। रेस में नहीं।
start-undo = चाल वापस ली जा सके
start-undo-hint = होस्ट को “वापस लें” बटन मिलता है। रेस में या कमाई हुई चालों के साथ नहीं।
start-places = जीत के बाद भी खेल चले
start-places-hint = दूसरे, तीसरे और आगे के स्थानों के लिए।
start-free = सब एक साथ पासा फेंकें
start-free-hint = 1,000 तक खिलाड़ियों की रेस, जिसमें न बारी है न बॉट। देर से आने वाले भी जुड़ सकते हैं।
start-earned = चालें कमानी पड़ें
start-earned-hint = चालें होस्ट से मिलती हैं, जैसे सही जवाब देने पर।
start-clocks = समय की सीमा
start-turn-clock = इतनी देर बाद पासा अपने आप चले
start-game-clock = इतनी देर बाद खेल खत्म हो
start-no-limit = कोई सीमा नहीं
start-usual-rules = आम नियमों पर लौटें

start-tag-no-undo = चाल वापस नहीं
start-tag-bounce = आखिरी खाने से पलटना
start-tag-pass = जीत के लिए ठीक नंबर ज़रूरी नहीं
start-tag-two-dice = दो पासे
start-tag-turn-clock = हर बारी { $count } सेकंड की
start-tag-game-clock = { $count } मिनट बाद खत्म

start-play = खेलें
start-invite = खिलाड़ियों को बुलाएँ
start-race-takes = रेस लगभग { $minutes } मिनट चलेगी।
start-game-takes =
    { $players ->
        [one] { $players } खिलाड़ी के साथ खेल लगभग { $minutes } मिनट चलेगा।
       *[other] { $players } खिलाड़ियों के साथ खेल लगभग { $minutes } मिनट चलेगा।
    }
