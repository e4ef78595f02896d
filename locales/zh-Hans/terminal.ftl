terminal-lobby = 等待开始
terminal-free-play = 自由掷骰
terminal-to-roll = 轮到 { $name } 掷骰子
terminal-to-answer = 请 { $name } 答题
terminal-ask-verdict = { $name } 答对了吗？
terminal-awaits-verdict = { $name } 在等待判定
terminal-no-roll = { $name } 没有掷骰机会
terminal-reconnecting = 正在重连……（q 退出）
terminal-unsaved = 这局游戏还没保存。

terminal-seconds-left = （{ $count } 秒）
terminal-minutes-left = （{ $count } 分钟）
terminal-hours-left = （{ $count } 小时）
terminal-days-left = （{ $count } 天）

terminal-key-roll = 掷骰
terminal-key-answer = 回答
terminal-key-yes = 是
terminal-key-no = 否
terminal-key-grant = 给一次
terminal-key-start = 立即开始
terminal-key-undo = 撤销
terminal-key-scroll = 滚动
terminal-key-save = 保存
terminal-key-quit = 退出
terminal-key-save-and-quit = 保存并退出
terminal-key-quit-anyway = 直接退出
terminal-key-play-on = 继续玩

terminal-heading-square = 格子
terminal-heading-chance = 胜率

terminal-game = 游戏 { $id }
terminal-commands = 回车掷骰子；u 撤销，o 看胜率，b 看棋盘，s 保存，q 退出。
terminal-commands-in-question = 输入答案后按回车；/s 保存，/q 退出。
terminal-no-command = 没有 { $typed } 这个命令。
terminal-grant-hint = { $name } 没有掷骰机会；输入 + 给一次。
terminal-unsaved-hint = 这局游戏还没保存。输入 s 保存，再输入一次 q 退出。
terminal-unsaved-hint-in-question = 这局游戏还没保存。输入 /s 保存，再输入一次 /q 退出。
terminal-chances = 胜率：{ $chances }。

terminal-question = 请 { $name } 回答：{ $question }
terminal-choose = 请输入 { $first } 到 { $last } 中的一个字母。
terminal-right = 答对了！
terminal-wrong = 没答对。答案是：{ $answer }
terminal-paused = 答错后，要等 { $seconds } 秒才能再掷。
terminal-marks = { $name } 答了 { $answered } 道题，答对 { $passed } 道。

terminal-waiting = 正在等待游戏开始。
terminal-invitation = 还差 { $count } 人，可以用下面的命令加入：
terminal-lost-server = 与服务器断开了，正在重连。
terminal-reconnected = 已重新连接。
terminal-goes-on = 游戏还在继续。想回来时，请使用 --join { $id } 和你的名字。
terminal-saved = 已保存到 { $file }。
terminal-saved-and-kept = 已保存到 { $file }。其中原有的内容已另存为 { $kept }。

terminal-not-saved = 没有保存成功：{ $cause }。
terminal-no-odds = 无法计算胜率：{ $cause }。
terminal-cannot-roll = 无法掷骰子：{ $cause }。
terminal-cannot-judge = 无法判定：{ $cause }。
terminal-cannot-ask = 无法获取题目：{ $cause }。
terminal-cannot-answer = 无法回答：{ $cause }。
terminal-cannot-grant = 无法给出掷骰机会：{ $cause }。
terminal-cannot-undo = 无法撤销：{ $cause }。
terminal-cannot-start = 无法开始：{ $cause }。

terminal-cannot-save = 无法保存到 { $file }
terminal-cannot-resume = 无法继续 { $file } 中的游戏
terminal-cannot-join = { $name } 无法加入
terminal-join-needs-name = 使用 --join 时，需要写上在这里玩的人的名字
terminal-seated = 已入座：{ $names }
terminal-nobody-seated = 还没有人入座

terminal-default-name = 玩家
