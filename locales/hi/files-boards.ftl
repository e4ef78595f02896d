files-no-such-board = इस नाम की कोई फ़ाइल या तैयार बोर्ड नहीं है। तैयार बोर्ड ये हैं: { $presets }।
files-board-no-preset = { $name } नाम का कोई तैयार बोर्ड नहीं है। तैयार बोर्ड ये हैं: { $presets }।
files-board-unlike-preset = तैयार बोर्ड { $name } का आकार या उसके साँप और सीढ़ियाँ अलग हैं। या तो तैयार बोर्ड का नाम हटाएँ, या इन्हें।
files-board-nothing = फ़ाइल में न साँप हैं, न सीढ़ियाँ, न आकार।
files-board-no-jumps = फ़ाइल में कोई साँप या सीढ़ी नहीं है। हर लाइन में एक लिखें, जैसे 16,6।

files-board-sheets-joined = इन शीटों को मिलाकर एक बोर्ड की तरह पढ़ा गया: { $sheets }।
files-board-rival-sheets = बोर्ड इनमें से किसी भी शीट में हो सकता है: { $sheets }। { $hint } में इनमें से कोई एक दें।
files-board-on-no-sheet = इनमें से किसी शीट में बोर्ड नहीं है: { $sheets }। एक कॉलम की हेडिंग “खाना” होनी चाहिए, और एक की “कहाँ तक”, “प्रकार” या “सवाल”।
files-board-unknown-headings = हेडिंग { $headings } से बोर्ड नहीं बनता। एक कॉलम की हेडिंग “खाना” होनी चाहिए, और एक की “कहाँ तक”, “प्रकार” या “सवाल”। यह पंक्ति शीर्षक हो, तो इसके पहले # लगाएँ।
files-board-above-headings = यह पंक्ति हेडिंग से ऊपर है। इसे हेडिंग के नीचे ले जाएँ, या यह शीर्षक हो तो इसके पहले # लगाएँ।
files-board-row-left-out = इस पंक्ति में किसी खाने का नंबर नहीं है, इसलिए इसे छोड़ दिया गया।
files-board-column-of-marks = कॉलम { $heading } में सिर्फ़ निशान हैं, इसलिए माना गया कि वह बताता है कि किन खानों पर सवाल है।
files-board-column-of-distances = कॉलम { $heading } की संख्याओं को दूरी माना गया।

files-board-notes-left-out = सवाल या किसी और टेक्स्ट के बगल का हर नोट छोड़ दिया गया, क्योंकि उससे जवाब पता चल सकता है।
files-board-answers-left-out = जवाब छोड़ दिए गए, इसलिए सही-गलत का फ़ैसला होस्ट का होगा।
files-board-answer-alone = इस जवाब का कोई सवाल नहीं है, इसलिए इसे छोड़ दिया गया।
files-board-unanswered = इन खानों के सवालों का जवाब नहीं दिया गया है, इसलिए सही-गलत का फ़ैसला होस्ट का होगा: { $squares }।
files-board-answers-not-shown = जवाब छोड़ दिए गए, क्योंकि वे बोर्ड का हिस्सा नहीं होते। उनके साथ खेलने के लिए मूल फ़ाइल ही इस्तेमाल करें।

files-board-snake-up = { $from } से { $to } वाला साँप ऊपर जाता है। उसके खाने आपस में बदलें, या उसे सीढ़ी लिखें।
files-board-ladder-down = { $from } से { $to } वाली सीढ़ी नीचे जाती है। उसके खाने आपस में बदलें, या उसे साँप लिखें।
files-board-no-start = साँप या सीढ़ी की शुरुआत नहीं दी गई है।
files-board-no-end = साँप या सीढ़ी का अंत नहीं दिया गया है। उसे जोड़ें।
files-board-bare-row = साँप या सीढ़ी का अंत नहीं दिया गया है। उसे जोड़ें, या पंक्ति हटाएँ।
files-board-no-square = खाने का नंबर नहीं दिया गया है।
files-board-unknown-kind = { $text } खाने का कोई प्रकार नहीं है। इनमें से कोई लिखें: साँप, सीढ़ी, बारी छूटी, फिर फेंकें, ढाल, सवाल, नोट, सादा या मंज़िल।
files-board-top-and-bottom = ऊपरी और निचला सिरा साँप का भी हो सकता है और सीढ़ी का भी। यह बताने के लिए “प्रकार” जोड़ें।
files-board-snake-or-ladder = { $text } साँप के लिए भी हो सकता है और सीढ़ी के लिए भी। दोनों को अलग-अलग पंक्ति में लिखें।
files-board-zero = 0 का मतलब “कोई साँप या सीढ़ी नहीं” भी हो सकता है, और बोर्ड से बाहर ले जाने वाला साँप भी। इसे खाली छोड़ें, या साँप लिखें।
files-board-two-signs = { $text } में दो चिह्न हैं।
files-board-unsigned-move = { $length } खाने का नंबर भी हो सकता है और दूरी भी। +{ $length } या -{ $length } लिखें, या कॉलम की हेडिंग “कहाँ तक”, “आगे” या “पीछे” रखें।
files-board-wrong-way = { $text } की दिशा उसके कॉलम से उलटी है।

files-board-list-word = { $text } खाने का नंबर नहीं है। साँप या सीढ़ी को 16,6 की तरह लिखें, या शीर्षक और टिप्पणी के पहले # लगाएँ।
files-board-list-no-number = { $text } में किसी खाने का नंबर नहीं है। साँप या सीढ़ी को 16,6 की तरह लिखें, या टिप्पणी के पहले # लगाएँ।
files-board-list-one-number = { $text } में एक ही संख्या है, जबकि साँप या सीढ़ी के लिए दो चाहिए। टिप्पणी के पहले # लगाएँ, या बोर्ड के आकार के लिए “आकार: { $number }” लिखें।
files-board-list-many-numbers = { $text } में दो से ज़्यादा संख्याएँ हैं। हेडिंग जोड़कर बताएँ कि साँप या सीढ़ी की संख्याएँ कौन-सी हैं, जैसे “क्रम,कहाँ से,कहाँ तक”।
files-board-list-first-pair = { $one } और { $other } कोई साँप या सीढ़ी भी हो सकते हैं, और बोर्ड के साँपों, सीढ़ियों, पंक्तियों या खानों की गिनती भी। ये साँप या सीढ़ी हों, तो इनके ऊपर हेडिंग “कहाँ से,कहाँ तक” लिखें। नहीं तो इन्हें हटा दें।

files-board-json-not-note = यह नोट नहीं है: { $cause }।
files-board-json-not-jumps = { $text } साँपों या सीढ़ियों की सूची नहीं है।
files-board-json-not-jump = { $text } साँप या सीढ़ी नहीं है। [16, 6] या { $example } लिखें।
files-board-json-count = साँपों और सीढ़ियों की गिनती { $count } लिखी है, पर सूची में उनकी संख्या { $listed } है।
files-board-json-settings = बोर्ड की फ़ाइल में { $name } तय नहीं किया जा सकता। उसे हटाएँ, या इस फ़ाइल को खेल की सेटिंग की तरह इस्तेमाल करें।
files-board-json-field = { $name } बोर्ड का हिस्सा नहीं है। उसे हटाएँ, या उसका नाम squares, jumps, snakes, ladders, specials या notes रखें।
files-board-json-jump-field = { $name } किसी साँप, सीढ़ी या खाने का हिस्सा नहीं है। उसे हटाएँ, या उसका नाम from, to या square रखें।
files-board-json-left-out = फ़ील्ड { $name } को छोड़ दिया गया।

files-board-said-twice = यहाँ { $value } लिखा है, पर फ़ाइल में पहले { $earlier } लिखा है। कोई एक रखें।
files-board-size-clash = आकार { $size } है, पर { $hint } में { $asked } दिया गया है। कोई एक रखें।
files-board-size-range = बोर्ड में { $min } से { $max } तक खाने हो सकते हैं, { $size } नहीं।
files-board-hint-range = { $hint } में { $min } से { $max } तक की कोई संख्या दें।
files-board-rows-alone = पंक्तियाँ दी गई हैं, पर कॉलम नहीं। कॉलम जोड़ें, या इनकी जगह आकार लिखें।
files-board-size-not-area = आकार { $size } है, पर { $rows } पंक्तियों और { $columns } कॉलम से { $area } खाने बनते हैं।
files-board-size-from-rows = { $last } तक हर खाने की एक पंक्ति है, इसलिए { $last } खाने माने गए। दूसरे आकार के लिए { $hint } तय करें।
files-board-size-assumed = फ़ाइल में आकार नहीं दिया गया है, इसलिए 100 खाने माने गए। दूसरे आकार के लिए { $hint } तय करें।
files-board-classic-assumed = फ़ाइल में न आकार है, न कोई साँप या सीढ़ी, इसलिए क्लासिक बोर्ड माना गया।
files-board-past-usual = खाना { $square } आम तौर पर होने वाले 100 खानों से आगे है, और फ़ाइल में आकार नहीं दिया गया है। खाने का नंबर सुधारें, या { $hint } तय करें।
files-board-size-is-side = अगर { $side } बोर्ड के एक किनारे की लंबाई है, तो { $hint } में { $area } दें।
files-board-columns-range = बोर्ड में 1 से { $last } तक कॉलम हो सकते हैं।

files-board-no-such-square = { $square } नंबर का कोई खाना नहीं है। बोर्ड में 1 से { $last } तक खाने हैं।
files-board-cycle = साँपों और सीढ़ियों से गोल चक्कर बन रहा है: { $squares }। इनमें से किसी एक को हटाएँ या खिसकाएँ।
files-board-snake-on-last = आखिरी खाने ({ $last }) से साँप शुरू नहीं हो सकता। उसे खिसकाएँ।
files-board-second-jump = खाना नंबर { $square } पर पहले से साँप या सीढ़ी है। कोई एक रखें।
files-board-past-end = सीढ़ी { $to } तक जाती है, पर बोर्ड { $last } पर खत्म हो जाता है।
files-board-before-start = साँप { $to } तक जाता है, पर बोर्ड 0 से शुरू होता है।
files-board-jump-in-place = साँप या सीढ़ी की शुरुआत और अंत, दोनों { $square } पर हैं। उसका अंत बदलें।
files-board-last-turn-range = साँप या सीढ़ी की आखिरी बारी 1 से { $max } तक हो सकती है, { $turn } नहीं।
files-board-special-without-kind = खाना { $square } खास है, पर उसका प्रकार नहीं दिया गया है।
files-board-special-on-last = आखिरी खाना ({ $last }) खास नहीं हो सकता।
files-board-special-under-jump = खाना { $square } खास है, और वहीं से साँप या सीढ़ी की शुरुआत भी है। किसी एक को खिसकाएँ।
files-board-second-special = खाना { $square } पहले से खास है। कोई एक प्रकार रखें।
files-board-second-note = खाना नंबर { $square } पर पहले से टेक्स्ट है। कोई एक रखें।
files-board-note-too-long = खाना नंबर { $square } का टेक्स्ट बहुत लंबा है; उसमें से { $excess } अक्षर कम करें।
files-board-notes-too-long = सवाल और नोट बहुत लंबे हैं। कुल मिलाकर { $max } अक्षरों तक ही रखें।
