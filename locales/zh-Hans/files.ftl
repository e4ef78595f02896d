files-at-line = 第 { $line } 行：{ $sentence }
files-at-column = 第 { $line } 行第 { $column } 列：{ $sentence }
files-at-row = 第 { $row } 行：{ $sentence }
files-at-sheet = 工作表 { $sheet } 第 { $row } 行：{ $sentence }
files-at-question = 第 { $number } 题：{ $sentence }
files-more-faults = 除了这些，还有其他地方需要修改。
files-more-remarks = 还有类似的情况，没有一一列出。

files-hint-squares = “格子数”
files-hint-encoding = “编码”
files-hint-sheet = “工作表名称”

files-unreadable = 无法读取文件
files-too-large = 文件超过了 { $max } MiB 的上限。
files-too-large-opened = 文件打开后超过了 { $max } MiB 的上限。请把需要的单元格复制到一个新文件里。
files-empty = 文件是空的。
files-not-text = 这不是文本文件。请用 UTF-8 编码另存为 JSON 或 CSV。
files-wrong-encoding = 第 { $line } 行：文字的编码不是 { $encoding }。请用 UTF-8 编码保存。
files-encoding-guessed = 文字是按推测的 { $encoding } 编码读取的。如果出现乱码，请设置 { $hint }。
files-old-office = 这是旧版 Office 文件（.xls），或者设有密码。请另存为不带密码的 .xlsx。
files-binary-format = 无法读取 { $format } 文件。请另存为 .xlsx、.ods、CSV 或 JSON。
files-text-format = 文件看起来是 { $format } 格式，无法读取。请另存为 JSON 或 CSV。

files-json-cut = JSON 不完整，文件被截断了。
files-json-syntax = 这不是 JSON：{ $cause }。
files-json-content = { $cause }。

files-workbook-damaged = 工作簿已损坏，或者设有密码。请重新保存，不要设密码。
files-no-workbook = 这不是 .xlsx 或 .ods 工作簿。请另存为其中一种格式，或另存为 CSV。
files-workbook-empty = 工作簿是空的，或者内容全被隐藏了。
files-no-sheets = 只有工作簿才有工作表。请不要设置 { $hint }。
files-no-such-sheet = 找不到工作表 { $sheet } 的内容。请把 { $hint } 设为以下之一：{ $sheets }。
files-sheets-left-out = 这些工作表已略过：{ $sheets }。
files-hidden-rows = 工作表 { $sheet } 中这些隐藏的行已略过：{ $rows }。
files-hidden-columns = 工作表 { $sheet } 中这些隐藏的列已略过：{ $columns }。

files-column-left-out = { $heading } 列已略过。
files-column-unnamed = 第 { $column } 列没有表头，已略过。
files-same-headings = { $one } 和 { $other } 所在列的表头意思相同。请只保留一个。
files-under-no-heading = { $text } 上方没有表头。请给含逗号的文字加上英文双引号。
files-quotation-mark = 引号没有成对，或者引号与分隔符之间有空格。请补全引号，或删除空格。
files-cell-error = 单元格 { $cell } 显示错误 { $error }。请重新输入它的值。
files-cell-date = 表格软件把单元格 { $cell } 变成了日期或时间。请把单元格格式设为“文本”，再重新输入。
files-cell-formula = 单元格 { $cell } 的公式没有结果。请打开工作簿，重新保存一次。
files-cell-format = 无法读取单元格 { $cell } 的数字格式。请把单元格格式设为“文本”，再重新输入。
files-cell-raised = 单元格 { $cell } 里有无法显示的上标或下标。请换一种写法，例如 2^N。
files-number-missing = 缺少一个数。
files-number-not-whole = { $text } 不是像 16 这样的普通整数。
files-number-is-distance = { $text } 是移动的格数，而这里需要格子编号。请写出格子编号，或把表头改为“移动”。
