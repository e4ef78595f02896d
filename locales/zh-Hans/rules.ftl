rules-start-off-board = 从棋盘外的起点出发。
rules-start-on-first = 从第 1 格出发。
rules-random-order = 游戏开始时，抽签决定先后顺序。
rules-take-turns = 轮流掷 { $dice } 颗骰子，掷出几点就前进几格。
rules-free-play = 不用轮流，随时都可以掷 { $dice } 颗骰子，掷出几点就前进几格。
rules-sides =
    { $dice ->
        [1] 骰子有 { $sides } 个面。
       *[other] 每颗骰子有 { $sides } 个面。
    }
rules-loaded =
    { $dice ->
        [1] 这颗骰子是特制的，有些点数更容易掷出来。
       *[other] 这些骰子是特制的，有些点数更容易掷出来。
    }
rules-earned-rolls = 每个回合要用掉一次你赢得的掷骰机会。
rules-entry =
    { $dice ->
        [1] 掷出 { $totals } 点，才能离开起点。
       *[other] 点数加起来是 { $totals }，才能离开起点。
    }
rules-either = { $others } 或 { $last }
rules-entry-places-only = 离开起点的那一次，只前进一格。

rules-ladders = 停在梯子底端，就顺着梯子爬上去。
rules-snakes = 停在蛇头，就滑到蛇尾。
rules-chained-jumps = 如果到了那里又遇到梯子或蛇，就接着爬或接着滑。
rules-single-jumps = 每掷一次，最多只爬一架梯子或滑一条蛇。
rules-expiring-jumps = 标着“前 3 回合”的梯子或蛇，只在你的前 3 个回合有效，依此类推。
rules-boosters = 停在闪电上，就再掷一次。
rules-miss-turn = 停在暂停标志上，就要停一回合。
rules-shields = 停在盾牌上，下一次遇到蛇就不用滑下去。
rules-notes = 来到有便签的格子，就把便签念出来。

rules-questions-on-marks = 停在问号上，就要答题。答错了，退回原来的位置。
rules-questions-on-jumps = 停在梯子底端或蛇头，要先答一道题。
rules-questions-everywhere = 不管停在哪一格，都要答一道题。答错了，退回原来的位置。
rules-answers-on-jumps = 遇到梯子或蛇时，答对了就能爬上梯子或躲过蛇；答错了就留在梯子底端，或顺着蛇滑下去。
rules-pause = 答错后，要等 { $time }才能再掷。

rules-again-on-max = 掷出 { $total } 点，就再掷一次。
rules-again-on-doubles = 每颗骰子的点数都相同，就再掷一次。
rules-forfeit-turn = 连续 { $count } 次这样，你的回合就结束，并退回本回合开始时的位置。
rules-forfeit-roll = 连续 { $count } 次这样，你的回合就结束，最后一次不算。
rules-forfeit-restart = 连续 { $count } 次这样，你的回合就结束，并退回起点。
rules-rolls-in-turn = 每人每回合最多掷 { $count } 次。
rules-capture = 停在别人的棋子上，就把它撞回起点。

rules-finish-exact = 最先正好停在第 { $square } 格的人获胜。点数多了，就原地不动。
rules-finish-bounce = 最先正好停在第 { $square } 格的人获胜。点数多了，多几点就从终点倒退几格。
rules-finish-pass = 最先到达或超过第 { $square } 格的人获胜。
rules-one-die-near-end = 离终点不到 { $count } 格时，只掷一颗骰子。
rules-places = 其他人继续玩，决出名次。
rules-roll-limit = 大家一共掷满 { $count } 次后，领先的人获胜。

rules-timeout-rolls = 每次掷骰限时 { $time }。超时就自动替你掷。
rules-timeout-skips = 每次掷骰限时 { $time }。超时就跳过你的回合。连续三次超时，你就出局了。
rules-timeout-removes = 每次掷骰限时 { $time }。超时就出局。
rules-timeout-fails = 每道题限时 { $time }。超时算答错。
rules-duration = 游戏最多进行 { $time }。时间到了，领先的人获胜。
rules-end-time = 游戏最晚在 { $date } { $hour }（UTC）结束，到时领先的人获胜。
rules-seconds = { $count } 秒
rules-minutes = { $count } 分钟
rules-hours = { $count } 小时
rules-days = { $count } 天
