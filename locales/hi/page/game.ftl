game-close = बंद करें
game-go-back = रहने दें

game-heading = साँप-सीढ़ी का खेल
game-reconnecting = फिर जुड़ रहे हैं… खेल सर्वर पर सुरक्षित है।
game-invite = बुलाएँ
game-invite-title = खिलाड़ियों को बुलाएँ
game-projector = बड़ी स्क्रीन
game-sound = आवाज़

turn-label = बारी
turn-title = आपकी बारी! साँप-सीढ़ी
turn-yours = आपकी बारी, { $name }!
turn-theirs = { $name } की बारी
turn-go = चलिए, { $name }!
turn-roll = पासा फेंकें
turn-roll-for = { $name } का पासा फेंकें
turn-wait = { $time } रुकें
turn-no-throw = अभी पासा नहीं फेंका गया
turn-throw = पिछली बार आया: { $faces }
turn-again = फिर फेंकें!
turn-at-start = शुरुआत पर।
turn-square = { $squares } में से खाना नंबर { $square } पर।
turn-rolls-left =
    { $count ->
        [one] { $count } चाल बाकी।
       *[other] { $count } चालें बाकी।
    }
turn-no-rolls = चालें खत्म। होस्ट से और मिल सकती हैं।
turn-question-waiting = एक सवाल का जवाब बाकी है।
turn-placed = आपको { $place } स्थान मिला!
turn-watch = रुककर दूसरों का खेल देखें।
turn-done = आपका खेल पूरा हुआ। चाहें तो यह पेज बंद कर दें।
turn-race = रेस चल रही है!
turn-race-empty = पहले खिलाड़ी का इंतज़ार है।
turn-nobody-moved = अभी कोई गोटी नहीं चली।
turn-lead = { $name } सबसे आगे है।
turn-first = { $name } की गोटी सबसे पहले पहुँची।
turn-all-finished = सब मंज़िल पर पहुँच गए!
turn-end-it = विजेता दिखाने के लिए “अभी खत्म करें” दबाएँ।
turn-own-time = सब अपने-अपने समय पर खेलेंगे
turn-finishers = { $total } में से { $count } ने खेल पूरा किया।
turn-clock = इस बारी का समय: { $time }
turn-game-clock = खेल का बचा समय: { $time }
turn-open-until = { $date } तक खुला है

notes-title = { $name } के लिए, खाना नंबर { $square } पर
notes-dismiss = ठीक है
questions-title = { $name } के लिए सवाल
questions-spoken = सवाल होस्ट से सुनें।
questions-right = सही
questions-wrong = इस बार नहीं
questions-tell-host = अपना जवाब होस्ट को बताएँ।
questions-host-decides = फ़ैसला होस्ट का होगा।
questions-more =
    { $count ->
        [one] { $count } और सवाल बाकी है।
       *[other] { $count } और सवाल बाकी हैं।
    }
questions-marks = अंक

host-title = आप होस्ट हैं
host-hint = किसी एक खिलाड़ी के लिए सूची में उसका नाम चुनें।
host-grant-everyone = सबको एक चाल दें
host-grant =
    { $count ->
        [one] { $count } चाल दें
       *[other] { $count } चालें दें
    }
host-undo = वापस लें
host-skip = बारी छोड़ें
host-players = खिलाड़ी
host-end = अभी खत्म करें
host-end-ask = खेल अभी खत्म करें?
host-end-leader = जो सबसे आगे है, जीत उसकी होगी।
host-end-places = जो मंज़िल पर पहुँच चुके हैं, उनके स्थान वही रहेंगे।
host-end-open-questions =
    { $count ->
        [one] { $count } सवाल अभी जाँचा नहीं गया है। अभी खत्म करने पर वह चाल नहीं गिनी जाएगी।
       *[other] { $count } सवाल अभी जाँचे नहीं गए हैं। अभी खत्म करने पर वे चालें नहीं गिनी जाएँगी।
    }
host-end-confirm = खेल खत्म करें
host-player-done = इस खिलाड़ी का खेल खत्म हो चुका है।
host-move = दूसरे डिवाइस पर भेजें
host-remove = खेल से हटाएँ
host-remove-ask = { $name } को हटाएँ?
host-remove-cost = उनकी गोटी और नाम बोर्ड से हट जाएँगे।
host-remove-confirm = हटाएँ

players-count = { $count } खिलाड़ी
players-none = अभी कोई नहीं जुड़ा
players-more = साथ में { $count } और खिलाड़ी।
players-show-all = सब दिखाएँ
players-show-fewer = कम दिखाएँ
players-chances = संभावना
players-about-chances = प्रतिशत बताता है कि जीत की संभावना कितनी है।
players-no-chances = यह खेल इतना बड़ा है कि संभावना नहीं निकाली जा सकती।
players-you = आप

players-square = खाना नंबर { $square } पर
players-shield = पास में ढाल है
players-misses = बारी छूटेगी
players-question = सवाल मिला है
players-rolls =
    { $count ->
        [one] { $count } चाल
       *[other] { $count } चालें
    }
players-chance = जीत की संभावना { $share }

log-title = क्या-क्या हुआ
log-label = क्या-क्या हुआ, नई बात सबसे पहले
log-left = एक खिलाड़ी ने खेल छोड़ दिया।

ending-winner = { $name } की जीत!
ending-cancelled = खेल रद्द कर दिया गया
ending-won = सबसे पहले मंज़िल पर!
ending-others-left = बाकी सबने खेल छोड़ दिया।
ending-roll-limit = चालें खत्म होने पर सबसे आगे।
ending-stopped = होस्ट के खेल खत्म करने पर सबसे आगे।
ending-time-up = समय खत्म होने पर सबसे आगे।
ending-tie = मुकाबला बराबरी का रहा! पहला स्थान खेलने के क्रम से तय हुआ।
ending-open-questions = जिस चाल का सवाल बाकी था, वह नहीं गिनी गई।
ending-place = आपको { $place } स्थान मिला। शाबाश!
ending-again = फिर खेलें
ending-new = नया खेल
ending-stay = यहीं रुकें। होस्ट ने फिर खेल शुरू किया, तो उसमें आपको भी जगह मिलेगी।

help-title = कैसे खेलें
help-squares = बोर्ड का एक-एक खाना
help-leave-as = खेल छोड़ें ({ $name })
help-leave-ask = खेल छोड़ें?
help-leave-cost = आपकी गोटी बोर्ड से हट जाएगी।
help-leave = छोड़ें

trust-title = पासे में बेईमानी तो नहीं?
trust-passed = पासे में कोई बेईमानी नहीं हुई ✓
trust-failed = पासे की जाँच में गड़बड़ी मिली
trust-sealed = पासे का हर नंबर एक गुप्त कुंजी से निकलता है, जो खेल से पहले सील कर दी गई थी। वह अंत में दिखाई जाती है, ताकि कोई भी जाँच सके कि कोई नंबर बदला नहीं गया।
trust-no-secret = इस खेल के पासे की कोई सील की हुई गुप्त कुंजी नहीं है, जिससे जाँच हो सके।
trust-imported = यह खेल रिकॉर्ड से खोला गया था। इसे कमांड से जाँचें।
trust-plain-http = सादे http पर ब्राउज़र पासे की जाँच नहीं कर सकता। कमांड इस्तेमाल करें।
trust-long = यह खेल लंबा था, इसलिए जाँच में थोड़ी देर लग सकती है।
trust-check = हर चाल जाँचें
trust-checking = हर चाल जाँची जा रही है…
trust-checked-sealed =
    { $count ->
        [one] इस ब्राउज़र ने खेल से पहले सील की गई गुप्त कुंजी से { $count } चाल जाँची।
       *[other] इस ब्राउज़र ने खेल से पहले सील की गई गुप्त कुंजी से { $count } चालें जाँचीं।
    }
trust-checked =
    { $count ->
        [one] इस ब्राउज़र ने रिकॉर्ड की गुप्त कुंजी से { $count } चाल जाँची।
       *[other] इस ब्राउज़र ने रिकॉर्ड की गुप्त कुंजी से { $count } चालें जाँचीं।
    }
trust-wrong-secret = पासे की गुप्त कुंजी वह नहीं है जो खेल से पहले सील की गई थी। रिकॉर्ड डाउनलोड करके होस्ट को दिखाएँ।
trust-wrong-throw = चाल नंबर { $roll } पासे की गुप्त कुंजी से मेल नहीं खाती। रिकॉर्ड डाउनलोड करके होस्ट को दिखाएँ।
trust-wrong-order = खेलने का क्रम पासे की गुप्त कुंजी से मेल नहीं खाता। रिकॉर्ड डाउनलोड करके होस्ट को दिखाएँ।
trust-download = रिकॉर्ड डाउनलोड करें
trust-command = खेल खत्म होने के बाद यह कमांड रिकॉर्ड में पासे के हर नंबर और गोटी की हर चाल को जाँचती है:
