terminal-lobby = शुरू होने का इंतज़ार
terminal-free-play = जब चाहें फेंकें
terminal-to-roll = { $name } की बारी
terminal-to-answer = { $name } को जवाब देना है
terminal-ask-verdict = क्या { $name } का जवाब सही है?
terminal-awaits-verdict = { $name } को फ़ैसले का इंतज़ार
terminal-no-roll = { $name } के पास चाल नहीं है
terminal-reconnecting = फिर जुड़ रहे हैं… (q: बंद)
terminal-unsaved = यह खेल सेव नहीं हुआ है।

terminal-seconds-left = ({ $count } से.)
terminal-minutes-left = ({ $count } मि.)
terminal-hours-left = ({ $count } घं.)
terminal-days-left = ({ $count } दिन)

terminal-key-roll = फेंकें
terminal-key-answer = जवाब
terminal-key-yes = हाँ
terminal-key-no = नहीं
terminal-key-grant = चाल दें
terminal-key-start = शुरू करें
terminal-key-undo = वापस लें
terminal-key-scroll = स्क्रोल
terminal-key-save = सेव
terminal-key-quit = बंद
terminal-key-save-and-quit = सेव करके बंद
terminal-key-quit-anyway = फिर भी बंद
terminal-key-play-on = खेलते रहें

terminal-heading-square = खाना
terminal-heading-chance = जीत की संभावना

terminal-game = खेल { $id }
terminal-commands = Enter: पासा फेंकें; u: चाल वापस लें, o: जीत की संभावना, b: बोर्ड, s: सेव करें, q: बंद करें।
terminal-commands-in-question = अपना जवाब लिखकर Enter दबाएँ; /s: सेव करें, /q: बंद करें।
terminal-no-command = { $typed } कोई कमांड नहीं है।
terminal-grant-hint = { $name } के पास कोई चाल नहीं है; + से एक चाल दें।
terminal-unsaved-hint = यह खेल सेव नहीं हुआ है। s से सेव करें; दोबारा q से बंद करें।
terminal-unsaved-hint-in-question = यह खेल सेव नहीं हुआ है। /s से सेव करें; दोबारा /q से बंद करें।
terminal-chances = जीत की संभावना: { $chances }।

terminal-question = { $name } के लिए: { $question }
terminal-choose = { $first } से { $last } तक का कोई अक्षर लिखें।
terminal-right = सही जवाब!
terminal-wrong = यह सही नहीं है। सही जवाब है: { $answer }
terminal-paused = गलत जवाब के बाद अगली चाल के लिए { $seconds } सेकंड रुकना होगा।
terminal-marks = { $name } के सही जवाब: { $answered } में से { $passed }।

terminal-waiting = खेल शुरू होने का इंतज़ार है।
terminal-invitation =
    { $count ->
        [one] { $count } और खिलाड़ी का इंतज़ार है। जुड़ने की कमांड:
       *[other] { $count } और खिलाड़ियों का इंतज़ार है। जुड़ने की कमांड:
    }
terminal-lost-server = सर्वर से संपर्क टूट गया; फिर जुड़ रहे हैं।
terminal-reconnected = फिर जुड़ गए।
terminal-goes-on = खेल जारी है। लौटने के लिए --join { $id } के साथ अपना नाम दें।
terminal-saved = { $file } में सेव हो गया।
terminal-saved-and-kept = { $file } में सेव हो गया। उसमें पहले जो था, वह अब { $kept } में है।

terminal-not-saved = सेव नहीं हुआ: { $cause }।
terminal-no-odds = संभावना नहीं निकल पाई: { $cause }।
terminal-cannot-roll = पासा नहीं फेंका जा सका: { $cause }।
terminal-cannot-judge = फ़ैसला नहीं दिया जा सका: { $cause }।
terminal-cannot-ask = सवाल नहीं मिल पाया: { $cause }।
terminal-cannot-answer = जवाब नहीं दिया जा सका: { $cause }।
terminal-cannot-grant = चाल नहीं दी जा सकी: { $cause }।
terminal-cannot-undo = चाल वापस नहीं ली जा सकी: { $cause }।
terminal-cannot-start = खेल शुरू नहीं हो पाया: { $cause }।

terminal-cannot-save = { $file } में सेव नहीं हो पाया
terminal-cannot-resume = { $file } का खेल आगे नहीं चल पाया
terminal-cannot-join = { $name } को खेल में नहीं जोड़ा जा सका
terminal-join-needs-name = --join के साथ यहाँ खेलने वाले का नाम चाहिए
terminal-seated = खेल में हैं: { $names }
terminal-nobody-seated = खेल में कोई नहीं है

terminal-default-name = खिलाड़ी
