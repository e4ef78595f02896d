maker-title = बोर्ड बनाएँ
maker-default-name = आपका अपना बोर्ड
maker-not-stored = यह ब्राउज़र आपका बोर्ड नहीं रख सकता। पेज छोड़ने से पहले “सेव करें” दबाएँ।
maker-undo = वापस लें
maker-open = फ़ाइल खोलें
maker-generate = बनवाएँ
maker-play = खेलें
maker-save = सेव करें
maker-print = प्रिंट करें

maker-players = खिलाड़ी
maker-takes =
    { $players ->
        [one] { $players } खिलाड़ी के साथ खेल लगभग { $minutes } मिनट चलेगा।
       *[other] { $players } खिलाड़ियों के साथ खेल लगभग { $minutes } मिनट चलेगा।
    }
maker-luckiest =
    { $rolls ->
        [one] किस्मत पूरा साथ दे, तो खेल { $rolls } चाल में पूरा हो जाएगा।
       *[other] किस्मत पूरा साथ दे, तो खेल { $rolls } चालों में पूरा हो जाएगा।
    }
maker-pace = एक बारी { $seconds } सेकंड की मानी गई है।
maker-pace-with-questions = एक बारी { $seconds } सेकंड की मानी गई है, और आधे जवाब सही माने गए हैं।

maker-square-title = कोई खाना बदलें
maker-square-hint = किसी खाने पर टैप करें। माउस से सीढ़ी के लिए ऊपर और साँप के लिए नीचे खींचें।
maker-square = खाना
maker-to = साँप या सीढ़ी कहाँ तक
maker-none = कोई नहीं
maker-pick = अंत चुनें
maker-picking = अब उसके अंत पर टैप करें
maker-clear-square = खाना खाली करें
maker-special = क्या यह खास है?
maker-not-special = नहीं
maker-note = नोट
maker-is-question = यह सवाल है
maker-is-question-hint = खिलाड़ी नोट पढ़ सकते हैं, इसलिए उसमें जवाब न लिखें।
maker-host-judges = जवाब तय न हो, तो फ़ैसला होस्ट का होगा।
maker-set-answer = जवाब तय करें
maker-answer-title = खाना नंबर { $square } का सवाल
maker-remove-answer = जवाब हटाएँ
maker-type-square = 1 से { $last } तक के किसी खाने का नंबर लिखें।
maker-no-square = { $square } नंबर का कोई खाना नहीं है। 1 से { $last } तक के किसी खाने का नंबर लिखें।
maker-cannot-lead = खाना नंबर { $square } से { $to } पर नहीं जा सकते। 1 से { $last } तक का कोई और नंबर लिखें, या शुरुआत के लिए 0।

maker-whole-board = पूरा बोर्ड
maker-number-of-squares = खानों की संख्या
maker-clear-board = बोर्ड खाली करें
maker-square-by-square = एक-एक खाना
maker-spare = “खानों की संख्या” बढ़ाने तक इन्हें अलग रखा गया है: { $list }।
maker-spare-snakes = { $count } साँप
maker-spare-ladders =
    { $count ->
        [one] { $count } सीढ़ी
       *[other] { $count } सीढ़ियाँ
    }
maker-spare-specials =
    { $count ->
        [one] { $count } खास खाना
       *[other] { $count } खास खाने
    }
maker-spare-notes = { $count } नोट

maker-your-boards = आपके बोर्ड
maker-name = इस बोर्ड का नाम
maker-go-to = इसे खोलें
maker-new = नया बोर्ड
maker-copy = कॉपी बनाएँ
maker-delete = मिटाएँ
maker-delete-question = “{ $name }” को मिटाएँ?
maker-delete-consequence = यह इस ब्राउज़र से मिट जाएगा। आपकी सेव की हुई फ़ाइल बनी रहेगी।

maker-generate-title = कंप्यूटर से बोर्ड बनवाएँ
maker-minutes = मिनट
maker-squares = खाने
maker-snakes = साँप
maker-ladders = सीढ़ियाँ
maker-any = कुछ भी
maker-generate-hint = खाली बॉक्स मिनटों के हिसाब से भर दिए जाएँगे। साँप और सीढ़ियाँ बदल जाएँगी। नोट, सवाल और खास खाने बने रहेंगे।
maker-looking = बोर्ड खोजा जा रहा है…
maker-needs-squares =
    { $needed ->
        [one] आपके नोट और खास खानों के लिए { $needed } खाना चाहिए। “खाने” में संख्या बढ़ाएँ, या उसे खाली छोड़ें।
       *[other] आपके नोट और खास खानों के लिए { $needed } खाने चाहिए। “खाने” में संख्या बढ़ाएँ, या उसे खाली छोड़ें।
    }
maker-no-room = इतने साँपों और सीढ़ियों के लिए जगह नहीं है। इन्हें कम करें, या खाने बढ़ाएँ।
maker-no-board = ऐसा कोई बोर्ड नहीं मिला। साँप और सीढ़ियाँ कम करें।
maker-no-long-board = ऐसा कोई बोर्ड इतनी देर नहीं चलता। सबसे करीबी बोर्ड लगभग { $nearest } मिनट चलता है। खाने या साँप बढ़ाएँ, या सीढ़ियाँ कम करें।
maker-no-short-board = ऐसा कोई बोर्ड इतनी जल्दी पूरा नहीं होता। सबसे करीबी बोर्ड लगभग { $nearest } मिनट चलता है। खाने या साँप कम करें, या सीढ़ियाँ बढ़ाएँ।

maker-open-title = स्प्रेडशीट खोलें
maker-example = हर खाने के लिए एक पंक्ति रखें, ऐसे:
maker-example-square = खाना
maker-example-to = कहाँ तक
maker-file = Excel, OpenDocument, CSV या सेव किए हुए बोर्ड की फ़ाइल
maker-reading = फ़ाइल पढ़ी जा रही है…
maker-file-too-large = यह फ़ाइल 2 MiB से बड़ी है। इसकी पंक्तियाँ नई स्प्रेडशीट में कॉपी करें, और उसे खोलें।
maker-file-changed = आपके चुनने के बाद यह फ़ाइल या इसकी जगह बदल गई है। इसे फिर चुनें।
maker-file-empty = यह फ़ाइल खाली है। दूसरी चुनें।
maker-mend = यहाँ कुछ नहीं बदला है। गलती सुधारकर फिर कोशिश करें।
maker-hints = अगर फ़ाइल ठीक से न पढ़ी जाए
maker-as-file-says = फ़ाइल के मुताबिक
maker-sheet = शीट का नाम
maker-encoding = एन्कोडिंग, अगर अक्षर गलत दिखें
maker-encoding-example = जैसे windows-1250
maker-read-again = फिर पढ़ें
maker-check = इसे देख लें:
maker-see-board = बोर्ड देखें

maker-print-title = बोर्ड प्रिंट करें
maker-title-field = शीर्षक
maker-default-title = साँप-सीढ़ी
maker-paper = कागज़
maker-letter = लेटर
maker-laying-out = पन्ना तैयार हो रहा है…

maker-unplayable = इस बोर्ड पर अभी खेला नहीं जा सकता।
maker-fault = खाना { $square }: { $fault }
maker-fault-circle = खाना { $square }: यहाँ से साँप और सीढ़ियाँ गोल चक्कर बनाते हैं। इनमें से किसी एक को खिसकाएँ।
maker-fault-last-jump = खाना { $square }: आखिरी खाने से कहीं और नहीं जा सकते। “साँप या सीढ़ी कहाँ तक” को खाली करें।
maker-fault-last-special = खाना { $square }: आखिरी खाना खास नहीं हो सकता। “क्या यह खास है?” में “नहीं” चुनें।
maker-fault-special-jump = खाना { $square }: खास खाने से साँप या सीढ़ी की शुरुआत नहीं हो सकती। “साँप या सीढ़ी कहाँ तक” को खाली करें, या “क्या यह खास है?” में “नहीं” चुनें।
maker-fault-long-question = खाना { $square }: यह सवाल बहुत लंबा है। इसमें से { $excess } अक्षर कम करें।
maker-fault-long-note = खाना { $square }: यह नोट बहुत लंबा है। इसमें से { $excess } अक्षर कम करें।
maker-fault-long-notes = नोट कुल मिलाकर बहुत लंबे हैं। इनमें से { $excess } अक्षर कम करें।
maker-fault-wall = { $first } से { $last } तक के साँपों को कोई पार नहीं कर सकता। इनमें से किसी एक को खिसकाएँ।
maker-fault-trap = { $square } पर पहुँची गोटी { $first } से { $last } तक के साँपों को कभी पार नहीं कर सकती। इनमें से किसी एक को खिसकाएँ।
