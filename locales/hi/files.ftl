files-at-line = लाइन { $line }: { $sentence }
files-at-column = लाइन { $line }, कॉलम { $column }: { $sentence }
files-at-row = पंक्ति { $row }: { $sentence }
files-at-sheet = शीट { $sheet }, पंक्ति { $row }: { $sentence }
files-at-question = सवाल { $number }: { $sentence }
files-more-faults = इनके बाद और भी गलतियाँ सुधारनी हैं।
files-more-remarks = ऐसी और भी बातें हैं, जो यहाँ नहीं लिखी गईं।

files-hint-squares = “खानों की संख्या”
files-hint-encoding = “एन्कोडिंग”
files-hint-sheet = “शीट का नाम”

files-unreadable = फ़ाइल पढ़ी नहीं जा सकी
files-too-large = फ़ाइल { $max } MiB की सीमा से बड़ी है।
files-too-large-opened = खुलने पर फ़ाइल { $max } MiB की सीमा से ज़्यादा जगह लेती है। ज़रूरी सेल नई फ़ाइल में कॉपी करें।
files-empty = फ़ाइल खाली है।
files-not-text = यह टेक्स्ट फ़ाइल नहीं है। इसे UTF-8 में JSON या CSV के रूप में सेव करें।
files-wrong-encoding = लाइन { $line }: टेक्स्ट { $encoding } में नहीं है। इसे UTF-8 में सेव करें।
files-encoding-guessed = टेक्स्ट को अंदाज़े से { $encoding } मानकर पढ़ा गया। अक्षर गलत दिखें, तो { $hint } तय करें।
files-old-office = यह Office की पुरानी फ़ाइल (.xls) है, या इस पर पासवर्ड लगा है। इसे बिना पासवर्ड के .xlsx में सेव करें।
files-binary-format = { $format } फ़ाइल पढ़ी नहीं जा सकती। इसे .xlsx, .ods, CSV या JSON में सेव करें।
files-text-format = फ़ाइल { $format } जैसी लगती है, जिसे पढ़ा नहीं जा सकता। इसे JSON या CSV में सेव करें।

files-json-cut = JSON बीच में ही खत्म हो गया है, यानी फ़ाइल अधूरी है।
files-json-syntax = यह JSON नहीं है: { $cause }।
files-json-content = { $cause }।

files-workbook-damaged = वर्कबुक खराब है, या उस पर पासवर्ड लगा है। उसे बिना पासवर्ड के फिर सेव करें।
files-no-workbook = यह फ़ाइल .xlsx या .ods वर्कबुक नहीं है। इसे इनमें से किसी रूप में, या CSV में सेव करें।
files-workbook-empty = वर्कबुक खाली है, या उसमें सब कुछ छिपा हुआ है।
files-no-sheets = शीटें सिर्फ़ वर्कबुक में होती हैं। { $hint } न दें।
files-no-such-sheet = { $sheet } नाम की शीट में कुछ नहीं मिला। { $hint } में इनमें से कोई एक दें: { $sheets }।
files-sheets-left-out = ये शीटें छोड़ दी गईं: { $sheets }।
files-hidden-rows = शीट { $sheet } की ये छिपी पंक्तियाँ छोड़ दी गईं: { $rows }।
files-hidden-columns = शीट { $sheet } के ये छिपे कॉलम छोड़ दिए गए: { $columns }।

files-column-left-out = कॉलम { $heading } छोड़ दिया गया।
files-column-unnamed = कॉलम { $column } की कोई हेडिंग नहीं है, इसलिए उसे छोड़ दिया गया।
files-same-headings = { $one } और { $other } एक ही मतलब वाली हेडिंग के नीचे हैं। कोई एक रखें।
files-under-no-heading = { $text } किसी हेडिंग के नीचे नहीं है। कॉमा वाले टेक्स्ट के दोनों ओर उद्धरण चिह्न (") लगाएँ।
files-quotation-mark = एक उद्धरण चिह्न (") बंद नहीं हुआ है, या उसके और कॉलम अलग करने वाले चिह्न के बीच खाली जगह है। उसे बंद करें, या खाली जगह हटाएँ।
files-cell-error = सेल { $cell } में गड़बड़ी { $error } दिख रही है। उसका मान फिर से लिखें।
files-cell-date = स्प्रेडशीट ने सेल { $cell } को तारीख या समय बना दिया है। सेल का फ़ॉर्मैट टेक्स्ट करें, और उसे फिर से लिखें।
files-cell-formula = सेल { $cell } के फ़ॉर्मूले का कोई नतीजा नहीं है। वर्कबुक खोलकर फिर सेव करें।
files-cell-format = सेल { $cell } का नंबर फ़ॉर्मैट पढ़ा नहीं जा सकता। सेल का फ़ॉर्मैट टेक्स्ट करें, और उसे फिर से लिखें।
files-cell-raised = सेल { $cell } में ऐसा सुपरस्क्रिप्ट या सबस्क्रिप्ट है जो दिखाया नहीं जा सकता। उसे किसी और तरह लिखें, जैसे 2^N।
files-number-missing = एक संख्या छूट गई है।
files-number-not-whole = { $text } 16 जैसी सादी पूर्ण संख्या नहीं है।
files-number-is-distance = { $text } दूरी है, जबकि यहाँ खाने का नंबर चाहिए। खाने का नंबर लिखें, या कॉलम की हेडिंग “दूरी” रखें।
