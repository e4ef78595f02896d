quiz-decimal-sign = .

marks-name = 姓名
marks-answered = 答题数
marks-right = 答对数
marks-percent = 正确率（%）
marks-left = 中途离开
marks-yes = 是
marks-question = 题目
marks-right-answer = 正确答案
marks-commonest-wrong = 最常见的错误答案
marks-commonest-count = 出现次数
marks-given = 所答内容
marks-mark = 得分
