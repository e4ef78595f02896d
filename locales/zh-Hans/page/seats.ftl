seats-join-title = 加入游戏
seats-your-name = 你叫什么名字？
seats-name-is-given = 你会得到一个游戏昵称。
seats-join = 加入
seats-name-missing = 请先输入名字。
seats-name-taken = 已经有人用这个名字了。如果那就是你，请主持人选中你的名字，再点“换到其他设备”。如果不是，请换一个名字。
seats-joining = 正在加入……
seats-joining-hint = 请不要关闭页面。它会一直尝试，直到连上服务器。
seats-you-are-in = { $names }，欢迎加入！
seats-host-starts = 等主持人点了开始，就可以玩了。

seats-watching = 你正在观战
seats-too-late = 现在已经不能加入了。如果你刚才就在玩，请主持人选中你的名字，再点“换到其他设备”。
seats-full = 人数已满
seats-full-hint = 你可以先观战，有空座位时再加入。如果你刚才就在玩，请主持人选中你的名字，再点“换到其他设备”。
seats-you-left = 你已离开游戏
seats-you-were-removed = 你已被移出游戏
seats-join-again = 你可以重新加入，棋子从起点出发。
seats-only-watch = 你可以观战，但现在不能重新加入。
seats-you-moved = 你的座位已换到其他设备
seats-carry-on-there = 请在那台设备上接着玩。如果弄错了，请告诉主持人。
seats-lost = 这台设备在游戏里已经没有座位了。主持人可能把你移出了游戏，或把你的座位换到了其他设备。请向主持人要一个新链接。
seats-gone = 那个座位已经不在这台设备上了。可能是座位换走了，或者玩家被移出了。
seats-no-next-game = 这里的游戏需要邀请才能参加。想再玩，请找这次邀请你的人。

seats-everyone-here = 大家都到齐了吗？
seats-latecomers = 竞速赛开始后，晚来的人也能加入。
seats-start = 开始游戏
seats-add-someone = 在这台设备上添加玩家
seats-add = 添加
seats-add-bot = 添加机器人
seats-bot-names =
    铁蛋
    嗖嗖
    哔哔
    咔嗒
    小螺丝
    小齿轮
    小像素
    小马达
seats-bot-numbered = 机器人 { $number }
seats-call-off = 取消游戏
seats-call-off-ask = 要取消这局游戏吗？
seats-call-off-effect = 之后再打开它的链接，会显示游戏已结束。

seats-invite = 邀请玩家
seats-link-kinds = 邀请类型
seats-to-play = 来玩
seats-to-play-hint = 也可以把这个链接发给玩家。
seats-to-watch = 来观战
seats-to-watch-hint = 拿到这个链接的人只能观战。
seats-scan-or-open = 扫码，或打开：
seats-type-code = 然后输入加入码：
seats-qr-code = 链接的二维码
seats-link = 链接
seats-copy-link = 复制链接
seats-link-copied = 链接已复制，可以粘贴到消息里了。
seats-link-selected = 请复制选中的链接。
seats-cancel-link = 作废这个链接
seats-link-cancelled = 旧的邀请已失效，这是新的邀请。玩家的座位不变。
seats-unreachable = 这个链接在其他设备上打不开。
seats-loopback = 服务器只接受这台电脑的连接。请先停止它，用下面的命令启动，再开一局新游戏：
seats-offline = 这台电脑没有联网。请先连接网络。

seats-move-title = 把 { $name } 换到其他设备
seats-move-warning = { $name } 原来用的设备将不能继续玩。不要把新链接给其他人看。
seats-move-link = 为新设备生成链接
seats-move-here = 换到这台设备
seats-move-hint = 谁打开这个链接，谁就以 { $name } 的身份来玩。

seats-host-link = 你的主持人链接
seats-host-link-warning = 看到这个链接的人能做你能做的所有事，还能看到全部答案。不要把它显示在投影上。
seats-host-link-show = 显示链接
seats-host-link-hint = 请在你自己的手机上打开，或存到别人看不到的地方。
seats-keep-title = 存好你的链接
seats-keep-why = 过了一周，浏览器可能就不记得这局游戏了。请把你的主持人链接复制到别人看不到的地方，这样随时都能回来。
seats-keep-done = 我存好了
