headings-square = 格子, 格号, 格子编号, 格子号, 格子序号
headings-position = 位置, 格, 方格, 棋格, 格位
headings-from = 起点, 起始, 开始, 从, 出发, 出发点
headings-to = 跳到, 到, 至, 终点, 前往, 到达, 跳至, 跳转到, 走到, 移到, 移动到, 结束, 目标, 目的地, 尾, 尾巴, 尾部
headings-down-to = 退到, 退回到, 后退到, 后退至, 滑到, 下滑到
headings-up-to = 前进到, 前进至, 爬到, 升到, 上升到
headings-head = 头, 头部, 嘴
headings-top = 顶端, 顶, 顶部, 上端
headings-bottom = 底端, 底, 底部, 下端, 脚
headings-move = 移动, 移动格数, 移动步数, 进退, 位移
headings-forward = 前进, 向前, 往前, 进, 前进格数, 前进步数
headings-back = 后退, 向后, 往后, 退, 倒退, 退后, 后退格数, 后退步数
headings-until-turn = 截止回合, 有效回合数, 最后有效回合
headings-kind = 类型, 种类, 类别
headings-effect = 格子类型, 特殊, 特殊格, 效果, 动作, 功能, 事件
headings-question = 题目, 问题, 题干, 试题, 题目内容, 问题内容, 挑战
headings-text = 文字, 文本, 内容, 消息
headings-note = 便签, 备注, 说明

headings-snake = 蛇, 滑梯
headings-snakes = 蛇, 滑梯, 所有蛇, 蛇列表
headings-ladder = 梯子, 梯
headings-ladders = 梯子, 所有梯子, 梯子列表
headings-miss-turn = 停一回合, 暂停, 暂停一回合, 暂停一次, 暂停一轮, 停一次, 停一轮, 停玩一次, 停掷一次, 休息一次, 休息一轮, 跳过, 跳过回合, 跳过一回合, 轮空
headings-roll-again = 再掷一次, 再掷, 加速, 加速格, 闪电, 再来一次, 再投一次, 再扔一次, 再摇一次, 再走一次, 多掷一次, 额外回合
headings-shield = 盾牌, 护盾, 盾
headings-quiz = 测验, 答题, 问答
headings-info = 信息, 提示
headings-plain = 普通, 普通格, 无, 空, 空白, 起点, 开始
headings-finish = 终点, 结束

headings-size = 格子数, 格数, 总格数, 格子数量, 格子总数, 大小, 棋盘大小, 长度
headings-rows = 行数
headings-columns = 列数

headings-prompt = 提问, 题面
headings-choice = 选项, 备选项, 备选答案, 答案选项, 选择
headings-answer = 答案, 解答, 答
headings-correct = 正确答案, 正确, 标准答案, 参考答案, 正确选项, 正确项, 其他正确答案
headings-correct-text = 答案文字, 答案文本, 答案内容, 正确答案文字
headings-correct-letter = 答案字母, 正确答案字母, 正确选项字母
headings-correct-number = 答案序号, 答案编号, 正确答案序号, 正确选项序号
headings-wrong = 错误答案, 错误, 错误选项, 干扰项, 干扰选项
headings-explanation = 解析, 答案解析, 题目解析, 试题解析, 解释, 讲解, 反馈
headings-tolerance = 允许误差, 误差, 误差范围, 容差
headings-question-kind = 题型, 题目类型, 问题类型, 试题类型
headings-picture = 图片, 配图, 插图, 图片链接, 图片地址

headings-typed = 填空题, 填空, 简答题, 简答, 数字题, 数值题, 计算题, 口算题
headings-pick-all = 多选题, 多选, 多项选择题, 多项选择, 不定项选择题, 不定项, 复选框
headings-unmarkable = 投票, 投票题, 调查, 开放题, 主观题, 论述题, 作文, 作文题, 画图题, 作图题, 词云, 连线题, 匹配题, 配对题, 排序题, 幻灯片

headings-yes = 是, 是的
headings-no = 否, 不是
headings-true = 对, 正确, TRUE
headings-false = 错, 错误, FALSE

headings-letters = A, B, C, D, E, F, G, H
headings-card-side = 词语, 释义, 正面, 背面, 反面, 术语, 定义, 单词, 生词, 意思, 含义, 翻译, 问, 答
headings-keep-order = 保持选项顺序, 固定选项顺序, 不打乱选项
headings-of-the-above = 以上都对, 以上都不对, 以上都是, 以上都不是, 以上都有, 以上都没有, 以上都错, 以上都可以, 以上皆是, 以上皆非, 以上全对, 以上全错, 以上全是, 以上全部, 以上均是, 以上均不是, 以上均对, 以上均不对, 以上均可, 以上都正确, 以上都不正确, 以上均正确, 以上均不正确, 以上说法都对, 以上说法都不对, 以上说法都正确, 以上说法都不正确, 以上说法均正确, 以上说法均不正确, 以上答案都对, 以上答案都不对, 以上选项都对, 以上选项都不对, 上述都对, 上述都不对
headings-secret = 答案, 解答, 解析, 选项, 正确, 评分标准
