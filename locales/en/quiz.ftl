# What stands between a number's whole part and its fraction: a point or a comma.
quiz-decimal-sign = .
