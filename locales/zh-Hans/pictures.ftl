picture-title = 蛇梯棋
picture-description = 一张有 { $count } 格的蛇梯棋棋盘
picture-start = 起点
picture-booster = 再掷一次
picture-miss = 停一回合
picture-shield = 盾牌
picture-until-turn = 前 { $turn } 回合
picture-more-notes = 还有 { $count } 条

picture-on-square = 在第 { $square } 格
picture-at-start = 在起点
picture-left = 已离开
picture-challenged = 挑战中
picture-has-shield = 有盾牌
picture-misses-turn = 停一回合
picture-rolls-in-hand = 还能掷 { $count } 次
picture-place = 第{ $place }名
picture-more-players = 还有 { $count } 名玩家
picture-player = 玩家 { $number }

picture-sign-booster = 再掷
picture-sign-miss = 暂停
picture-sign-shield = 盾牌
picture-sign-finish = 终点
picture-key-ladder = ^N：梯子，爬到第 N 格
picture-key-snake = vN：蛇，滑到第 N 格
picture-key-note = N!：便签
picture-key-challenge = N?：挑战
picture-key-booster = { $sign }：再掷一次
picture-key-miss = { $sign }：停一回合
picture-key-shield = { $sign }：挡住一次蛇
picture-key-until = 第 { $from } 格到第 { $to } 格只在前 { $turn } 回合有效
picture-move =
    { $from ->
        [0] { $name } 从起点走到了第 { $to } 格。
       *[other]
            { $to ->
                [0] { $name } 从第 { $from } 格回到了起点。
               *[other] { $name } 从第 { $from } 格走到了第 { $to } 格。
            }
    }

picture-notes-heading = 格子上的内容
picture-rules-heading = 玩法
picture-take-a-card = 要答题时，拿最上面的一张卡片。请别人对照答案表，看你答得对不对。
picture-take-the-squares-card = 如果有卡片写着你所在的格子，就回答那张卡片。请别人对照答案表，看你答得对不对。
picture-cards-title =
    { $sheets ->
        [1] 题目卡片
       *[other] 题目卡片（第 { $sheet } 页，共 { $sheets } 页）
    }
picture-answers-title =
    { $sheets ->
        [1] 答案表
       *[other] 答案表（第 { $sheet } 页，共 { $sheets } 页）
    }
picture-card = 卡片 { $number }
picture-card-for-square = 卡片 { $number }，用于第 { $square } 格
picture-choice-letters = A B C D E F G H
picture-right-choice = { $letter }. { $choice }
picture-tolerance = 允许误差为 { $tolerance }。

picture-no-font-for-language = 已安装的字体都不支持这种语言，所以图片使用英文。
picture-no-font-for-name = 已安装的字体都无法显示“{ $name }”，所以图片中显示为“{ $shown }”。
picture-no-font-for-text = 已安装的字体都无法显示 { $characters } 等字符，所以图片中显示为方框。请安装包含这些字符的字体，或改用 SVG。
