files-at-line = السطر { $line }: { $sentence }
files-at-column = السطر { $line }، العمود { $column }: { $sentence }
files-at-row = الصف { $row }: { $sentence }
files-at-sheet = الورقة { $sheet }، الصف { $row }: { $sentence }
files-at-question = السؤال { $number }: { $sentence }
files-more-faults = بعد هذه أخطاء أخرى تحتاج إلى إصلاح.
files-more-remarks = توجد ملاحظات أخرى مشابهة لم تُعرض.

files-hint-squares = «عدد المربعات»
files-hint-encoding = «الترميز»
files-hint-sheet = «اسم الورقة»

files-unreadable = تعذّرت قراءة الملف
files-too-large = حجم الملف يتجاوز الحد الأقصى، وهو { $max } ميبيبايت.
files-too-large-opened = حجم الملف بعد فتحه يتجاوز الحد الأقصى، وهو { $max } ميبيبايت. يُرجى نسخ الخلايا المطلوبة إلى ملف جديد.
files-empty = الملف فارغ.
files-not-text = هذا ليس ملفًا نصيًا. يُرجى حفظه بصيغة JSON أو CSV، بترميز UTF-8.
files-wrong-encoding = السطر { $line }: النص ليس بترميز { $encoding }. يُرجى حفظه بترميز UTF-8.
files-encoding-guessed = قُرئ النص بترميز { $encoding }، وهذا تخمين. إن بدت الحروف غريبة، فيُرجى ضبط { $hint }.
files-old-office = هذا ملف Office قديم بصيغة { "\u200E" }.xls، أو له كلمة مرور. يُرجى حفظه بصيغة { "\u200E" }.xlsx دون كلمة مرور.
files-binary-format = لا يمكن قراءة ملف { $format }. يُرجى حفظه بصيغة { "\u200E" }.xlsx أو { "\u200E" }.ods أو CSV أو JSON.
files-text-format = يبدو أن الملف بصيغة { $format }، ولا يمكن قراءتها. يُرجى حفظه بصيغة JSON أو CSV.

files-json-cut = نص JSON ينقطع قبل نهايته، فالملف ناقص.
files-json-syntax = هذا ليس نص JSON صالحًا: { $cause }.
files-json-content = { $cause }.

files-workbook-damaged = المصنّف تالف، أو له كلمة مرور. يُرجى حفظه من جديد دون كلمة مرور.
files-no-workbook = الملف ليس مصنّفًا بصيغة { "\u200E" }.xlsx أو { "\u200E" }.ods. يُرجى حفظه بإحدى الصيغتين، أو بصيغة CSV.
files-workbook-empty = المصنّف فارغ، أو كل ما فيه مخفي.
files-no-sheets = الأوراق توجد في المصنّفات فقط. يُرجى عدم تحديد { $hint }.
files-no-such-sheet = لا يوجد شيء في ورقة باسم { $sheet }. يُرجى ضبط { $hint } على إحدى هذه الأوراق: { $sheets }.
files-sheets-left-out = تم تجاهل هذه الأوراق: { $sheets }.
files-hidden-rows = تم تجاهل هذه الصفوف المخفية في الورقة { $sheet }، وهي: { $rows }.
files-hidden-columns = تم تجاهل هذه الأعمدة المخفية في الورقة { $sheet }، وهي: { $columns }.

files-column-left-out = تم تجاهل العمود { $heading }.
files-column-unnamed = العمود { $column } بلا عنوان، فتم تجاهله.
files-same-headings = القيمتان { $one } و{ $other } تحت عنوانين لهما المعنى نفسه. يُرجى إبقاء إحداهما.
files-under-no-heading = القيمة { $text } ليست تحت أي عنوان. يُرجى وضع النص الذي فيه فاصلة بين علامتي تنصيص (").
files-quotation-mark = توجد علامة تنصيص لم تُغلق، أو بينها وبين الفاصل مسافة. يُرجى إغلاقها، أو حذف المسافة.
files-cell-error = الخلية { $cell } تعرض الخطأ { $error }. يُرجى كتابة قيمتها من جديد.
files-cell-date = حوّل برنامج الجداول الخلية { $cell } إلى تاريخ أو وقت. يُرجى جعل تنسيقها نصًا، وكتابتها من جديد.
files-cell-formula = الصيغة في الخلية { $cell } بلا نتيجة. يُرجى فتح المصنّف وحفظه من جديد.
files-cell-format = تعذّرت قراءة تنسيق الأرقام في الخلية { $cell }. يُرجى جعل تنسيقها نصًا، وكتابتها من جديد.
files-cell-raised = في الخلية { $cell } نص مرتفع أو منخفض لا يمكن عرضه. يُرجى كتابته بطريقة أخرى، مثل { "\u200E" }2^N.
files-number-missing = يوجد عدد غير مذكور.
files-number-not-whole = القيمة { $text } ليست عددًا صحيحًا بسيطًا، مثل 16.
files-number-is-distance = القيمة { $text } مسافة، والمطلوب مربع. يُرجى كتابة رقم المربع، أو تسمية العمود «الحركة».
