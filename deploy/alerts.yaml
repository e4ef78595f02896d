# Prometheus rules. They select by metric alone, so the scrape job may have any name.
groups:
  - name: snakeladder
    rules:
      - alert: SnakeladderDown
        expr: absent(snakeladder_ready == 1)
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
          summary: A changed keys, webhooks or TLS file is not in force, and would stop the next start.

      - alert: SnakeladderGuestStorageFilling
        expr: max(snakeladder_guest_storage_bytes / snakeladder_guest_storage_limit_bytes) > 0.75
        labels: {severity: warning}
        annotations:
          summary: Guests have used three quarters of --guest-storage. At seven eighths, new games are refused.

      - alert: SnakeladderWebhookBehind
        expr: max by (webhook) (snakeladder_webhook_lag_seconds) > 300
        labels: {severity: warning}
        annotations:
          summary: Webhook {{ $labels.webhook }} is five minutes behind. The log has the cause.

      # In these three, the part after `or` is for a count that was above 0 at its first scrape.
      - alert: SnakeladderGameDamaged
        expr: |
          sum(increase(snakeladder_damage_total[1h]) > 0
            or (snakeladder_damage_total > 0
              unless last_over_time(snakeladder_damage_total[1d] offset 1h)))
        labels: {severity: critical}
        annotations:
          summary: A stored game cannot be read. The log names it; restore it from a backup.

      - alert: SnakeladderTaskFailing
        expr: |
          sum by (task) (increase(snakeladder_task_failures_total[15m]) > 0
            or (snakeladder_task_failures_total > 0
              unless last_over_time(snakeladder_task_failures_total[1d] offset 15m)))
        labels: {severity: warning}
        annotations:
          summary: The background task {{ $labels.task }} has failed. The log has the cause.

      - alert: SnakeladderWebhookMissedEvents
        expr: |
          sum by (webhook) (increase(snakeladder_webhook_gaps_total[1h]) > 0
            or (snakeladder_webhook_gaps_total > 0
              unless last_over_time(snakeladder_webhook_gaps_total[1d] offset 1h)))
        labels: {severity: warning}
        annotations:
          summary: --retain removed events before webhook {{ $labels.webhook }} had them.
