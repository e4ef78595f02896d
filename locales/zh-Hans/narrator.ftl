narrator-created = 游戏已创建。
narrator-imported = 已从记录载入游戏。
narrator-joins = { $name } 加入了。
narrator-leaves = { $name } 离开了。
narrator-starts = 游戏开始。
narrator-order = 先后顺序：{ $names }。
narrator-comma = 、

narrator-granted = { $name } 得到 { $count } 次掷骰机会。
narrator-undone = { $name } 的这次掷骰被撤销了。
narrator-skipped = { $name } 的回合被跳过了。
narrator-late = { $name } 超时了。
narrator-loses-turn = { $name } 超时，跳过本回合。
narrator-timed-out = { $name } 超时，出局了。
narrator-rolls-again = { $name } 可以再掷一次。
narrator-misses-turn = { $name } 停一回合。

narrator-moves = { $name } 掷出 { $throw } 点，走到第 { $square } 格。
narrator-overshoots = { $name } 掷出 { $throw } 点，太多了，要正好 { $count } 点才能到终点。
narrator-needs = { $name } 掷出 { $throw } 点，要 { $total } 点才能出发。
narrator-needs-either = { $name } 掷出 { $throw } 点，要 { $low } 点或 { $high } 点才能出发。
narrator-cannot-enter = { $name } 掷出 { $throw } 点，还不能出发。
narrator-forfeits = { $name } 掷出 { $throw } 点，好运过了头，这次不算。

narrator-bounces = { $name } 从终点倒退到第 { $square } 格。
narrator-bounces-to-start = { $name } 从终点倒退到起点。
narrator-ladder = { $name } 顺着梯子爬到第 { $square } 格。
narrator-snake = { $name } 顺着蛇滑到第 { $square } 格。
narrator-snake-to-start = { $name } 顺着蛇滑回起点。
narrator-back = { $name } 退回第 { $square } 格。
narrator-back-to-start = { $name } 退回起点。
narrator-captures = { $name } 把 { $other } 撞回第 { $square } 格。
narrator-captures-to-start = { $name } 把 { $other } 撞回起点。
narrator-shield-gained = { $name } 捡到一面盾牌。
narrator-shield-used = { $name } 用盾牌挡住了蛇。
narrator-booster = { $name } 踩到了加速格。
narrator-will-miss-turn = { $name } 要停一回合。
narrator-note = { $name } 发现一张便签：“{ $note }”。
narrator-finishes = { $name } 到达终点。

narrator-challenged = { $name } 遇到了挑战。
narrator-passes = { $name } 挑战成功。
narrator-fails = { $name } 没能通过挑战。
narrator-stays = { $name } 留在第 { $square } 格。

narrator-cancelled = 游戏已取消。
narrator-wins = { $name } 赢了！
narrator-wins-alone = { $name } 赢了：其他人都离开了。
narrator-wins-at-roll-limit = { $name } 赢了：掷骰次数用完时走得最远。
narrator-wins-tie-at-roll-limit = { $name } 赢了：掷骰次数用完时并列领先，但顺序靠前。
narrator-wins-when-stopped = { $name } 赢了：游戏提前结束时走得最远。
narrator-wins-tie-when-stopped = { $name } 赢了：游戏提前结束时并列领先，但顺序靠前。
narrator-wins-on-time = { $name } 赢了：时间到时走得最远。
narrator-wins-tie-on-time = { $name } 赢了：时间到时并列领先，但顺序靠前。
