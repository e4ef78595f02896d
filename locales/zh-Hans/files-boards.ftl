files-no-such-board = 没有这个文件或预设棋盘。预设棋盘有：{ $presets }。
files-board-no-preset = 没有名为 { $name } 的预设棋盘。预设棋盘有：{ $presets }。
files-board-unlike-preset = 预设棋盘 { $name } 的格子数或蛇和梯子与文件里的不同。请去掉预设棋盘，或去掉这些内容。
files-board-nothing = 文件里没有蛇，没有梯子，也没有格子数。
files-board-no-jumps = 文件里没有蛇或梯子。请每行写一个，例如 16,6。

files-board-sheets-joined = 这些工作表已合并读取为一张棋盘：{ $sheets }。
files-board-rival-sheets = 有几张工作表都可能是棋盘：{ $sheets }。请把 { $hint } 设为其中一张。
files-board-on-no-sheet = 这些工作表里都没有棋盘：{ $sheets }。需要一列表头为“格子”，另一列表头为“跳到”“类型”或“题目”。
files-board-unknown-headings = 表头 { $headings } 不是棋盘的表头。需要一列表头为“格子”，另一列表头为“跳到”“类型”或“题目”。如果这一行是标题，请在前面加上 #。
files-board-above-headings = 这一行在表头上方。请把它移到表头下方；如果它是标题，请在前面加上 #。
files-board-row-left-out = 这一行没有写是哪一格，已略过。
files-board-column-of-marks = { $heading } 列里只有标记，所以按“哪些格子有题目”来读取。
files-board-column-of-distances = { $heading } 列已按移动的格数读取。

files-board-notes-left-out = 题目或其他文字旁边的备注可能泄露答案，已全部略过。
files-board-answers-left-out = 答案已略过，题目将由主持人判定对错。
files-board-answer-alone = 这个答案没有对应的题目，已略过。
files-board-unanswered = 这些格子上的题目没有答案，将由主持人判定对错：{ $squares }。
files-board-answers-not-shown = 答案不属于棋盘，已略过。要带着答案玩，请直接使用原文件。

files-board-snake-up = 从第 { $from } 格到第 { $to } 格的蛇是往上走的。请对调这两格，或把它改成“梯子”。
files-board-ladder-down = 从第 { $from } 格到第 { $to } 格的梯子是往下走的。请对调这两格，或把它改成“蛇”。
files-board-no-start = 蛇或梯子没有写从哪一格开始。
files-board-no-end = 蛇或梯子没有写通向哪一格。请补上。
files-board-bare-row = 蛇或梯子没有写通向哪一格。请补上，或删除这一行。
files-board-no-square = 没有写是哪一格。
files-board-unknown-kind = { $text } 不是格子的类型。请使用：蛇、梯子、停一回合、再掷一次、盾牌、题目、便签、普通或终点。
files-board-top-and-bottom = 只写顶端和底端，分不清是蛇还是梯子。请加上“类型”来说明。
files-board-snake-or-ladder = 分不清 { $text } 属于蛇还是梯子。请把蛇和梯子各写一行。
files-board-zero = 0 可能表示没有蛇或梯子，也可能表示一条滑出棋盘的蛇。请留空，或注明是“蛇”。
files-board-two-signs = { $text } 有两个正负号。
files-board-unsigned-move = “移动”里的 { $length } 可能是格子编号，也可能是移动的格数。请写成 +{ $length } 或 -{ $length }，或把表头改为“跳到”“前进”或“后退”。
files-board-wrong-way = { $text } 的方向与这一列的表头相反。

files-board-list-word = { $text } 不是格子编号。蛇或梯子请写成 16,6 这样；标题或注释请在前面加上 #。
files-board-list-no-number = { $text } 里没有格子编号。蛇或梯子请写成 16,6 这样；注释请在前面加上 #。
files-board-list-one-number = { $text } 里只有一个数，而蛇或梯子需要两个。注释请在前面加上 #；如果是棋盘的格子数，请写成 size: { $number }。
files-board-list-many-numbers = { $text } 里的数超过两个。请加上表头，说明哪两个是蛇或梯子的两端，例如“编号,从,到”。
files-board-list-first-pair = { $one } 和 { $other } 可能是蛇或梯子的两端，也可能是蛇和梯子的数量、行数或格子数。如果是两端，请在上方加上表头“从,到”；如果不是，请删除。

files-board-json-not-note = 这不是便签：{ $cause }。
files-board-json-not-jumps = { $text } 不是蛇或梯子的列表。
files-board-json-not-jump = { $text } 不是蛇或梯子。请写成 [16, 6] 或 { $example }。
files-board-json-count = 写的数量是 { $count }，但列出了 { $listed } 个蛇或梯子条目。
files-board-json-settings = 棋盘文件不能设置 { $name }。请删除它，或把这个文件用作游戏设置。
files-board-json-field = { $name } 不是棋盘的字段。请删除它，或改名为 squares、jumps、snakes、ladders、specials 或 notes。
files-board-json-jump-field = { $name } 不是蛇、梯子或格子的字段。请删除它，或改名为 from、to 或 square。
files-board-json-left-out = 字段 { $name } 已略过。

files-board-said-twice = 这里写的是 { $value }，但文件前面写的是 { $earlier }。请只保留一个。
files-board-size-clash = 文件里的格子数是 { $size }，但 { $hint } 是 { $asked }。请只保留一个。
files-board-size-range = 棋盘应有 { $min } 到 { $max } 格，不能是 { $size } 格。
files-board-hint-range = 请把 { $hint } 设为 { $min } 到 { $max } 之间的数。
files-board-rows-alone = 只有行数，没有列数。请补上列数，或改为填写格子数。
files-board-size-not-area = 格子数是 { $size }，但 { $rows } 行 { $columns } 列共有 { $area } 格。
files-board-size-from-rows = 直到第 { $last } 格，每格都有一行，所以按 { $last } 格处理。要用其他格子数，请设置 { $hint }。
files-board-size-assumed = 文件没有写格子数，所以按 100 格处理。要用其他格子数，请设置 { $hint }。
files-board-classic-assumed = 文件没有写格子数，也没有蛇或梯子，所以使用经典棋盘。
files-board-past-usual = 第 { $square } 格超出了通常的 100 格，而文件没有写格子数。请改正格子编号，或设置 { $hint }。
files-board-size-is-side = 如果 { $side } 是每边的格数，请把 { $hint } 设为 { $area }。
files-board-columns-range = 这张棋盘可以有 1 到 { $last } 列。

files-board-no-such-square = 没有第 { $square } 格。棋盘只有第 1 到 { $last } 格。
files-board-cycle = 蛇和梯子连成了一个圈：{ $squares }。请删除或移动其中一个。
files-board-snake-on-last = 蛇头不能在最后一格（第 { $last } 格）。请把它移开。
files-board-second-jump = 第 { $square } 格已经有蛇或梯子了。请只保留一个。
files-board-past-end = 梯子通向第 { $to } 格，但棋盘只到第 { $last } 格。
files-board-before-start = 蛇通向第 { $to } 格，但棋盘是从 0 开始的。
files-board-jump-in-place = 蛇或梯子的两端都在第 { $square } 格。请修改它通向的格子。
files-board-last-turn-range = 蛇或梯子的截止回合应在 1 到 { $max } 之间，不能是 { $turn }。
files-board-special-without-kind = 第 { $square } 格是特殊格，但没有写类型。
files-board-special-on-last = 最后一格（第 { $last } 格）不能是特殊格。
files-board-special-under-jump = 第 { $square } 格是特殊格，又有蛇或梯子从这里开始。请移开其中一个。
files-board-second-special = 第 { $square } 格已经是特殊格了。请只保留一种类型。
files-board-second-note = 第 { $square } 格已经有文字了。请只保留一条。
files-board-note-too-long = 第 { $square } 格的文字太长，请删减 { $excess } 个字符。
files-board-notes-too-long = 题目和便签太长。总共请不要超过 { $max } 个字符。
