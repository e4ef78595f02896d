# Prometheus rules. They take the scrape job to be named snakeladder.
groups:
  - name: snakeladder
    rules:
      - alert: SnakeladderDown
        expr: absent(snakeladder_ready{job="snakeladder"} == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No replica is ready. Look at the store, and at the replicas' logs.

      - alert: SnakeladderCallsFailing
        expr: |
          sum(rate(snakeladder_calls_total{code=~"INTERNAL|UNAVAILABLE"}[5m]))
            / sum(rate(snakeladder_calls_total[5m])) > 0.01
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Over 1% of calls fail through no fault of the caller's.

      - alert: SnakeladderShedding
        expr: |
          sum(rate(snakeladder_calls_total{code="RESOURCE_EXHAUSTED"}[5m]))
            / sum(rate(snakeladder_calls_total[5m])) > 0.05
          or sum(rate(snakeladder_refused_connections_total[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Calls or connections are refused at a limit. Add replicas, or find the flood.

      - alert: SnakeladderCommitsSlow
        expr: |
          histogram_quantile(0.99,
            sum by (le) (rate(snakeladder_commit_duration_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: The store takes over 250 ms for one commit in a hundred.

      - alert: SnakeladderDeadlinesLate
        expr: |
          histogram_quantile(0.99,
            sum by (le) (rate(snakeladder_deadline_lateness_seconds_bucket[5m]))) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Turn clocks and bots act over a second late.

      - alert: SnakeladderFileBroken
        expr: max(snakeladder_broken_files) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A changed keys or TLS file is not in force, and would stop the next start.
