board-label = 棋盘
board-description = 棋盘共 { $squares } 格，有 { $snakes } 条蛇和 { $ladders } 架梯子。
board-start = 起点
board-whole = 整张棋盘
board-zoom = 放大

board-booster = 再掷一次
board-miss-turn = 停一回合
board-shield = 盾牌，能挡住一次蛇
board-question = 题目
board-note = 便签

board-ladder = 第 { $square } 格：梯子，爬到第 { $to } 格
board-ladder-until = 第 { $square } 格：梯子，爬到第 { $to } 格，前 { $turn } 回合有效
board-snake =
    { $to ->
        [0] 第 { $square } 格：蛇，滑回起点
       *[other] 第 { $square } 格：蛇，滑到第 { $to } 格
    }
board-snake-until =
    { $to ->
        [0] 第 { $square } 格：蛇，滑回起点，前 { $turn } 回合有效
       *[other] 第 { $square } 格：蛇，滑到第 { $to } 格，前 { $turn } 回合有效
    }
board-sign = 第 { $square } 格：{ $sign }
board-question-text = 第 { $square } 格的题目：{ $text }
board-note-text = 第 { $square } 格的便签：{ $text }
