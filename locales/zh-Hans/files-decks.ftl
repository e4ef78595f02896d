files-deck-no-layout = 没有找到题目。请在上方加上表头“题目”和“答案”。选择题请用表头“题目”、A、B、C、D 和“正确答案”。
files-deck-no-questions = 文件里没有带答案的题目。
files-deck-too-many = 文件里的题目超过 { $max } 道。请拆分文件。
files-deck-too-long = 所有题目加起来太长。请拆分文件。
files-deck-on-no-sheet = 这些工作表里都没有题目：{ $sheets }。请在题目上方加上表头“题目”和“答案”。
files-deck-rival-sheets = 有几张工作表都有题目：{ $sheets }。请把 { $hint } 设为其中一张。
files-deck-separator-in-doubt = 有不止一种符号可能是题目和答案之间的分隔符。请在上方加上表头“题目”和“答案”，并用正确的符号把两者隔开。
files-deck-json = 这个 JSON 不是题库：{ $cause }。请写成 { $example }。
files-deck-pairs = 文件没有表头，所以每一行都按先题目、后答案读取。请确认第一行不是表头。
files-deck-order-kept = 有一个选项提到了它上面的选项，所以选项的顺序不会打乱。
files-deck-workbook-pictures = 工作簿里的图片已略过。请确认没有题目需要看图。

files-deck-no-key = 没有一列说明哪个选项是对的。请添加一列“正确答案”。如果每个答案都对，请把表头写成“正确答案 1”“正确答案 2”，依此类推。
files-deck-two-keys = 正确答案可能在 { $one } 列，也可能在 { $other } 列。请只保留其中一列。
files-deck-two-questions = 题目可能在 { $one } 列，也可能在 { $other } 列。请只保留其中一列。
files-deck-above-headings = 这一行在表头上方，已略过。

files-deck-key-in-doubt = { $answer } 可能指选项 { $one }，也可能指选项 { $other }。请把表头改为“答案文字”“答案字母”或“答案序号”来说明。
files-deck-key-no-text = { $answer } 不在选项中。请照原样写出正确的选项。
files-deck-key-no-letter = { $answer } 不是选项的字母。请写出正确选项的字母，例如 B。
files-deck-key-no-place = { $answer } 不是选项的序号。请写出正确选项的序号，从 1 数起。
files-deck-key-typed = 这道题没有选项，所以把 { $answer } 当作需要输入的答案。

files-deck-no-question = 缺少题目。
files-deck-no-answer = 缺少正确答案。
files-deck-no-pair = 这里除了题目和答案，还有别的内容。请删除多余的部分，或给含逗号的文字加上英文双引号。
files-deck-one-choice = 只有一个选项。请再添加一个，或删除它，改为输入答案。
files-deck-many-choices = 选项超过 { $max } 个。请删除一些。
files-deck-many-answers = 正确答案超过 { $max } 个。请删除一些。
files-deck-same-choices = 选项 { $choice } 出现了两次。请只保留一个。
files-deck-blank-choice = 有一个选项是空白的。请删除它。
files-deck-square-range = 格子编号必须在 1 到 { $max } 之间。
files-deck-no-tolerance = { $text } 不能作为允许误差。请只写一个数，例如 0.5。
files-deck-tolerance-misplaced = 允许误差应是不小于 0 的数，而且只用于需要输入数字的题目。请修改或删除它。
files-deck-question-too-long = 这道题太长。请删减 { $excess } 个字符。
files-deck-explanation-too-long = 这条解析太长。请删减 { $excess } 个字符。
files-deck-answer-too-long = { $text } 作为答案太长。请删减 { $excess } 个字符。

files-deck-unanswered = 这道题没有答案，已略过。
files-deck-picture = 这道题的图片已略过。请确认没有图片也能看懂。
files-deck-kind-left-out = 题型为 { $kind } 的题目无法自动批改，已略过。
files-deck-needs-all = 这道题需要同时选择多个选项，已略过。

files-deck-aiken-no-answer = 这道题的选项后面没有答案。请按顺序每行写一个选项，然后写一行答案，例如 ANSWER: B。
files-deck-aiken-choices = 分不清这道题的各个选项。请按顺序每行写一个，分别以 A.、B. 等开头。
files-deck-gift-braces = 花括号没有成对。答案的两边各要有一个花括号，中间不能有空行。
files-deck-gift-run-together = 这里有好几组答案。请在题目之间空一行。
files-deck-gift-no-number = { $text } 不是数字。请写成 3.14、3.14:0.01 或 1..5 这样。
files-deck-gift-tolerances = 各个正确答案的允许误差不同。请改成一样的。
files-deck-gift-essay = 论述题或有多个空的题目无法自动批改，已略过。
files-deck-gift-matching = 不支持匹配题，已略过。
files-deck-gift-partial = 只得部分分数的答案将算作答错。
files-deck-gift-feedback = 针对单个答案的反馈已略过。#### 后面的反馈会作为解析。
