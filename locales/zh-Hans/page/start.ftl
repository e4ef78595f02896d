start-game-name = 蛇梯棋
start-loading = 加载中……
start-title = 一起来玩吧！
start-quiz = 发起测验
start-quiz-hint = 用你的题目带全班一起玩，游戏会自动批改。

start-code = 有加入码吗？
start-code-hint = 加入码在主持人的屏幕上。如果你收到的是链接，直接打开就行。
start-code-missing = 请先输入加入码。
start-code-wrong = 没有游戏使用这个加入码。请对照主持人的屏幕检查一下。
start-too-many-tries = 这个网络输错的次数太多了。请等一分钟，或扫二维码。

start-own-game = 自己开一局
start-by-invitation = 这里的游戏需要邀请才能参加。想自己开一局，请向服务器管理员要口令。
start-pass = 口令
start-pass-send = 继续
start-pass-wrong = 口令不对。请检查后再试。
start-pass-changed = 服务器的口令变了。请刷新页面，输入新口令。
start-for-operators = 如果你是服务器管理员，想让任何人都能开局，请在启动命令中加上：

start-carry-on = 接着玩
start-marks = 已结束测验的成绩
start-older-games = { $count } 局更早的游戏
start-players =
    { $count ->
        [0] 没有玩家
       *[other] { $count } 名玩家
    }
start-quiz-of = 测验，共 { $count } 道题
start-not-started = 还没开始
start-leader-on =
    { $square ->
        [0] 还没有人出发
       *[other] 领先的人在第 { $square } 格，共 { $squares } 格
    }

start-who = 谁来玩？
start-where = 玩家在哪里玩
start-here = 都用这台设备
start-here-hint = 在同一个屏幕上轮流玩。
start-own-devices = 各用各的设备
start-own-devices-hint = 用加入码或链接加入。
start-nicknames = 自动分配昵称
start-nicknames-hint = 每名玩家会得到一个像“勇敢小水獭”这样的昵称，不用自己输入。
start-playing = 我也一起玩
start-playing-hint = 不勾选的话，你只当主持人。
start-add-person = 添加玩家
start-player = 玩家 { $number }
start-player-name = 玩家 { $number } 的名字
start-bot-name = 机器人 { $number } 的名字
start-remove-player = 移除玩家 { $number }
start-bot = 机器人
start-bots-sit-out = 大家同时掷骰时，机器人不参加。
start-nobody = 请先添加玩家或机器人，再开始玩。
start-same-names = 有两名玩家的名字相同。请改掉其中一个。

start-which-board = 选哪张棋盘？
start-board-quick = 快速
start-board-adventure = 冒险
start-board-classic = 经典
start-squares = { $count } 格
start-make-board = 自己做棋盘

start-rules = 自选规则、课堂玩法和计时
start-house-rules = 自选规则
start-again = 掷出 6 点再掷一次
start-again-hint = 你可以马上再掷一次。
start-again-two = 掷出对子再掷一次
start-again-two-hint = 两颗骰子的点数要相同。
start-forfeit = 连续三次 6 点，回合作废
start-forfeit-two = 连续三次对子，回合作废
start-forfeit-hint = 退回本回合开始时的位置。需要先勾选上一条规则。
start-entry = 掷出 6 点才能出发
start-entry-hint = 掷出之前，只能留在起点。
start-entry-two = 掷出至少 7 点才能出发
start-entry-two-hint = 点数是加起来算的，所以只要有一颗是 6 点就够了。
start-entry-one = 掷出 1 点或 6 点才能出发
start-entry-one-hint = 需要先勾选上一条规则，并且只用一颗骰子。
start-capture = 撞棋子
start-capture-hint = 停在别人的棋子上，就把它撞回起点。
start-finish = 点数超过终点时
start-finish-exact = 原地不动，下次再试
start-finish-bounce = 从终点倒退
start-finish-pass = 照样获胜
start-dice = 骰子
start-one-die = 一颗
start-two-dice = 两颗
start-turns = 回合与课堂玩法
start-shuffle = 打乱先后顺序
start-shuffle-hint = 先走有优势，所以随机决定。竞速赛中不适用。
start-undo = 可以撤销掷骰
start-undo-hint = 主持人会有一个“撤销”按钮。竞速赛中，或需要赢取掷骰机会时不适用。
start-places = 有人获胜后继续玩
start-places-hint = 接着决出第二名、第三名等名次。
start-free = 大家同时掷骰
start-free-hint = 最多 1000 人的竞速赛，不用轮流，也没有机器人。晚来的人也能加入。
start-earned = 掷骰机会需要赢取
start-earned-hint = 由主持人发放，比如答对一题给一次。
start-clocks = 计时
start-turn-clock = 等多久就自动替玩家掷
start-game-clock = 多久后结束游戏
start-no-limit = 不限时
start-usual-rules = 恢复默认规则

start-tag-no-undo = 不能撤销
start-tag-bounce = 超过终点要倒退
start-tag-pass = 不必正好停在终点
start-tag-two-dice = 两颗骰子
start-tag-turn-clock = 每回合 { $count } 秒
start-tag-game-clock = { $count } 分钟后结束

start-play = 开始玩
start-invite = 邀请玩家
start-race-takes = 竞速赛大约需要 { $minutes } 分钟。
start-game-takes = { $players } 人玩大约需要 { $minutes } 分钟。
