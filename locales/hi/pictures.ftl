picture-title = साँप-सीढ़ी
picture-description =
    { $count ->
        [one] साँप-सीढ़ी का { $count } खाने वाला बोर्ड
       *[other] साँप-सीढ़ी का { $count } खानों वाला बोर्ड
    }
picture-start = शुरुआत
picture-booster = फिर फेंकें
picture-miss = बारी छूटी
picture-shield = ढाल
picture-until-turn = बारी { $turn } तक
picture-more-notes = और { $count } बाकी

picture-on-square = { $square } पर
picture-at-start = शुरुआत पर
picture-left = खेल छोड़ा
picture-challenged = चुनौती मिली
picture-has-shield = ढाल
picture-misses-turn = बारी छूटेगी
picture-rolls-in-hand =
    { $count ->
        [one] { $count } चाल बाकी
       *[other] { $count } चालें बाकी
    }
picture-place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }ला
        [two] { $place }रा
        [few] { $place }था
        [many] { $place }ठा
       *[other] { $place }वाँ
    }
picture-more-players = साथ में { $count } और खिलाड़ी
picture-player = खिलाड़ी { $number }

picture-sign-booster = +1
picture-sign-miss = II
picture-sign-shield = (o)
picture-sign-finish = ***
picture-key-ladder = ^N: सीढ़ी, ऊपर N तक
picture-key-snake = vN: साँप, नीचे N तक
picture-key-note = N!: नोट
picture-key-challenge = N?: चुनौती
picture-key-booster = { $sign }: फिर फेंकें
picture-key-miss = { $sign }: बारी छूटी
picture-key-shield = { $sign }: एक साँप से बचाव
picture-key-until = { $from } से { $to } का असर बारी { $turn } तक
picture-move =
    { $from ->
        [0] { $name } की गोटी शुरुआत से { $to } पर गई।
       *[other]
            { $to ->
                [0] { $name } की गोटी { $from } से शुरुआत पर गई।
               *[other] { $name } की गोटी { $from } से { $to } पर गई।
            }
    }

picture-notes-heading = खानों पर क्या लिखा है
picture-rules-heading = कैसे खेलें
picture-take-a-card = सवाल के लिए सबसे ऊपर का कार्ड उठाएँ। कोई और जवाबों की सूची देखकर आपका जवाब जाँचेगा।
picture-take-the-squares-card = किसी कार्ड पर आपके खाने का नंबर हो, तो उसी का जवाब दें। कोई और उसे जवाबों की सूची से मिलाएगा।
picture-cards-title =
    { $sheets ->
        [1] सवालों के कार्ड
       *[other] सवालों के कार्ड, पन्ना { $sheet }/{ $sheets }
    }
picture-answers-title =
    { $sheets ->
        [1] जवाबों की सूची
       *[other] जवाबों की सूची, पन्ना { $sheet }/{ $sheets }
    }
picture-card = कार्ड { $number }
picture-card-for-square = कार्ड { $number }, खाना { $square }
picture-choice-letters = क ख ग घ ङ च छ ज
picture-right-choice = { $letter }. { $choice }
picture-tolerance = { $tolerance } तक का फ़र्क चलेगा।

picture-no-font-for-language = इंस्टॉल किए गए किसी भी फ़ॉन्ट में यह भाषा नहीं है, इसलिए चित्र अंग्रेज़ी में है।
picture-no-font-for-name = इंस्टॉल किया गया कोई भी फ़ॉन्ट “{ $name }” नहीं लिख सकता, इसलिए चित्र में “{ $shown }” लिखा है।
picture-no-font-for-text = इंस्टॉल किया गया कोई भी फ़ॉन्ट { $characters } जैसे अक्षर नहीं लिख सकता, इसलिए चित्र में डिब्बे दिख रहे हैं। इन अक्षरों वाला फ़ॉन्ट इंस्टॉल करें, या SVG इस्तेमाल करें।
